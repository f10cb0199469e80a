import { cellAt, columnOf, rowOf, type Cell, type Size } from '../../../core/grid';
import { range } from '../../../core/lists';

/** The classic board and list. */
export const SIDE = 15;
export const BOARD: Size = square(SIDE);
export const CELL_COUNT = BOARD.width * BOARD.height;
export const NUMBER_COUNT = 7;

/** How many digits a listed number may have. */
export interface Lengths {
  readonly shortest: number;
  readonly longest: number;
}
export const LENGTHS: Lengths = { shortest: 3, longest: 4 };

/** What a file may ask for. The largest board leaves just room for a typed guess in 80×24. */
export const SIDES = { smallest: 6, largest: 17 };
export const MOST_NUMBERS = 12;
export const ANY_LENGTHS: Lengths = { shortest: 2, longest: 6 };

export function square(side: number): Size {
  return { width: side, height: side };
}

/** Every board is square, so its digits tell its size. */
export function sizeOf(board: string): Size {
  return square(Math.sqrt(board.length));
}

export function rowsOf(board: string): string[] {
  const { width, height } = sizeOf(board);
  return range(height).map((row) => board.slice(row * width, (row + 1) * width));
}

export function isLength(length: number, { shortest, longest }: Lengths): boolean {
  return length >= shortest && length <= longest;
}

/** 1 vertical, 2 horizontal, 3 diagonal `\`, 4 diagonal `/`. */
export const ORIENTATIONS = [1, 2, 3, 4] as const;
export type Orientation = (typeof ORIENTATIONS)[number];

/** 1 left to right (vertical: downwards), 2 the other way. Players read it as "direction". */
export const SENSES = [1, 2] as const;
type Sense = (typeof SENSES)[number];

/** Counted from 0. Moves hold these and not cells, since they are read with no board at hand. */
export interface Spot {
  readonly row: number;
  readonly column: number;
}

/** Where a number's first digit is, and which way the rest follow. */
export interface Placement extends Spot {
  readonly orientation: Orientation;
  readonly sense: Sense;
}

export const FORWARDS: Readonly<Record<Orientation, readonly [rows: number, columns: number]>> = {
  1: [1, 0],
  2: [0, 1],
  3: [1, 1],
  4: [-1, 1],
};

export const HEADINGS = ORIENTATIONS.flatMap((orientation) =>
  SENSES.map((sense) => ({ orientation, sense })),
);
const STEPS = HEADINGS.map(({ orientation, sense }) =>
  FORWARDS[orientation].map((step) => (sense === 1 ? step : -step)),
);

export function spotOf(size: Size, cell: Cell): Spot {
  return { row: rowOf(size, cell), column: columnOf(size, cell) };
}

export function placementAt(
  size: Size,
  cell: Cell,
  { orientation, sense }: Omit<Placement, keyof Spot>,
): Placement {
  return { row: rowOf(size, cell), column: columnOf(size, cell), orientation, sense };
}

/** Undefined off the board. */
export function cellOf(size: Size, { row, column }: Spot): Cell | undefined {
  return cellAt(size, row, column);
}

/** "2,6": row and column as a player counts them. */
export function nameOfSpot({ row, column }: Spot, separator = ','): string {
  return `${row + 1}${separator}${column + 1}`;
}

/** From the values that a player types. Undefined if no board has such a spot. */
export function spotAt(row: number, column: number): Spot | undefined {
  const spot = { row: row - 1, column: column - 1 };
  return cellOf(square(SIDES.largest), spot) === undefined ? undefined : spot;
}

/** From the values that a player types. Undefined if one is out of range on every board. */
export function placementOf(
  orientation: number,
  row: number,
  column: number,
  sense: number,
): Placement | undefined {
  const spot = spotAt(row, column);
  const heading = HEADINGS.find((one) => one.orientation === orientation && one.sense === sense);
  return spot && heading && { ...spot, ...heading };
}

/** The cells of a run, which are fewer than `length` where it leaves the board. */
export function runCells(size: Size, placement: Placement, length: number): Cell[] {
  const { row, column, orientation, sense } = placement;
  const [rows, columns] = FORWARDS[orientation];
  const sign = sense === 1 ? 1 : -1;
  const cells: Cell[] = [];
  for (let index = 0; index < length; index++) {
    const cell = cellAt(size, row + rows * sign * index, column + columns * sign * index);
    if (cell !== undefined) cells.push(cell);
  }
  return cells;
}

/** Every placement that leaves room on the board for `length` digits. */
export function placementsFor(size: Size, length: number): Placement[] {
  return range(size.width * size.height)
    .flatMap((cell) => HEADINGS.map((heading) => placementAt(size, cell, heading)))
    .filter((placement) => runCells(size, placement, length).length === length);
}

export function readRun(board: string, placement: Placement, length: number): string {
  return runCells(sizeOf(board), placement, length)
    .map((cell) => board[cell])
    .join('');
}

/** Every place where `digits` can be read, in reading order of their first digit. */
export function copiesOf(board: string, digits: string): Placement[] {
  const size = sizeOf(board);
  const strides = STEPS.map(([rows, columns]) => rows * size.width + columns);
  const copies: Placement[] = [];
  const last = digits.length - 1;
  for (let cell = board.indexOf(digits[0]); cell >= 0; cell = board.indexOf(digits[0], cell + 1)) {
    for (let way = 0; way < strides.length; way++) {
      // A quick test that ignores the edges. Without it, verifying a long rush takes twice as long.
      const stride = strides[way];
      if (board[cell + stride] !== digits[1] || board[cell + last * stride] !== digits[last])
        continue;
      const placement = placementAt(size, cell, HEADINGS[way]);
      if (readRun(board, placement, digits.length) === digits) copies.push(placement);
    }
  }
  return copies;
}

/** The straight run from one spot to another, if they share a row, a column or a diagonal. */
export function runBetween(
  first: Spot,
  last: Spot,
): { placement: Placement; length: number } | undefined {
  const [down, right] = [last.row - first.row, last.column - first.column];
  const gap = Math.max(Math.abs(down), Math.abs(right));
  const way = STEPS.findIndex(([rows, columns]) => rows * gap === down && columns * gap === right);
  return way < 0 ? undefined : { placement: { ...first, ...HEADINGS[way] }, length: gap + 1 };
}

/** Whether two spots are the ends of a run that a listed number could fill. */
export function isRun(one: Spot, other: Spot, lengths: Lengths): boolean {
  return isLength(runBetween(one, other)?.length ?? 0, lengths);
}

/** One digit is all over any board, so such an answer is hidden with a 0 before it. */
export function hiddenAs(answer: string): string {
  return /^\d$/.test(answer) ? `0${answer}` : answer;
}
