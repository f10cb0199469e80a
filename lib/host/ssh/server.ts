import { randomInt } from 'node:crypto';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { Server } from 'ssh2';
import { Arcade } from '../../arcade/arcade';
import { hideGuestCodes } from '../../arcade/guest-code';
import { Alarm } from '../../core/clock';
import type { ModeList } from '../../games/mode-list';
import type { ServerFolder } from '../../repository/server/server-folder';
import { both } from '../../text/phrase';
import { inert } from '../../text/width';
import { SystemClock } from '../system-clock';
import type { CommandRunner } from './caller';
import { PlayerConnection, type ServerContext } from './connection';
import { ConnectionLimiter, type Limits } from './limits';
import { refuse } from './refusal';

const TIMER_GRAIN_MS = 4;
const HOUSEKEEPING_MS = 60 * 60 * 1000;
const LONGEST_LOG_LINE = 1000;

const STOPPING = both('The server is stopping.', 'El servidor se detiene.');

export interface ServerOptions {
  readonly folder: ServerFolder;
  readonly modes: ModeList;
  readonly hostKey: string;
  readonly limits: Limits;
  readonly runCommand: CommandRunner;
  /** Asked at each login, so that a key can be added or withdrawn while the server runs. */
  readonly listedKeys: () => ReadonlySet<string> | undefined;
  readonly writeLog: (line: string) => void;
}

/** The arcade's own SSH server. It offers sessions and nothing else: no shell, files or forwarding. */
export class ArcadeServer {
  private readonly listener = createServer({ noDelay: true }, (socket) => this.admit(socket));
  private readonly connections = new Map<string, PlayerConnection>();
  private readonly server: ServerContext;
  private readonly housekeeping: Alarm;
  private readonly ssh: Server;

  constructor(private readonly options: ServerOptions) {
    const { folder, modes, limits, runCommand, listedKeys, hostKey } = options;
    const clock = new SystemClock(TIMER_GRAIN_MS);
    const arcade = new Arcade({
      folder,
      modes,
      clock,
      entropy: () => randomInt(2 ** 32),
      log: (event) => this.log(event),
    });
    const policy = { listedKeys, knows: (owner: string) => folder.knows(owner) };
    const limiter = new ConnectionLimiter(clock, limits);
    this.server = { arcade, limits, runCommand, policy, limiter, connections: this.connections };
    this.housekeeping = new Alarm(clock);
    // Frames are a few dozen bytes, and a compressor would cost more memory than a whole visit.
    const config = {
      hostKeys: [hostKey],
      ident: 'games',
      algorithms: { compress: ['none' as const] },
    };
    this.ssh = new Server(config, (client, { ip, port }) =>
      this.connections.get(`${ip}:${port}`)?.greet(client),
    );
  }

  /** Gives the port, which is the system's choice if 0 was asked for. */
  async listen(host: string, port: number): Promise<number> {
    await new Promise<void>((resolve, reject) =>
      this.listener.once('error', reject).listen({ host, port, backlog: 1024 }, resolve),
    );
    this.listener.on('error', (error) => this.log(`error: ${error.message}`));
    this.server.arcade.restoreMatches();
    this.tidyUp();
    const bound = (this.listener.address() as AddressInfo).port;
    this.log(`listening on ${host}:${bound}`);
    return bound;
  }

  /** Autosaves every game and tells the players. */
  async stop(): Promise<void> {
    this.log('stopping');
    this.listener.close();
    this.housekeeping.cancel();
    await Promise.all(
      [...this.connections.values()].map((connection) => connection.dismiss(STOPPING)),
    );
    await this.server.arcade.close();
    this.log('stopped');
  }

  /** One line an event. Whatever a client supplied is made inert, and no guest's code is in it. */
  log(event: string): void {
    const text = inert(event.slice(0, LONGEST_LOG_LINE).replace(/\s*\n\s*/g, ' | '));
    this.options.writeLog(`${new Date().toISOString()} ${hideGuestCodes(text)}\n`);
  }

  private admit(socket: Socket): void {
    const address = socket.remoteAddress;
    const peer = `${address}:${socket.remotePort}`;
    const log = (event: string): void => this.log(`${peer} ${event}`);
    // A reset with no listener would end the process.
    socket.on('error', () => socket.destroy());
    if (address === undefined) return void socket.destroy();

    const refusal = this.server.limiter.enter(address);
    log(refusal ? `refused: ${refusal.en}` : 'connected');
    if (refusal) return refuse(socket, refusal);
    const connection = new PlayerConnection(socket, address, this.server, log);
    this.connections.set(peer, connection);
    void connection.done.then(
      () => this.connections.get(peer) === connection && this.connections.delete(peer),
    );
    this.ssh.injectSocket(socket);
  }

  private tidyUp(): void {
    const { arcade, limiter } = this.server;
    const expiry = arcade.folder.expireGuests(new Date(), (owner) => arcade.isInUse(owner));
    arcade.tasks.await(expiry.then((count) => count > 0 && this.log(`guests expired: ${count}`)));
    limiter.tidy();
    this.housekeeping.after(HOUSEKEEPING_MS, () => this.tidyUp());
  }
}
