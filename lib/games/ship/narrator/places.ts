import { blocksApart, type Cell, type Direction, type Size } from '../../../core/grid';
import { both, capitalised, counted, phrase, type Phrase, type Words } from '../../../text/phrase';
import { describePlace, legsBetween, WAYS, type Leg } from '../../spoken-ways';

// Plain mode's words for where things are, from the ship.

/** Something that can lie in the ship's way. */
export interface Thing {
  readonly name: Phrase;
  /** The ship cannot fly past it. */
  readonly isSolid?: boolean;
}

export const THINGS = {
  wall: { name: both('wall', 'pared'), isSolid: true },
  hazard: { name: both('hazard', 'peligro'), isSolid: true },
  tow: { name: both('your tow', 'tu remolque'), isSolid: true },
  debris: { name: both('debris', 'desecho') },
  station: { name: both('station', 'estación') },
  mine: { name: both('mine', 'mina') },
  comet: { name: both('comet', 'cometa') },
  shield: { name: both('shield', 'escudo') },
  magnet: { name: both('magnet', 'imán') },
  life: { name: both('extra life', 'vida extra') },
} as const satisfies Record<string, Thing>;

export function movesOf(count: number): Phrase {
  return counted(count, both('move', 'avance'), both('moves', 'avances'));
}

/** Tells places as the pilot of the ship at `from` would fly to them. */
export class Bearings {
  constructor(
    private readonly map: Size,
    private readonly from: Cell,
  ) {}

  legsTo(cell: Cell): Leg[] {
    return legsBetween(this.map, this.from, cell);
  }

  distanceTo(cell: Cell): number {
    return blocksApart(this.map, this.from, cell);
  }

  nearestFirst(cells: readonly Cell[]): Cell[] {
    return cells.toSorted((one, other) => this.distanceTo(one) - this.distanceTo(other));
  }

  /** "3 up, 2 left" */
  of(cell: Cell): Phrase {
    const legs = this.legsTo(cell);
    return legs.length > 0 ? describePlace(legs) : both('here', 'aquí');
  }

  /** "Debris: 3 up, 2 left." */
  locate(name: Phrase, cell: Cell, more: Words = ''): Phrase {
    return phrase`${capitalised(name)}: ${this.of(cell)}${more}.`;
  }

  /** The same of the nearest few of `cells`. */
  locateNearest(name: Phrase, cells: readonly Cell[], most = 1): Phrase[] {
    return this.nearestFirst(cells)
      .slice(0, most)
      .map((cell) => this.locate(name, cell));
  }
}

/** ", going left" */
export function going(heading: Direction): Phrase {
  return phrase`, ${both('going', 'va hacia')} ${GOING[heading]}`;
}

const GOING: Readonly<Record<Direction, Phrase>> = {
  ...WAYS,
  left: both('left', 'la izquierda'),
  right: both('right', 'la derecha'),
};
