import { Alarm } from '../../core/clock';
import type { ModeList } from '../../games/mode-list';
import type { Visit } from '../../hub/admin/control';
import { hidePupilCodes } from '../../hub/classes/pupil-code';
import { hideGuestCodes } from '../../hub/guest-code';
import { Hub } from '../../hub/hub';
import { fixedNameOf } from '../../hub/identity';
import type { Owner, ServerFolder } from '../../repository/server/server-folder';
import { both, type Phrase } from '../../text/phrase';
import { inert } from '../../text/width';
import { Shares } from '../share';
import { entropy, SystemClock, TIMER_GRAIN_MS } from '../system';
import type { SharedScreen } from '../terminal/shared-screen';
import type { Policy } from './admission';
import type { CommandRunner } from './caller';
import type { Connection, Door, Newcomer, ServerContext } from './door';
import { Drain } from './drain';
import { ConnectionLimiter, type Limits } from './limits';

const HOUSEKEEPING_MS = 60 * 60 * 1000;
const LONGEST_LOG_LINE = 1000;

const STOPPING = both('The server is stopping.', 'El servidor se está deteniendo.');
const MANY_LOGINS = both(
  'Too many people are logging in at once. Try again.',
  'Hay demasiadas personas entrando a la vez. Inténtalo de nuevo.',
);

export interface ServerOptions extends Pick<Policy, 'listedKeys' | 'adminKeys'> {
  readonly folder: ServerFolder;
  readonly modes: ModeList;
  readonly limits: Limits;
  readonly sharedScreen: SharedScreen;
  readonly runCommand: CommandRunner;
  readonly isClassesOnly?: boolean;
  readonly writeLog: (line: string) => void;
  readonly onDrained: () => void;
}

/** One hub, and everyone who has come to it by any door. */
export class GameServer implements ServerContext {
  readonly clock = new SystemClock(TIMER_GRAIN_MS);
  readonly shares = new Shares(this.clock);
  readonly loggingIn = new Set<Newcomer>();
  readonly doors: Door[] = [];
  readonly hub: Hub;
  readonly drain: Drain;
  readonly policy: Policy;
  readonly limits: Limits;
  readonly limiter: ConnectionLimiter;
  readonly sharedScreen: SharedScreen;
  private readonly connections = new Set<Connection>();
  private readonly housekeeping = new Alarm(this.clock);
  private readonly startedAt = Date.now();
  private onStart?: () => void;
  /** One door may open before the other, and nobody may play until the matches are restored. */
  private readonly started = new Promise<void>((resolve) => (this.onStart = resolve));

  constructor(private readonly options: ServerOptions) {
    const { folder, modes, limits, listedKeys, adminKeys } = options;
    const { clock } = this;
    const log = (line: string): void => this.log(line);
    const hub = new Hub({
      folder,
      modes,
      clock,
      entropy,
      log,
      isClassesOnly: options.isClassesOnly,
      disconnect: (owner, reason) => this.disconnect(owner, reason),
    });
    folder.failures.log = log;
    this.hub = hub;
    this.drain = new Drain(hub, options.onDrained);
    this.policy = { folder, hub, listedKeys, adminKeys };
    this.limits = limits;
    this.limiter = new ConnectionLimiter(clock, limits);
    this.sharedScreen = options.sharedScreen;
  }

  readonly runCommand: CommandRunner = (command, caller) =>
    this.started.then(() => this.options.runCommand(command, caller));

  /** Restores the matches and lets commands run. Call it once every door is listening. */
  start(): void {
    this.hub.restore();
    this.tidyUp();
    // Nothing waits for it: what is left when the server stops is swept at the next start.
    this.hub.folder.sweepLeftovers(this.startedAt).catch(() => undefined);
    this.onStart?.();
  }

  /** Autosaves every game and tells the players. Gives whether everything was written. */
  async stop(): Promise<boolean> {
    const { failures } = this.hub.folder;
    const failedBefore = failures.count;
    this.log('stopping');
    this.hub.uptime.stop();
    for (const door of this.doors) door.close();
    this.housekeeping.cancel();
    await Promise.all([...this.connections].map((one) => one.dismiss(STOPPING)));
    await this.hub.close();
    const failed = failures.count - failedBefore;
    if (failed > 0) this.log(`writes that failed while stopping: ${failed}`);
    this.log('stopped');
    return failed === 0;
  }

  visits(): Visit[] {
    return [...this.connections].flatMap((connection) => connection.visits);
  }

  async disconnect(owner: Owner, reason: Phrase): Promise<void> {
    await Promise.all(this.connectionsOf(owner).map((connection) => connection.kick(reason)));
  }

  fixedNameOf(owner: Owner): string | undefined {
    return fixedNameOf(this.hub.folder, owner, this.options.listedKeys());
  }

  /** Writes one line. Whatever a client supplied is made inert, and no code is in it. */
  log(line: string): void {
    const text = inert(line.slice(0, LONGEST_LOG_LINE).replace(/\s*\n\s*/g, ' | '));
    this.options.writeLog(hidePupilCodes(hideGuestCodes(text)));
  }

  /** The oldest unfinished login is closed, so that idle connections cannot keep players out. */
  addNewcomer(newcomer: Newcomer): void {
    const [slowest] = this.loggingIn;
    if (this.loggingIn.size >= this.limits.logins) slowest.close(MANY_LOGINS);
    this.loggingIn.add(newcomer);
  }

  add(connection: Connection): void {
    this.connections.add(connection);
    void connection.done.then(() => {
      this.connections.delete(connection);
      this.shares.tidy();
    });
  }

  connectionsOf(owner: Owner): Connection[] {
    return [...this.connections].filter((connection) => connection.owner === owner);
  }

  isInUse(owner: Owner): boolean {
    const isHere = this.hub.isInUse(owner) || this.connectionsOf(owner).length > 0;
    return isHere || this.hub.contests.needs(owner);
  }

  private tidyUp(): void {
    const { folder, tasks } = this.hub;
    const expiry = folder.expireGuests(new Date(), (owner) => this.isInUse(owner));
    tasks.await(expiry.then((count) => count > 0 && this.log(`guests expired: ${count}`)));
    this.limiter.tidy();
    this.housekeeping.after(HOUSEKEEPING_MS, () => this.tidyUp());
  }
}
