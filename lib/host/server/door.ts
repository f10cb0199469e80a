import type { EventEmitter } from 'node:events';
import { Alarm, type Clock } from '../../core/clock';
import type { ServerControl, Visit } from '../../hub/admin/control';
import type { Hub } from '../../hub/hub';
import type { Owner } from '../../repository/server/server-folder';
import type { Phrase } from '../../text/phrase';
import type { Shares } from '../share';
import type { SharedScreen } from '../terminal/shared-screen';
import type { Policy } from './admission';
import type { CommandRunner } from './caller';
import type { ConnectionLimiter, Limits } from './limits';

// A door is a way into a server: SSH, or the browser's page.

const LINK_CHECK_MS = 3000;

export interface Door {
  /** Gives the port, which is the system's choice if 0 was asked for. */
  listen(hosts: readonly string[], port: number): Promise<number>;
  close(): void;
}

/** One SSH connection, or one browser's session. */
export interface Connection {
  readonly owner?: Owner;
  readonly visits: readonly Visit[];
  /** Resolves when it is closed and nothing is left to write. */
  readonly done: Promise<void>;
  /** Lets every game be saved, says why, and then closes. */
  dismiss(reason: Phrase): Promise<void>;
  kick(reason: Phrase): Promise<void>;
  /** Its player connected again at `since`. If this one no longer answers, closes it to free their game. */
  dropIfDead(since: number): Promise<void>;
}

/** A socket that has not logged in yet. */
export interface Newcomer {
  close(reason: Phrase): void;
}

/** What the doors of one server share. */
export interface ServerContext extends ServerControl {
  readonly hub: Hub;
  readonly policy: Policy;
  readonly limits: Limits;
  readonly limiter: ConnectionLimiter;
  readonly shares: Shares;
  readonly sharedScreen: SharedScreen;
  readonly runCommand: CommandRunner;
  /** The oldest first. Whoever logs in or closes leaves it. */
  readonly loggingIn: Set<Newcomer>;
  addNewcomer(newcomer: Newcomer): void;
  add(connection: Connection): void;
  connectionsOf(owner: Owner): Connection[];
  isInUse(owner: Owner): boolean;
  log(line: string): void;
}

/** Whether `link` emits `event` within LINK_CHECK_MS. The caller sends the ping. */
export async function answersSoon(
  clock: Clock,
  link: EventEmitter,
  event: string,
): Promise<boolean> {
  const patience = new Alarm(clock);
  const answered = await new Promise<boolean>((resolve) => {
    link.once(event, () => resolve(true));
    // A turn later, since a busy server may have the answer and not have read it yet.
    patience.after(LINK_CHECK_MS, () => clock.soon(() => resolve(false)));
  });
  patience.cancel();
  return answered;
}
