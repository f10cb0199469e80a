import type { Cell, Direction } from '../../../core/grid';
import { Ground, step, type Terrain } from './geometry';
import type { Ship } from './tow';

/** Straight on comes first, so that of two equal routes a pilot takes the one that turns later. */
const CHOICES: Readonly<Record<Direction, readonly Direction[]>> = {
  up: ['up', 'left', 'right', 'down'],
  down: ['down', 'right', 'left', 'up'],
  left: ['left', 'down', 'up', 'right'],
  right: ['right', 'up', 'down', 'left'],
};

// A cell is marked with its `Ground`, or with one of these.
const { station: STATION, hazard: SOLID } = Ground;
const DEBRIS = -1;
const RISKY = -2;
const SEEN = -3;

const isClear = (mark: number): boolean => mark >= DEBRIS && mark <= STATION;

/** A breadth-first search for the computer's pilots. It overwrites its marks, so use it only once. */
export class Pathfinder {
  private readonly marks: Int8Array;

  constructor(
    private readonly terrain: Terrain,
    debris: readonly Cell[],
  ) {
    this.marks = new Int8Array(terrain.ground);
    for (const cell of debris) this.marks[cell] = DEBRIS;
  }

  /** To fly here is to crash. */
  block(cell: Cell): void {
    this.marks[cell] = SOLID;
  }

  /** Fly here only if there is no other way. */
  avoid(cell: Cell): void {
    if (isClear(this.marks[cell])) this.marks[cell] = RISKY;
  }

  /** The first step of a shortest clear route to the nearest goal, or else towards the most room. */
  headingTo(goal: 'debris' | 'station', ship: Ship): Direction {
    const { marks, terrain } = this;
    const wanted = goal === 'debris' ? DEBRIS : STATION;
    // Crossing the station on the way would deliver the tow too soon.
    const shunned = goal === 'debris' && ship.tow.length > 0 ? STATION : SOLID;
    const choices = CHOICES[ship.heading];
    const offsets = choices.map((direction) => step(terrain, 0, direction));
    const room = offsets.map((offset) => Number(marks[ship.cell + offset] < SOLID));
    // An entry is a cell and, in its two low bits, the choice that its route begins with.
    const queue = [ship.cell << 2];
    marks[ship.cell] = SEEN;
    for (let at = 0; at < queue.length; at++) {
      const entry = queue[at];
      for (let turn = 0; turn < 4; turn++) {
        const cell = (entry >> 2) + offsets[turn];
        if (!isClear(marks[cell]) || marks[cell] === shunned) continue;
        const first = at === 0 ? turn : entry & 3;
        const isGoal = marks[cell] === wanted;
        if (isGoal && (wanted === STATION || this.hasWayOut(cell, offsets))) return choices[first];
        marks[cell] = SEEN;
        room[first]++;
        queue.push((cell << 2) | first);
      }
    }
    return choices[room.indexOf(Math.max(...room))];
  }

  /** With a tow, a ship cannot leave by the way that it came. */
  private hasWayOut(cell: Cell, offsets: readonly number[]): boolean {
    return offsets.filter((offset) => this.marks[cell + offset] < SOLID).length > 1;
  }
}
