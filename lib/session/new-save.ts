import { nextTurn } from '../core/clock';
import { runJob, type Workers } from '../core/workers';
import type { Mode } from '../games/mode';
import { withDefaults, type Options } from '../games/options';
import { dailySeed, type Save } from '../games/save';
import { dateIn } from '../repository/scores/time-zones';
import { both } from '../text/phrase';

export const DEALING = both('Dealing…', 'Preparando…');

/** What a player has asked of a new game. Whatever is left out takes its default. */
export interface GameRequest {
  readonly options?: Options;
  readonly seed?: number;
  readonly daily?: boolean;
  /** Of a daily game: today, as its tables count days. By default it is this process's date. */
  readonly day?: string;
  /** Of a daily game on a server, in place of the date. */
  readonly secretSeed?: number;
  readonly isPractice?: boolean;
  /** Of the people who play, in seat order. */
  readonly names?: readonly (string | undefined)[];
}

export function optionsOfRequest(mode: Mode, request: GameRequest): Options {
  return withDefaults(mode.options, request.options ?? {}, request.daily ? 'inDaily' : undefined);
}

interface Deal {
  readonly options: Options;
  readonly seed: number;
  readonly daily?: string;
}

function dealOf(mode: Mode, request: GameRequest, now: Date, anySeed: number): Deal {
  const daily = request.daily ? (request.day ?? dateIn(undefined, now.getTime())) : undefined;
  const seed = daily ? (request.secretSeed ?? dailySeed(daily)) : (request.seed ?? anySeed);
  const ofDay = daily === undefined ? undefined : mode.optionsOfDay?.(daily);
  return { options: { ...optionsOfRequest(mode, request), ...ofDay }, seed, daily };
}

function saveOf(
  mode: Mode,
  request: GameRequest,
  { options, seed, daily }: Deal,
  state: unknown,
): Save {
  const people = mode.humanSeats(options);
  return {
    mode,
    seed,
    daily,
    ...(daily && request.secretSeed !== undefined && { hasSecretSeed: true }),
    seconds: 0,
    edited: false,
    practice: request.isPractice ?? false,
    names: mode.format.names.map((_, index) => request.names?.[people.indexOf(index + 1)]),
    state,
    moves: [],
  };
}

/** A game at its start. It has no id until it is played. For a mode with `dealRound`, use `dealSave`. */
export function newSave(mode: Mode, request: GameRequest, now: Date, anySeed: number): Save {
  const deal = dealOf(mode, request, now, anySeed);
  return saveOf(mode, request, deal, mode.rules.start(deal.options, deal.seed));
}

/** A job. */
export function dealRound(mode: Mode, { options, seed }: Deal, round: number): { state: unknown } {
  return { state: mode.dealRound?.(options, seed, round) };
}

/** By mode: a server's latest daily deal, which all its players share. */
export type DailyDeals = Map<Mode, { readonly key: string; readonly state: Promise<unknown> }>;

export interface Dealer {
  readonly workers: Workers;
  readonly dailies?: DailyDeals;
  /** Told of each round that found nothing. */
  readonly onRound?: () => void;
}

/** Gives what `newSave` does, but through short jobs if the mode is slow to deal. */
export async function dealSave(
  { workers, dailies, onRound }: Dealer,
  mode: Mode,
  request: GameRequest,
  now: Date,
  anySeed: number,
): Promise<Save> {
  if (!mode.dealRound) return newSave(mode, request, now, anySeed);
  const deal = dealOf(mode, request, now, anySeed);
  const search = async (): Promise<unknown> => {
    for (let round = 0; ; round++) {
      const { state } = await runJob(workers, dealRound, mode, deal, round);
      if (state !== undefined) return state;
      onRound?.();
      // At home the jobs run on this thread, and the screen is drawn between them.
      await nextTurn();
    }
  };
  const key = JSON.stringify(deal);
  const shared = deal.daily === undefined ? undefined : dailies;
  const kept = shared?.get(mode);
  const state = kept?.key === key ? kept.state : search();
  shared?.set(mode, { key, state });
  state.catch(() => shared?.delete(mode));
  return saveOf(mode, request, deal, await state);
}
