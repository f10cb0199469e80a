import type { Seat } from '../core/rules';
import type { Owner } from '../repository/server/server-folder';
import type { Session } from '../session/session';
import type { Phrase, Words } from '../text/phrase';
import type { RoomPlan } from './rooms/plan';

/** What the hub tells one player. Their client decides how and when to show it. */
export type HubMessage =
  /** One line from the host. */
  | { readonly kind: 'announcement'; readonly text: Words }
  | {
      readonly kind: 'invited';
      readonly by: string;
      readonly title: Phrase;
      readonly isChallenge: boolean;
      /** Whether the game moves by itself, so that plain mode can only listen to it. */
      readonly ticks: boolean;
    }
  /** They will be disconnected in `ms`, unless they press a key. */
  | { readonly kind: 'idle'; readonly ms: number }
  /** With a `reason` if it was withdrawn. */
  | { readonly kind: 'invitation-ended'; readonly reason?: Phrase };

/** A game, and someone's seats in it. */
export interface Playing {
  readonly session: Session;
  readonly seats: readonly Seat[];
}

/** One connected player, as the rest of the server sees them. */
export interface Presence {
  readonly owner: Owner;
  readonly name: string;
  readonly isAdmin?: boolean;
  readonly allowsSpectators: boolean;
  /** The game that they have open. */
  readonly playing?: Playing;
  /** Shows a contest's standings to a class. */
  readonly isProjecting?: boolean;
  /** The room that they are in, which sets this itself. */
  room?: { readonly code: string; readonly plan: RoomPlan; readonly isChallenge: boolean };
  /** The invitation that they have been sent. Nobody has two at once. */
  invitation?: { accept(): Phrase | undefined; decline(): void };
  /** Until when they may not invite anyone, after an invitation that was not accepted. */
  restsUntil: number;
  /** Ends their visit, and says why. */
  dismiss?(reason: Phrase): void;
  hear(message: HubMessage): void;
}

export function isBusy({ playing, room, isProjecting = false }: Presence): boolean {
  const isInGame = playing !== undefined && !playing.session.match.outcome;
  return room !== undefined || isInGame || isProjecting;
}

/** Whether their settings and their room allow watching from the lobby. */
export function isOnView({ allowsSpectators, room }: Presence): boolean {
  return allowsSpectators && (!room?.plan.isPrivate || room.isChallenge);
}
