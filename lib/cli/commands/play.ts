import type { Game, Mode } from '../../games/mode';
import type { ModeList } from '../../games/mode-list';
import { both, phrase, say } from '../../text/phrase';
import type { Command } from '../command';
import {
  COMMON_GAME_FLAGS,
  flagsOfGame,
  flagsOfMode,
  modeToPlay,
  NAME,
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

/** The last choice of the first option that lists its choices, such as `--speed fast`. */
function exampleOption(mode: Mode): string {
  for (const { name, shape = '' } of flagsOfMode(mode)) {
    const choices = say(shape, 'en').split('|');
    if (choices.length > 1) return `--${name} ${choices.at(-1)}`;
  }
  return '--seed 7';
}

export function playCommand(
  modes: ModeList,
  game: Game,
  { takesName } = { takesName: true },
): Command {
  const { en, es } = game.keyword;
  const others = modes.modesOf(game).slice(1);
  return {
    names: [en, es],
    operandCount: [0, 0],
    summary: phrase`${game.title}. ${game.tagline}`,
    flags: [
      ...COMMON_GAME_FLAGS.filter((flag) => takesName || flag !== NAME),
      ...flagsOfGame(modes, game),
    ],
    examples: [
      `games ${en} ${exampleOption(modes.classicOf(game))}`,
      `games ${es} --daily`,
      ...others.map(({ keyword }) => `games ${en} --mode ${keyword.en}`),
    ],
    run(invocation, context) {
      const mode = modeToPlay(modes, game, invocation);
      return context.play({ kind: 'game', mode, request: requestOf(mode, invocation) });
    },
  };
}
