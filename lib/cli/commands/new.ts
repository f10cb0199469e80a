import type { ModeList } from '../../games/mode-list';
import { formatSave } from '../../games/save';
import { both } from '../../text/phrase';
import { Exit, type Command } from '../command';
import { readValue } from '../flags';
import { COMMON_GAME_FLAGS, flagsOfAllGames, modeToPlay, saveFromFlags } from '../game-flags';

export function newCommand(modes: ModeList): Command {
  return {
    names: ['new'],
    operands: both('GAME', 'JUEGO'),
    operandCount: [1, 1],
    summary: both(
      'Print a fresh save, to edit or to share.',
      'Genera una partida nueva, para editarla o compartirla.',
    ),
    flags: [...COMMON_GAME_FLAGS, ...flagsOfAllGames(modes)],
    examples: modes.games.map(({ keyword }) => `games new ${keyword.en} --seed 7 > level.txt`),
    async run(invocation, context) {
      const { printer } = context;
      const game = readValue('new', modes.gameKeyword, invocation.operands[0]);
      const mode = modeToPlay(modes, game, invocation);
      const save = await saveFromFlags(mode, invocation, context);
      const best = save.daily === undefined ? mode.solving?.solve(save.state) : undefined;
      const solution = best?.ok ? best.value.moves : undefined;
      printer.printFile(formatSave({ ...save, solution }, printer.options.language));
      return Exit.done;
    },
  };
}
