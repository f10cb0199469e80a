import type { Writable } from 'node:stream';
import type { Clock } from '../../core/clock';

/** In characters. */
const PIECE = 16 * 1024;

/** A session's output, in order. Much of it is encrypted a piece at a time, as the client reads. */
export class Outbox {
  /** Characters that no stream has been given yet. */
  size = 0;
  private readonly waiting: { readonly stream: Writable; text: string }[] = [];
  private isBusy = false;
  private onEmpty?: () => void;

  constructor(private readonly clock: Clock) {}

  /** For a frame or an echo, which goes at once unless it has to follow something. */
  send(stream: Writable, text: string): void {
    if (this.isBusy || text.length > PIECE) this.add(stream, text);
    else stream.write(text);
  }

  /** For a command's lines, which share packets. */
  add(stream: Writable, text: string): void {
    const last = this.waiting.at(-1);
    if (last?.stream === stream && last.text.length < PIECE) last.text += text;
    else this.waiting.push({ stream, text });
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
    // Never between the two halves of a character.
    const isSplit = (first.text.codePointAt(PIECE - 1) ?? 0) > 0xffff;
    const piece = first.text.slice(0, PIECE + Number(isSplit));
    first.text = first.text.slice(piece.length);
    this.size -= piece.length;
    if (first.text === '') this.waiting.shift();
    first.stream.write(piece, () => {
      if (this.waiting.length > 0) return this.book();
      this.isBusy = false;
      this.onEmpty?.();
    });
  }
}
