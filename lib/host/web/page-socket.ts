import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { Alarm, type Clock } from '../../core/clock';
import { RateLimiter } from '../../core/rate-limiter';
import { say, type Language, type Phrase, type Words } from '../../text/phrase';
import { answersSoon } from '../server/door';
import { FLOODED, INPUT, WIRE } from '../server/limits';
import type { FromPage, ToPage } from './messages';

const HEARTBEAT_MS = 15_000;
const GOODBYE_MS = 1000;

/** Anyone may write to a socket, so no member of a message can be relied on. */
export type Received = { readonly kind?: FromPage['kind'] } & Readonly<Record<string, unknown>>;

export interface PageListener {
  hear(message: Received): void;
  hearKeys?(bytes: Buffer): void;
  /** It sent too much, and is about to be closed. */
  onFlood?(reason: Phrase): void;
  onClose?(): void;
}

/** One page's WebSocket, held to the limits of an SSH connection. */
export class PageSocket {
  listener?: PageListener;
  language: Language = 'en';
  private readonly alarm: Alarm;
  private readonly input: RateLimiter;
  private wasHeard = true;

  constructor(
    private readonly webSocket: WebSocket,
    socket: Socket,
    /** The player's, which is not the socket's behind a proxy. */
    readonly address: string,
    private readonly clock: Clock,
    readonly log: (line: string) => void,
  ) {
    this.alarm = new Alarm(clock);
    this.input = new RateLimiter(clock, WIRE.burstBytes, WIRE.bytesASecond);
    socket.on('data', ({ length }: Buffer) => this.count(length));
    webSocket
      .on('error', ({ message }) => {
        log(`error: ${message}`);
        this.closeSoon();
      })
      .on('message', (bytes: Buffer, isBinary) => this.receive(bytes, isBinary))
      .on('close', () => {
        this.alarm.cancel();
        this.listener?.onClose?.();
      });
    this.beat();
  }

  get unreadBytes(): number {
    return this.webSocket.bufferedAmount;
  }

  send(message: ToPage | Buffer, onSent?: () => void): void {
    this.webSocket.send(Buffer.isBuffer(message) ? message : JSON.stringify(message), onSent);
  }

  /** Its listener hears no more. */
  close(reason: Words): void {
    this.listener = undefined;
    this.send({ kind: 'goodbye', text: say(reason, this.language) });
    this.webSocket.close();
    this.closeSoon();
  }

  answers(): Promise<boolean> {
    this.webSocket.ping();
    return answersSoon(this.clock, this.webSocket, 'pong');
  }

  private receive(bytes: Buffer, isBinary: boolean): void {
    if (isBinary) return this.listener?.hearKeys?.(bytes);
    const message = parse(bytes.toString());
    if (message.kind === 'ping') this.send({ kind: 'pong' });
    else this.listener?.hear(message);
  }

  private count(bytes: number): void {
    this.wasHeard = true;
    if (
      this.input.spend(Math.max(bytes, INPUT.bytesAPacket)) &&
      this.unreadBytes < WIRE.unreadBytes
    )
      return;
    if (this.webSocket.isPaused) return;
    this.webSocket.pause();
    this.log(`closing: ${FLOODED.en}`);
    this.listener?.onFlood?.(FLOODED);
    this.close(FLOODED);
  }

  /** A browser answers a ping by itself, even in a tab that is out of sight. */
  private beat(): void {
    if (!this.wasHeard) return this.webSocket.terminate();
    this.wasHeard = false;
    this.webSocket.ping();
    this.alarm.after(HEARTBEAT_MS, () => this.beat());
  }

  private closeSoon(): void {
    this.alarm.after(GOODBYE_MS, () => this.webSocket.terminate());
  }
}

function parse(text: string): Received {
  try {
    return Object(JSON.parse(text)) as Received;
  } catch {
    return {};
  }
}
