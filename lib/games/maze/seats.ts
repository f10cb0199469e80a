import type { Seat } from '../../core/rules';

/** The two sides of a classic maze. */
export const SEATS: readonly Seat[] = [1, 2];

export function otherSeat(seat: Seat): Seat {
  return seat === 1 ? 2 : 1;
}
