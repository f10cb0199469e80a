import type { Owner } from '../../repository/server/server-folder';
import type { Playing } from '../presence';

/** One of a room's games: a match on one board, or a race. */
export interface Round {
  readonly isOver: boolean;
  /** The people who won, once it is over. Undefined if it was broken off. */
  readonly winners: readonly Owner[] | undefined;
  /** Undefined unless they are in it, and still have something to play. */
  seatsOf(owner: Owner): Playing | undefined;
  /** Takes someone out of it for good. */
  dismiss(owner: Owner, isByChoice: boolean): void;
  /** Told whenever there is something new to show of it. */
  onChange?: () => void;
}
