import { cellAt, type Cell, type Size } from '../../../core/grid';
import { range, sum } from '../../../core/lists';
import { Random } from '../../../core/random';
import {
  ANY_LENGTHS,
  BOARD,
  CELL_COUNT,
  copiesOf,
  FORWARDS,
  HEADINGS,
  LENGTHS,
  NUMBER_COUNT,
  ORIENTATIONS,
  placementAt,
  runCells,
  SENSES,
  SIDE,
  SIDES,
  sizeOf,
  spotOf,
  square,
  type Lengths,
  type Spot,
} from './geometry';

/** Forwards and backwards. */
const readingsOf = (digits: string): string[] => [digits, [...digits].reverse().join('')];

/** The classic board. It does not use `dealBoard`, which would change the board of every seed. */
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

/** Refuses a palindrome, or a number inside another: either would be on the board twice. */
export function canJoin(numbers: readonly string[], digits: string): boolean {
  const readings = readingsOf(digits);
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

function drawNumbers(count: number, lengths: Lengths, random: Random): string[] {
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

/**
 * Random filler would make copies of the hidden numbers, so it is redrawn until none is left.
 * Undefined if the numbers alone make a copy.
 */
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

const EMPTY = '.';
const DIGITS = [...'0123456789'];
/** A random stream that no mode or size uses. */
const STREAM = 0x80;

/** These bound the work, since any list that is put on a server is dealt there. */
const MOST_TRIES = 12;
const PLACES_COMPARED = 12;
const MOST_REDRAWS = 3;

/** How far from a cell a number that crosses it can end. */
const REACH = ANY_LENGTHS.longest - 1;
const STEPS_ALONG = range(2 * REACH + 1).map((index) => index - REACH);

/**
 * A board for any list. Each number is on it once, as far as the list allows: 12 is read inside 123,
 * and inside 412 too if both are listed. Undefined if the numbers do not fit.
 */
export function dealBoard(
  list: readonly string[],
  side: number,
  seed: number,
  mostTries = MOST_TRIES,
): string | undefined {
  const random = new Random(seed, STREAM);
  const numbers = [...new Set(list)];
  const hosts = hostsOf(numbers);
  const fewest = sum(hosts.map((host) => copiesInside(host, numbers)));
  let best: { board: string; copies: number } | undefined;
  for (let tries = 1; tries <= mostTries; tries++) {
    const isLastChance = tries === mostTries && !best;
    const cells = isLastChance
      ? packInRows(hosts, side, random)
      : scatter(hosts, numbers, square(side), random);
    if (!cells) continue;
    const board = fill(cells, numbers, square(side), random);
    const copies = countCopies(board, numbers);
    if (!best || copies < best.copies) best = { board, copies };
    // With three times the fewest, the list itself forces the copies, and another try would not help.
    if (copies <= fewest || copies > 3 * fewest) break;
  }
  return best?.board;
}

/** The numbers that need a place of their own, longest first. The rest can be read in them. */
function hostsOf(numbers: readonly string[]): string[] {
  const hosts: string[] = [];
  for (const digits of numbers.toSorted((one, other) => other.length - one.length)) {
    if (hosts.every((host) => copiesInside(host, [digits]) === 0)) hosts.push(digits);
  }
  return hosts;
}

function copiesInside(host: string, numbers: readonly string[]): number {
  const readings = numbers.flatMap(readingsOf);
  return sum(
    range(host.length).map((at) => readings.filter((one) => host.startsWith(one, at)).length),
  );
}

function countCopies(board: string, numbers: readonly string[]): number {
  return sum(numbers.map((digits) => copiesOf(board, digits).length));
}

/** Puts each host where it makes no chance copy with the others, or else as few as it can. */
function scatter(
  hosts: readonly string[],
  numbers: readonly string[],
  size: Size,
  random: Random,
): string[] | undefined {
  let cells: string[] = range(size.width * size.height).map(() => EMPTY);
  let copies = 0;
  for (const host of hosts) {
    const wanted = copies + copiesInside(host, numbers);
    let best: { cells: string[]; copies: number } | undefined;
    let compared = 0;
    for (const run of freeRuns(cells, host, size, random)) {
      const next = [...cells];
      run.forEach((cell, at) => (next[cell] = host[at]));
      const count = countCopies(next.join(''), numbers);
      if (!best || count < best.copies) best = { cells: next, copies: count };
      if (count <= wanted || ++compared === PLACES_COMPARED) break;
    }
    if (!best) return undefined;
    ({ cells, copies } = best);
  }
  return cells;
}

/** Where `digits` could go, in random order. Two numbers may cross where they agree. */
function* freeRuns(
  cells: readonly string[],
  digits: string,
  size: Size,
  random: Random,
): Generator<Cell[]> {
  const headings = random.sample(HEADINGS);
  const starts = random.sample(range(cells.length));
  // Every heading is as likely as any other, though a diagonal has fewer places.
  for (const heading of headings) {
    for (const start of starts) {
      const run = runCells(size, placementAt(size, start, heading), digits.length);
      const agrees = run.every((cell, at) => cells[cell] === EMPTY || cells[cell] === digits[at]);
      if (run.length === digits.length && agrees) yield run;
    }
  }
}

/** For a list that nearly fills the board: every number lies across, forwards or backwards. */
function packInRows(hosts: readonly string[], side: number, random: Random): string[] | undefined {
  const rows = range(side).map(() => '');
  for (const host of hosts) {
    const row = rows.findIndex(({ length }) => length + host.length <= side);
    if (row < 0) return undefined;
    rows[row] += random.pick(readingsOf(host));
  }
  return random.sample(rows).flatMap((row) => [...row.padEnd(side, EMPTY)]);
}

/** Gives each empty cell a digit that completes no number, and redraws those that had no such digit. */
function fill(
  hidden: readonly string[],
  numbers: readonly string[],
  size: Size,
  random: Random,
): string {
  const cells = [...hidden];
  const readings = numbers.flatMap(readingsOf);
  let loose = range(cells.length).filter((cell) => hidden[cell] === EMPTY);
  for (let redraws = 0; redraws <= MOST_REDRAWS && loose.length > 0; redraws++) {
    for (const cell of random.sample(loose)) {
      const made = copiesMadeAt(cells, cell, readings, size);
      const least = Math.min(...made);
      cells[cell] = random.pick(DIGITS.filter((_, digit) => made[digit] === least));
    }
    const board = cells.join('');
    const inCopies = numbers.flatMap((digits) =>
      copiesOf(board, digits).flatMap((copy) => runCells(size, copy, digits.length)),
    );
    loose = [...new Set(inCopies)].filter((cell) => hidden[cell] === EMPTY);
  }
  return cells.join('');
}

/** For each digit, how many readings it would complete in that cell. */
function copiesMadeAt(
  cells: readonly string[],
  cell: Cell,
  readings: readonly string[],
  size: Size,
): number[] {
  const { row, column } = spotOf(size, cell);
  const made = DIGITS.map(() => 0);
  for (const [down, right] of Object.values(FORWARDS)) {
    const line = STEPS_ALONG.map((step) => {
      const other = cellAt(size, row + down * step, column + right * step);
      return other === undefined ? EMPTY : cells[other];
    });
    for (const reading of readings) {
      for (let at = 0; at < reading.length; at++) {
        let index = 0;
        while (
          index < reading.length &&
          (index === at || line[REACH + index - at] === reading[index])
        )
          index++;
        if (index === reading.length) made[Number(reading[at])]++;
      }
    }
  }
  return made;
}

export const SIZES = {
  small: { side: 8, count: 5, lengths: { shortest: 3, longest: 3 } },
  classic: { side: SIDE, count: NUMBER_COUNT, lengths: LENGTHS },
  large: { side: SIDES.largest, count: 12, lengths: { shortest: 4, longest: 6 } },
} as const;
export type SizeName = keyof typeof SIZES;

/** Each size has its own random stream, so a small board tells nothing of the day's classic one. */
const FIRST_STREAM = 0x40;

/** A board of any other size was made by hand. It counts as classic, and no seed leads to it. */
export function sizeNameOf(board: string): SizeName {
  const { width } = sizeOf(board);
  if (width === SIZES.small.side) return 'small';
  return width === SIZES.large.side ? 'large' : 'classic';
}

export function generateOfSize(size: SizeName, seed: number): { board: string; numbers: string[] } {
  if (size === 'classic') return generateSoup(seed);
  const { side, count, lengths } = SIZES[size];
  const random = new Random(seed, FIRST_STREAM + side);
  for (;;) {
    const numbers = drawNumbers(count, lengths, random);
    const board = dealBoard(numbers, side, seed);
    if (board !== undefined) return { board, numbers };
  }
}
