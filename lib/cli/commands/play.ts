import type { GameRequest } from '../../session/new-save';
import type { Game } from '../../games/game';
import { SEED as SEED_FIELD } from '../../games/save';
import { isName, NAME_RULE, tidyName } from '../../text/names';
import { both, phrase } from '../../text/phrase';
import { UsageError, type Command, type Flag, type Invocation } from '../command';

const NAME: Flag<string> = {
  name: 'name',
  shape: both('NAME', 'NOMBRE'),
  type: {
    expected: NAME_RULE,
    read: (text) => (isName(tidyName(text)) ? tidyName(text) : undefined),
    write: (name) => name,
  },
  help: both('Your name.', 'Tu nombre.'),
};
const SEED: Flag<number> = {
  name: 'seed',
  shape: 'N',
  type: SEED_FIELD,
  help: both(
    'The same seed always gives the same board.',
    'La misma semilla da siempre el mismo tablero.',
  ),
};
export const DAILY: Flag<true> = {
  name: 'daily',
  help: both(
    "Today's game, the same for everyone (UTC).",
    'La partida de hoy, igual para todos (UTC).',
  ),
};
export const COMMON_GAME_FLAGS: readonly Flag[] = [NAME, SEED, DAILY];

export function ownFlagsOf(game: Game): Flag[] {
  return game.options.map(({ flag, help }) => ({ ...flag, help }));
}

/** Undefined if the line has no game options at all. */
export function requestOf(game: Game, invocation: Invocation): GameRequest | undefined {
  const [name, seed, daily] = [
    invocation.value(NAME),
    invocation.value(SEED),
    invocation.value(DAILY),
  ];
  const chosen = ownFlagsOf(game)
    .map((flag, index) => [game.options[index].name, invocation.value(flag)] as const)
    .filter(([, value]) => value !== undefined);
  if (daily && seed !== undefined) {
    throw new UsageError(
      both(
        '--daily has its own seed; leave out --seed',
        '--daily tiene su propia semilla; quita --seed',
      ),
    );
  }
  if (chosen.length === 0 && name === undefined && seed === undefined && !daily) return undefined;
  return {
    options: Object.fromEntries(chosen),
    seed,
    daily,
    names: name === undefined ? undefined : [name],
  };
}

export const menu: Command = {
  names: [],
  operandCount: [0, 0],
  summary: both(
    'Three games for the terminal. With no command, it opens the menu.',
    'Tres juegos para la terminal. Sin ninguna orden, abre el menú.',
  ),
  flags: [],
  examples: ['games --lang es'],
  run: (_, context) => context.play({ kind: 'menu' }),
};

export function playCommand(game: Game, { takesName } = { takesName: true }): Command {
  const { en, es } = game.keyword;
  const sample = game.options.find(({ flag }) => flag.type);
  const options = sample
    ? `--${sample.flag.name} ${sample.flag.shape?.split('|').at(-1)}`
    : '--seed 7';
  return {
    names: [en, es],
    operandCount: [0, 0],
    summary: phrase`${game.title}. ${game.tagline}`,
    flags: [...COMMON_GAME_FLAGS.filter((flag) => takesName || flag !== NAME), ...ownFlagsOf(game)],
    examples: [`games ${en} ${options}`, `games ${es} --daily`],
    run: (invocation, context) =>
      context.play({ kind: 'game', game, request: requestOf(game, invocation) }),
  };
}
