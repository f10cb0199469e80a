import { randomInt } from 'node:crypto';
import type { Socket } from 'node:net';
import type { ServerChannel, Session } from 'ssh2';
import type { Arcade } from '../../arcade/arcade';
import { guestCodeNote } from '../../arcade/guest-code';
import type { Identity } from '../../arcade/identity';
import { Member } from '../../arcade/member';
import { Alarm } from '../../core/clock';
import type { Size } from '../../core/grid';
import { fail, ok, type Result } from '../../core/result';
import type { Storage } from '../../repository/storage';
import { both, type Phrase } from '../../text/phrase';
import { SCREEN } from '../../ui/frame';
import { colourCountOf, glyphSetOf } from '../terminal/environment';
import { Terminal, type Launch, type Wire } from '../terminal/terminal';
import type { Caller } from './caller';
import {
  RateLimiter,
  CONGESTED_BYTES,
  FLOODED,
  INPUT,
  LARGEST_WINDOW,
  UPLOAD,
  type Limits,
} from './limits';

/** Nothing else that a client sends is even stored. */
const ENV_KEPT =
  /^(LANG|LC_(ALL|MESSAGES|CTYPE)|NO_COLOR|COLORTERM|COLORFGBG|GAMES_(LANG|THEME|ASCII))$/;
const LONGEST_VALUE = 100;

const NO_NEW_PLAYERS = both(
  'This server has no room for new players.',
  'Este servidor no tiene sitio para más jugadores.',
);
const IDLE = both(
  'Idle for too long: the visit was ended.',
  'Demasiado tiempo sin actividad: se cerró la sesión.',
);
const HUGE_WINDOW = both(
  `A window may have at most ${LARGEST_WINDOW} columns and rows.`,
  `La ventana puede tener como mucho ${LARGEST_WINDOW} columnas y filas.`,
);

const LATE_UPLOAD = both(
  `The upload did not end within ${UPLOAD.seconds} s.`,
  `El envío no terminó en ${UPLOAD.seconds} s.`,
);
const LARGE_UPLOAD = both(
  `An upload may be at most ${UPLOAD.bytes / 1024} KiB.`,
  `Un envío puede ocupar como mucho ${UPLOAD.bytes / 1024} KiB.`,
);
const KEPT = both(
  'Your game is saved: Continue brings it back.',
  'Tu partida está guardada: la recuperas con Continuar.',
);

export interface ChannelHost {
  readonly arcade: Arcade;
  readonly limits: Limits;
  readonly identity: Identity;
  readonly socket: Socket;
  log(event: string): void;
  /** Resolves once no dead link of this player's holds a game. */
  freeOwnGames(): Promise<unknown>;
}

/** One SSH session: its terminal and environment, and then one command or one visit. */
export class SshChannel implements Caller {
  readonly env: Record<string, string> = {};
  readonly storage: Storage;
  onClose?: () => void;
  private size?: Size;
  private channel?: ServerChannel;
  private member?: Member;
  private terminal?: Terminal;
  private dismissal?: Phrase;
  private abandonUpload?: () => void;
  private isClosed = false;
  private wasCutShort = false;
  private readonly timeout: Alarm;
  private readonly input: RateLimiter;

  /** Requests with no listener, such as SFTP, X11 and agent forwarding, are refused by ssh2. */
  constructor(
    session: Session,
    private readonly host: ChannelHost,
    onCommand: (command: string, channel: ServerChannel) => void,
  ) {
    const { clock, folder } = host.arcade;
    this.storage = folder.storageOf(host.identity.owner);
    this.timeout = new Alarm(clock);
    this.input = new RateLimiter(clock, INPUT.burstBytes, INPUT.bytesASecond);
    const run = (channel: ServerChannel | undefined, command: string): void => {
      if (!channel) return;
      this.channel = channel;
      channel.on('error', () => this.hangUp()).stderr.on('error', () => this.hangUp());
      onCommand(command, channel);
    };
    session
      .on('env', (accept, _reject, { key, val }) => {
        if (ENV_KEPT.test(key)) this.env[key] = val.slice(0, LONGEST_VALUE);
        accept?.();
      })
      .on('pty', (accept, _reject, info) => {
        this.env.TERM = String((info as { term?: string }).term).slice(0, LONGEST_VALUE);
        this.size = sizeOf(info);
        accept?.();
      })
      .on('window-change', (accept, _reject, info) => {
        if (this.size) this.resize(sizeOf(info));
        accept?.();
      })
      .on('shell', (accept) => run(accept(), ''))
      .on('exec', (accept, _reject, { command }) => run(accept(), command))
      .on('close', () => this.hangUp());
  }

  get hasTerminal(): boolean {
    return this.size !== undefined && this.env.TERM !== 'dumb';
  }

  get isKnown(): boolean {
    return !this.host.identity.isNewGuest;
  }

  get isInGame(): boolean {
    return this.member?.playing !== undefined;
  }

  out(text: string): void {
    this.send(this.withLineEnds(text));
  }

  err(text: string): void {
    if (this.size) this.out(text);
    else if (!this.isClosed) this.channel?.stderr.write(text);
  }

  upload(): Promise<Result<Buffer, Phrase>> {
    const chunks: Buffer[] = [];
    let bytes = 0;
    return new Promise<Result<Buffer, Phrase>>((resolve) => {
      if (!this.enrol()) return resolve(fail(NO_NEW_PLAYERS));
      this.abandonUpload = () => resolve(fail(this.dismissal ?? LATE_UPLOAD));
      this.timeout.after(UPLOAD.seconds * 1000, this.abandonUpload);
      this.channel?.on('data', (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes > UPLOAD.bytes) resolve(fail(LARGE_UPLOAD));
        else chunks.push(chunk);
      });
      // A link that drops also ends the stream, and half a file must not replace a whole one.
      this.channel?.on('end', () => {
        if (this.host.socket.writable) setImmediate(() => resolve(ok(Buffer.concat(chunks))));
      });
    }).finally(() => this.timeout.cancel());
  }

  async play(launch: Launch): ReturnType<Caller['play']> {
    const { arcade, identity, socket, limits } = this.host;
    await this.host.freeOwnGames();
    const { channel, size = SCREEN } = this;
    const refusal =
      this.dismissal ?? (isHuge(size) ? HUGE_WINDOW : this.enrol() ? undefined : NO_NEW_PLAYERS);
    if (refusal || !channel || this.isClosed) return { unsaved: [], farewell: [], refusal };

    const wire: Wire = {
      write: (text) => this.send(text),
      isCongested: () => channel.writableLength + socket.writableLength > CONGESTED_BYTES,
    };
    const member = new Member(arcade, identity);
    const host = { clock: arcade.clock, entropy: () => randomInt(2 ** 32), member };
    const terminal = new Terminal(
      wire,
      size,
      colourCountOf(this.env),
      launch,
      host,
      glyphSetOf(this.env),
    );
    this.terminal = terminal;
    this.member = member;
    this.host.log(`playing as ${member.name}`);
    this.watchIdleness(terminal, limits.idleSeconds * 1000);
    channel.on('data', (bytes: Buffer) => this.charge(bytes.length) && terminal.feed(bytes));
    channel.on('end', () => terminal.client.end());

    const { error, unsaved } = await terminal.ended;
    this.timeout.cancel();
    this.enrol();
    if (error !== undefined)
      this.host.log(`internal error: ${(error as Error | null)?.stack ?? 'unknown'}`);
    const failures = await unsaved;
    const farewell = [
      ...(this.wasCutShort && failures.length === 0 ? [KEPT] : []),
      ...(identity.guestCode ? [guestCodeNote(identity.guestCode)] : []),
    ];
    return { error, unsaved: failures, farewell, refusal: this.dismissal };
  }

  /** Ends the visit, which autosaves, and says why. */
  dismiss(reason: Phrase): void {
    if (this.dismissal) return;
    this.dismissal = reason;
    this.wasCutShort = this.isInGame && !this.member?.playing?.session.match.outcome;
    this.host.log(`dismissed: ${reason.en}`);
    this.terminal?.client.end();
    this.abandonUpload?.();
  }

  hangUp(): void {
    this.isClosed = true;
    this.terminal?.client.end();
    this.abandonUpload?.();
    this.onClose?.();
  }

  private enrol(): boolean {
    const { arcade, identity } = this.host;
    return arcade.folder.enrol(identity.owner, arcade.clock.date());
  }

  private send(text: string): void {
    if (!this.isClosed && this.channel?.writable) this.channel.write(text);
  }

  /** There is no line discipline at this end to add the carriage returns. */
  private withLineEnds(text: string): string {
    return this.size ? text.replace(/\r?\n/g, '\r\n') : text;
  }

  private resize(size: Size): void {
    this.size = size;
    if (isHuge(size) && this.terminal) this.dismiss(HUGE_WINDOW);
    // It costs a whole frame.
    else if (this.charge(INPUT.bytesAPacket * 8)) this.terminal?.resize(size);
  }

  private charge(bytes: number): boolean {
    const isAllowed = this.input.spend(Math.max(bytes, INPUT.bytesAPacket));
    if (!isAllowed) this.dismiss(FLOODED);
    return isAllowed;
  }

  private watchIdleness(terminal: Terminal, limit: number): void {
    const deadline = terminal.lastInputAt + limit;
    if (this.host.arcade.clock.now() >= deadline) this.dismiss(IDLE);
    else this.timeout.at(deadline, () => this.watchIdleness(terminal, limit));
  }
}

/** A client that does not know its size sends zero. */
function sizeOf({ cols, rows }: { cols: number; rows: number }): Size {
  return { width: cols || SCREEN.width, height: rows || SCREEN.height };
}

function isHuge({ width, height }: Size): boolean {
  return Math.max(width, height) > LARGEST_WINDOW;
}
