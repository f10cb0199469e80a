import type { Cell } from '../../../core/grid';
import { sum } from '../../../core/lists';
import { Random } from '../../../core/random';
import type { Work } from '../../../core/work';
import { chooseMoves, type Skill } from '../bot/choose';
import { BLOCKED, cheapest, costsTo, entryCostsOf, nextOnWay } from '../bot/costs';
import { forecast, type Flag, type Team, type Trip } from '../bot/forecast';
import { idleSteps, movesFor, type Step } from '../bot/steps';
import { MAZE_SIZE } from '../generate';
import { cellsWith, mirrorOf, NOWHERE, type MazeMap } from '../geometry';
import { oddSides } from '../loops/generate';
import { leadOf, type MazeMove } from '../rules';
import { otherSeat } from '../seats';
import { EXITS, STARTS } from './generate';
import type { ShadowsView } from './rules';

/** From this step of the game on, hard and normal only go straight for a goal, so that it ends. */
const LAST_PLAN = 600;
const NORMAL_WANDERING_PERCENT = 10;

/** In steps. A cell that must be wall in a dealt maze may still be open in a drawn one. */
const LIKELY_WALL = 40;
const DARK_COSTS = [LIKELY_WALL, 2, 1];

/** Steps a turn: the rival may lose its way, or it may not. */
const RIVAL_PACES = [0.8, 1];
const TRUST = 0.97;
/** In flags. Makes it prefer the nearer of two trips that end alike. */
const STEP_TO_GO = 0.03;
/** A piece this much further from a flag than another is still considered for it. */
const SLACK = 2;
/** How many trips are tried, how many get a second look, and how many are then tried after each. */
const FIRST_TRIPS = 14;
const SHORTLIST = 4;
const SECOND_TRIPS = 7;
/** How long the rival is thought to need for each flag after its next. */
const STEPS_A_FLAG = 5;

/** What hard makes of the dark. */
interface Guess {
  readonly entryCosts: Int16Array;
  readonly flags: readonly Flag[];
  readonly own: readonly Cell[];
  readonly rivals: readonly Cell[];
  /** The steps from those places to the nearest flag, and how many of them are already taken. */
  readonly rivalSteps: number;
  readonly headStart: number;
}

/** Easy and normal play as in the classic maze, and take every dark cell for floor. */
export function* chooseInShadows(view: ShadowsView, skill: Skill): Work<MazeMove[]> {
  if (skill === 'easy') return yield* chooseMoves(view, skill);
  let step: Step | undefined;
  if (view.steps < LAST_PLAN) step = skill === 'hard' ? yield* plannedStep(view) : strayStep(view);
  return step ? movesFor(view, step) : yield* chooseMoves(view, 'normal');
}

function strayStep(view: ShadowsView): Step | undefined {
  const random = new Random(sum(view.sides[view.turn].pieces.map(({ cell }) => cell)), view.steps);
  return random.between(1, 100) <= NORMAL_WANDERING_PERCENT
    ? random.pick(idleSteps(view))
    : undefined;
}

function* plannedStep(view: ShadowsView): Work<Step | undefined> {
  const guess = yield* guessAt(view);
  const { own, entryCosts } = guess;
  const trip = tripToExit(view, guess) ?? (yield* tripToFlag(guess));
  const to = trip && nextOnWay(view.map, own[trip.piece], trip.costs, entryCosts);
  return trip && to !== undefined ? { piece: trip.piece, to } : undefined;
}

function hasDealtSize({ width, height }: MazeMap): boolean {
  return width === MAZE_SIZE.width && height === MAZE_SIZE.height;
}

/** A dark cell is taken to be like its mirror image, if that has been seen. */
function guessEntryCosts({ map, light }: ShadowsView): Int16Array {
  const costs = entryCostsOf(map);
  if (!hasDealtSize(map)) return costs;
  map.tiles.forEach((tile, cell) => {
    if (light[cell] !== 'dark' || tile !== 'floor') return;
    const image = mirrorOf(map, cell);
    if (light[image] === 'dark') costs[cell] = DARK_COSTS[oddSides(cell)];
    else if (map.tiles[image] === 'wall') costs[cell] = LIKELY_WALL;
  });
  return costs;
}

function* guessAt(view: ShadowsView): Work<Guess> {
  const { map, sides, turn } = view;
  const entryCosts = guessEntryCosts(view);
  const flags: Flag[] = [];
  for (const cell of cellsWith(map, 'flag')) {
    flags.push({ cell, costs: costsTo(cell, entryCosts, map.width) });
    yield;
  }
  const rival = otherSeat(turn);
  const rivals = view.lastSeen[rival]
    .map((cell, piece) => (cell === NOWHERE && hasDealtSize(map) ? STARTS[rival][piece] : cell))
    .filter((cell) => cell !== NOWHERE);
  return {
    entryCosts,
    flags,
    own: sides[turn].pieces.map(({ cell }) => cell),
    rivals,
    rivalSteps: Math.min(
      BLOCKED,
      ...flags.flatMap(({ costs }) => rivals.map((cell) => costs[cell])),
    ),
    headStart: (view.steps - view.newsAt) / 2,
  };
}

interface Choice {
  readonly piece: number;
  readonly costs: Int16Array;
}

/** Only when ahead, and if the rival is unlikely to draw level first. */
function tripToExit(
  view: ShadowsView,
  { own, entryCosts, rivalSteps, headStart }: Guess,
): Choice | undefined {
  const { map, light, turn } = view;
  const lead = leadOf(view, turn);
  if (lead <= 0) return undefined;
  const unseen = hasDealtSize(map) ? EXITS.filter((cell) => light[cell] === 'dark') : [];
  const trips = [...cellsWith(map, 'exit'), ...unseen].flatMap((exit) => {
    const costs = costsTo(exit, entryCosts, map.width);
    return own.map((cell, piece) => ({ piece, costs, steps: costs[cell] }));
  });
  const nearest = cheapest(trips, ({ steps }) => steps);
  const timeLeft = Math.max(2, rivalSteps - headStart) + (lead - 1) * STEPS_A_FLAG;
  return nearest && nearest.steps <= Math.min(timeLeft, BLOCKED - 1) ? nearest : undefined;
}

/** The piece and flag to start with, so that the rest of the race goes best. */
function* tripToFlag({
  flags,
  own,
  rivals,
  rivalSteps,
  headStart,
}: Guess): Work<Choice | undefined> {
  const teamOf = (cells: readonly Cell[], speed: number, startsAt: number): Team => ({
    startsAt,
    runners: cells.map((cell) => ({ cell, speed })),
  });
  // However long it has been walking, the rival has not got there yet.
  const races = RIVAL_PACES.map((pace) => [
    teamOf(own, 1, 0),
    teamOf(rivals, pace, 0.5 - Math.min(headStart, Math.ceil(rivalSteps / pace) - 1)),
  ]);

  function* rank(plans: readonly Trip[][]): Work<Trip[][]> {
    const scored: { plan: Trip[]; score: number }[] = [];
    for (const plan of plans) {
      yield;
      const [[piece, flag]] = plan;
      const lead = sum(races.map((teams) => forecast(flags, teams, TRUST, plan))) / races.length;
      scored.push({ plan, score: lead - flags[flag].costs[own[piece]] * STEP_TO_GO });
    }
    return scored.sort((one, other) => other.score - one.score).map(({ plan }) => plan);
  }

  const openings = yield* rank(
    tripsFrom(own, flags)
      .slice(0, FIRST_TRIPS)
      .map((trip) => [trip]),
  );
  const withSequels = openings.slice(0, SHORTLIST).flatMap(([first]) => {
    const [piece, flag] = first;
    const sequels = tripsFrom(own.with(piece, flags[flag].cell), flags).filter(
      (trip) => trip[1] !== flag,
    );
    return [[first], ...sequels.slice(0, SECOND_TRIPS).map((second) => [first, second])];
  });
  const best = (yield* rank(withSequels)).at(0)?.[0];
  return best && { piece: best[0], costs: flags[best[1]].costs };
}

/** To each flag by the pieces nearest to it, shortest first. */
function tripsFrom(pieces: readonly Cell[], flags: readonly Flag[]): Trip[] {
  const stepsOf = ([piece, flag]: Trip): number => flags[flag].costs[pieces[piece]];
  const trips = flags.flatMap((_, flag) => {
    const all = pieces.map((_, piece): Trip => [piece, flag]);
    const furthest = Math.min(BLOCKED - 1, Math.min(...all.map(stepsOf)) + SLACK);
    return all.filter((trip) => stepsOf(trip) <= furthest);
  });
  return trips.sort((one, other) => stepsOf(one) - stepsOf(other));
}
