// A beam search for a flight that a person could copy. It is a good one, and seldom the shortest.
import {
  blocksApart,
  DIRECTIONS,
  distancesFrom,
  UNREACHABLE,
  type Cell,
  type Direction,
} from '../../lib/core/grid';
import { range, sum } from '../../lib/core/lists';
import type { Save } from '../../lib/games/save';
import { laneOf } from '../../lib/games/ship/rules/arcade-hazards';
import { ticksIn, type ArcadeState } from '../../lib/games/ship/rules/arcade';
import { cellAhead, Ground } from '../../lib/games/ship/rules/geometry';
import type { ShipState } from '../../lib/games/ship/rules/classic';
import type { Solution } from './solution';

/** The fewest ticks from one turn to the next. */
export const TICKS_A_TURN = 3;
/** The par allows this much more than the flight found, rounded up to `PAR_STEP` ticks. */
const SLACK = 0.2;
const PAR_STEP = 5;

const BEAM = 400;
const MOST_TICKS = 1000;
/** In ticks: what a turn is thought to cost, and a tick within a cell of a mine or a comet's lane. */
const PENALTIES = { turn: 1, nearMiss: 4 };

type State = ShipState | ArcadeState;

interface Flight {
  readonly state: State;
  /** Each straight run, in order. */
  readonly legs: readonly { readonly heading: Direction; readonly ticks: number }[];
  readonly penalty: number;
}

const isArcade = (state: State): state is ArcadeState => 'terrain' in state;
const cellOf = (state: State): Cell => (isArcade(state) ? state.ship.cell : state.field.ship);

/** Shields and magnets count too, since the author probably put them there to be used. */
function targetsOf(state: State): readonly Cell[] {
  if (!isArcade(state)) return state.field.debris;
  return [...state.debris, ...state.pickUps.map(({ cell }) => cell)];
}

/** Estimates the ticks that are left: it flies to the nearest target each time, then to a station. */
function estimator(start: State): (state: State) => number {
  const size = isArcade(start) ? start.terrain : start.field;
  const cells = range(size.width * size.height);
  const groundAt = (cell: Cell): number => {
    if (isArcade(start)) return start.terrain.ground[cell];
    if (start.field.walls.has(cell)) return Ground.wall;
    return start.field.hazards.includes(cell) ? Ground.hazard : Ground.open;
  };
  const ground = cells.map(groundAt);
  const newShield = isArcade(start) ? ticksIn('shield', start) : 0;
  const stations = cells.filter((cell) => ground[cell] === Ground.station);
  const [shielded, bare] = [Ground.wall, Ground.hazard].map((solid) =>
    cells.map((from) =>
      distancesFrom(size, ground[from] === Ground.wall ? [] : [from], (cell, direction) => {
        const next = cellAhead(size, cell, direction, !isArcade(start) && start.wrap);
        return ground[next] < solid ? next : undefined;
      }).map((ticks) => (ticks === UNREACHABLE ? MOST_TICKS : ticks)),
    ),
  );
  return (state) => {
    const shields = isArcade(state) ? state.pickUps.filter(({ kind }) => kind === 'shield') : [];
    let shield = isArcade(state) ? state.ship.shield : 0;
    let [at, total] = [cellOf(state), 0];
    const flyToNearest = (places: readonly Cell[]): void => {
      const ticksTo = (cell: Cell): number =>
        (shielded[at][cell] <= shield ? shielded : bare)[at][cell];
      const next = places.reduce((one, other) => (ticksTo(other) < ticksTo(one) ? other : one));
      const ticks = ticksTo(next);
      shield = shields.some(({ cell }) => cell === next) ? newShield : shield - ticks;
      [at, total] = [next, total + ticks];
    };
    let left = targetsOf(state);
    for (; left.length > 0; left = left.filter((cell) => cell !== at)) flyToNearest(left);
    if (stations.length > 0) flyToNearest(stations);
    return total;
  };
}

function isNearMiss(state: State): boolean {
  if (!isArcade(state) || state.ship.shield > 0) return false;
  const { terrain, ship, mines, comets } = state;
  return (
    mines.some(({ cell }) => blocksApart(terrain, cell, ship.cell) <= 1) ||
    comets.some((comet) => comet.wait <= TICKS_A_TURN && laneOf(terrain, comet).includes(ship.cell))
  );
}

function moveOf(state: State, heading: Direction, ticks: number): unknown {
  return isArcade(state)
    ? { headings: [heading], ticks }
    : { kind: 'fly', direction: heading, ticks };
}

/** Undefined if the turn comes too soon or is ignored, or if the tick costs a life or a piece. */
function flyOneTick({ mode }: Save, flight: Flight, heading: Direction): Flight | undefined {
  const last = flight.legs.at(-1);
  const isStraight = last?.heading === heading;
  if (last && !isStraight && last.ticks < TICKS_A_TURN) return undefined;
  const played = mode.rules.play(flight.state, 1, moveOf(flight.state, heading, 1));
  if (!played.ok) return undefined;
  const events = played.value.events as readonly { kind: string }[];
  const state = played.value.state as State;
  if (events.some(({ kind }) => kind === 'crashed' || kind === 'cut')) return undefined;
  if (isArcade(state) && state.ship.heading !== heading) return undefined;
  const legs = isStraight
    ? flight.legs.with(-1, { heading, ticks: last.ticks + 1 })
    : [...flight.legs, { heading, ticks: 1 }];
  const penalty = (isStraight ? 0 : PENALTIES.turn) + (isNearMiss(state) ? PENALTIES.nearMiss : 0);
  return { state, legs, penalty: flight.penalty + penalty };
}

/** Of the flights with the same key, only the best is kept, so that the beam stays varied. */
function keyOf({ state, legs }: Flight): string {
  const { heading, ticks } = legs[legs.length - 1];
  return [cellOf(state), heading, Math.min(ticks, TICKS_A_TURN), ...targetsOf(state)].join();
}

export function solveShip(level: Save): Solution | undefined {
  const start = level.state as State;
  const ticksLeft = estimator(start);
  let beam: Flight[] = [{ state: start, legs: [], penalty: 0 }];
  for (let tick = 0; tick < MOST_TICKS; tick++) {
    const flights = beam
      .flatMap((flight) =>
        DIRECTIONS.flatMap((heading) => flyOneTick(level, flight, heading) ?? []),
      )
      .map((flight) => ({ flight, cost: flight.penalty + ticksLeft(flight.state) }))
      .sort((one, other) => one.cost - other.cost)
      .map(({ flight }) => flight);
    const win = flights.find(({ state }) => level.mode.rules.outcome(state) === 'won');
    if (win) {
      const total = sum(win.legs.map(({ ticks }) => ticks));
      return {
        moves: win.legs.map(({ heading, ticks }) => moveOf(start, heading, ticks)),
        par: Math.ceil((total * (1 + SLACK)) / PAR_STEP) * PAR_STEP,
      };
    }
    const kept = new Map<string, Flight>();
    for (const flight of flights) {
      if (kept.size < BEAM && !kept.has(keyOf(flight))) kept.set(keyOf(flight), flight);
    }
    beam = [...kept.values()];
  }
  return undefined;
}
