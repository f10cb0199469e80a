import { Random } from '../../core/random';
import { dealBoard } from './deal';
import { drawNumbers, generateSoup } from './generate';
import { LENGTHS, NUMBER_COUNT, SIDE, SIDES, sizeOf } from './geometry';

export const SIZES = {
  small: { side: 8, count: 5, lengths: { shortest: 3, longest: 3 } },
  classic: { side: SIDE, count: NUMBER_COUNT, lengths: LENGTHS },
  large: { side: SIDES.largest, count: 12, lengths: { shortest: 4, longest: 6 } },
} as const;
export type SizeName = keyof typeof SIZES;

/** Apart from those of the modes, so that a small board tells nothing of the day's classic one. */
const FIRST_STREAM = 0x40;

/** A board of any other size was made by hand, and no seed leads to it. */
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
