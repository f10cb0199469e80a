import { fail, ok } from '../../../core/result';
import { playedBySeatOne, type Outcome, type Played } from '../../../core/rules';
import type { SoupEvent, SoupMove } from './classic';
import { BOARD, cellOf, placementsFor, readRun, type Placement } from './geometry';
import { deal, generateRush, RUSH_LENGTHS } from './rush-deal';

export const RUSH_SECONDS = 180;
export const MISS_SECONDS = 10;
/** Far more than anyone finds. Each find deals a number, so this bounds the work of verifying. */
const MOST_FINDS = 90;

export type RushOptions = Record<never, never>;

export interface RushState {
  /** The numbers to come follow from it. */
  readonly seed: number;
  readonly board: string;
  readonly numbers: readonly string[];
  readonly hits: number;
  readonly misses: number;
  /** The second of play in which the last move was made. */
  readonly second: number;
  readonly isOver: boolean;
}

/** Times are whole seconds, as a save's clock is, so that a loaded game never starts before its last move. */
export type RushMove = (SoupMove & { readonly second?: number }) | { readonly kind: 'time-up' };

export type RushEvent =
  | Extract<SoupEvent, { kind: 'miss' | 'stray' }>
  | {
      readonly kind: 'replaced';
      readonly index: number;
      /** The number that was found, and where. */
      readonly digits: string;
      readonly placement: Placement;
    }
  | { readonly kind: 'time-up' };

/** The second of play at which the game ends. */
export function deadlineOf({ misses }: Pick<RushState, 'misses'>): number {
  return Math.max(0, RUSH_SECONDS - misses * MISS_SECONDS);
}

function start(_options: RushOptions, seed: number): RushState {
  return { seed, ...generateRush(seed), hits: 0, misses: 0, second: 0, isOver: false };
}

function outcome({ isOver, hits }: RushState): Outcome | undefined {
  if (!isOver) return undefined;
  return hits > 0 ? 'won' : 'lost';
}

function play(before: RushState, move: RushMove): Played<RushState, RushEvent> {
  if (before.isOver) return fail('over');
  if (move.kind === 'time-up') return ok({ state: { ...before, isOver: true }, events: [move] });
  const { second = -1 } = move;
  if (second < before.second || second >= deadlineOf(before)) return fail('invalid');
  const state = { ...before, second };
  if (move.kind === 'stray') return miss(state, { kind: 'stray' });
  if (move.kind !== 'guess' || move.index >= state.numbers.length) return fail('invalid');

  const { index, placement } = move;
  if (cellOf(BOARD, placement) === undefined) return fail('invalid');
  const digits = state.numbers[index];
  if (readRun(state.board, placement, digits.length) !== digits) {
    return miss(state, { kind: 'miss', index, placement });
  }
  // Equal and not greater, so that a save edited to more hits can still be played.
  if (state.hits === MOST_FINDS) return fail('invalid');
  // The found number is still in the list given, so that it neither comes back nor is written over.
  const next = deal(state.board, state.numbers, state.seed, state.numbers.length + state.hits);
  const numbers = state.numbers.with(index, next.digits);
  return ok({
    state: { ...state, board: next.board, numbers, hits: state.hits + 1 },
    events: [{ kind: 'replaced', index, digits, placement }],
  });
}

function miss(state: RushState, event: RushEvent): Played<RushState, RushEvent> {
  const misses = state.misses + 1;
  const isOver = state.second >= deadlineOf({ misses });
  return ok({ state: { ...state, misses, isOver }, events: [event] });
}

/** Each has the time of the last move. `time-up` is left out, since only the session plays it. */
function legalMoves(state: RushState): RushMove[] {
  const { board, numbers, hits, second, isOver } = state;
  if (isOver || second >= deadlineOf(state)) return [];
  const placements = placementsFor(BOARD, RUSH_LENGTHS.shortest);
  return numbers.flatMap((digits, index) =>
    placements
      .filter(
        (placement) => hits !== MOST_FINDS || readRun(board, placement, digits.length) !== digits,
      )
      .map((placement): RushMove => ({ kind: 'guess', index, placement, second })),
  );
}

export const rushRules = playedBySeatOne<RushOptions, RushState, RushMove, RushEvent>({
  start,
  optionsOf: () => ({}),
  legalMoves,
  play,
  outcome,
});
