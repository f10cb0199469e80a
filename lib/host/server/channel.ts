import type { Socket } from 'node:net';
import type { ServerControl, Visit } from '../../hub/admin/control';
import type { Hub } from '../../hub/hub';
import { guestCodeNote } from '../../hub/guest-code';
import type { Identity } from '../../hub/identity';
import { Member } from '../../hub/member';
import { Alarm, type Cancel } from '../../core/clock';
import type { Size } from '../../core/grid';
import { RateLimiter } from '../../core/rate-limiter';
import { fail, ok, type Result } from '../../core/result';
import { orIfUnreadable } from '../../repository/disk/files';
import type { Written } from '../../repository/disk/write';
import type { Storage } from '../../repository/storage';
import { both, type Phrase } from '../../text/phrase';
import { USUAL } from '../../ui/sizes';
import { readLines } from '../lines/read-lines';
import { waitForTurn, type Share } from '../share';
import { entropy } from '../system';
import type { Launch } from '../terminal/terminal';
import { enter } from './admission';
import type { Caller } from './caller';
import type { ServerContext } from './door';
import {
  editLines,
  openFrontEnd,
  type CommandStream,
  type FrontEnd,
  type ChannelIo,
  type Pty,
} from './front-end';
import { FLOODED, INPUT, LARGEST_WINDOW, MOST_WAITING_BYTES } from './limits';
import { describeBug } from './log-stream';
import { Outbox } from './pacing';
import { startUpload, type Upload } from './upload';

const IDLE_WARNING_MS = 60_000;

const IDLE = both(
  'Idle for too long: the visit was ended.',
  'Demasiado tiempo sin actividad: se cerró la sesión.',
);
const HUGE_WINDOW = both(
  `A window may have at most ${LARGEST_WINDOW} columns and rows.`,
  `La ventana puede tener como máximo ${LARGEST_WINDOW} columnas y filas.`,
);
const CLOSED = both('The connection was closed.', 'Se cerró la conexión.');
const KEPT = both(
  'Your game is saved: Continue brings it back.',
  'Tu partida está guardada: la recuperas con Continuar.',
);

const TRY_KEPT = both(
  'Your try is saved: open the task or contest again to go on with it.',
  'Tu intento está guardado: abre de nuevo la tarea o el concurso para seguir.',
);

const INTERNAL_ERROR = both('games: internal error', 'games: error interno');

/** What a connection gives each of its channels. */
export interface ChannelHost {
  readonly server: ServerContext;
  readonly socket: Pick<Socket, 'writable' | 'destroyed' | 'writableLength' | 'remoteAddress'>;
  readonly identity: Identity;
  /** When the connection was made. */
  readonly since: number;
  logInAsGuest?(typed: string): Identity | undefined;
  log(line: string): void;
}

/** One session, by either door: its terminal and environment, and then one command, which may run a client. */
export class Channel implements Caller {
  readonly hub: Hub;
  readonly control: ServerControl;
  readonly env: Record<string, string> = {};
  identity: Identity;
  storage: Storage;
  dismissal?: Phrase;
  /** While the menus or a game are on the terminal. */
  visit?: Visit;
  onClose?: () => void;
  pty?: Pty;
  private stream?: CommandStream;
  protected frontEnd?: FrontEnd;
  private stopTyping?: Cancel;
  private uploading?: Upload;
  private isClosed = false;
  private keptNote = KEPT;
  /** Set when a dismissal interrupts an autosaved game. Resolves once that game is written. */
  private keepGame?: () => Promise<Written>;
  private readonly timeout: Alarm;
  private readonly input: RateLimiter;
  private readonly outbox: Outbox;

  constructor(private readonly host: ChannelHost) {
    const { clock, folder } = host.server.hub;
    this.hub = host.server.hub;
    this.control = host.server;
    this.identity = host.identity;
    this.storage = folder.storageOf(this.identity.owner);
    this.timeout = new Alarm(clock);
    this.input = new RateLimiter(clock, INPUT.burstBytes, INPUT.bytesASecond);
    this.outbox = new Outbox(clock);
  }

  get hasTerminal(): boolean {
    return this.pty !== undefined;
  }

  get isKnown(): boolean {
    return !this.identity.isNewGuest;
  }

  get isInGame(): boolean {
    return this.visit?.member.playing !== undefined;
  }

  get share(): Share {
    return this.host.server.shares.of(this.identity.owner);
  }

  log(line: string): void {
    this.host.log(line);
  }

  out(text: string): void {
    if (this.isOpen(this.stream)) this.outbox.add(this.stream, this.withLineEnds(text));
  }

  sendFile(bytes: Uint8Array): void {
    if (this.isOpen(this.stream))
      this.outbox.add(this.stream, Buffer.from(bytes).toString('latin1'), 'latin1');
  }

  err(text: string): void {
    if (this.pty) this.out(text);
    else if (this.isOpen(this.stream)) this.outbox.add(this.stream.stderr, text);
  }

  /** Resolves once the command is done. Its last output and status may still be on their way. */
  async run(stream: CommandStream, command: string): Promise<void> {
    const { server, socket } = this.host;
    let status = 1;
    this.stream = stream;
    await waitForTurn(this.share);
    try {
      status = await server.runCommand(command, this);
    } catch (error) {
      this.log(describeBug(error));
      this.err(`${INTERNAL_ERROR.en} / ${INTERNAL_ERROR.es}\n`);
    }
    stream.resume();
    this.outbox.whenEmpty(() => {
      if (socket.destroyed || !this.isOpen(stream)) return;
      stream.exit(status);
      stream.end();
    });
  }

  resize(size: Size): void {
    if (!this.pty) return;
    this.pty.size = size;
    if (isHuge(size) && this.frontEnd?.resize) this.dismiss(HUGE_WINDOW);
    // A resize is charged as eight keys, since it redraws the whole frame.
    else if (this.charge(INPUT.bytesAPacket * 8)) this.frontEnd?.resize?.(size);
  }

  async upload(): Promise<Result<Buffer, Phrase>> {
    const refusal = await this.enter();
    if (refusal || !this.stream || this.isClosed) return fail(refusal ?? CLOSED);
    this.uploading = startUpload(this.stream, this.host.socket, this.hub.clock);
    return this.uploading.bytes;
  }

  async *typedLines(): AsyncIterable<string> {
    if (!this.stream || this.isClosed || this.dismissal) return;
    const { editor, stop } = editLines(this.ioOver(this.stream), () => editor.close());
    this.stopTyping = stop;
    this.timeout.after(this.host.server.limits.idleSeconds * 1000, () => this.dismiss(IDLE));
    try {
      yield* readLines(editor.lines, new AbortController().signal);
    } finally {
      this.timeout.cancel();
      stop();
    }
  }

  logInAsGuest(typed: string): boolean {
    const guest = this.host.logInAsGuest?.(typed);
    if (!guest) return false;
    this.identity = guest;
    this.storage = this.hub.folder.storageOf(this.identity.owner);
    return true;
  }

  async play(launch: Launch): ReturnType<Caller['play']> {
    const { server, socket, since } = this.host;
    const { hub, limits, sharedScreen } = server;
    const { identity } = this;
    await Promise.all(server.connectionsOf(identity.owner).map((one) => one.dropIfDead(since)));
    const isTooLarge = (): boolean => !launch.overrides.plain && isHuge(this.pty?.size ?? USUAL);
    const refusal = isTooLarge() ? this.refuse(HUGE_WINDOW) : await this.enter();
    const { stream: channel, share } = this;
    if (refusal || !channel || this.isClosed) return { unsaved: [], farewell: [], refusal };

    const member = new Member(hub, identity, !this.hasTerminal, (reason) => this.dismiss(reason));
    const host = { clock: hub.clock, entropy, member, sharedScreen, share };
    const frontEnd = openFrontEnd(this.ioOver(channel), launch, host);
    this.frontEnd = frontEnd;
    this.visit = { member, address: socket.remoteAddress ?? '', since: hub.clock.date() };
    this.log(`playing as ${member.owner}`);
    this.watchIdleness(frontEnd, limits.idleSeconds * 1000, frontEnd.lastInputAt);
    // The window may have changed while the player was being let in.
    if (isTooLarge()) this.dismiss(HUGE_WINDOW);

    const { error, unsaved, shareLines } = await frontEnd.ended;
    this.timeout.cancel();
    this.visit = undefined;
    member.account.leave();
    if (error !== undefined) this.log(describeBug(error));
    const kept = await this.keepGame?.();
    const failures = [...(await unsaved), ...(kept?.ok === false ? [kept.error] : [])];
    // Promise no Continue to a removed pupil or a banned player. `admin forget` also bans while it runs.
    const isOut = identity.isPupil && !hub.classes.enrolmentOf(identity.owner);
    const mayReturn =
      !isOut && orIfUnreadable(true, () => !hub.folder.players.isBanned(identity.owner));
    const farewell = [
      ...shareLines,
      ...(kept && mayReturn && failures.length === 0 ? [this.keptNote] : []),
      // Not in a browser, where the next person at that computer could read the code.
      ...(identity.guestCode && !launch.browser ? [guestCodeNote(identity.guestCode)] : []),
    ];
    return { error, unsaved: failures, farewell, refusal: this.dismissal };
  }

  /** Ends the client, which autosaves, and says why. */
  dismiss(reason: Phrase): void {
    if (this.dismissal) return;
    this.dismissal = reason;
    const session = this.visit?.member.playing?.session;
    if (session?.isAutosaved && !session.match.outcome) {
      // A player's own game is written as their client ends, but a room's goes on without them.
      const shared = [...this.hub.matches.values()].find((match) => match.session === session);
      this.keepGame = async () => (await shared?.keep()) ?? ok(undefined);
      if (session.terms.result === 'standings') this.keptNote = TRY_KEPT;
    }
    this.log(`dismissed: ${reason.en}`);
    this.frontEnd?.client.end();
    this.stopTyping?.();
    this.uploading?.abandon(reason);
  }

  hangUp(): void {
    this.isClosed = true;
    this.endSoon();
    this.uploading?.abandon(CLOSED);
    this.onClose?.();
  }

  /** Gives the reason if the player cannot come in. */
  async enter(): Promise<Phrase | undefined> {
    if (this.dismissal) return this.dismissal;
    const { server } = this.host;
    const refusal = await enter(this.hub, this.identity, (owner) => server.isInUse(owner));
    // What follows is costly: drawing the first screen, or reading an upload.
    await waitForTurn(this.share);
    return refusal ? this.refuse(refusal) : this.dismissal;
  }

  /** One client a turn of the event loop, or a crowd that hangs up together would delay every tick. */
  private endSoon(): void {
    const { frontEnd } = this;
    this.stopTyping?.();
    if (frontEnd) this.hub.clock.soon(() => frontEnd.client.end());
  }

  private ioOver(channel: CommandStream): ChannelIo {
    return {
      channel,
      env: this.env,
      pty: this.pty,
      share: this.share,
      send: (text) => this.send(text),
      out: (text) => this.send(this.withLineEnds(text)),
      unreadBytes: () =>
        this.outbox.size + channel.writableLength + this.host.socket.writableLength,
      charge: (bytes, waiting) => this.charge(bytes, waiting),
      endSoon: () => this.endSoon(),
    };
  }

  private refuse(reason: Phrase): Phrase {
    this.log(`refused: ${reason.en}`);
    return reason;
  }

  private send(text: string): void {
    if (this.isOpen(this.stream)) this.outbox.send(this.stream, text);
  }

  private isOpen(channel?: CommandStream): channel is CommandStream {
    return !this.isClosed && channel?.writable === true;
  }

  /** There is no line discipline at this end to add the carriage returns. */
  private withLineEnds(text: string): string {
    return this.pty ? text.replace(/\r?\n/g, '\r\n') : text;
  }

  private charge(bytes: number, waiting = 0): boolean {
    const isAllowed =
      waiting <= MOST_WAITING_BYTES && this.input.spend(Math.max(bytes, INPUT.bytesAPacket));
    if (!isAllowed) this.dismiss(FLOODED);
    return isAllowed;
  }

  private watchIdleness(frontEnd: FrontEnd, limit: number, lastWatched: number): void {
    const now = this.hub.clock.now();
    const watched = this.visit?.member.isWatching ? now : lastWatched;
    const deadline = Math.max(frontEnd.lastInputAt, watched) + limit;
    if (now >= deadline) return this.dismiss(IDLE);
    const warnAt = deadline - Math.min(IDLE_WARNING_MS, limit / 2);
    if (now >= warnAt) this.visit?.member.hear({ kind: 'idle', ms: deadline - now });
    const next = now >= warnAt ? deadline : warnAt;
    this.timeout.at(next, () => this.watchIdleness(frontEnd, limit, watched));
  }
}

function isHuge({ width, height }: Size): boolean {
  return Math.max(width, height) > LARGEST_WINDOW;
}
