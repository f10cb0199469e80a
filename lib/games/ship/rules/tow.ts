import { DIRECTIONS, type Cell, type Direction } from '../../../core/grid';
import { fail, ok } from '../../../core/result';
import type { Played } from '../../../core/rules';
import { OPPOSITE } from './geometry';

// What the arcade and the arena have in common: a ship that tows what it collects.

const POINTS_A_PIECE = 10;
/** Past this length a tow's pieces are worth no more each, so that hoarding does not pay. */
const BEST_PIECE = 10;

export interface Ship {
  readonly cell: Cell;
  readonly heading: Direction;
  /** The cells that the ship has just left, nearest first: one for each piece. */
  readonly tow: readonly Cell[];
  /** Ticks of shield left. */
  readonly shield: number;
  /** Where it starts, and starts again after a crash. */
  readonly home: Cell;
  readonly points: number;
}

/** Where each seat steers, for some ticks on end. */
export interface TowMove {
  readonly headings: readonly Direction[];
  readonly ticks: number;
}

/** The first event of every tick, so that a board also hears of ticks in which nothing happens. */
export interface Ticked {
  readonly kind: 'ticked';
}

/** The first piece is worth 10, the second 20, and so on up to 100. */
export function towValue(length: number): number {
  const rising = Math.min(length, BEST_PIECE);
  return POINTS_A_PIECE * ((rising * (rising + 1)) / 2 + (length - rising) * BEST_PIECE);
}

/** A ship cannot reverse through its tow. Told to, it flies straight on. */
export function headingAfter(ship: Ship, wanted: Direction): Direction {
  return ship.tow.length > 0 && wanted === OPPOSITE[ship.heading] ? ship.heading : wanted;
}

/** The tow once the ship has left its cell, with one more piece if it `collects`. */
export function pulled({ cell, tow }: Ship, collects: boolean): readonly Cell[] {
  if (collects) return [cell, ...tow];
  return tow.length === 0 ? tow : [cell, ...tow.slice(0, -1)];
}

/** All that a player may know: the seed would tell what comes next. */
export function withoutSeed<State extends { seed: number }>(state: State): Omit<State, 'seed'> {
  return { ...state, seed: undefined };
}

/** Every way to steer that many ships for one tick. */
export function towMoves(ships: number): TowMove[] {
  if (ships === 0) return [{ headings: [], ticks: 1 }];
  return towMoves(ships - 1).flatMap(({ headings }) =>
    DIRECTIONS.map((heading) => ({ headings: [...headings, heading], ticks: 1 })),
  );
}

/** Plays a move one tick at a time. It is refused if the game ends before the move does. */
export function playTicks<State, Event>(
  state: State,
  move: TowMove,
  isOver: (state: State) => boolean,
  tick: (state: State, events: (Event | Ticked)[]) => State,
): Played<State, Event | Ticked> {
  if (!Number.isSafeInteger(move.ticks) || move.ticks < 1) return fail('invalid');
  const events: (Event | Ticked)[] = [];
  let current = state;
  for (let left = move.ticks; left > 0; left--) {
    if (isOver(current)) return fail('over');
    events.push({ kind: 'ticked' });
    current = tick(current, events);
  }
  return ok({ state: current, events });
}
