import { DIRECTIONS, type Direction } from '../core/grid';

/** U, D, L or R, as `[moves]` has them in both languages. */
export function letterOf(direction: Direction): string {
  return direction[0].toUpperCase();
}

export function directionOf(letter: string): Direction | undefined {
  return DIRECTIONS.find((direction) => direction[0] === letter.toLowerCase());
}
