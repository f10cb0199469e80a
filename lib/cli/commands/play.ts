import type { Game } from '../../games/mode';
import type { ModeList } from '../../games/mode-list';
import { both, phrase, say } from '../../text/phrase';
import type { Command } from '../command';
import {
  chosenMode,
  COMMON_GAME_FLAGS,
  flagsOfGame,
  flagsOfMode,
  NAME,
  refuseForeignFlags,
  requestOf,
} from '../game-flags';

export const menu: Command = {
  names: [],
  operandCount: [0, 0],
  summary: both(
    'Games for the terminal. With no command, it opens the menu.',
    'Juegos para la terminal. Sin ninguna orden, abre el menú.',
  ),
  flags: [],
  examples: ['games --lang es'],
  run: (_, context) => context.play({ kind: 'menu' }),
};

export function playCommand(
  modes: ModeList,
  game: Game,
  { takesName } = { takesName: true },
): Command {
  const { en, es } = game.keyword;
  const flags = flagsOfGame(modes, game);
  const sample = flagsOfMode(modes.classicOf(game)).find(({ shape }) =>
    say(shape ?? '', 'en').includes('|'),
  );
  const options = sample
    ? `--${sample.name} ${say(sample.shape ?? '', 'en')
        .split('|')
        .at(-1)}`
    : '--seed 7';
  const others = modes.modesOf(game).slice(1);
  return {
    names: [en, es],
    operandCount: [0, 0],
    summary: phrase`${game.title}. ${game.tagline}`,
    flags: [...COMMON_GAME_FLAGS.filter((flag) => takesName || flag !== NAME), ...flags],
    examples: [
      `games ${en} ${options}`,
      `games ${es} --daily`,
      ...others.map(({ keyword }) => `games ${en} --mode ${keyword.en}`),
    ],
    run(invocation, context) {
      const mode = chosenMode(modes, game, invocation);
      refuseForeignFlags(mode, flags, invocation);
      return context.play({ kind: 'game', mode, request: requestOf(mode, invocation) });
    },
  };
}
