import { GAMES } from '../games/catalog';
import { check } from './commands/check';
import { load, replay } from './commands/load';
import { newCommand } from './commands/new';
import { menu, playCommand } from './commands/play';
import { scores } from './commands/scores';
import { serve } from './commands/serve';
import { get, put } from './commands/transfer';
import { GLOBAL_FLAGS, HARMLESS_FLAGS } from './flags';
import type { Grammar } from './parse';

const MOST_WORDS = 32;

export function localGrammar(): Grammar {
  const commands = [
    menu,
    ...GAMES.map((game) => playCommand(game)),
    load,
    newCommand,
    check,
    scores,
    replay,
    serve,
  ];
  return { commands, globalFlags: GLOBAL_FLAGS };
}

/** Behind sshd's ForceCommand. Nothing here leads to a file of the player's choosing. */
export function forcedGrammar(): Grammar {
  return {
    commands: [menu, ...GAMES.map((game) => playCommand(game)), scores],
    globalFlags: HARMLESS_FLAGS,
  };
}

/** On `games serve`, where a player's name is the server's to give. */
export function servedGrammar(): Grammar {
  const games = GAMES.map((game) => playCommand(game, { takesName: false }));
  return { commands: [menu, ...games, scores, get, put], globalFlags: HARMLESS_FLAGS };
}

/** Split at spaces, and never by a shell. `ssh host games ship` means `ssh host ship`. */
export function wordsAfterHost(command: string): string[] {
  const words = command.split(/\s+/, MOST_WORDS).filter((word) => word !== '');
  return words[0] === 'games' ? words.slice(1) : words;
}
