import { fail, ok, type Result } from '../../../core/result';
import { playedBySeatOne, type Outcome, type Played } from '../../../core/rules';
import { endingOf, heroesRules, moveFor, perform } from './heroes';
import {
  flagsLeft,
  LAST_ROUND,
  type HeroesEvent,
  type HeroesMove,
  type HeroesState,
} from './heroes-state';
import { dealPuzzle } from './puzzle-deal';
import { Solver } from './puzzle-solver';

export const ANY_NUMBER = 0;
export const DAILY_ATTEMPTS = 3;
/** An attempt fails once it is this many turns over par. */
export const SPARE_TURNS = 3;
/** The result of an attempt that left a flag behind. */
export const FAILED = 0;

export interface PuzzleOptions {
  readonly grade: number;
  /** How many are allowed, or `ANY_NUMBER`. */
  readonly attempts: number;
}

/** A puzzle that was written by hand may have no grade, and no par. */
interface PuzzleSetUp {
  readonly opening: HeroesState;
  readonly grade?: number;
  readonly par?: number;
  readonly attempts: number;
}

export interface PuzzleState extends PuzzleSetUp {
  /** The turns of the latest attempt, and where they lead. */
  readonly turns: readonly HeroesMove[];
  readonly position: HeroesState;
  /** How many turns each finished attempt took, or `FAILED`. */
  readonly results: readonly number[];
  readonly isGivenUp: boolean;
}

/** `again` begins another attempt, and `finish` gives up those that are left. */
export type PuzzleMove = HeroesMove | { readonly kind: 'again' } | { readonly kind: 'finish' };
export type PuzzleEvent = HeroesEvent | { readonly kind: 'again' } | { readonly kind: 'finish' };

export function setPuzzle(setUp: PuzzleSetUp): PuzzleState {
  const { opening, par } = setUp;
  const position = { ...opening, lastRound: par ? par + SPARE_TURNS : LAST_ROUND };
  return { ...setUp, position, turns: [], results: [], isGivenUp: false };
}

/** The fewest turns in which any attempt took every flag. */
export function bestOf({ results }: PuzzleState): number | undefined {
  const solved = results.filter((turns) => turns !== FAILED);
  return solved.length > 0 ? solved.reduce((one, other) => Math.min(one, other)) : undefined;
}

function isUnderWay({ turns, position }: PuzzleState): boolean {
  return turns.length > 0 && !endingOf(position);
}

/** It counts the attempt under way once that has a turn. */
export function attemptsBegun(state: PuzzleState): number {
  return state.results.length + Number(isUnderWay(state) && !outcome(state));
}

export function isAtPar(state: PuzzleState): boolean {
  const best = bestOf(state);
  return best !== undefined && best <= (state.par ?? best);
}

function outcome(state: PuzzleState): Outcome | undefined {
  const { attempts, results, isGivenUp } = state;
  if (isAtPar(state)) return 'won';
  const isOver = isGivenUp || (attempts !== ANY_NUMBER && results.length >= attempts);
  return isOver ? (bestOf(state) ? 'won' : 'lost') : undefined;
}

function play(state: PuzzleState, move: PuzzleMove): Played<PuzzleState, PuzzleEvent> {
  const { position, turns, results } = state;
  if (outcome(state)) return fail('over');
  if (move.kind === 'again' || move.kind === 'finish') {
    if (move.kind === 'again' && turns.length === 0) return fail('invalid');
    const ended = {
      ...state,
      results: isUnderWay(state) ? [...results, FAILED] : results,
      isGivenUp: move.kind === 'finish',
    };
    const next = outcome(ended) ? ended : { ...setPuzzle(state), results: ended.results };
    return ok({ state: next, events: [move] });
  }
  const played = heroesRules.play(position, 1, move);
  if (!played.ok) return played;
  const { state: after, events } = played.value;
  const result = flagsLeft(after) === 0 ? turns.length + 1 : FAILED;
  const next = {
    ...state,
    position: after,
    turns: [...turns, move],
    results: endingOf(after) ? [...results, result] : results,
  };
  return ok({ state: next, events });
}

function legalMoves(state: PuzzleState): PuzzleMove[] {
  if (outcome(state)) return [];
  const again: PuzzleMove[] = state.turns.length > 0 ? [{ kind: 'again' }] : [];
  return [...heroesRules.legalMoves(state.position, 1), ...again, { kind: 'finish' }];
}

export const puzzleRules = playedBySeatOne<PuzzleOptions, PuzzleState, PuzzleMove, PuzzleEvent>({
  start: (options, seed) => setPuzzle({ ...options, ...dealPuzzle(options.grade, seed) }),
  optionsOf: ({ grade = 1, attempts }) => ({ grade, attempts }),
  legalMoves,
  play,
  outcome,
});

/** Under two seconds' work. A dealt puzzle's par is proved in under 700 positions. */
const MOST = { positions: 35_000, moves: 180_000 };

/** A brief search gets this share of that budget. */
const BRIEF_SHARE = 0.05;

/** A solution in the fewest turns that there can be, and of those, one with the fewest abilities. */
export function solvePuzzle(
  opening: HeroesState,
  isBrief = false,
): Result<HeroesMove[], 'too-large' | 'none' | 'no-bandit'> {
  const [own, rivals] = opening.teams;
  if (rivals.some(({ flags }) => flags > 0) && !own.some(({ kind }) => kind === 'bandit'))
    return fail('no-bandit');
  const share = isBrief ? BRIEF_SHARE : 1;
  const solver = new Solver(opening, MOST.positions * share, MOST.moves * share);
  let actions = solver.shortest(LAST_ROUND);
  if (!actions) return fail(solver.isSpent ? 'too-large' : 'none');
  const turns = actions.length;
  for (let abilities = turns - 1; abilities >= 0; abilities--) {
    const plainer = solver.solve({ turns, abilities });
    if (!plainer) break;
    actions = plainer;
  }
  let state = opening;
  return ok(
    actions.map((action) => {
      const isStill = action.target === undefined && action.to === state.teams[0][action.hero].cell;
      const move: HeroesMove = isStill ? { kind: 'pass' } : moveFor(state, action);
      state = perform(state, action).state;
      return move;
    }),
  );
}
