import type { Cell } from '../../../core/grid';
import { both, counted, phrase, type Phrase } from '../../../text/phrase';
import type { Notice } from '../../../ui/chrome';
import type { LegendEntry } from '../../../ui/page';
import { BOLD, Ink } from '../../../ui/style';
import type { Canvas } from '../canvas';
import { CRASHES, INK, LOOKS, type Sprite } from '../text';
import { fixturesOf, type Terrain } from './geometry';
import { towValue } from './rules';

const NEWS_TICKS = 20;

export const STATION: Sprite = ['$$', Ink.green | BOLD];
export const OWN_TOW: Sprite = ['()', INK | BOLD];

export const TOW_LEGEND: readonly LegendEntry[] = [
  [OWN_TOW, both('your tow', 'tu remolque')],
  [LOOKS.debris, both('debris: collect it', 'desecho: recógelo')],
  [STATION, both('station: fly through it', 'estación: pasa por ella')],
  [LOOKS.hazard, both('hazard: keep clear', 'peligro: esquívalo')],
];

export const TOW_CRASHES = {
  ...CRASHES,
  tow: both('You hit your own tow.', 'Chocaste con tu propio remolque.'),
};

export const DELIVER: Notice = {
  text: both('Take your tow to the station, $$.', 'Lleva el remolque a la estación, $$.'),
  tone: 'text',
};

/** All that never moves, and the arrows to what is out of sight. `movers` are the other dangers. */
export function drawTerrain(
  canvas: Canvas,
  terrain: Terrain,
  debris: readonly Cell[],
  movers: () => Cell[],
): void {
  const { stations, hazards, walls } = fixturesOf(terrain);
  canvas.border(LOOKS.wall);
  canvas.pointTo(() => ({ debris, dangers: [...hazards, ...movers()], station: stations[0] }));
  for (const cell of stations) canvas.put(cell, STATION);
  for (const cell of hazards) canvas.put(cell, LOOKS.hazard);
  for (const cell of walls) canvas.put(cell, LOOKS.wall);
}

export function piecesOf(count: number): Phrase {
  return counted(count, both('piece', 'pieza'), both('pieces', 'piezas'));
}

export function delivery(pieces: number): Notice {
  return { text: phrase`${piecesOf(pieces)}: +${towValue(pieces)}`, tone: 'good' };
}

/** A message about the flight. It goes after some ticks, so that nothing changes between two. */
export class News {
  private latest?: { notice: Notice; ticksLeft: number };

  get notice(): Notice | undefined {
    return this.latest?.notice;
  }

  tell(notice: Notice): void {
    this.latest = { notice, ticksLeft: NEWS_TICKS };
  }

  clear(): void {
    this.latest = undefined;
  }

  tick(): void {
    if (this.latest && --this.latest.ticksLeft === 0) this.latest = undefined;
  }
}
