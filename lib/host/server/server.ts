import type { Socket } from 'node:net';
import type { Algorithms, Server } from 'ssh2';
import type { ServerControl, Visit } from '../../hub/admin/control';
import { Hub } from '../../hub/hub';
import { hideGuestCodes } from '../../hub/guest-code';
import { fixedNameOf } from '../../hub/identity';
import { Alarm } from '../../core/clock';
import type { ModeList } from '../../games/mode-list';
import { hidePupilCodes } from '../../hub/classes/pupil-code';
import {
  fallbackHostKeys,
  type Owner,
  type ServerFolder,
} from '../../repository/server/server-folder';
import { both, type Phrase } from '../../text/phrase';
import { inert } from '../../text/width';
import { Shares } from '../share';
import { entropy, SystemClock, TIMER_GRAIN_MS } from '../system';
import type { SharedScreen } from '../terminal/shared-screen';
import { Listeners, networkOf } from './addresses';
import type { CommandRunner } from './caller';
import { PlayerConnection, type ServerContext } from '../ssh/connection';
import { Drain } from './drain';
import type { ListedKeys } from '../ssh/key-list';
import { loadSsh2, parseKey } from '../ssh/keys';
import { ConnectionLimiter, type Limits } from './limits';
import { refuse } from '../ssh/refusal';

const HOUSEKEEPING_MS = 60 * 60 * 1000;
const LONGEST_LOG_LINE = 1000;
const ALGORITHMS: Algorithms = {
  // ssh2 would offer it, though only its client can carry it out.
  kex: { append: [], prepend: [], remove: ['diffie-hellman-group-exchange-sha256'] },
  // Frames are a few dozen bytes, and a compressor would cost more memory than a whole visit.
  compress: ['none'],
};

const STOPPING = both('The server is stopping.', 'El servidor se está deteniendo.');
const MANY_LOGINS = both(
  'Too many people are logging in at once. Try again.',
  'Hay demasiadas personas entrando a la vez. Inténtalo de nuevo.',
);

export interface ServerOptions {
  readonly folder: ServerFolder;
  readonly modes: ModeList;
  readonly hostKey: string;
  readonly limits: Limits;
  readonly sharedScreen: SharedScreen;
  readonly runCommand: CommandRunner;
  /** Asked at each login, so that a key can be added or withdrawn while the server runs. */
  readonly listedKeys: () => ListedKeys | undefined;
  readonly adminKeys: () => ListedKeys | undefined;
  readonly isClassesOnly?: boolean;
  readonly writeLog: (line: string) => void;
  readonly onDrained: () => void;
}

/** Our own SSH server. It offers sessions and nothing else: no shell, files or forwarding. */
export class SshServer implements ServerControl {
  readonly clock = new SystemClock(TIMER_GRAIN_MS);
  readonly hub: Hub;
  readonly drain: Drain;
  private readonly connections = new Map<string, PlayerConnection>();
  private readonly housekeeping = new Alarm(this.clock);
  private readonly listeners: Listeners;
  private readonly context: ServerContext;
  private ssh?: Server;

  constructor(private readonly options: ServerOptions) {
    const { folder, modes, limits, sharedScreen, runCommand, listedKeys, adminKeys } = options;
    const { clock, connections } = this;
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
    this.listeners = new Listeners((socket) => this.admit(socket), log);
    this.context = {
      hub,
      limits,
      sharedScreen,
      runCommand,
      connections,
      control: this,
      policy: { folder, hub, listedKeys, adminKeys },
      limiter: new ConnectionLimiter(clock, limits),
      shares: new Shares(clock),
      loggingIn: new Set(),
      isInUse: (owner) => this.isInUse(owner),
    };
  }

  /** Gives the port, which is the system's choice if 0 was asked for. */
  async listen(hosts: readonly string[], port: number): Promise<number> {
    const startedAt = Date.now();
    const config = { hostKeys: await this.hostKeys(), ident: 'games', algorithms: ALGORITHMS };
    const { Server } = loadSsh2();
    this.ssh = new Server(config, (client, { ip, port }) =>
      this.connections.get(`${ip}:${port}`)?.greet(client),
    );
    const bound = await this.listeners.listen(hosts, port);
    this.hub.restore();
    this.tidyUp();
    // Nothing waits for it: what is left when the server stops is swept at the next start.
    this.hub.folder.sweepLeftovers(startedAt).catch(() => undefined);
    return bound;
  }

  /** Autosaves every game and tells the players. Gives whether everything was written. */
  async stop(): Promise<boolean> {
    const { failures } = this.hub.folder;
    const failedBefore = failures.count;
    this.log('stopping');
    this.hub.uptime.stop();
    this.listeners.close();
    this.housekeeping.cancel();
    await Promise.all([...this.connections.values()].map((one) => one.dismiss(STOPPING)));
    await this.hub.close();
    const failed = failures.count - failedBefore;
    if (failed > 0) this.log(`writes that failed while stopping: ${failed}`);
    this.log('stopped');
    return failed === 0;
  }

  visits(): Visit[] {
    return [...this.connections.values()].flatMap((connection) => connection.visits);
  }

  async disconnect(owner: Owner, reason: Phrase): Promise<void> {
    await Promise.all(this.connectionsOf(owner).map((connection) => connection.kick(reason)));
  }

  fixedNameOf(owner: Owner): string | undefined {
    return fixedNameOf(this.hub.folder, owner, this.options.listedKeys());
  }

  /** Writes one line. Whatever a client supplied is made inert, and no guest's or pupil's code is in it. */
  log(line: string): void {
    const text = inert(line.slice(0, LONGEST_LOG_LINE).replace(/\s*\n\s*/g, ' | '));
    this.options.writeLog(hidePupilCodes(hideGuestCodes(text)));
  }

  /** A fallback key that is missing or damaged only keeps out the few clients that need it. */
  private async hostKeys(): Promise<string[]> {
    const keys = [this.options.hostKey];
    for (const key of await fallbackHostKeys(this.hub.folder.path)) {
      if (key.ok && parseKey(key.value)?.isPrivateKey()) keys.push(key.value);
      else this.log(`warning: ${key.ok ? 'a host_key_* file is no private key' : key.error.en}`);
    }
    return keys;
  }

  private admit(socket: Socket): void {
    const { limiter, limits, loggingIn } = this.context;
    const peer = `${socket.remoteAddress}:${socket.remotePort}`;
    const log = (line: string): void => this.log(`${peer} ${line}`);
    // A reset with no listener would end the process.
    socket.on('error', () => socket.destroy());
    if (socket.remoteAddress === undefined) return void socket.destroy();

    const address = networkOf(socket.remoteAddress);
    const refusal = limiter.enter(address);
    log(refusal ? `refused: ${refusal.en}` : 'connected');
    if (refusal) return refuse(socket, refusal);
    // The oldest unfinished login is closed, so that idle connections cannot keep players out.
    const [slowest] = loggingIn;
    if (loggingIn.size >= limits.logins) slowest.close(MANY_LOGINS);
    const connection = new PlayerConnection(socket, address, this.context, log);
    this.connections.set(peer, connection);
    void connection.done.then(() => {
      if (this.connections.get(peer) === connection) this.connections.delete(peer);
      this.context.shares.tidy();
    });
    this.ssh?.injectSocket(socket);
  }

  private connectionsOf(owner: Owner): PlayerConnection[] {
    return [...this.connections.values()].filter((connection) => connection.owner === owner);
  }

  private isInUse(owner: Owner): boolean {
    const isHere = this.hub.isInUse(owner) || this.connectionsOf(owner).length > 0;
    return isHere || this.hub.contests.needs(owner);
  }

  private tidyUp(): void {
    const { folder, tasks } = this.hub;
    const expiry = folder.expireGuests(new Date(), (owner) => this.isInUse(owner));
    tasks.await(expiry.then((count) => count > 0 && this.log(`guests expired: ${count}`)));
    this.context.limiter.tidy();
    this.housekeeping.after(HOUSEKEEPING_MS, () => this.tidyUp());
  }
}
