import type { Cell } from '../../core/grid';
import { range } from '../../core/lists';
import { Random } from '../../core/random';
import {
  BOARD,
  CELL_COUNT,
  copiesOf,
  LENGTHS,
  NUMBER_COUNT,
  ORIENTATIONS,
  runCells,
  SENSES,
  spotOf,
  type Lengths,
  type Spot,
} from './geometry';

export const reversed = (digits: string): string => [...digits].reverse().join('');

/** A board on which each of seven numbers can be read exactly once. */
export function generateSoup(seed: number): { board: string; numbers: string[] } {
  const random = new Random(seed);
  for (;;) {
    const numbers = drawNumbers(NUMBER_COUNT, LENGTHS, random);
    const board = boardWith(numbers, random);
    if (board !== undefined) return { board, numbers };
  }
}

/** A board that holds each number exactly once. Undefined if the numbers fell so as to make a copy. */
export function boardWith(numbers: readonly string[], random: Random): string | undefined {
  return fillAround(hide(numbers, random), numbers, random);
}

/** A palindrome reads twice in its one place, and so does a number that lies inside another. */
export function canJoin(numbers: readonly string[], digits: string): boolean {
  const readings = [digits, reversed(digits)];
  const overlaps = numbers.some((other) =>
    readings.some((reading) => other.includes(reading) || reading.includes(other)),
  );
  return !overlaps && readings[0] !== readings[1];
}

export function anyDigit(random: Random): string {
  return String(random.between(0, 9));
}

/** On the classic board. */
export function anySpot(random: Random): Spot {
  return spotOf(BOARD, random.between(0, CELL_COUNT - 1));
}

export function anyNumber(length: number, random: Random): string {
  return String(random.between(10 ** (length - 1), 10 ** length - 1));
}

export function drawNumbers(count: number, lengths: Lengths, random: Random): string[] {
  const numbers: string[] = [];
  while (numbers.length < count) {
    const digits = anyNumber(random.between(lengths.shortest, lengths.longest), random);
    if (canJoin(numbers, digits)) numbers.push(digits);
  }
  return numbers;
}

/** The digits that the numbers fix. Two numbers may cross where they agree. */
function hide(numbers: readonly string[], random: Random): Map<Cell, string> {
  const fixed = new Map<Cell, string>();
  for (const digits of numbers) {
    const heading = { orientation: random.pick(ORIENTATIONS), sense: random.pick(SENSES) };
    const fits = (cells: Cell[]): boolean =>
      cells.length === digits.length &&
      cells.every((cell, index) => (fixed.get(cell) ?? digits[index]) === digits[index]);
    let cells: Cell[];
    do cells = runCells(BOARD, { ...anySpot(random), ...heading }, digits.length);
    while (!fits(cells));
    cells.forEach((cell, index) => fixed.set(cell, digits[index]));
  }
  return fixed;
}

/** Redraws filler until no second copy is left. Undefined if the numbers alone make one. */
function fillAround(
  fixed: ReadonlyMap<Cell, string>,
  numbers: readonly string[],
  random: Random,
): string | undefined {
  const cells = range(CELL_COUNT).map((cell) => fixed.get(cell) ?? anyDigit(random));
  for (;;) {
    const board = cells.join('');
    const copies = numbers.flatMap((digits) =>
      copiesOf(board, digits).map((copy) => runCells(BOARD, copy, digits.length)),
    );
    if (copies.length === numbers.length) return board;
    const loose = copies
      .map((copy) => copy.filter((cell) => !fixed.has(cell)))
      .filter((filler) => filler.length > 0);
    if (loose.length === 0) return undefined;
    for (const filler of loose) cells[random.pick(filler)] = anyDigit(random);
  }
}
