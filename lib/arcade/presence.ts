import type { Seat } from '../core/rules';
import type { Owner } from '../repository/server/server-folder';
import type { Session } from '../session/session';
import type { Phrase, Words } from '../text/phrase';

/** What the arcade tells one player. Their client decides how and when to show it. */
export type ArcadeEvent =
  /** One line from the host. */
  | { readonly kind: 'announcement'; readonly text: Words }
  | { readonly kind: 'challenge-sent'; readonly to: string }
  | { readonly kind: 'challenged'; readonly by: string; readonly title: Phrase }
  /** `reason` is for the side that did not end it. */
  | { readonly kind: 'challenge-ended'; readonly reason?: Phrase }
  | { readonly kind: 'match-started'; readonly matchId: string; readonly seat: Seat };

/** A game, and someone's seats in it. */
export interface Playing {
  readonly session: Session;
  readonly seats: readonly Seat[];
}

/** One connected player, as the rest of the server sees them. */
export interface Presence {
  readonly owner: Owner;
  readonly name: string;
  readonly allowsSpectators: boolean;
  /** The game that they have open. */
  readonly playing?: Playing;
  /** The challenge that they have made or been sent. Nobody has two at once. */
  challenge?: { answer(by: Presence, isAccepted: boolean): void };
  /** Until when they may not challenge again, after one that was not accepted. */
  restsUntil: number;
  hear(event: ArcadeEvent): void;
}

/** Not while looking at the result of a game for two: that is the time for a rematch. */
export function isBusy({ playing }: Presence): boolean {
  const match = playing?.session.match;
  return match !== undefined && !(match.outcome && match.mode.remoteOptions);
}
