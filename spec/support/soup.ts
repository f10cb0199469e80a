import { columnOf, rowOf } from '../../lib/core/grid';
import { copiesOf, runCells, sizeOf } from '../../lib/games/soup/rules/geometry';
import { panelLayout } from '../../lib/games/soup/board/layout';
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

/** Drags the mouse from one cell to another, on a board with borders. */
export async function drag(client, from, to) {
  const { state } = matchIn(client);
  const size = sizeOf(state.board);
  const { cells, cell } = panelLayout(client.frame, state).grid;
  const point = (at) => ({
    x: cells.x + 1 + columnOf(size, at) * cell.width,
    y: cells.y + rowOf(size, at) * cell.height,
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
