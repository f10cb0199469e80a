import { columnOf, rowOf, type Cell } from '../../core/grid';
import { range } from '../../core/lists';
import { fail, ok } from '../../core/result';
import type { Outcome, Played, Rules } from '../../core/rules';
import { generateSoup } from './generate';
import {
  BOARD,
  CELL_COUNT,
  copiesOf,
  isRun,
  LENGTHS,
  readRun,
  runBetween,
  type Lengths,
  type Placement,
} from './geometry';

export const START_SCORE = 50;
export const MISS_COST = 10;
export const REPEAT_COST = 5;
export const MAX_HINTS = 3;
const HINT_BLOCK = 5;

export type SoupOptions = Record<never, never>;

export interface Hidden {
  readonly digits: string;
  readonly found?: Placement;
  readonly hints: number;
}

/** A board and its list, in which the digits of a number may be a secret. */
export interface Listing {
  readonly board: string;
  readonly numbers: readonly { readonly digits?: string; readonly found?: Placement }[];
}

export interface SoupState {
  /** Its digits, row after row. */
  readonly board: string;
  readonly numbers: readonly Hidden[];
  readonly score: number;
  readonly hits: number;
  readonly misses: number;
}

/** `index` counts the listed numbers from 0. */
export type SoupMove =
  | { readonly kind: 'guess'; readonly index: number; readonly placement: Placement }
  | { readonly kind: 'repeat' | 'hint'; readonly index: number }
  | { readonly kind: 'stray' };

export type SoupEvent =
  | { readonly kind: 'hit' | 'repeat' | 'hint'; readonly index: number }
  | { readonly kind: 'miss'; readonly index: number; readonly placement: Placement }
  | { readonly kind: 'stray' };

function start(_options: SoupOptions, seed: number): SoupState {
  const { board, numbers } = generateSoup(seed);
  const hidden = numbers.map((digits) => ({ digits, hints: 0 }));
  return { board, numbers: hidden, score: START_SCORE, hits: 0, misses: 0 };
}

function outcome(state: SoupState): Outcome | undefined {
  if (state.score < 0) return 'lost';
  return state.numbers.every((number) => number.found) ? 'won' : undefined;
}

/** Whatever else a mode keeps in its state, or with its numbers, is left as it is. */
export function playSoup<State extends SoupState>(
  state: State,
  move: SoupMove,
  mostHints = MAX_HINTS,
): Played<State, SoupEvent> {
  if (outcome(state)) return fail('over');
  const missed = { ...state, score: state.score - MISS_COST, misses: state.misses + 1 };
  if (move.kind === 'stray') return ok({ state: missed, events: [move] });

  const { index } = move;
  const number: Hidden | undefined = state.numbers[index];
  if (!number || (move.kind === 'repeat') !== (number.found !== undefined)) return fail('invalid');
  switch (move.kind) {
    case 'repeat':
      return ok({ state: { ...state, score: state.score - REPEAT_COST }, events: [move] });
    case 'hint': {
      if (number.hints >= mostHints) return fail('invalid');
      const numbers = state.numbers.with(index, { ...number, hints: number.hints + 1 });
      return ok({ state: { ...state, numbers }, events: [move] });
    }
    case 'guess': {
      const { placement } = move;
      if (readRun(state.board, placement, number.digits.length) !== number.digits) {
        return ok({ state: missed, events: [{ kind: 'miss', index, placement }] });
      }
      const numbers = state.numbers.with(index, { ...number, found: placement });
      const events = [{ kind: 'hit', index } as const];
      return ok({ state: { ...state, numbers, hits: state.hits + 1 }, events });
    }
  }
}

export const soupRules: Rules<SoupOptions, SoupState, SoupMove, SoupEvent> = {
  start,
  optionsOf: () => ({}),
  toAct: () => 1,
  play: (state, seat, move) => (seat === 1 ? playSoup(state, move) : fail('not-your-turn')),
  outcome,
};

export function foundCount({ numbers }: Listing): number {
  return numbers.filter((number) => number.found).length;
}

/** The move that marking two ends makes. Undefined, and free, unless a number could lie between. */
export function moveForRun(
  state: Listing,
  one: Cell,
  other: Cell,
  lengths: Lengths = LENGTHS,
): SoupMove | undefined {
  if (!isRun(one, other, lengths)) return undefined;
  const runs = [runBetween(one, other), runBetween(other, one)].flatMap((run) => run ?? []);
  const matches = runs.flatMap(({ placement, length }) => {
    const digits = readRun(state.board, placement, length);
    return state.numbers.flatMap((number, index) =>
      number.digits === digits ? { index, placement } : [],
    );
  });
  const fresh = matches.find(({ index }) => !state.numbers[index].found);
  if (fresh) return { kind: 'guess', ...fresh };
  return matches.length > 0 ? { kind: 'repeat', index: matches[0].index } : { kind: 'stray' };
}

/** Where the hints so far put a number's first digit: a 5×5 block, a row of it, the cell. */
export function hintedCells(board: string, number: Hidden): Cell[] {
  if (number.hints === 0 || number.found) return [];
  const { cell: first } = copiesOf(board, number.digits)[0];
  if (number.hints >= MAX_HINTS) return [first];
  const bands = (size: number, lineOf: typeof rowOf) => (cell: Cell) =>
    Math.floor(lineOf(BOARD, cell) / size) === Math.floor(lineOf(BOARD, first) / size);
  return range(CELL_COUNT)
    .filter(bands(number.hints === 1 ? HINT_BLOCK : 1, rowOf))
    .filter(bands(HINT_BLOCK, columnOf));
}
