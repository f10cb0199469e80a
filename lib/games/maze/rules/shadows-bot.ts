import type { Cell } from '../../../core/grid';
import { sum } from '../../../core/lists';
import { Random } from '../../../core/random';
import { leadOf, otherSeat, type MazeMove, type MazeState } from './classic';
import {
  chooseMoves,
  idleSteps,
  movesFor,
  STRAIGHT_FROM_STEP,
  type Skill,
  type Step,
} from './classic-bot';
import { MAZE_SIZE } from './classic-deal';
import { flagsWithCosts, forecast, type Flag, type Team, type Trip } from './forecast';
import {
  BLOCKED,
  cellsWith,
  cheapest,
  costsTo,
  entryCostsOf,
  mirrorOf,
  nextOnWay,
  NOWHERE,
  TRAPS,
  type MazeMap,
} from './geometry';
import { roleOf, type CellRole } from './loops';
import type { ShadowsView } from './shadows';
import { EXITS, STARTS } from './shadows-deal';

const NORMAL_WANDERING_PERCENT = 10;

/** Easy and normal play as in the classic maze, and take every dark cell for floor. */
export function chooseInShadows(view: ShadowsView, skill: Skill): MazeMove[] {
  if (skill === 'easy') return chooseMoves(view, skill);
  let step: Step | undefined;
  if (view.steps < STRAIGHT_FROM_STEP) {
    step = skill === 'hard' ? hardStep(view) : wanderingStep(view);
  }
  return step ? movesFor(view, step) : chooseMoves(view, 'normal');
}

/** Undefined on the turns when normal does not wander. */
function wanderingStep(view: ShadowsView): Step | undefined {
  const random = new Random(sum(view.sides[view.turn].pieces.map(({ cell }) => cell)), view.steps);
  return random.between(1, 100) <= NORMAL_WANDERING_PERCENT
    ? random.pick(idleSteps(view))
    : undefined;
}

/** The cost in steps of a probable wall. It is not BLOCKED, since a drawn maze may be open there. */
const LIKELY_WALL = 40;
const DARK_COSTS: Readonly<Record<CellRole, number>> = { pillar: LIKELY_WALL, door: 2, room: 1 };

/** What the hard computer supposes about the parts of the maze that it cannot see. */
interface Guess {
  readonly entryCosts: Int16Array;
  readonly flags: readonly Flag[];
  /** Those that it has seen, and those that a dealt maze has in the dark. */
  readonly exits: readonly Cell[];
  readonly own: readonly Cell[];
  /** Where each was last seen, or else where it started. */
  readonly rivals: readonly Cell[];
  /** From those places to the nearest flag. */
  readonly rivalSteps: number;
  /** The steps that the rival has taken since it was last seen. */
  readonly headStart: number;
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
    if (light[image] === 'dark') costs[cell] = DARK_COSTS[roleOf(cell)];
    else if (map.tiles[image] === 'wall') costs[cell] = LIKELY_WALL;
  });
  return costs;
}

function guessAt(view: ShadowsView): Guess {
  const { map, light, sides, turn } = view;
  const entryCosts = guessEntryCosts(view);
  const flags = flagsWithCosts(map, entryCosts);
  const rival = otherSeat(turn);
  const rivals = view.lastSeen[rival]
    .map((cell, piece) => (cell === NOWHERE && hasDealtSize(map) ? STARTS[rival][piece] : cell))
    .filter((cell) => cell !== NOWHERE);
  const darkExits = hasDealtSize(map) ? EXITS.filter((cell) => light[cell] === 'dark') : [];
  return {
    entryCosts,
    flags,
    exits: [...cellsWith(map, 'exit'), ...darkExits],
    own: sides[turn].pieces.map(({ cell }) => cell),
    rivals,
    rivalSteps: Math.min(
      BLOCKED,
      ...flags.flatMap(({ costs }) => rivals.map((cell) => costs[cell])),
    ),
    headStart: (view.steps - view.newsAt) / 2,
  };
}

const OPEN_DOOR_PERCENT = 72;
const HIDDEN_TRAP_PERCENT = 5;

/**
 * For the coach: gives mazes that the dark could hide, in which the rival has spent its head start
 * on the nearest flag. With no source of chance, every door is open and there are no more traps.
 */
export function imagine(view: ShadowsView): (random?: Random) => MazeState {
  const { map, light, turn } = view;
  const guess = guessAt(view);
  const rivals = advanced(map, guess);
  const rival = otherSeat(turn);
  const pieces = rivals.map((cell) => ({ cell, path: [] }));
  const sides = { ...view.sides, [rival]: { ...view.sides[rival], pieces } };
  return (random) => {
    const happens = (percent: number): boolean => !!random && random.between(1, 100) <= percent;
    const tiles = [...map.tiles];
    tiles.forEach((tile, cell) => {
      if (light[cell] !== 'dark' || tile === 'flag' || rivals.includes(cell)) return;
      const [cost, image] = [guess.entryCosts[cell], mirrorOf(map, cell)];
      const isShut = (): boolean =>
        image < cell ? tiles[image] === 'wall' : happens(100 - OPEN_DOOR_PERCENT);
      if (guess.exits.includes(cell)) tiles[cell] = 'exit';
      else if (cost >= LIKELY_WALL || (cost === DARK_COSTS.door && isShut())) tiles[cell] = 'wall';
      else if (random && happens(HIDDEN_TRAP_PERCENT)) tiles[cell] = random.pick(TRAPS);
    });
    return { ...view, map: { ...map, tiles }, sides };
  };
}

/** The rival's pieces, with the one nearest to a flag moved on, though not as far as the flag. */
function advanced(
  map: MazeMap,
  { entryCosts, flags, rivals, rivalSteps, headStart }: Guess,
): readonly Cell[] {
  const goal = flags.find(({ costs }) => rivals.some((cell) => costs[cell] === rivalSteps));
  if (!goal) return rivals;
  const runner = rivals.findIndex((cell) => goal.costs[cell] === rivalSteps);
  let cell = rivals[runner];
  while (goal.costs[cell] > Math.max(2, rivalSteps - headStart)) {
    const next = nextOnWay(map, cell, goal.costs, entryCosts);
    if (next === undefined) break;
    cell = next;
  }
  return rivals.with(runner, cell);
}

/** The rival's steps a turn, if it loses its way at times and if it never does. */
const RIVAL_PACES = [0.8, 1];
/** See `forecast`. */
const DISCOUNT = 0.97;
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

/** Undefined if it knows of no way to a flag, and has no reason to leave. */
function hardStep(view: ShadowsView): Step | undefined {
  const guess = guessAt(view);
  const { own, entryCosts } = guess;
  const trip = tripToExit(view, guess) ?? tripToFlag(guess);
  const to = trip && nextOnWay(view.map, own[trip.piece], trip.costs, entryCosts);
  return trip && to !== undefined ? { piece: trip.piece, to } : undefined;
}

/** A piece, and the costs that lead it to its goal. */
interface Choice {
  readonly piece: number;
  readonly costs: Int16Array;
}

/** Only when ahead, and if the rival is unlikely to draw level first. */
function tripToExit(
  view: ShadowsView,
  { own, exits, entryCosts, rivalSteps, headStart }: Guess,
): Choice | undefined {
  const { map, turn } = view;
  const lead = leadOf(view, turn);
  if (lead <= 0) return undefined;
  const trips = exits.flatMap((exit) => {
    const costs = costsTo(exit, entryCosts, map.width);
    return own.map((cell, piece) => ({ piece, costs, steps: costs[cell] }));
  });
  const nearest = cheapest(trips, ({ steps }) => steps);
  const timeLeft = Math.max(2, rivalSteps - headStart) + (lead - 1) * STEPS_A_FLAG;
  return nearest && nearest.steps <= Math.min(timeLeft, BLOCKED - 1) ? nearest : undefined;
}

/** The piece and flag to start with, so that the rest of the race goes best. */
function tripToFlag({ flags, own, rivals, rivalSteps, headStart }: Guess): Choice | undefined {
  const teamOf = (cells: readonly Cell[], speed: number, startsAt: number): Team => ({
    startsAt,
    runners: cells.map((cell) => ({ cell, speed })),
  });
  // The head start stops short of the flag: had the rival reached it, it would be gone.
  const teamsByPace = RIVAL_PACES.map((pace) => [
    teamOf(own, 1, 0),
    teamOf(rivals, pace, 0.5 - Math.min(headStart, Math.ceil(rivalSteps / pace) - 1)),
  ]);

  function rank(plans: readonly Trip[][]): Trip[][] {
    const scored: { plan: Trip[]; score: number }[] = [];
    for (const plan of plans) {
      const [[piece, flag]] = plan;
      const lead =
        sum(teamsByPace.map((teams) => forecast(flags, teams, DISCOUNT, plan))) /
        teamsByPace.length;
      scored.push({ plan, score: lead - flags[flag].costs[own[piece]] * STEP_TO_GO });
    }
    return scored.sort((one, other) => other.score - one.score).map(({ plan }) => plan);
  }

  const openings = rank(
    tripsFrom(own, flags)
      .slice(0, FIRST_TRIPS)
      .map((trip) => [trip]),
  );
  const withSecondTrips = openings.slice(0, SHORTLIST).flatMap(([first]) => {
    const [piece, flag] = first;
    const next = tripsFrom(own.with(piece, flags[flag].cell), flags).filter(
      (trip) => trip[1] !== flag,
    );
    return [[first], ...next.slice(0, SECOND_TRIPS).map((second) => [first, second])];
  });
  const best = rank(withSecondTrips).at(0)?.[0];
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
