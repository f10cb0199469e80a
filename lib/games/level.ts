import { sum } from '../core/lists';
import type { Seat } from '../core/rules';
import type { Work } from '../core/work';
import { humanSeatsIn, rankedSeatIn, viewOf } from './mode';
import { openingOf, startOf } from './record';
import type { Save } from './save';

export const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

/** How far over par a silver medal may go. */
const SILVER_MARGIN = 0.25;
/** Moves played between two yields. */
const STRIDE = 64;

/** Whether the first person has won it outright. */
export function isCleared({ mode, state }: Save): boolean {
  const outcome = mode.rules.outcome(state);
  if (!outcome || !mode.winners) return outcome === 'won';
  const winners = mode.winners(state);
  return winners.length === 1 && winners[0] === rankedSeatIn(mode, state);
}

/** The ticks, turns or seconds that a verified try at a level has taken so far. */
export function* costOf(level: Save): Work<number> {
  const { mode, moves = [] } = level;
  const { levels, rules, notation } = mode;
  if (levels?.unit === 'ticks') return sum(moves.map((move) => notation.repeats?.count(move) ?? 1));
  if (levels?.unit !== 'turns') return level.seconds;
  let state = openingOf(mode, level);
  const person = rankedSeatIn(mode, state);
  let turns = 0;
  for (const [index, move] of moves.entries()) {
    const seat = seatOf(level, state, move);
    const played = rules.play(state, seat, move);
    if (!played.ok) throw new Error('A cost needs a verified history');
    if (seat === person && levels.endsTurn(played.value.events)) turns++;
    state = played.value.state;
    if (index % STRIDE === STRIDE - 1) yield;
  }
  return turns;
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
export function* solved(level: Save): Work<Save | undefined> {
  const { mode } = level;
  const start = startOf(level);
  const people = humanSeatsIn(mode, start.state);
  const moves: unknown[] = [];
  let { state } = start;
  const play = (move: unknown): boolean => {
    const played = mode.rules.play(state, seatOf(level, state, move), move);
    if (played.ok) state = played.value.state;
    moves.push(move);
    return played.ok;
  };
  const own = [...(level.solution ?? [])].reverse();
  for (;;) {
    const seat = mode.rules.toAct(state);
    const isComputer = !people.includes(seat) && !mode.rules.outcome(state);
    if (!isComputer && own.length === 0) return { ...start, state, moves };
    const next =
      isComputer && mode.think
        ? yield* mode.think(viewOf(mode, state, [seat]), seat)
        : own.splice(-1);
    if (next.length === 0 || !next.every(play)) return undefined;
    yield;
  }
}

function seatOf({ mode }: Save, state: unknown, move: unknown): Seat {
  return mode.notation.seatOf?.(move) ?? mode.rules.toAct(state);
}
