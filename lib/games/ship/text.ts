import type { Direction } from '../../core/grid';
import { both, type Phrase } from '../../text/phrase';
import type { Span } from '../../ui/frame';
import { BOLD, Ink, INVERSE, WALL } from '../../ui/style';
import type { Crash } from './rules';
import { SHIP } from './game';

export const TITLE = SHIP.title;
export const INK = Ink.cyan;

export const SHIP_GLYPHS: Readonly<Record<Direction, string>> = {
  up: '▲',
  down: '▼',
  left: '◄',
  right: '►',
};

/** Inverse, so that it is the first thing that the eye finds. */
export function shipLook(heading: Direction): Span {
  return [`${SHIP_GLYPHS[heading]} `, INK | INVERSE];
}

export const LOOKS = {
  wall: WALL,
  openBorder: ['::', Ink.wall],
  debris: ['◆', Ink.yellow | BOLD],
  hazard: ['XX', Ink.red | BOLD],
  crash: ['**', Ink.red | BOLD | INVERSE],
  trail: ['•', Ink.blue],
  spark: ['+', Ink.yellow],
  star: ['.', Ink.faint],
} as const satisfies Record<string, Span>;

export const READY = both('Press an arrow to launch.', 'Pulsa una flecha para despegar.');
export const PAUSED = both(
  'Paused. Press an arrow to continue.',
  'En pausa. Pulsa una flecha para seguir.',
);

export function newLevel(level: number): Phrase {
  return both(`Level ${level}! ${READY.en}`, `¡Nivel ${level}! ${READY.es}`);
}

export const CRASHES: Readonly<Record<Crash['into'], Phrase>> = {
  wall: both('You hit the wall.', 'Chocaste con la pared.'),
  hazard: both('You hit a hazard.', 'Chocaste con un peligro.'),
};
