import type { Mode } from '../games/mode';
import { withDefaults, type Options } from '../games/options';
import { dailySeed, type Save } from '../games/save';
import { dateIn } from '../repository/scores/time-zones';

/** What a player has asked of a new game. Whatever is left out takes its default. */
export interface GameRequest {
  readonly options?: Options;
  readonly seed?: number;
  readonly daily?: boolean;
  /** Of a daily game: today, as its tables count days. By default it is this process's date. */
  readonly day?: string;
  /** Of a daily game on a server, in place of the date. */
  readonly secretSeed?: number;
  /** Of the people who play, in seat order. */
  readonly names?: readonly (string | undefined)[];
}

export function optionsOfRequest(mode: Mode, request: GameRequest): Options {
  return withDefaults(mode.options, request.options ?? {}, request.daily ? 'inDaily' : undefined);
}

/** A game at its start. It has no id until it is played. */
export function newSave(mode: Mode, request: GameRequest, now: Date, anySeed: number): Save {
  const options = optionsOfRequest(mode, request);
  const daily = request.daily ? (request.day ?? dateIn(undefined, now.getTime())) : undefined;
  const seed = daily ? (request.secretSeed ?? dailySeed(daily)) : (request.seed ?? anySeed);
  const people = mode.humanSeats(options);
  return {
    mode,
    seed,
    daily,
    ...(daily && request.secretSeed !== undefined && { hasSecretSeed: true }),
    seconds: 0,
    edited: false,
    practice: false,
    names: mode.format.names.map((_, index) => request.names?.[people.indexOf(index + 1)]),
    state: mode.rules.start(options, seed),
    moves: [],
  };
}
