import { both, counted, phrase, type Phrase } from '../../../text/phrase';
import type { Notice } from '../../../ui/chrome';
import type { Span } from '../../../ui/frame';
import type { LegendEntry } from '../../../ui/page';
import { BOLD, Ink } from '../../../ui/style';
import type { Canvas } from '../canvas';
import { CRASHES, INK, LOOKS } from '../text';
import type { Terrain } from './geometry';
import { towValue } from './rules';

const NEWS_TICKS = 20;

export const STATION: Span = ['$$', Ink.green | BOLD];
export const OWN_TOW: Span = ['()', INK | BOLD];

/** In the order of `Ground`. */
const GROUND_LOOKS = [undefined, STATION, LOOKS.hazard, LOOKS.wall];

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

export function drawTerrain(canvas: Canvas, { width, height, ground }: Terrain): void {
  canvas.border(LOOKS.wall);
  for (let row = 1; row < height - 1; row++) {
    for (let cell = row * width + 1; cell < (row + 1) * width - 1; cell++) {
      const look = GROUND_LOOKS[ground[cell]];
      if (look) canvas.put(cell, look);
    }
  }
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
