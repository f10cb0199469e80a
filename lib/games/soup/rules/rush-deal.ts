import type { Cell } from '../../../core/grid';
import { range } from '../../../core/lists';
import { Random } from '../../../core/random';
import { anyDigit, anyNumber, anySpot, canJoin } from './classic-deal';
import { BOARD, CELL_COUNT, copiesOf, HEADINGS, runCells, type Lengths } from './geometry';

/** How many numbers are listed at a time. */
export const LIST_LENGTH = 5;
export const RUSH_LENGTHS: Lengths = { shortest: 3, longest: 6 };

/** What a number is like, by how many were dealt before it. The opening list counts. */
const STAGES = [
  { from: 0, length: 3, nearMisses: 0 },
  { from: 3, length: 4, nearMisses: 0 },
  { from: 5, length: 4, nearMisses: 1 },
  { from: 7, length: 5, nearMisses: 2 },
  { from: 11, length: 6, nearMisses: 2 },
  { from: 15, length: 6, nearMisses: 3 },
] as const;

/** Tries at a number or at its near misses, after which the board is taken to have no room. */
const MOST_TRIES = 300;
/** How many places are tried for a near miss. The one that changes the fewest digits is taken. */
const PLACES_COMPARED = 40;

/** Its random streams differ from the other modes', so that a day's games have nothing in common. */
const FIRST_STREAM = 0x100;

export function stageOf(dealt: number): { length: number; nearMisses: number } {
  return STAGES.findLast(({ from }) => dealt >= from) ?? STAGES[0];
}

export function generateRush(seed: number): { board: string; numbers: string[] } {
  const random = new Random(seed, FIRST_STREAM);
  let board = range(CELL_COUNT)
    .map(() => anyDigit(random))
    .join('');
  const numbers: string[] = [];
  while (numbers.length < LIST_LENGTH) {
    const next = deal(board, numbers, seed, numbers.length);
    board = next.board;
    numbers.push(next.digits);
  }
  return { board, numbers };
}

/**
 * One more number, and a board that holds it and each of `listed` exactly once.
 * Only its near misses are written in, so watching the digits change does not give the number away.
 */
export function deal(
  board: string,
  listed: readonly string[],
  seed: number,
  dealt: number,
): { board: string; digits: string } {
  const random = new Random(seed, FIRST_STREAM + 1 + dealt);
  const { length, nearMisses } = stageOf(dealt);
  const chosen = chooseNumber(board, listed, length, random);
  const numbers = [...listed, chosen.digits];
  let next = chosen.board;
  let tries = 0;
  while (tries < MOST_TRIES && nearMissesOf(next, chosen.digits).length < nearMisses) {
    const kept = new Set(numbers.flatMap((number) => runsLike(next, number)).flat());
    let planted: string | undefined;
    for (; planted === undefined && tries < MOST_TRIES; tries++) {
      const tried = withNearMiss(next, kept, chosen.digits, random);
      if (tried !== undefined && holdsEachOnce(tried, numbers)) planted = tried;
    }
    next = planted ?? next;
  }
  return { board: next, digits: chosen.digits };
}

function chooseNumber(
  board: string,
  listed: readonly string[],
  length: number,
  random: Random,
): { board: string; digits: string } {
  for (let tries = 0; ; tries++) {
    const cells = anyRun(length, random);
    // A board made by hand, of zeros say, may hold none. Then one is written into it.
    const digits =
      tries < MOST_TRIES ? cells.map((cell) => board[cell]).join('') : anyNumber(length, random);
    if (digits[0] === '0' || !canJoin(listed, digits)) continue;
    const next = written(board, cells, digits);
    if (holdsEachOnce(next, [digits, ...listed])) return { board: next, digits };
  }
}

/** Changes few digits, and none in `kept`: the cells of the listed numbers and their near misses. */
function withNearMiss(
  board: string,
  kept: ReadonlySet<Cell>,
  digits: string,
  random: Random,
): string | undefined {
  const at = random.between(2, digits.length - 1);
  const wrong = (Number(digits[at]) + random.between(1, 9)) % 10;
  const decoy = digits.slice(0, at) + String(wrong) + digits.slice(at + 1);
  const best = range(PLACES_COMPARED)
    .map(() => anyRun(digits.length, random))
    .filter((cells) => cells.every((cell, at) => board[cell] === decoy[at] || !kept.has(cell)))
    .sort((one, other) => differences(board, one, decoy) - differences(board, other, decoy))
    .at(0);
  return best && written(board, best, decoy);
}

/** The runs that start with the number's first two digits, and then differ from it in just one. */
export function nearMissesOf(board: string, digits: string): Cell[][] {
  return runsLike(board, digits).filter((cells) => differences(board, cells, digits) === 1);
}

/** The number itself, and its near misses. */
function runsLike(board: string, digits: string): Cell[][] {
  return copiesOf(board, digits.slice(0, 2))
    .map((start) => runCells(BOARD, start, digits.length))
    .filter((cells) => cells.length === digits.length && differences(board, cells, digits) <= 1);
}

function anyRun(length: number, random: Random): Cell[] {
  for (;;) {
    // Spreading the two into one object would make a late deal several times as slow.
    const { row, column } = anySpot(random);
    const { orientation, sense } = random.pick(HEADINGS);
    const cells = runCells(BOARD, { row, column, orientation, sense }, length);
    if (cells.length === length) return cells;
  }
}

function differences(board: string, cells: readonly Cell[], digits: string): number {
  return cells.filter((cell, at) => board[cell] !== digits[at]).length;
}

function holdsEachOnce(board: string, numbers: readonly string[]): boolean {
  return numbers.every((digits) => copiesOf(board, digits).length === 1);
}

function written(board: string, cells: readonly Cell[], digits: string): string {
  const next = [...board];
  cells.forEach((cell, at) => (next[cell] = digits[at]));
  return next.join('');
}
