import type { Socket } from 'node:net';
import type { AuthContext, Connection, Session } from 'ssh2';
import type { Visit } from '../../hub/admin/control';
import { BANNED } from '../../hub/admin/players';
import { clearFixedName } from '../../hub/admin/rename';
import type { Identity } from '../../hub/identity';
import { Alarm } from '../../core/clock';
import { RateLimiter } from '../../core/rate-limiter';
import type { Owner } from '../../repository/server/server-folder';
import { tryReading } from '../../repository/disk/files';
import { both, phrase, type Phrase } from '../../text/phrase';
import { turnIn } from '../share';
import type { CommandRunner } from '../server/caller';
import { SshChannel, type ChannelHost, type SharedByChannels } from '../server/channel';
import { packetSizeOf, ping, sendUrgently } from './internals';
import { FLOODED, WIRE, type ConnectionLimiter } from '../server/limits';
import { describeBug } from '../server/log-stream';
import { guestWithCode, Login, type Policy } from './login';
import { pace } from '../server/pacing';
import { banner, disconnection, inTheClear } from './refusal';

const GOODBYE_MS = 1000;
const LINK_CHECK_MS = 3000;

const TOO_SLOW = both('Too slow to log in.', 'Se agotó el tiempo para entrar.');
const NO_COMMAND = both('No session was started.', 'No se abrió ninguna sesión.');
const TINY_PACKETS = both(
  'The packet size is too small.',
  'El tamaño de paquete es demasiado pequeño.',
);
const CANNOT_LOOK_UP = both(
  'The server cannot read its list of players',
  'El servidor no puede leer los datos de sus jugadores',
);
const OTHER_PLAYER = both(
  'This connection has logged in as another player.',
  'Esta conexión ha entrado como otro jugador.',
);
const NO_NEW_PLAYERS = both(
  'This server has no room for new players.',
  'Este servidor no tiene sitio para más jugadores.',
);
const DRAINING = both(
  'The server is about to stop, and admits nobody new. Try again later.',
  'El servidor está a punto de detenerse y no admite a nadie más. Inténtalo más tarde.',
);
const NO_LONGER_A_PUPIL = both('You are no longer in this class.', 'Ya no estás en esta clase.');
const INTERNAL_ERROR = both('games: internal error', 'games: error interno');

export interface ServerContext extends SharedByChannels {
  readonly limiter: ConnectionLimiter;
  readonly policy: Policy;
  readonly runCommand: CommandRunner;
  readonly connections: ReadonlyMap<string, PlayerConnection>;
  /** Those that have not logged in yet, the oldest first. */
  readonly loggingIn: Set<PlayerConnection>;
  isInUse(owner: Owner): boolean;
}

/** One admitted socket, from its first byte until its last session has saved its game. */
export class PlayerConnection {
  /** Resolves when the socket is closed and nothing is left to write. */
  readonly done: Promise<void>;
  private readonly sessions = new Set<SshChannel>();
  private readonly commands = new Map<SshChannel, Promise<void>>();
  /** Runs whenever the connection is doing nothing: before the login, and between commands. */
  private readonly deadline: Alarm;
  private readonly input: RateLimiter;
  private readonly openedAt: number;
  private heardAt: number;
  private linkCheck?: Promise<void>;
  private client?: Connection;
  private identity?: Identity;
  private hasHadSession = false;
  private isClosing = false;

  constructor(
    private readonly socket: Socket,
    private readonly address: string,
    private readonly server: ServerContext,
    private readonly log: (line: string) => void,
  ) {
    const { clock } = server.hub;
    this.openedAt = this.heardAt = clock.now();
    this.deadline = new Alarm(clock);
    this.input = new RateLimiter(clock, WIRE.burstBytes, WIRE.bytesASecond);
    this.startDeadline();
    server.loggingIn.add(this);
    // After a protocol error ssh2 only half-closes the socket, and the client may never finish that.
    socket.once('finish', () => this.closeSoon());
    this.done = new Promise((resolve) => socket.once('close', resolve)).then(() => this.cleanUp());
  }

  get owner(): Owner | undefined {
    return this.identity?.owner;
  }

  get visits(): Visit[] {
    return [...this.sessions].flatMap(({ visit }) => visit ?? []);
  }

  /** Called once the client has sent its SSH version. */
  greet(client: Connection): void {
    const login = new Login(this.server.policy, this.socket.remoteAddress ?? '', this.log);
    this.client = client;
    // Each step of a login takes milliseconds, and Node would run a whole class's before any tick.
    pace(this.socket, this.server.hub.clock, () => this.commands.size > 0);
    this.socket.on('data', (bytes: Buffer) => this.countInput(bytes.length));
    client
      .on('error', (error) => {
        if (!this.isClosing) this.log(`error: ${error.message}`);
        this.closeSoon();
      })
      .on('authentication', (context) => {
        const { clock } = this.server.hub;
        const ms = login.delayFor(context);
        if (ms === 0) this.logIn(login, context);
        else clock.at(clock.now() + ms, () => this.logIn(login, context));
      })
      .on('session', (accept, reject) => {
        const isExtra = this.sessions.size > 0;
        if (this.identity && this.admitsSession(isExtra))
          this.open(accept(), this.identity, isExtra);
        else reject();
      });
  }

  /** Lets every session save and say goodbye, and then closes. */
  async dismiss(reason: Phrase): Promise<void> {
    // After a command, a disconnect message could overtake its exit status.
    if (!this.hasHadSession) this.close(reason);
    this.isClosing = true;
    for (const session of this.sessions) session.dismiss(reason);
    await Promise.all(this.commands.values());
    this.closeSoon();
    await this.done;
  }

  /** Like `dismiss`. An admin only loses their visits, since the order may be running right here. */
  async kick(reason: Phrase): Promise<void> {
    if (!this.identity?.isAdmin) return this.dismiss(reason);
    const visiting = [...this.commands].filter(([session]) => session.visit);
    for (const [session] of visiting) session.dismiss(reason);
    await Promise.all(visiting.map(([, running]) => running));
  }

  /** At once, with no wait for any session. */
  close(reason: Phrase): void {
    if (this.isClosing) return;
    this.log(`closing: ${reason.en}`);
    if (this.socket.writable) {
      if (this.client) sendUrgently(this.client, disconnection(reason));
      else this.socket.write(inTheClear(disconnection(reason)));
    }
    this.socket.end();
    this.closeSoon();
  }

  private logIn(login: Login, context: AuthContext): void {
    if (this.isClosing) return;
    const judged = tryReading(() => login.judge(context));
    if (!judged.ok) return this.close(phrase`${CANNOT_LOOK_UP}: ${judged.error}.`);
    const decision = judged.value;
    if (decision.kind === 'turned-away') return this.close(decision.reason);
    if (decision.kind === 'refused') {
      if (decision.notice && this.client) sendUrgently(this.client, banner(decision.notice));
      return context.reject(decision.methods);
    }
    if (decision.kind === 'admitted') {
      this.identity = decision.identity;
      this.server.loggingIn.delete(this);
      this.log(`logged in: ${this.identity.owner}`);
    }
    context.accept();
  }

  /** Ends the other sessions, which `kick` could no longer find by owner. `enter` checks for a ban. */
  private logInAsGuest(
    typed: string,
    { address }: Identity,
    asker: SshChannel,
  ): Identity | undefined {
    const guest = guestWithCode(this.server.hub.folder, typed);
    if (!guest) return undefined;
    for (const session of this.sessions) if (session !== asker) session.dismiss(OTHER_PLAYER);
    this.identity = { ...guest, address };
    this.log(`logged in: ${guest.owner}`);
    return this.identity;
  }

  /** The first session was counted with the connection. Each further one counts as another. */
  private admitsSession(isExtra: boolean): boolean {
    const { limiter } = this.server;
    if (this.isClosing) return false;
    if (!this.hasHadSession) return true;
    const refusal = isExtra ? limiter.enter(this.address) : limiter.reenter(this.address);
    if (refusal) this.log(`refused: ${refusal.en}`);
    return !refusal;
  }

  private open(channelSession: Session, identity: Identity, isExtra: boolean): void {
    const { limiter } = this.server;
    const host: ChannelHost = {
      ...this.server,
      identity,
      socket: this.socket,
      log: this.log,
      // Waits for the player's turn, since a first screen or the reading of an upload comes next.
      enter: (who) => enter(this.server, who).finally(() => turnIn(session.share)),
      freeOwnGames: (owner) => this.dropDeadLinks(owner),
      logInAsGuest: (typed) => this.logInAsGuest(typed, identity, session),
    };
    const session: SshChannel = new SshChannel(channelSession, host, (command) => {
      if (this.isClosing) return;
      const running = this.run(session, command).finally(() => {
        this.commands.delete(session);
        this.startDeadline();
      });
      this.commands.set(session, running);
      this.deadline.cancel();
    });
    this.hasHadSession = true;
    this.sessions.add(session);
    session.onClose = () => {
      if (this.sessions.delete(session) && isExtra) limiter.leave(this.address);
    };
    // Each packet is encrypted by itself, so tiny ones would make one frame hold everybody up.
    if (packetSizeOf(channelSession) < WIRE.smallestPacket) this.close(TINY_PACKETS);
  }

  private async run(session: SshChannel, command: string): Promise<void> {
    let status = 1;
    await turnIn(session.share);
    try {
      status = await this.server.runCommand(command, session);
    } catch (error) {
      this.log(describeBug(error));
      session.err(`${INTERNAL_ERROR.en} / ${INTERNAL_ERROR.es}\n`);
    }
    session.exit(status);
  }

  /** Dismisses a client that sends too much, or that leaves too many of our replies unread. */
  private countInput(bytes: number): void {
    this.heardAt = this.server.hub.clock.now();
    if (this.input.spend(bytes) && this.socket.writableLength < WIRE.unreadBytes) return;
    this.socket.removeAllListeners('data');
    void this.dismiss(FLOODED);
  }

  /** Closes this player's older connections that no longer answer, to free the games they hold. */
  private dropDeadLinks(owner: Owner): Promise<unknown> {
    const suspects = [...this.server.connections.values()].filter(
      (other) =>
        other.identity?.owner === owner &&
        other.heardAt < this.openedAt &&
        [...other.sessions].some((session) => session.isInGame),
    );
    return Promise.all(suspects.map((other) => (other.linkCheck ??= other.dropIfSilent())));
  }

  private async dropIfSilent(): Promise<void> {
    const { socket, client } = this;
    const { clock } = this.server.hub;
    const patience = new Alarm(clock);
    const answered = await new Promise<boolean>((resolve) => {
      socket.once('data', () => resolve(true));
      // A turn later, since a busy server may have the answer and not have read it yet.
      patience.after(LINK_CHECK_MS, () => clock.soon(() => resolve(false)));
      if (client && socket.writable) ping(client);
    });
    patience.cancel();
    this.linkCheck = undefined;
    if (answered) return;
    if (!socket.destroyed) this.log('closing: silent, and its player is back');
    socket.destroy();
    await this.done;
  }

  private startDeadline(): void {
    if (this.commands.size > 0 || this.isClosing || this.deadline.isSet) return;
    const seconds = this.server.limits.loginSeconds;
    this.deadline.after(seconds * 1000, () => this.close(this.identity ? NO_COMMAND : TOO_SLOW));
  }

  /** A well-behaved client closes first, once it has read all that it was sent. */
  private closeSoon(): void {
    this.isClosing = true;
    this.server.loggingIn.delete(this);
    if (!this.socket.destroyed) this.deadline.after(GOODBYE_MS, () => this.socket.destroy());
  }

  private async cleanUp(): Promise<void> {
    this.isClosing = true;
    this.server.loggingIn.delete(this);
    this.deadline.cancel();
    for (const session of [...this.sessions]) session.hangUp();
    this.server.limiter.leave(this.address);
    await Promise.all(this.commands.values());
    this.log(this.identity ? 'closed' : 'closed without logging in');
  }
}

/** Gives a player who has logged in a folder and their name, or else the reason for refusing them. */
async function enter(server: ServerContext, identity: Identity): Promise<Phrase | undefined> {
  const { hub } = server;
  const { owner, fixedName, isAdmin, isPupil } = identity;
  // Someone who dropped out of a match, a race or a contest may still come back to finish it.
  const isNew = hub.noNewGames && !hub.isInUse(owner);
  if (isNew && !(await hub.contests.hasOpenTry(owner))) return DRAINING;
  const { hasPlace, evicted } = await hub.folder.admit(owner, hub.clock.date(), (other) =>
    server.isInUse(other),
  );
  if (evicted) hub.log(`guest removed to make room: ${evicted}`);
  if (!hasPlace) return NO_NEW_PLAYERS;
  // A connection can outlast its login, and open further sessions.
  if (!isAdmin && hub.folder.players.isBanned(owner)) return BANNED;
  if (isPupil && !hub.classes.enrolmentOf(owner)) return NO_LONGER_A_PUPIL;
  return fixedName === undefined || isPupil ? undefined : clearFixedName(hub, fixedName, owner);
}
