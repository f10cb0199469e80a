import { range } from '../../../core/lists';
import { MAX_SEED, Random } from '../../../core/random';
import type { SoupState } from './classic';
import { dealBoard } from './classic-deal';
import { copiesOf, sizeOf } from './geometry';

/** A random stream that no deal uses, so that the opening's own seed gives another board too. */
const STREAM = 0x81;
/** Each try at a board takes a few milliseconds, and this runs on a server's main thread. */
const TRIES = 2;

/** The same list on the seed's own board. A list too crowded to deal has its board turned. */
export function onOtherBoard<State extends SoupState>(opening: State, seed: number): State {
  const list = opening.numbers.map(({ digits }) => digits);
  const { width } = sizeOf(opening.board);
  const random = new Random(seed, STREAM);
  const dealt = dealBoard(list, width, random.between(0, MAX_SEED), TRIES);
  const board = dealt ?? turned(opening.board, random);
  const numbers = opening.numbers.map((number) =>
    number.found ? { ...number, found: copiesOf(board, number.digits)[0] } : number,
  );
  return { ...opening, board, numbers };
}

/** One of the seven other ways to turn or mirror a square. */
function turned(board: string, random: Random): string {
  const { width } = sizeOf(board);
  const way = random.between(1, 7);
  const flip = (line: number, bit: number): number => (way & bit ? width - 1 - line : line);
  return range(board.length)
    .map((cell) => {
      const [row, column] = [flip(Math.floor(cell / width), 1), flip(cell % width, 2)];
      return board[way & 4 ? column * width + row : row * width + column];
    })
    .join('');
}
