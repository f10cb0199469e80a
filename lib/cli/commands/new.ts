import { newSave } from '../../session/new-save';
import { MAX_SEED } from '../../core/random';
import { gameKeyword, GAMES } from '../../games/catalog';
import { formatSave } from '../../games/save';
import { both, phrase } from '../../text/phrase';
import { Exit, UsageError, type Command } from '../command';
import { readValue } from '../flags';
import { COMMON_GAME_FLAGS, ownFlagsOf, requestOf } from './play';

export const newCommand: Command = {
  names: ['new'],
  operands: both('GAME', 'JUEGO'),
  operandCount: [1, 1],
  summary: both(
    'Print a fresh save, to edit or to share.',
    'Escribe una partida nueva, para editarla o compartirla.',
  ),
  flags: [...COMMON_GAME_FLAGS, ...GAMES.flatMap(ownFlagsOf)],
  examples: ['games new maze --seed 7 > level.txt', 'games new ship --level 3'],
  run(invocation, { printer }) {
    const game = readValue('new', gameKeyword, invocation.operands[0]);
    const foreign = GAMES.filter((other) => other !== game)
      .flatMap(ownFlagsOf)
      .find((flag) => invocation.value(flag) !== undefined);
    if (foreign) {
      throw new UsageError(
        phrase`--${foreign.name} ${both('is not an option of', 'no es una opción de')} ${game.keyword}`,
      );
    }
    const anySeed = Math.floor(Math.random() * (MAX_SEED + 1));
    const save = newSave(game, requestOf(game, invocation) ?? {}, new Date(), anySeed);
    printer.printFile(formatSave(save, printer.options.language));
    return Exit.done;
  },
};
