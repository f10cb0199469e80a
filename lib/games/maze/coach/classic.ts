import { clamp, range, sum } from '../../../core/lists';
import { Random } from '../../../core/random';
import { both } from '../../../text/phrase';
import type { Coach, Verdict } from '../../coach';
import { leadOf, mazeRules, type MazeEvent, type MazeMove, type MazeState } from '../rules/classic';
import { chooseMoves, movesFor, type Step } from '../rules/classic-bot';
import { logOddsOf, meanOf, Playouts } from '../rules/classic-coach';
import { cellsWith, cheapest, NOWHERE, stepFrom } from '../rules/geometry';
import type { ShadowsState, ShadowsView } from '../rules/shadows';
import { chooseInShadows, imagine } from '../rules/shadows-bot';
import { explain, inWords } from './classic-words';
import { accuracyOf, chanceOf, FINAL_CHANCES, WEIGHTS } from './odds';

// The computers propose steps, and each is valued by playing the game out from it.

const PLAYOUTS = { chart: 16, quick: 8, long: 40, aMaze: 4 };
/** How many of the mazes that the dark could hide are tried. */
const MAZES = { quick: 4, long: 24 };
const WORTH_A_LONG_LOOK = 0.02;
/** How many other places a teleport might have led to. */
const LANDINGS = 8;
const TIE_BREAK = 0.01;
/** For a step's playouts: in daylight with no plan and with the best one, and in the dark. */
const STEP_WEIGHTS = { classic: [0.45, 0.35], shadows: [0.9] };
/** In flags: about what a wasted turn costs. */
const HALF_ACCURACY = 0.04;

export function signsInClassic(state: MazeState): number[] {
  const playouts = new Playouts(state, PLAYOUTS.chart);
  const [first, second] = [1, 2].map((seat) => logOddsOf(playouts.bestOutlook(seat)));
  return [logOddsOf(playouts.outlook(1)), first - second];
}

/** Nobody can plan far in the dark, so plans are no sign of a win. */
export function signsInShadows(state: MazeState): number[] {
  const lead = leadOf(state, 1) / Math.sqrt(cellsWith(state.map, 'flag').length);
  return [logOddsOf(new Playouts(state, 2 * PLAYOUTS.chart).outlook(1)), lead];
}

function chanceIn(state: MazeState, signsIn: typeof signsInClassic, weights: number[]): number {
  const outcome = mazeRules.outcome(state);
  return outcome ? FINAL_CHANCES[outcome] : chanceOf(signsIn(state), weights);
}

function stepOf({ map, sides, turn }: MazeState, moves: readonly MazeMove[]): Step {
  let [piece, to] = [sides[turn].active, NOWHERE];
  for (const move of moves) {
    if (move.kind === 'pick') piece = move.piece;
    else to = stepFrom(map, sides[turn].pieces[piece].cell, move.direction) ?? NOWHERE;
  }
  return { piece, to };
}

/** What a step is worth to the side that takes it. */
interface Worth {
  readonly chance: number;
  readonly pace: number;
}

const isSame = (one: Step, other: Step): boolean =>
  one.piece === other.piece && one.to === other.to;

/** Works out the worth of a step once, however often it is listed. */
function worthsOf(steps: readonly Step[], worthOf: (step: Step) => Worth): Worth[] {
  const worths: Worth[] = [];
  for (const step of steps)
    worths.push(worths.at(steps.findIndex((other) => isSame(step, other))) ?? worthOf(step));
  return worths;
}

/** Gives the worth of each step, from a quick look or a long one. They share no luck. */
type Scales = (steps: readonly Step[], isLong: boolean) => Worth[];

/** `maze` is `view` with any darkness filled in. The obvious step is the last of `candidates`. */
function verdictOn(
  view: MazeState,
  maze: MazeState,
  played: Step,
  candidates: readonly Step[],
  weigh: Scales,
): Verdict<MazeMove> {
  const steps = [played, ...candidates];
  const isAgreed = candidates.every((step) => isSame(step, played));
  let worths = isAgreed ? steps.map(() => ({ chance: 0, pace: 0 })) : weigh(steps, false);
  const chances = worths.map(({ chance }) => chance);
  if (Math.max(...chances) - Math.min(...chances) > WORTH_A_LONG_LOOK) worths = weigh(steps, true);
  const [own, ...others] = worths;
  const top = cheapest(others, ({ chance, pace }) => -chance - pace * TIE_BREAK) ?? own;
  const [best, obvious] = [candidates[others.indexOf(top)], others[others.length - 1]];
  const routes = new Playouts(maze, 1);
  const [route, taken, shortest] = [best, played, steps[steps.length - 1]].map((step) =>
    routes.routeOf(step),
  );
  const isGoal = ['flag', 'exit'].includes(maze.map.tiles[taken[taken.length - 1]]);
  const directness = isGoal ? Math.min(1, shortest.length / taken.length) ** 2 : 0;
  const isSound =
    candidates.slice(0, -1).some((step) => isSame(step, played)) || isSame(played, best);
  // Nobody walks on past a teleport.
  const teleport = route.findIndex((cell) => maze.map.tiles[cell] === 'teleport');
  const better = teleport > 0 ? route.slice(0, teleport + 1) : route;
  const cost = Math.max(0, top.chance - own.chance);
  return {
    best: movesFor(view, best),
    cost,
    obviousCost: Math.max(0, top.chance - obvious.chance),
    accuracy:
      isSound && cost < WORTH_A_LONG_LOOK
        ? 1
        : accuracyOf(directness, Math.max(top.pace - own.pace, cost), HALF_ACCURACY),
    why: explain(view, maze, played, best, [better, taken]),
    sketch: { played: taken.slice(0, 2), better },
    words: { played: inWords(view, played), better: inWords(view, best) },
  };
}

const TELEPORT = both('a teleport', 'un teletransporte');

export const classicCoach: Coach<MazeState, MazeMove, MazeEvent, MazeState> = {
  leastCosts: [0.035, 0.1],
  isInMatch: (state) => !mazeRules.outcome(state),
  chance: (state) => chanceIn(state, signsInClassic, WEIGHTS.classic),
  luckIn(before, move, events) {
    if (!events.some(({ kind }) => kind === 'teleport')) return undefined;
    const chances = range(LANDINGS).flatMap((seed) => {
      const played = mazeRules.play({ ...before, seed }, before.turn, move);
      return played.ok ? this.chance(played.value.state) : [];
    });
    return { cause: TELEPORT, expected: sum(chances) / chances.length };
  },
  judge(state, turn) {
    const [hard, normal] = (['hard', 'normal'] as const).map((skill) =>
      stepOf(state, chooseMoves(state, skill)),
    );
    const quick = new Playouts(state, PLAYOUTS.quick);
    const weigh: Scales = (steps, isLong) => {
      const playouts = isLong ? new Playouts(state, PLAYOUTS.long, 1) : quick;
      return worthsOf(steps, (step) => {
        const outlooks = [
          playouts.outlook(state.turn, step),
          playouts.bestOutlook(state.turn, step),
        ];
        return {
          chance: chanceOf(outlooks.map(logOddsOf), STEP_WEIGHTS.classic),
          pace: outlooks[0].pace,
        };
      });
    };
    return verdictOn(
      state,
      state,
      stepOf(state, turn),
      [hard, quick.bestStep() ?? hard, normal],
      weigh,
    );
  },
};

/** Playouts see through the dark, so they overrate a plan against simply going for the nearest flag. */
const DOUBT_IN_THE_DARK = 0.1;
const LEAST_IN_THE_DARK = 0.055;

export const shadowsCoach: Coach<ShadowsState, MazeMove, MazeEvent, ShadowsView> = {
  ...classicCoach,
  leastCosts: [LEAST_IN_THE_DARK, 0.16],
  chance: (state) => chanceIn(state, signsInShadows, WEIGHTS.shadows),
  judge(view, turn) {
    const mazeFrom = imagine(view);
    const weigh: Scales = (steps, isLong) => {
      const mazes = isLong
        ? range(MAZES.long).map((maze) => MAZES.quick + maze)
        : range(MAZES.quick);
      const all = mazes.map(
        (maze) => new Playouts(mazeFrom(new Random(maze)), PLAYOUTS.aMaze, maze),
      );
      return worthsOf(steps, (step) => {
        const outlook = meanOf(all.map((playouts) => playouts.outlook(view.turn, step)));
        return { chance: chanceOf([logOddsOf(outlook)], STEP_WEIGHTS.shadows), pace: outlook.pace };
      });
    };
    const turns = [turn, chooseInShadows(view, 'hard'), chooseMoves(view, 'normal')];
    const [played, ...candidates] = turns.map((moves) => stepOf(view, moves));
    const verdict = verdictOn(view, mazeFrom(), played, candidates, weigh);
    const obviousCost = Math.max(0, verdict.obviousCost - DOUBT_IN_THE_DARK);
    const isObvious = isSame(played, candidates[candidates.length - 1]);
    return { ...verdict, obviousCost, cost: isObvious ? obviousCost : verdict.cost };
  },
  inHindsight(state, turn, { best, cost }) {
    if (cost < LEAST_IN_THE_DARK) return cost;
    const playouts = new Playouts(state, 2 * PLAYOUTS.chart);
    const [better, played] = [best, turn].map(
      (moves) => playouts.outlook(state.turn, stepOf(state, moves)).wins,
    );
    // Never nothing, or a lucky mistake would be praised.
    return clamp((cost + better - played) / 2, WORTH_A_LONG_LOOK, cost);
  },
};
