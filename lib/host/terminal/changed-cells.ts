import type { Frame } from '../../ui/frame';

/** Up to this many cells, looking at each is quicker than halving them again. */
const FEW = 32;
const BYTES = Int32Array.BYTES_PER_ELEMENT;

/** In order, the cells that may look different in two frames of one size. */
export function changedCells(before: Frame, after: Frame): number[] {
  const [oldBytes, newBytes] = [Buffer.from(before.cells.buffer), Buffer.from(after.cells.buffer)];
  const { cells, hasMarks } = after;
  const changed: number[] = [];
  // A tick changes a few cells, and comparing bytes rules out the rest far sooner than a loop.
  const search = (start: number, end: number): void => {
    const [from, to] = [start * BYTES, end * BYTES];
    if (!hasMarks && oldBytes.compare(newBytes, from, to, from, to) === 0) return;
    if (end - start > FEW) {
      search(start, (start + end) >> 1);
      return search((start + end) >> 1, end);
    }
    for (let index = start; index < end; index++) {
      // The number of a cell with marks does not tell which they are.
      if (cells[index] !== before.cells[index] || cells[index] < 0) changed.push(index);
    }
  };
  search(0, cells.length);
  return changed;
}
