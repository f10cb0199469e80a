import { columnOf, rowOf } from '../../lib/core/grid';
import { copiesOf, runCells, sizeOf } from '../../lib/games/soup/geometry';
import { layoutOf } from '../../lib/games/soup/layout';
import { matchIn } from './play';

/** A right guess at a listed number of any mode: the first that is open, unless one is named. */
export function rightGuess({ board, numbers }, index = numbers.findIndex((one) => !one.found)) {
  const digits = numbers[index].digits ?? numbers[index];
  const [placement] = copiesOf(board, digits);
  return {
    kind: 'guess',
    index,
    placement,
    cells: runCells(sizeOf(board), placement, digits.length),
  };
}

/** Drags the mouse from one cell to another. */
export async function drag(client, from, to) {
  const { size, firstCell } = layoutOf(matchIn(client).state);
  const point = (cell) => ({
    x: firstCell.x + 1 + columnOf(size, cell) * 3,
    y: firstCell.y + rowOf(size, cell),
  });
  await client.send({ kind: 'press', ...point(from) });
  await client.send({ kind: 'release', ...point(to) });
}

export async function markNumber(client, index?) {
  const { cells } = rightGuess(matchIn(client).state, index);
  await drag(client, cells[0], cells.at(-1));
}

/** Finds `count` numbers of a rush, the oldest first. */
export const markMany = (count) => async (client) => {
  const { hits, numbers } = matchIn(client).state;
  for (let found = hits; found < hits + count; found++) {
    await client.wait(4000);
    await markNumber(client, found % numbers.length);
  }
};
