import { cellAt, columnOf, rowOf, type Cell, type Size } from '../../core/grid';
import { range } from '../../core/lists';

export const SIDE = 15;
export const BOARD: Size = { width: SIDE, height: SIDE };
export const CELL_COUNT = BOARD.width * BOARD.height;
export const NUMBER_COUNT = 7;

/** How many digits a listed number may have. */
export interface Lengths {
  readonly shortest: number;
  readonly longest: number;
}
export const LENGTHS: Lengths = { shortest: 3, longest: 4 };

/** 1 vertical, 2 horizontal, 3 diagonal `\`, 4 diagonal `/`. */
export const ORIENTATIONS = [1, 2, 3, 4] as const;
export type Orientation = (typeof ORIENTATIONS)[number];

/** 1 left to right (vertical: downwards), 2 the other way. Players read it as "direction". */
export const SENSES = [1, 2] as const;
export type Sense = (typeof SENSES)[number];

/** Where a number's first digit is, and which way the rest follow. */
export interface Placement {
  readonly cell: Cell;
  readonly orientation: Orientation;
  readonly sense: Sense;
}

const FORWARDS: Readonly<Record<Orientation, readonly [rows: number, columns: number]>> = {
  1: [1, 0],
  2: [0, 1],
  3: [1, 1],
  4: [-1, 1],
};

export const HEADINGS = ORIENTATIONS.flatMap((orientation) =>
  SENSES.map((sense) => ({ orientation, sense })),
);
/** For each heading, how far along the board's text the next digit is. */
const STRIDES = HEADINGS.map(
  ({ orientation, sense }) =>
    (FORWARDS[orientation][0] * SIDE + FORWARDS[orientation][1]) * (sense === 1 ? 1 : -1),
);

/** A placement from the values that a player types, or undefined if one is out of range. */
export function placementOf(
  orientation: number,
  row: number,
  column: number,
  sense: number,
): Placement | undefined {
  const cell = cellAt(BOARD, row - 1, column - 1);
  const heading = HEADINGS.find((one) => one.orientation === orientation && one.sense === sense);
  return cell === undefined || !heading ? undefined : { cell, ...heading };
}

/** The cells of a run, which are fewer than `length` where it leaves the board. */
export function runCells({ cell, orientation, sense }: Placement, length: number): Cell[] {
  const [rows, columns] = FORWARDS[orientation];
  const sign = sense === 1 ? 1 : -1;
  return range(length).flatMap(
    (index) =>
      cellAt(
        BOARD,
        rowOf(BOARD, cell) + rows * sign * index,
        columnOf(BOARD, cell) + columns * sign * index,
      ) ?? [],
  );
}

export function readRun(board: string, placement: Placement, length: number): string {
  return runCells(placement, length)
    .map((cell) => board[cell])
    .join('');
}

/** Every place where `digits` can be read, in reading order of their first digit. */
export function copiesOf(board: string, digits: string): Placement[] {
  const copies: Placement[] = [];
  const last = digits.length - 1;
  for (let cell = board.indexOf(digits[0]); cell >= 0; cell = board.indexOf(digits[0], cell + 1)) {
    for (let way = 0; way < STRIDES.length; way++) {
      // A quick look first. It ignores the edges, which `readRun` does not.
      const stride = STRIDES[way];
      if (board[cell + stride] !== digits[1] || board[cell + last * stride] !== digits[last])
        continue;
      const placement = { cell, ...HEADINGS[way] };
      if (readRun(board, placement, digits.length) === digits) copies.push(placement);
    }
  }
  return copies;
}

/** The straight run from one cell to another, if they share a row, a column or a diagonal. */
export function runBetween(
  first: Cell,
  last: Cell,
): { placement: Placement; length: number } | undefined {
  for (const heading of HEADINGS) {
    const placement = { cell: first, ...heading };
    const length = runCells(placement, SIDE).indexOf(last) + 1;
    if (length > 0) return { placement, length };
  }
  return undefined;
}

/** Whether two cells are the ends of a run that a listed number could fill. */
export function isRun(one: Cell, other: Cell, { shortest, longest }: Lengths): boolean {
  const length = runBetween(one, other)?.length ?? 0;
  return length >= shortest && length <= longest;
}
