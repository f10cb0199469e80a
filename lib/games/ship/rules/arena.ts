import type { Cell, Direction } from '../../../core/grid';
import { Random } from '../../../core/random';
import { fail } from '../../../core/result';
import { outcomeOfLeaders, playedBySeatOne, type Outcome, type Seat } from '../../../core/rules';
import { canHoldDebris, generateArena, launchHeading, resupplied, supplyFor } from './arena-deal';
import { Ground, inOrder, step, type Terrain } from './geometry';
import {
  headingAfter,
  playTicks,
  pulled,
  towMoves,
  towValue,
  type Ship,
  type Ticked,
  type TowMove,
} from './tow';

// Every ship moves at once, and no rule looks at a seat's number.

export const TICK_MS = 100;
export const MATCH_TICKS = 900;
/** Before the first launch, and after a crash. */
export const WAIT_TICKS = 20;
const SHIELD_TICKS = 10;

export type Skill = 'easy' | 'normal' | 'hard';

export interface ArenaOptions {
  readonly players: number;
  /** People take the first seats, and the computer the rest. */
  readonly people: number;
  readonly opponent: Skill;
}

export interface ArenaShip extends Ship {
  /** Ticks until it launches. Till then it is at home, out of play, and can only turn. */
  readonly wait: number;
}

/** All but the seed, which tells where debris will appear. */
export interface ArenaView extends Omit<ArenaOptions, 'players'> {
  readonly terrain: Terrain;
  readonly ticksLeft: number;
  /** By seat, from seat 1. */
  readonly ships: readonly ArenaShip[];
  readonly debris: readonly Cell[];
}

export interface ArenaState extends ArenaView {
  readonly seed: number;
}

export type ArenaObstacle = 'wall' | 'hazard' | 'tow' | 'rival' | 'rival-tow';

export type ArenaEvent =
  | Ticked
  | { readonly kind: 'delivered'; readonly seat: Seat; readonly pieces: number }
  | {
      readonly kind: 'crashed';
      readonly seat: Seat;
      readonly cell: Cell;
      readonly into: ArenaObstacle;
    };

export function secondsIn(ticks: number): number {
  return Math.ceil((ticks * TICK_MS) / 1000);
}

export function waitingAt(terrain: Terrain, home: Cell, points: number): ArenaShip {
  const heading = launchHeading(terrain, home);
  return { cell: home, home, heading, tow: [], shield: SHIELD_TICKS, points, wait: WAIT_TICKS };
}

/** Whether other ships can hit it or its tow, and it theirs. */
export function isExposed({ wait, shield }: ArenaShip): boolean {
  return wait === 0 && shield === 0;
}

/** The seats with the most points. They share the win. */
export function leadersOf({ ships }: Pick<ArenaView, 'ships'>): Seat[] {
  const most = Math.max(...ships.map(({ points }) => points));
  return ships.map((_, index) => index + 1).filter((seat) => ships[seat - 1].points === most);
}

/** From 1. Ships with equal points share a place. */
export function placeIn({ ships }: ArenaView, seat: Seat): number {
  return 1 + ships.filter(({ points }) => points > ships[seat - 1].points).length;
}

function outcome(state: ArenaView): Outcome | undefined {
  return state.ticksLeft > 0 ? undefined : outcomeOfLeaders(leadersOf(state));
}

/** Each ship one cell on, before anything is settled. A piece that two reach goes to neither. */
function advanced(state: ArenaState, wanted: readonly Direction[]): ArenaShip[] {
  const { terrain, ships, debris } = state;
  const headings = ships.map((ship, index) => headingAfter(ship, wanted[index]));
  const cells = ships.map((ship, index) =>
    ship.wait > 0 ? ship.cell : step(terrain, ship.cell, headings[index]),
  );
  return ships.map((ship, index) => {
    const [cell, heading] = [cells[index], headings[index]];
    if (ship.wait > 0) return { ...ship, heading, wait: ship.wait - 1 };
    const collects = debris.includes(cell) && cells.indexOf(cell) === cells.lastIndexOf(cell);
    const [tow, shield] = [pulled(ship, collects), Math.max(0, ship.shield - 1)];
    return { cell, home: ship.home, heading, tow, shield, points: ship.points, wait: 0 };
  });
}

function obstacleFor(
  { terrain, ships }: ArenaState,
  moved: readonly ArenaShip[],
  own: number,
): ArenaObstacle | undefined {
  const { cell, tow } = moved[own];
  if (terrain.ground[cell] === Ground.wall) return 'wall';
  if (terrain.ground[cell] === Ground.hazard) return 'hazard';
  if (tow.includes(cell)) return 'tow';
  if (!isExposed(ships[own])) return undefined;
  for (const [index, other] of moved.entries()) {
    if (index === own || !isExposed(ships[index])) continue;
    const swapped = other.cell === ships[own].cell && ships[index].cell === cell;
    if (other.cell === cell || swapped) return 'rival';
    if (other.tow.includes(cell)) return 'rival-tow';
  }
  return undefined;
}

function tick(state: ArenaState, wanted: readonly Direction[], events: ArenaEvent[]): ArenaState {
  const { terrain, seed, ticksLeft } = state;
  const moved = advanced(state, wanted);
  const dropped: Cell[] = [];
  let { debris } = state;
  const ships = moved.map((ship, index) => {
    const [before, seat] = [state.ships[index], index + 1];
    const { cell, tow, points } = ship;
    const into = before.wait > 0 ? undefined : obstacleFor(state, moved, index);
    if (into) {
      events.push({ kind: 'crashed', seat, cell, into });
      dropped.push(...before.tow);
      return waitingAt(terrain, ship.home, points);
    }
    if (tow.length > before.tow.length) debris = debris.filter((piece) => piece !== cell);
    if (terrain.ground[cell] !== Ground.station || tow.length === 0) return ship;
    events.push({ kind: 'delivered', seat, pieces: tow.length });
    return { ...ship, tow: [], points: points + towValue(tow.length) };
  });
  const homes = ships.map(({ home }) => home);
  for (const cell of dropped) {
    if (canHoldDebris({ terrain, homes, debris }, cell)) debris = inOrder([...debris, cell]);
  }
  if (debris.length < supplyFor(ships.length)) {
    debris = resupplied({ terrain, homes, debris }, new Random(seed, ticksLeft));
  }
  return { ...state, ticksLeft: ticksLeft - 1, ships, debris };
}

export const arenaRules = playedBySeatOne<ArenaOptions, ArenaState, TowMove, ArenaEvent>({
  start({ players, people, opponent }, seed) {
    const { terrain, homes, debris } = generateArena(seed, players);
    const ships = homes.map((home) => waitingAt(terrain, home, 0));
    return { people, opponent, seed, terrain, ticksLeft: MATCH_TICKS, ships, debris };
  },
  optionsOf: ({ ships, people, opponent }) => ({ players: ships.length, people, opponent }),
  legalMoves: (state) => (outcome(state) ? [] : towMoves(state.ships.length)),
  play(state, move) {
    if (move.headings.length !== state.ships.length) return fail('invalid');
    return playTicks<ArenaState, ArenaEvent>(
      state,
      move,
      ({ ticksLeft }) => ticksLeft === 0,
      (before, events) => tick(before, move.headings, events),
    );
  },
  outcome,
});
