import { isClassic, type Game, type Mode } from '../games/mode';
import type { ModeList } from '../games/mode-list';
import type { Option } from '../games/options';
import { SEED as SEED_FIELD, type Save } from '../games/save';
import { entropy } from '../host/system';
import { dealSave, DEALING, optionsOfRequest, type GameRequest } from '../session/new-save';
import { isName, NAME_RULE, tidyName } from '../text/names';
import { both, joined, phrase } from '../text/phrase';
import {
  notAnOptionOf,
  UsageError,
  type CommandContext,
  type Flag,
  type Invocation,
} from './command';
import { ifValid } from './flags';
import { stillWorking } from './progress';

export const NAME: Flag<string> = {
  name: 'name',
  shape: both('NAME', 'NOMBRE'),
  type: {
    expected: NAME_RULE,
    read: (text) => (isName(tidyName(text)) ? tidyName(text) : undefined),
    write: (name) => name,
  },
  help: both('Your name.', 'Tu nombre.'),
};
export const SEED: Flag<number> = {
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
  help: both("Today's game, the same for everyone.", 'La partida de hoy, igual para todos.'),
};
export const COMMON_GAME_FLAGS: readonly Flag[] = [NAME, SEED, DAILY];

/** Nothing for a game that has only one mode. */
export function modeFlags(modes: ModeList, game: Game): Flag<Mode>[] {
  const own = modes.modesOf(game);
  const shape = joined(
    own.map(({ keyword }) => keyword),
    '|',
  );
  const help = both(
    `The way to play ${game.title.en}. The first is the default.`,
    `La forma de jugar a ${game.title.es}. Por defecto, la primera.`,
  );
  return own.length > 1 ? [{ name: 'mode', shape, type: modes.modeKeyword(game), help }] : [];
}

export function chosenMode(modes: ModeList, game: Game, invocation: Invocation): Mode {
  const flag = { name: 'mode', type: modes.modeKeyword(game), help: game.title };
  const isImplied = ({ options }: Mode): boolean =>
    Object.values(options).some((one) => one.impliesMode && invocation.has(one.flag.name));
  return invocation.value(flag) ?? modes.modesOf(game).find(isImplied) ?? modes.classicOf(game);
}

const SAME_WITH_VALUE = both('The same, turned on or off.', 'Lo mismo, activado o desactivado.');

export function flagsOfMode(mode: Mode): Flag[] {
  return Object.values(mode.options).flatMap(({ flag, help }) =>
    flag.mayBeBare
      ? [
          { name: flag.name, help },
          { ...flag, help: SAME_WITH_VALUE },
        ]
      : { ...flag, help },
  );
}

/** What the line gives for an option, if anything. */
export function valueOfOption({ flag, help }: Option, invocation: Invocation): unknown {
  const bare = flag.mayBeBare
    ? ifValid(() => invocation.value({ name: flag.name, help }))
    : undefined;
  return bare ?? invocation.value({ ...flag, help });
}

/** `--mode` and the options of every mode. Where modes differ, help says whose each one is. */
export function flagsOfGame(modes: ModeList, game: Game): Flag[] {
  const own = modes.modesOf(game);
  const all = own.flatMap((mode) => flagsOfMode(mode).map((flag) => ({ mode, flag })));
  const described = all.map(({ flag }) => {
    const users = all.filter(
      (other) => other.flag.name === flag.name && other.flag.help.en === flag.help.en,
    );
    const whose = joined(
      users.map(({ mode }) => mode.keyword),
      ', ',
    );
    return users.length < own.length ? { ...flag, help: phrase`(${whose}) ${flag.help}` } : flag;
  });
  return [...modeFlags(modes, game), ...described];
}

export function flagsOfAllGames(modes: ModeList): Flag[] {
  return modes.games.flatMap((game) => flagsOfGame(modes, game));
}

/** The mode that the line chooses. Throws if it also gives an option of another mode or game. */
export function modeToPlay(modes: ModeList, game: Game, invocation: Invocation): Mode {
  const mode = chosenMode(modes, game, invocation);
  const own = flagsOfMode(mode).map(({ name }) => name);
  const foreign = modes.modes
    .flatMap(flagsOfMode)
    .find(({ name }) => invocation.has(name) && !own.includes(name));
  if (!foreign) return mode;
  const sibling = modes
    .modesOf(game)
    .find((other) => flagsOfMode(other).some(({ name }) => name === foreign.name));
  if (sibling && isClassic(mode))
    throw new UsageError(
      phrase`--${foreign.name} ${both('needs', 'necesita')} --mode ${sibling.keyword}`,
    );
  const what = isClassic(mode) ? game.keyword : phrase`${game.keyword} --mode ${mode.keyword}`;
  throw notAnOptionOf(what, foreign);
}

/** A fresh game with the line's options, and a random seed unless it gives one. */
export function saveFromFlags(
  mode: Mode,
  invocation: Invocation,
  { storage, printer }: CommandContext,
): Promise<Save> {
  const request = requestOf(mode, invocation);
  const now = new Date();
  const day = request?.daily ? storage.scores.days.today(now) : undefined;
  const dealer = { workers: storage.workers, onRound: stillWorking(printer, DEALING) };
  return dealSave(dealer, mode, { ...request, day }, now, entropy());
}

/** Undefined if the line has no game options at all. */
export function requestOf(mode: Mode, invocation: Invocation): GameRequest | undefined {
  const name = invocation.value(NAME);
  const seed = invocation.value(SEED);
  const daily = invocation.value(DAILY);
  const chosen = Object.entries(mode.options)
    .map(([key, option]) => [key, valueOfOption(option, invocation)] as const)
    .filter(([, value]) => value !== undefined);
  if (daily && seed !== undefined) {
    throw new UsageError(
      both(
        '--daily has its own seed; leave out --seed',
        '--daily tiene su propia semilla; quita --seed',
      ),
    );
  }
  const ofDay =
    daily && chosen.find(([option]) => option in (mode.optionsOfDay?.('2000-01-01') ?? {}));
  if (ofDay) {
    const flag = `--${mode.options[ofDay[0]].flag.name}`;
    throw new UsageError(
      both(
        `the day decides ${flag}; leave it out, or --daily`,
        `el día decide ${flag}; quítalo, o quita --daily`,
      ),
    );
  }
  const request = {
    options: Object.fromEntries(chosen),
    seed,
    daily,
    names: name === undefined ? undefined : [name],
  };
  const fault = mode.checkOptions?.(optionsOfRequest(mode, request));
  if (fault) throw new UsageError(fault);
  const isBare = chosen.length === 0 && name === undefined && seed === undefined && !daily;
  return isBare && !invocation.has('mode') ? undefined : request;
}
