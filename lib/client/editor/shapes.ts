import { columnOf, rowOf, type Cell, type Size } from '../../core/grid';
import { range } from '../../core/lists';

/** The cells of a shape between two ends or corners. `to` is the last. */
export type Shape = (size: Size, from: Cell, to: Cell) => Cell[];

function between(from: number, to: number): number[] {
  return range(Math.abs(to - from) + 1).map((step) => from + step * Math.sign(to - from));
}

export const line: Shape = (size, from, to) => {
  const rows = rowOf(size, to) - rowOf(size, from);
  const columns = columnOf(size, to) - columnOf(size, from);
  const steps = Math.max(Math.abs(rows), Math.abs(columns));
  return range(steps + 1).map((step) => {
    const part = steps === 0 ? 0 : step / steps;
    return from + Math.round(rows * part) * size.width + Math.round(columns * part);
  });
};

export const block: Shape = (size, from, to) =>
  between(rowOf(size, from), rowOf(size, to)).flatMap((row) =>
    between(columnOf(size, from), columnOf(size, to)).map((column) => row * size.width + column),
  );

export const rectangle: Shape = (size, from, to) =>
  block(size, from, to).filter((cell) =>
    [from, to].some(
      (corner) =>
        rowOf(size, corner) === rowOf(size, cell) ||
        columnOf(size, corner) === columnOf(size, cell),
    ),
  );
