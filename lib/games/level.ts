import { sum } from '../core/lists';
import { fail, ok, type Result } from '../core/result';
import { both, counted, joined, phrase, type Phrase, type Words } from '../text/phrase';
import { figuresAloud } from '../text/spoken-figures';
import { clockTime } from '../text/time';
import { openingOf, startOf } from './game-record';
import type { LevelLines } from './level-lines';
import { humanSeatsIn, outcomeFor, rankedSeatIn, viewOf, type Mode } from './mode';
import { isLevel, type Save } from './save';
import { turnCount } from './spoken-ways';
import { playOne, playThrough, stepsIn, type Step } from './timeline';

export const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

/** How far over par a silver medal may go. */
const SILVER_MARGIN = 0.25;

/** Whether the first seat that a person plays has won. A shared win does not count. */
export function isCleared({ mode, state }: Save): boolean {
  return outcomeFor(mode, state, rankedSeatIn(mode, state)) === 'won';
}

/** The ticks, turns or seconds that a verified try at a level has taken so far. */
export function costOf(level: Save): number {
  const { mode, moves = [] } = level;
  if (mode.levels?.unit === 'ticks') return sum(moves.map((move) => stepsIn(mode, move)));
  if (mode.levels?.unit !== 'turns') return Math.floor(level.seconds);
  let turns = 0;
  playThrough(mode, openingOf(mode, level), moves, (step) => (turns += costOfStep(mode, step)));
  return turns;
}

/** What one move adds to a cost in ticks or turns. */
export function costOfStep(
  mode: Mode,
  { seat, move, before, events }: Omit<Step, 'state'>,
): number {
  const { levels } = mode;
  if (levels?.unit === 'ticks') return stepsIn(mode, move);
  const isTurn = levels?.unit === 'turns' && levels.endsTurn(events);
  return isTurn && seat === rankedSeatIn(mode, before) ? 1 : 0;
}

export function silverLimit(par: number): number {
  return par + Math.ceil(par * SILVER_MARGIN);
}

/** For a level cleared at that cost. One with no par gives no medal. */
export function medalFor(cost: number, par: number | undefined): Medal | undefined {
  if (par === undefined) return undefined;
  if (cost <= par) return 'gold';
  return cost <= silverLimit(par) ? 'silver' : 'bronze';
}

/** The level after its solution, with the computer answering. Undefined if a move is refused. */
export function solved(level: Save): Save | undefined {
  const { mode } = level;
  const start = startOf({ ...level, opening: level.opening ?? level.state });
  const people = humanSeatsIn(mode, start.state);
  const moves: unknown[] = [];
  let { state } = start;
  const play = (move: unknown): boolean => {
    const step = playOne(mode, state, move);
    if (step) state = step.state;
    moves.push(move);
    return step !== undefined;
  };
  const own = [...(level.solution ?? [])].reverse();
  for (;;) {
    const seat = mode.rules.toAct(state);
    const isComputer = !people.includes(seat) && !mode.rules.outcome(state);
    if (!isComputer && own.length === 0) return { ...start, state, moves };
    const next =
      isComputer && mode.think ? mode.think(viewOf(mode, state, [seat]), seat) : own.splice(-1);
    if (next.length === 0 || !next.every(play)) return undefined;
  }
}

/** A job: the game that solves this one in the fewest turns, or why there is none. */
export function bestSolution(save: Save): Result<Save & { moves: unknown[] }, Phrase> {
  const { mode } = save;
  const found = mode.solving?.solve(save.state);
  if (!found?.ok) return fail(found?.error.why ?? NO_SOLVER);
  const { start: opening, moves } = found.value;
  const state = playThrough(mode, opening, moves);
  return ok({ ...save, opening, moves, state, seconds: 0, edited: false, practice: false });
}

const NO_SOLVER = both('this mode has no solver', 'este modo no tiene solucionador');

/** "40 ticks", "3 turns" or "1:30". A mode with no levels has no unit. */
export function costText({ levels }: Mode, cost: number): Words {
  if (!levels) return String(cost);
  if (levels.unit === 'seconds') return figuresAloud(clockTime(cost));
  return levels.unit === 'ticks' ? ticksText(cost) : turnCount(cost);
}

export function ticksText(ticks: number): Words {
  return counted(ticks, both('tick', 'avance'), both('ticks', 'avances'));
}

export function parText(mode: Mode, par: number): Phrase {
  return phrase`par ${costText(mode, par)}`;
}

export function byline(author: string): Phrase {
  return phrase`${both('by', 'de')} ${author}`;
}

/** Whichever of the title, the author and the par there are. */
export function labelsOf(mode: Mode, { title, author, par }: LevelLines): Words[] {
  return [
    ...(title ? [title] : []),
    ...(author === undefined ? [] : [byline(author)]),
    ...(par === undefined ? [] : [parText(mode, par)]),
  ];
}

/** A few words for any list of saves. A level's file shows its start, so it has no progress to tell. */
export function describeSave(save: Save): Phrase {
  const progress = isLevel(save) ? [] : [figuresAloud(save.mode.progress(save.state))];
  return joined([...labelsOf(save.mode, save), ...progress], ', ');
}
