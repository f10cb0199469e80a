import type { Owner } from '../../repository/server/server-folder';
import type { Phrase, Words } from '../../text/phrase';
import type { Hub } from '../hub';
import type { Member } from '../member';

/** One terminal with the menus or a game on it. */
export interface Visit {
  readonly member: Member;
  readonly address: string;
  readonly since: Date;
}

/** What the host's commands need of the running server. */
export interface ServerControl {
  readonly hub: Hub;
  readonly drain: {
    readonly isOn: boolean;
    readonly gamesInPlay: number;
    readonly gamesOnHold: number;
    start(minutes: number): void;
    cancel(): void;
  };
  visits(): Visit[];
  /** Resolves once the player's games are saved. */
  disconnect(owner: Owner, reason: Phrase): Promise<void>;
  fixedNameOf(owner: Owner): string | undefined;
}

/** What fits on one line of a player's screen. */
export const ANNOUNCEMENT_COLUMNS = 70;

/** Tells each player in a separate turn of the event loop, since each redraws. Gives their number. */
export function announce(hub: Hub, text: Words): number {
  for (const member of hub.members)
    hub.tasks.soon(() => member.hear({ kind: 'announcement', text }));
  return hub.members.size;
}
