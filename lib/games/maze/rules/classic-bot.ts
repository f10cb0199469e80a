import { UNREACHABLE, type Cell } from '../../../core/grid';
import { sum } from '../../../core/lists';
import { Random } from '../../../core/random';
import type { Seat } from '../../../core/rules';
import { leadOf, otherSeat, type MazeMove, type MazeState, type Opponent } from './classic';
import { cellsWith, directionTo, waysFrom } from './geometry';
import {
  errandsOf,
  findTargets,
  guessTeleports,
  playOut,
  routesTo,
  runErrand,
  Simulation,
  turnsAlong,
  type Errand,
  type Target,
} from './simulation';

export type Skill = Exclude<Opponent, 'human'>;

/** Among people, the computer plays only for someone who has left or run out of time. */
export function skillOf({ opponent }: { readonly opponent: Opponent }): Skill {
  return opponent === 'human' ? 'easy' : opponent;
}

/**
 * The turn of the side to move: a pick if it changes piece, then one step. It follows from the
 * state alone, so a saved game plays on the same. Empty only if every piece is walled in.
 */
export function chooseMoves(state: MazeState, skill: Skill): MazeMove[] {
  const step = { easy: easyStep, normal: normalStep, hard: hardStep }[skill](state);
  return step ? movesFor(state, step) : [];
}

/**
 * From this step of a game on, every level walks straight to a goal, so that the game ends. Random
 * steps could go on for ever, and so could plans that change whenever the rival moves.
 */
export const STRAIGHT_FROM_STEP = 600;

/** One of the pieces of the side to move, and the cell next to it that it goes to. */
export interface Step {
  readonly piece: number;
  readonly to: Cell;
}

/** Every legal step. Those onto an exit are left out, unless there are no others. */
export function idleSteps({ map, sides, turn }: MazeState): Step[] {
  const steps = sides[turn].pieces.flatMap(({ cell }, piece) =>
    waysFrom(map, cell).map((to) => ({ piece, to })),
  );
  const inside = steps.filter(({ to }) => map.tiles[to] !== 'exit');
  return inside.length > 0 ? inside : steps;
}

export function movesFor({ map, sides, turn }: MazeState, { piece, to }: Step): MazeMove[] {
  const { pieces, active } = sides[turn];
  const direction = directionTo(map, pieces[piece].cell, to);
  if (!direction) throw new Error(`Piece ${piece} is not next to cell ${to}`);
  const step = { kind: 'step', direction } as const;
  return piece === active ? [step] : [{ kind: 'pick', seat: turn, piece }, step];
}

const WANDERING_PERCENT = 70;

/** Walks to the nearest flag, but wastes many turns, and overlooks the exit while a flag is left. */
function easyStep(state: MazeState): Step | undefined {
  const purposeful = stepTowards(state, cellsWith(state.map, 'flag'));
  if (!purposeful) return normalStep(state);
  // A negative stream, since teleports use the positive ones.
  const random = new Random(state.seed, -1 - state.steps);
  const wanders = state.steps < STRAIGHT_FROM_STEP && random.between(1, 100) <= WANDERING_PERCENT;
  return wanders ? random.pick(idleSteps(state)) : purposeful;
}

/**
 * Sends the nearest piece to the nearest flag, or to an exit if that is nearer and would win.
 * Each such step shortens the shortest route or uses up a flag or trap, so it never goes in circles.
 */
function normalStep(state: MazeState): Step | undefined {
  const flags = cellsWith(state.map, 'flag');
  const exits = leadOf(state, state.turn) > 0 ? cellsWith(state.map, 'exit') : [];
  return stepTowards(state, [...flags, ...exits]) ?? stepWithNothingToGain(state);
}

/** Undefined if no piece can reach any of the goals. */
function stepTowards(state: MazeState, goals: readonly Cell[]): Step | undefined {
  const routes = routesTo(state.map, goals);
  const { pieces } = state.sides[state.turn];
  const turns = pieces.map(({ cell }) => turnsAlong(routes, cell, state.map.tiles));
  const fewest = Math.min(...turns);
  if (fewest === Infinity) return undefined;
  const piece = turns.indexOf(fewest);
  return { piece, to: routes.next[pieces[piece].cell] };
}

/** Takes a draw if there is one. A lost game is left to the rival to end, unless it cannot. */
function stepWithNothingToGain(state: MazeState): Step | undefined {
  const waits = leadOf(state, state.turn) < 0 && canRivalFinish(state);
  const leaving = waits ? undefined : stepTowards(state, cellsWith(state.map, 'exit'));
  return leaving ?? idleSteps(state).at(0);
}

function canRivalFinish({ map, sides, turn }: MazeState): boolean {
  const { steps } = routesTo(map, [...cellsWith(map, 'flag'), ...cellsWith(map, 'exit')]);
  return sides[otherSeat(turn)].pieces.some(({ cell }) => steps[cell] !== UNREACHABLE);
}

/** How many guesses it makes at where the teleports lead. */
const GUESSES = 8;
/** How many errands get a second look, and how many errands are then tried after each. */
const SHORTLIST = 6;
const SECOND_ERRANDS = 12;

/** Scores are in steps. A win adds this many, and a loss takes as many away. */
const WIN = 300;
const FLAG_BEHIND = 30;

/** What one decision has to go on. */
interface Search {
  readonly seat: Seat;
  readonly targets: readonly Target[];
  /** The game as it stands, once for each guess at the teleports. */
  readonly games: readonly Simulation[];
}

type Scorer = (game: Simulation, search: Search) => number;

/** Plays every errand out to the end of the game, and sets out on the one that ends best. */
function hardStep(state: MazeState): Step | undefined {
  if (state.steps >= STRAIGHT_FROM_STEP) return normalStep(state);
  const seat = state.turn;
  const targets = findTargets(state);
  const games = guessTeleports(state.map, GUESSES).map((guess) => Simulation.from(state, guess));
  const search = { seat, targets, games };

  const errands = errandsOf(games[0], seat, targets).filter(
    (errand) => !turnsBackAgain(state, errand),
  );
  const promising = rank(errands, search, scorePlayedOut);
  const best = rank(promising.slice(0, SHORTLIST), search, scoreWithSecondErrand);
  return best.length > 0 ? firstStepOf(state, best[0]) : normalStep(state);
}

export function firstStepOf({ sides, turn }: MazeState, { piece, target }: Errand): Step {
  return { piece, to: target.routes.next[sides[turn].pieces[piece].cell] };
}

/** Whether a piece that has just turned round would turn round again. */
function turnsBackAgain(state: MazeState, errand: Errand): boolean {
  const { cell, path } = state.sides[state.turn].pieces[errand.piece];
  return path[1] === cell && path[0] === firstStepOf(state, errand).to;
}

/** Best first, without the errands that the rival spoils wherever the teleports lead. */
function rank(errands: readonly Errand[], search: Search, scoreOf: Scorer): Errand[] {
  const ranking: { errand: Errand; score: number }[] = [];
  for (const errand of errands) {
    const scores: number[] = [];
    let canSucceed = false;
    for (const start of search.games) {
      const game = start.copy();
      if (runErrand(game, search.seat, errand, search.targets)) canSucceed = true;
      scores.push(scoreOf(game, search));
    }
    if (canSucceed) ranking.push({ errand, score: sum(scores) });
  }
  return ranking.sort((one, other) => other.score - one.score).map(({ errand }) => errand);
}

/** The quicker a win the better, and the narrower a loss. */
function scorePlayedOut(game: Simulation, { seat, targets }: Search): number {
  playOut(game, targets);
  const lead = game.leadOf(seat);
  if (lead === 0) return 0;
  // However long a win takes, it beats a draw.
  return lead > 0 ? Math.max(WIN - game.steps, 1) : lead * FLAG_BEHIND - WIN;
}

/** The score if the errand after this one is well chosen too. */
function scoreWithSecondErrand(game: Simulation, search: Search): number {
  const { seat, targets } = search;
  const errands = game.isOver ? [] : errandsOf(game, seat, targets).slice(0, SECOND_ERRANDS);
  const scores = errands.map((errand) => {
    const next = game.copy();
    runErrand(next, seat, errand, targets);
    return scorePlayedOut(next, search);
  });
  return Math.max(...scores, scorePlayedOut(game, search));
}
