import { sum } from '../../../core/lists';
import type { Seat } from '../../../core/rules';
import type { MazeState } from '../rules';
import { errandsOf, findTargets, type Errand, type Target } from './errands';
import { normalStep } from './normal';
import { playOut, runErrand } from './playout';
import { Simulation } from './simulation';
import { STRAIGHT_FROM_STEP, type Step } from './steps';
import { guessTeleports } from './teleports';

/** How many guesses it makes at where the teleports lead. */
const GUESSES = 8;
/** How many errands get a second look, and how many errands are then tried after each. */
const SHORTLIST = 6;
const SECOND_ERRANDS = 12;

/** Scores are in steps: a win is worth this many, and so is a loss avoided. */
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
export function hardStep(state: MazeState): Step | undefined {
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

function firstStepOf({ sides, turn }: MazeState, { piece, target }: Errand): Step {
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
