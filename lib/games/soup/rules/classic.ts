import type { Cell } from '../../../core/grid';
import { range } from '../../../core/lists';
import { fail, ok } from '../../../core/result';
import { playedBySeatOne, type Outcome, type Played } from '../../../core/rules';
import { generateOfSize, sizeNameOf, type SizeName } from './classic-deal';
import {
  CELL_COUNT,
  cellOf,
  copiesOf,
  isLength,
  isRun,
  LENGTHS,
  NUMBER_COUNT,
  placementsFor,
  readRun,
  runBetween,
  sizeOf,
  spotOf,
  type Lengths,
  type Placement,
  type Spot,
} from './geometry';

export const START_SCORE = 50;
export const MISS_COST = 10;
export const REPEAT_COST = 5;
export const MAX_HINTS = 3;
const HINT_BLOCK = 5;
/** Later wrong answers to a question are only in the history, so that a state stays small. */
const MOST_WRONG_KEPT = 20;

export type SoupOptions = Readonly<Record<'size', SizeName>>;

/** One text for everyone, or one for each language. */
export type Clue = string | Readonly<Record<'en' | 'es', string>>;

export interface Hidden {
  readonly digits: string;
  /** What the list shows in place of the digits, until they are found. */
  readonly clue?: Clue;
  /** The same in the sums mode. */
  readonly operation?: string;
  readonly found?: Placement;
  readonly hints: number;
  /** The wrong answers that were typed for it, in order. */
  readonly wrong?: readonly string[];
  /** Whether its right answer has been typed. */
  readonly isAnswered?: boolean;
}

/** A board and its list, in which the digits of a number may be a secret. */
interface KnownBoard {
  readonly board: string;
  readonly numbers: readonly KnownNumber[];
  readonly answerFirst?: boolean;
}

type KnownNumber = Partial<Hidden>;

export interface SoupState {
  /** Its digits, row after row. */
  readonly board: string;
  readonly numbers: readonly Hidden[];
  readonly score: number;
  readonly hits: number;
  readonly misses: number;
  /** Whether a secret must be typed before it can be looked for. */
  readonly answerFirst?: boolean;
}

/** `index` counts the listed numbers from 0. */
export type SoupMove =
  | { readonly kind: 'guess'; readonly index: number; readonly placement: Placement }
  | { readonly kind: 'repeat' | 'hint'; readonly index: number }
  | { readonly kind: 'stray' }
  | Answer
  | Mark;

interface Answer {
  readonly kind: 'answer';
  readonly index: number;
  readonly value: number;
}

/** A screen that does not know the answers sends the two marked ends, and the rules judge them. */
interface Mark {
  readonly kind: 'mark';
  /** The first digit, then the last. */
  readonly ends: readonly [Spot, Spot];
  /** Only in stored histories, from when a secret answer could be marked backwards. */
  readonly isEitherWay?: boolean;
}

export type SoupEvent =
  | Answer
  | { readonly kind: 'hit' | 'repeat' | 'hint'; readonly index: number }
  | { readonly kind: 'miss'; readonly index: number; readonly placement: Placement }
  | { readonly kind: 'stray' };

function start({ size }: SoupOptions, seed: number): SoupState {
  const { board, numbers } = generateOfSize(size, seed);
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
  if (!spotsOf(move).every((spot) => cellOf(sizeOf(state.board), spot) !== undefined))
    return fail('invalid');
  if (move.kind === 'mark') {
    const judged = moveForRun(state, ...move.ends, lengthsOf(state), move.isEitherWay);
    return judged ? playSoup(state, judged, mostHints) : fail('invalid');
  }
  const missed = { ...state, score: scoreAfter(state, MISS_COST), misses: state.misses + 1 };
  if (move.kind === 'stray') return ok({ state: missed, events: [move] });

  const { index } = move;
  const number: Hidden | undefined = state.numbers[index];
  if (!number || (move.kind === 'repeat') !== (number.found !== undefined)) return fail('invalid');
  if ((move.kind === 'answer') !== awaitsAnswer(state, number)) return fail('invalid');
  switch (move.kind) {
    case 'answer': {
      const numbers = state.numbers.with(index, withAnswer(number, move.value));
      return ok({ state: { ...state, numbers }, events: [move] });
    }
    case 'repeat':
      return ok({ state: { ...state, score: scoreAfter(state, REPEAT_COST) }, events: [move] });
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

/** With answers first a game is never lost, or a poor search would cost the questions that are left. */
function scoreAfter({ score, answerFirst }: SoupState, cost: number): number {
  return answerFirst ? Math.max(0, score - cost) : score - cost;
}

export function withAnswer<Line extends Hidden>(number: Line, value: number): Line {
  if (value === Number(number.digits)) return { ...number, isAnswered: true };
  return { ...number, wrong: [...(number.wrong ?? []), String(value)].slice(0, MOST_WRONG_KEPT) };
}

/** Turning it off removes the key, so that the state equals one read from a file without it. */
export function withAnswerFirst<State extends SoupState>(state: State, isOn: boolean): State {
  const changed = { ...state, answerFirst: true as boolean | undefined };
  if (!isOn || !state.numbers.some(isQuestion)) delete changed.answerFirst;
  return changed;
}

function spotsOf(move: SoupMove): readonly Spot[] {
  if (move.kind === 'mark') return move.ends;
  return move.kind === 'guess' ? [move.placement] : [];
}

/**
 * Marks and strays are left out, since each has the effect of a guess or a repeat. All numbers get
 * the placements that fit the shortest, so as not to tell the length of a secret answer. Any
 * number may be typed as an answer, and those of one digit stand for them all.
 */
export function soupMoves(state: SoupState, mostHints = MAX_HINTS): SoupMove[] {
  if (outcome(state)) return [];
  const placements = placementsFor(sizeOf(state.board), lengthsOf(state).shortest);
  return state.numbers.flatMap((number, index): SoupMove[] => {
    const { found, hints } = number;
    if (found) return [{ kind: 'repeat', index }];
    if (awaitsAnswer(state, number))
      return range(10).map((value) => ({ kind: 'answer', index, value }));
    const guesses = placements.map((placement): SoupMove => ({ kind: 'guess', index, placement }));
    return hints < mostHints ? [...guesses, { kind: 'hint', index }] : guesses;
  });
}

export const soupRules = playedBySeatOne<SoupOptions, SoupState, SoupMove, SoupEvent>({
  start,
  optionsOf: ({ board }) => ({ size: sizeNameOf(board) }),
  legalMoves: soupMoves,
  play: playSoup,
  outcome,
});

/** Whether the board and the list are as large as the classic ones, and its numbers as long. */
export function isClassicSize(state: SoupState): boolean {
  const { board, numbers } = state;
  return (
    board.length === CELL_COUNT && numbers.length === NUMBER_COUNT && lengthsOf(state) === LENGTHS
  );
}

export function foundCount({ numbers }: KnownBoard): number {
  return numbers.filter((number) => number.found).length;
}

export function hasClues({ numbers }: Pick<KnownBoard, 'numbers'>): boolean {
  return numbers.some(({ clue }) => clue !== undefined);
}

/** The lengths of run that count as a guess: the classic ones, unless the list has others. */
export function lengthsOf({ numbers }: SoupState): Lengths {
  const lengths = numbers.map(({ digits }) => digits.length);
  if (lengths.every((length) => isLength(length, LENGTHS))) return LENGTHS;
  return { shortest: Math.min(...lengths), longest: Math.max(...lengths) };
}

export function isQuestion({ clue, operation }: KnownNumber): boolean {
  return (clue ?? operation) !== undefined;
}

export function hasShortAnswer(numbers: readonly Hidden[]): boolean {
  return numbers.some((number) => isQuestion(number) && /^0\d$/.test(number.digits));
}

/** Whether the list shows a question in place of the digits. */
export function isSecret(number: KnownNumber): boolean {
  return isQuestion(number) && !number.found && !number.isAnswered;
}

/** Whether it cannot be looked for until its answer is typed. */
export function awaitsAnswer({ answerFirst }: KnownBoard, number: KnownNumber): boolean {
  return answerFirst === true && isSecret(number);
}

/**
 * The move that marking two ends makes. Undefined, and free, unless a number could lie between.
 * A secret must be marked from its first digit, or 65 would be a right answer to 7 × 8.
 */
export function moveForRun(
  state: KnownBoard,
  one: Spot,
  other: Spot,
  lengths: Lengths,
  isEitherWay = false,
): SoupMove | undefined {
  if (!isRun(one, other, lengths)) return undefined;
  const runs = [runBetween(one, other), runBetween(other, one)].flatMap((run) => run ?? []);
  const matches = runs.flatMap(({ placement, length }, way) => {
    const digits = readRun(state.board, placement, length);
    const takesSecrets = !state.answerFirst && (way === 0 || isEitherWay);
    return state.numbers.flatMap((number, index) =>
      number.digits === digits && (takesSecrets || !isSecret(number)) ? { index, placement } : [],
    );
  });
  const fresh = matches.find(({ index }) => !state.numbers[index].found);
  if (fresh) return { kind: 'guess', ...fresh };
  return matches.length > 0 ? { kind: 'repeat', index: matches[0].index } : { kind: 'stray' };
}

/** Where the hints so far put a number's first digit: a 5×5 block, a row of it, the cell. */
export function hintedCells(board: string, number: Hidden): Cell[] {
  if (number.hints === 0 || number.found) return [];
  const size = sizeOf(board);
  const [first] = copiesOf(board, number.digits);
  const isNear = (line: number, target: number, reach: number): boolean => {
    // The last block overlaps the one before, where the side is no multiple of five.
    const from = Math.min(target - (target % reach), size.width - reach);
    return line >= from && line < from + reach;
  };
  return range(board.length).filter((cell) => {
    const { row, column } = spotOf(size, cell);
    return (
      isNear(row, first.row, number.hints === 1 ? HINT_BLOCK : 1) &&
      isNear(column, first.column, number.hints < MAX_HINTS ? HINT_BLOCK : 1)
    );
  });
}
