import { sum } from '../../../core/lists';
import type { Seat } from '../../../core/rules';
import type { Work } from '../../../core/work';
import type { MazeState } from '../rules';
import { errandsOf, findTargets, type Errand, type Target } from './errands';
import { imagineLuck } from './luck';
import { normalStep } from './normal';
import { playOut, runErrand } from './playout';
import { Race } from './race';
import type { Step } from './steps';

/** How many ways the teleports are imagined to fall. */
const GUESSES = 8;
/** How many errands get a second look, and how many errands are then tried after each. */
const SHORTLIST = 6;
const SEQUELS = 12;

/** Scores are in steps: a win is worth this many, and so is a loss avoided. */
const WIN = 300;
const FLAG_BEHIND = 30;

/**
 * Plans depend on the rival's pieces, so a rival could keep them changing for ever. From this step
 * of the game on it plays as normal, which always gets somewhere.
 */
const LAST_PLAN = 600;

/** What one decision has to go on. */
interface Outlook {
  readonly seat: Seat;
  readonly targets: readonly Target[];
  /** The game as it stands, once for each guess at the teleports. */
  readonly races: readonly Race[];
}

type Judge = (race: Race, outlook: Outlook) => number;

/** Plays every errand out to the end of the game, and sets out on the one that ends best. */
export function* hardStep(state: MazeState): Work<Step | undefined> {
  if (state.steps >= LAST_PLAN) return normalStep(state);
  const seat = state.turn;
  const targets = yield* findTargets(state);
  const races = (yield* imagineLuck(state.map, GUESSES)).map((luck) => Race.from(state, luck));
  const outlook = { seat, targets, races };

  const errands = errandsOf(races[0], seat, targets).filter((errand) => !dithers(state, errand));
  const promising = yield* rank(errands, outlook, scorePlayedOut, GUESSES);
  const best = yield* rank(promising.slice(0, SHORTLIST), outlook, scoreWithSequel, 1);
  return best.length > 0 ? firstStepOf(state, best[0]) : normalStep(state);
}

function firstStepOf({ sides, turn }: MazeState, { piece, target }: Errand): Step {
  return { piece, to: target.routes.next[sides[turn].pieces[piece].cell] };
}

/** Whether a piece that has just turned round would turn round again. */
function dithers(state: MazeState, errand: Errand): boolean {
  const { cell, path } = state.sides[state.turn].pieces[errand.piece];
  return path[1] === cell && path[0] === firstStepOf(state, errand).to;
}

/** Best first, without the races that are lost however the teleports fall. */
function* rank(
  errands: readonly Errand[],
  outlook: Outlook,
  judge: Judge,
  racesASlice: number,
): Work<Errand[]> {
  const ranking: { errand: Errand; score: number }[] = [];
  for (const errand of errands) {
    const scores: number[] = [];
    let canSucceed = false;
    for (const start of outlook.races) {
      if (scores.length % racesASlice === 0) yield;
      const race = start.copy();
      if (runErrand(race, outlook.seat, errand, outlook.targets)) canSucceed = true;
      scores.push(judge(race, outlook));
    }
    if (canSucceed) ranking.push({ errand, score: sum(scores) });
  }
  return ranking.sort((one, other) => other.score - one.score).map(({ errand }) => errand);
}

/** The quicker a win the better, and the narrower a loss. */
function scorePlayedOut(race: Race, { seat, targets }: Outlook): number {
  playOut(race, targets);
  const lead = race.leadOf(seat);
  if (lead === 0) return 0;
  // However long a win takes, it beats a draw.
  return lead > 0 ? Math.max(WIN - race.steps, 1) : lead * FLAG_BEHIND - WIN;
}

/** The score if the errand after this one is well chosen too. */
function scoreWithSequel(race: Race, outlook: Outlook): number {
  const { seat, targets } = outlook;
  const sequels = race.isOver ? [] : errandsOf(race, seat, targets).slice(0, SEQUELS);
  const scores = sequels.map((sequel) => {
    const next = race.copy();
    runErrand(next, seat, sequel, targets);
    return scorePlayedOut(next, outlook);
  });
  return Math.max(...scores, scorePlayedOut(race, outlook));
}
