import type { Socket } from 'node:net';
import type { AuthContext, Connection as Client, Session } from 'ssh2';
import type { Visit } from '../../hub/admin/control';
import type { Identity } from '../../hub/identity';
import { Alarm } from '../../core/clock';
import { RateLimiter } from '../../core/rate-limiter';
import type { Owner } from '../../repository/server/server-folder';
import { tryReading } from '../../repository/disk/files';
import { both, phrase, type Phrase } from '../../text/phrase';
import { CANNOT_LOOK_UP, guestWithCode } from '../server/admission';
import { Channel } from '../server/channel';
import { answersSoon, type Connection, type ServerContext } from '../server/door';
import { FLOODED, TOO_SLOW, WIRE } from '../server/limits';
import { readInPieces } from '../server/pacing';
import { packetSizeOf, ping, sendUrgently } from './internals';
import { Login } from './login';
import { banner, disconnection, inTheClear } from './refusal';
import { handleRequests } from './session';

const GOODBYE_MS = 1000;

const NO_COMMAND = both('No session was started.', 'No se abrió ninguna sesión.');
const TINY_PACKETS = both(
  'The packet size is too small.',
  'El tamaño de paquete es demasiado pequeño.',
);
const OTHER_PLAYER = both(
  'This connection has logged in as another player.',
  'Esta conexión ha entrado como otro jugador.',
);

/** One admitted socket, from its first byte until its last session has saved its game. */
export class SshConnection implements Connection {
  readonly done: Promise<void>;
  private readonly sessions = new Set<Channel>();
  private readonly commands = new Map<Channel, Promise<void>>();
  /** Runs whenever the connection is doing nothing: before the login, and between commands. */
  private readonly deadline: Alarm;
  private readonly input: RateLimiter;
  private readonly openedAt: number;
  private heardAt: number;
  private linkCheck?: Promise<void>;
  private client?: Client;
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
  greet(client: Client): void {
    const login = new Login(this.server.policy, this.socket.remoteAddress ?? '', this.log);
    this.client = client;
    // Each step of a login takes milliseconds, and Node would run a whole class's before any tick.
    readInPieces(this.socket, this.server.hub.clock, () => this.commands.size > 0);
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
    // A teacher's code may have been replaced, and must open nothing more.
    if (!this.identity.key) this.isClosing = true;
    const visiting = [...this.commands].filter(([session]) => session.visit);
    for (const [session] of visiting) session.dismiss(reason);
    await Promise.all(visiting.map(([, running]) => running));
  }

  async dropIfDead(since: number): Promise<void> {
    if (this.heardAt < since && [...this.sessions].some((session) => session.isInGame))
      await (this.linkCheck ??= this.dropIfSilent());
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
  private logInAsGuest(typed: string, { address }: Identity, asker: Channel): Identity | undefined {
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
    const session: Channel = new Channel({
      server: this.server,
      identity,
      socket: this.socket,
      since: this.openedAt,
      log: this.log,
      logInAsGuest: (typed) => this.logInAsGuest(typed, identity, session),
    });
    handleRequests(channelSession, session, (stream, command) => {
      if (this.isClosing) return;
      const running = session.run(stream, command).finally(() => {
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

  /** Dismisses a client that sends too much, or that leaves too many of our replies unread. */
  private countInput(bytes: number): void {
    this.heardAt = this.server.hub.clock.now();
    if (this.input.spend(bytes) && this.socket.writableLength < WIRE.unreadBytes) return;
    this.socket.removeAllListeners('data');
    void this.dismiss(FLOODED);
  }

  private async dropIfSilent(): Promise<void> {
    const { socket, client } = this;
    if (client && socket.writable) ping(client);
    const answered = await answersSoon(this.server.hub.clock, socket, 'data');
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
