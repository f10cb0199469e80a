import type { Socket } from 'node:net';
import type { ServerChannel, Session } from 'ssh2';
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
import type { Owner } from '../../repository/server/server-folder';
import type { Storage } from '../../repository/storage';
import { both, type Phrase } from '../../text/phrase';
import { USUAL } from '../../ui/sizes';
import { readLines } from '../lines/read-lines';
import type { Share, Shares } from '../share';
import { entropy } from '../system';
import type { SharedScreen } from '../terminal/shared-screen';
import type { Launch } from '../terminal/terminal';
import type { Caller } from './caller';
import { editLines, openFrontEnd, type FrontEnd, type Link, type Pty } from './front-end';
import { FLOODED, INPUT, LARGEST_WINDOW, MOST_WAITING_BYTES, type Limits } from './limits';
import { describeBug } from './log-stream';
import { Outbox } from './pacing';
import { startUpload, type Upload } from './upload';

/** The variables that a client may set. Others are dropped. */
const ENV_KEPT =
  /^(LANG|LC_(ALL|MESSAGES|CTYPE)|NO_COLOR|COLORTERM|COLORFGBG|GAMES_(LANG|THEME|ASCII|PLAIN))$/;
const LONGEST_VALUE = 100;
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

/** What every channel of one server has in common. */
export interface SharedByChannels {
  readonly hub: Hub;
  readonly control: ServerControl;
  readonly limits: Limits;
  readonly sharedScreen: SharedScreen;
  readonly shares: Shares;
}

/** What a connection gives each of its channels. */
export interface ChannelHost extends SharedByChannels {
  readonly socket: Socket;
  readonly identity: Identity;
  logInAsGuest(typed: string): Identity | undefined;
  log(line: string): void;
  /** Gives the player a folder, or else the reason why they cannot come in. */
  enter(identity: Identity): Promise<Phrase | undefined>;
  /** Resolves once this player's dead connections are closed, and their games free. */
  freeOwnGames(owner: Owner): Promise<unknown>;
}

/** One SSH session: its terminal and environment, and then one command, which may run a client. */
export class SshChannel implements Caller {
  readonly hub: Hub;
  readonly control: ServerControl;
  readonly env: Record<string, string> = {};
  identity: Identity;
  storage: Storage;
  dismissal?: Phrase;
  /** While the menus or a game are on the terminal. */
  visit?: Visit;
  onClose?: () => void;
  private pty?: Pty;
  private channel?: ServerChannel;
  private frontEnd?: FrontEnd;
  private stopTyping?: Cancel;
  private uploading?: Upload;
  private isClosed = false;
  /** Set when a dismissal interrupts an autosaved game. Resolves once that game is written. */
  private keepGame?: () => Promise<Written>;
  private readonly timeout: Alarm;
  private readonly input: RateLimiter;
  private readonly outbox: Outbox;

  /** Requests with no listener, such as X11 and agent forwarding, are refused by ssh2. */
  constructor(
    session: Session,
    private readonly host: ChannelHost,
    onCommand: (command: string) => void,
  ) {
    const { clock, folder } = host.hub;
    this.hub = host.hub;
    this.control = host.control;
    this.identity = host.identity;
    this.storage = folder.storageOf(this.identity.owner);
    this.timeout = new Alarm(clock);
    this.input = new RateLimiter(clock, INPUT.burstBytes, INPUT.bytesASecond);
    this.outbox = new Outbox(clock);
    const run = (channel: ServerChannel | undefined, command: string): void => {
      if (!channel) return;
      this.channel = channel;
      channel.on('error', () => this.hangUp()).stderr.on('error', () => this.hangUp());
      onCommand(command);
    };
    session
      .on('env', (accept, _reject, { key, val }) => {
        if (ENV_KEPT.test(key)) this.env[key] = val.slice(0, LONGEST_VALUE);
        accept?.();
      })
      .on('pty', (accept, reject, info) => {
        if (this.identity.mayNotHaveTerminal) return reject?.();
        this.env.TERM = String((info as { term?: string }).term).slice(0, LONGEST_VALUE);
        this.pty = { size: sizeOf(info) };
        accept?.();
      })
      .on('window-change', (accept, _reject, info) => {
        if (this.pty) this.resize(this.pty, sizeOf(info));
        accept?.();
      })
      .on('shell', (accept) => run(accept(), ''))
      .on('exec', (accept, _reject, { command }) => run(accept(), command))
      // Accepted only so that scp and sftp can be told what to use instead.
      .on('subsystem', (accept, reject, { name }) =>
        name === 'sftp' ? run(accept(), name) : reject?.(),
      )
      .on('close', () => this.hangUp());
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
    return this.host.shares.of(this.identity.owner);
  }

  log(line: string): void {
    this.host.log(line);
  }

  out(text: string): void {
    if (this.isOpen(this.channel)) this.outbox.add(this.channel, this.withLineEnds(text));
  }

  sendFile(bytes: Uint8Array): void {
    if (this.isOpen(this.channel))
      this.outbox.add(this.channel, Buffer.from(bytes).toString('latin1'), 'latin1');
  }

  err(text: string): void {
    if (this.pty) this.out(text);
    else if (this.isOpen(this.channel)) this.outbox.add(this.channel.stderr, text);
  }

  /** Sends the status after the last output. It is not awaited, since a client may stop reading. */
  exit(status: number): void {
    const { channel } = this;
    channel?.resume();
    this.outbox.whenEmpty(() => {
      if (this.host.socket.destroyed || !this.isOpen(channel)) return;
      channel.exit(status);
      channel.end();
    });
  }

  async upload(): Promise<Result<Buffer, Phrase>> {
    const refusal = await this.enter();
    if (refusal || !this.channel || this.isClosed) return fail(refusal ?? CLOSED);
    this.uploading = startUpload(this.channel, this.host.socket, this.hub.clock);
    return this.uploading.bytes;
  }

  async *typedLines(): AsyncIterable<string> {
    if (!this.channel || this.isClosed || this.dismissal) return;
    const { editor, stop } = editLines(this.linkOver(this.channel), () => editor.close());
    this.stopTyping = stop;
    this.timeout.after(this.host.limits.idleSeconds * 1000, () => this.dismiss(IDLE));
    try {
      yield* readLines(editor.lines, new AbortController().signal);
    } finally {
      this.timeout.cancel();
      stop();
    }
  }

  logInAsGuest(typed: string): boolean {
    const guest = this.host.logInAsGuest(typed);
    if (!guest) return false;
    this.identity = guest;
    this.storage = this.hub.folder.storageOf(this.identity.owner);
    return true;
  }

  async play(launch: Launch): ReturnType<Caller['play']> {
    const { hub, socket, limits, sharedScreen } = this.host;
    const { identity } = this;
    await this.host.freeOwnGames(identity.owner);
    const isTooLarge = (): boolean => !launch.overrides.plain && isHuge(this.pty?.size ?? USUAL);
    const refusal = isTooLarge() ? this.refuse(HUGE_WINDOW) : await this.enter();
    const { channel, share } = this;
    if (refusal || !channel || this.isClosed) return { unsaved: [], farewell: [], refusal };

    const member = new Member(hub, identity, !this.hasTerminal);
    const host = { clock: hub.clock, entropy, member, sharedScreen, share };
    const frontEnd = openFrontEnd(this.linkOver(channel), launch, host);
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
    // A player who is being erased is banned meanwhile.
    const isOut = identity.isPupil && !hub.classes.enrolmentOf(identity.owner);
    const mayReturn =
      !isOut && orIfUnreadable(true, () => !hub.folder.players.isBanned(identity.owner));
    const farewell = [
      ...shareLines,
      ...(kept && mayReturn && failures.length === 0 ? [KEPT] : []),
      ...(identity.guestCode ? [guestCodeNote(identity.guestCode)] : []),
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
    const refusal = this.dismissal ? undefined : await this.host.enter(this.identity);
    return refusal ? this.refuse(refusal) : this.dismissal;
  }

  /** One client a turn of the event loop, or a crowd that hangs up together would delay every tick. */
  private endSoon(): void {
    const { frontEnd } = this;
    this.stopTyping?.();
    if (frontEnd) this.hub.clock.soon(() => frontEnd.client.end());
  }

  private linkOver(channel: ServerChannel): Link {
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
    if (this.isOpen(this.channel)) this.outbox.send(this.channel, text);
  }

  private isOpen(channel?: ServerChannel): channel is ServerChannel {
    return !this.isClosed && channel?.writable === true;
  }

  /** There is no line discipline at this end to add the carriage returns. */
  private withLineEnds(text: string): string {
    return this.pty ? text.replace(/\r?\n/g, '\r\n') : text;
  }

  private resize(pty: Pty, size: Size): void {
    pty.size = size;
    if (isHuge(size) && this.frontEnd?.resize) this.dismiss(HUGE_WINDOW);
    // A resize is charged as eight keys, since it redraws the whole frame.
    else if (this.charge(INPUT.bytesAPacket * 8)) this.frontEnd?.resize?.(size);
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

/** A client that does not know its size sends zero. */
function sizeOf({ cols, rows }: { cols: number; rows: number }): Size {
  return { width: cols || USUAL.width, height: rows || USUAL.height };
}

function isHuge({ width, height }: Size): boolean {
  return Math.max(width, height) > LARGEST_WINDOW;
}
