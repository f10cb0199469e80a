import type { ModeList } from '../games/mode-list';
import { menu, playCommand } from './commands/play';
import { GLOBAL_FLAGS, HELP, ifValid } from './flags';
import { CommandLine } from './parse';
import { PROFILE } from './profile';

/** A sound line that opens the menu or a game is read without loading any other command. */
export function readLocalLine(args: readonly string[], modes: ModeList): CommandLine {
  const commands = [menu, ...modes.games.map((game) => playCommand(modes, game))];
  const line = new CommandLine(args, { commands, globalFlags: [...GLOBAL_FLAGS, PROFILE] });
  const onlyPlays = ifValid(() => {
    line.check(line.command());
    return !line.has(HELP.name);
  });
  if (onlyPlays) return line;
  const { localGrammar } = require('./grammars') as typeof import('./grammars');
  return new CommandLine(args, localGrammar(modes));
}
