import type { Readable, Writable } from 'node:stream';
import type { Clock } from '../../core/clock';

// Reads and writes a piece at a time, so that one player's flood or long output delays no tick.

/** A few milliseconds' worth of the smallest packets, or of keys to decode. */
const BYTES_A_TURN = 2048;
const CHARACTERS_A_TURN = 16 * 1024;

/**
 * Has `stream` give its data a piece at a time, each in a turn of the event loop of its own. What
 * fits in one piece is given as it comes, whenever `isCheap` says so.
 */
export function readInPieces(stream: Readable, clock: Clock, isCheap = (): boolean => true): void {
  let isBooked = false;
  const isLong = (): boolean => stream.readableLength > BYTES_A_TURN;
  // A stream with a `readable` listener emits `data` only when it is read.
  const read = (): void => {
    isBooked = false;
    try {
      stream.read(isLong() ? BYTES_A_TURN : undefined);
    } finally {
      if (stream.readableLength > 0 && !stream.destroyed) book();
    }
  };
  const book = (): void => {
    isBooked = true;
    clock.soon(read);
  };
  stream.on('readable', () => {
    if (isBooked) return;
    if (isCheap() && !isLong()) read();
    else book();
  });
}

/** A session's output, in order. Long output is encrypted a piece at a time, as the client reads. */
export class Outbox {
  /** Characters that no stream has been given yet. */
  size = 0;
  private readonly waiting: {
    readonly stream: Writable;
    readonly encoding?: 'latin1';
    text: string;
  }[] = [];
  private isBusy = false;
  private onEmpty?: () => void;

  constructor(private readonly clock: Clock) {}

  /** For a frame or an echo, which goes at once unless it has to follow something. */
  send(stream: Writable, text: string): void {
    if (this.isBusy || text.length > CHARACTERS_A_TURN) this.add(stream, text);
    else stream.write(text);
  }

  /** For a command's lines, which share packets. In `latin1`, each character is one byte of a file. */
  add(stream: Writable, text: string, encoding?: 'latin1'): void {
    const last = this.waiting.at(-1);
    if (
      last?.stream === stream &&
      last.encoding === encoding &&
      last.text.length < CHARACTERS_A_TURN
    )
      last.text += text;
    else this.waiting.push({ stream, text, encoding });
    this.size += text.length;
    if (!this.isBusy) this.book();
  }

  whenEmpty(then: () => void): void {
    if (this.isBusy) this.onEmpty = then;
    else then();
  }

  private book(): void {
    this.isBusy = true;
    this.clock.soon(() => this.writePiece());
  }

  private writePiece(): void {
    const [first] = this.waiting;
    // A surrogate pair is kept whole.
    const isSplit = (first.text.codePointAt(CHARACTERS_A_TURN - 1) ?? 0) > 0xffff;
    const piece = first.text.slice(0, CHARACTERS_A_TURN + Number(isSplit));
    first.text = first.text.slice(piece.length);
    this.size -= piece.length;
    if (first.text === '') this.waiting.shift();
    first.stream.write(piece, first.encoding ?? 'utf8', () => {
      if (this.waiting.length > 0) return this.book();
      this.isBusy = false;
      this.onEmpty?.();
    });
  }
}
