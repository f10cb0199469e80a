import type { ModeList } from '../games/mode-list';
import { localAdminCommand } from './commands/admin';
import { analyse } from './commands/analyse';
import { botCommand, withBots } from './commands/bot';
import { check } from './commands/check';
import { edit, editOwn } from './commands/edit';
import { load, replay } from './commands/load';
import { newCommand } from './commands/new';
import { menu, playCommand } from './commands/play';
import { printCommand } from './commands/print';
import { scoresCommand } from './commands/scores';
import { serveCommand } from './commands/serve';
import { tournamentCommand } from './commands/tournament';
import { get, put } from './commands/transfer';
import { GLOBAL_FLAGS, HARMLESS_FLAGS } from './flags';
import type { Grammar } from './parse';
import { PROFILE } from './profile';

export function localGrammar(modes: ModeList): Grammar {
  const commands = [
    menu,
    ...modes.games.map((game) => withBots(playCommand(modes, game), modes, game)),
    load,
    newCommand(modes),
    edit,
    check,
    printCommand(modes),
    scoresCommand(modes),
    replay,
    analyse,
    botCommand(modes),
    tournamentCommand(modes),
    serveCommand(servedGrammar(modes)),
    localAdminCommand(modes),
  ];
  return { commands, globalFlags: [...GLOBAL_FLAGS, PROFILE] };
}

/** Behind sshd's ForceCommand. Nothing here leads to a file of the player's choosing. */
export function forcedGrammar(modes: ModeList, { takesName } = { takesName: true }): Grammar {
  const games = modes.games.map((game) => playCommand(modes, game, { takesName }));
  return {
    commands: [menu, ...games, editOwn, scoresCommand(modes)],
    globalFlags: HARMLESS_FLAGS,
  };
}

/** On `games serve`, where a player's name is the server's to give. served.ts adds a few more. */
export function servedGrammar(modes: ModeList): Grammar {
  const { commands, globalFlags } = forcedGrammar(modes, { takesName: false });
  return { commands: [...commands, get, put], globalFlags };
}
