import type { Direction } from '../../core/grid';
import { both, type Phrase } from '../../text/phrase';
import { BOLD, Ink, INVERSE, WALL, type Style } from '../../ui/style';
import type { Crash } from './rules';
import { SHIP } from './game';

export const TITLE = SHIP.title;
export const INK = Ink.cyan;

/** A thing's glyphs at the usual size, and its style. shapes.ts has the other sizes. */
export type Sprite = readonly [glyphs: string, style: Style];

export const SHIP_GLYPHS: Readonly<Record<Direction, string>> = {
  up: '▲',
  down: '▼',
  left: '◄',
  right: '►',
};

/** Inverse, so that it is the first thing that the eye finds. */
export function shipLook(heading: Direction): Sprite {
  return [`${SHIP_GLYPHS[heading]} `, INK | INVERSE];
}

export const LOOKS = {
  wall: WALL,
  openBorder: ['::', Ink.wall],
  debris: ['◆', Ink.yellow | BOLD],
  /** Where it takes the place of other things. One style for the whole cell is fewer bytes to send. */
  looseDebris: ['◆ ', Ink.yellow | BOLD],
  hazard: ['XX', Ink.red | BOLD],
  crash: ['**', Ink.red | BOLD | INVERSE],
  trail: ['•', Ink.blue],
  spark: ['+', Ink.yellow],
  star: ['.', Ink.faint],
} as const satisfies Record<string, Sprite>;

/** The arrow on an edge towards something out of sight. */
export type Pointer = readonly [ink: Style, mark: string];

export const POINTERS = {
  debris: [Ink.yellow, ''],
  station: [Ink.green, '$'],
  danger: [Ink.red, 'X'],
} as const satisfies Record<string, Pointer>;

export const PAUSED = both('Paused.', 'En pausa.');

/** How to start a ship that stands still. */
export const PRESS_AN_ARROW = {
  launch: both('Press an arrow to launch.', 'Pulsa una flecha para despegar.'),
  resume: both('Press an arrow to continue.', 'Pulsa una flecha para seguir.'),
};

/** The same for a phone, which has no arrows. */
export function tapOrPress(letters: string): Phrase {
  return both(`Tap or press ${letters} to fly.`, `Toca o pulsa ${letters} para volar.`);
}

export function newLevel(level: number): Phrase {
  return both(`Level ${level}!`, `¡Nivel ${level}!`);
}

export const CRASHES: Readonly<Record<Crash['into'], Phrase>> = {
  wall: both('You hit the wall.', 'Chocaste con la pared.'),
  hazard: both('You hit a hazard.', 'Chocaste con un peligro.'),
};
