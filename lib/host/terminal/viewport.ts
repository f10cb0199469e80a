import { EventEmitter } from 'node:events';
import type { Size } from '../../core/grid';
import type { Point } from '../../ui/frame';
import type { Blessed, Program, Tput } from './engines';

/**
 * The part of the window that a frame covers. It is blessed's output stream, so blessed keeps cells
 * for frames alone and a larger window costs no more memory.
 */
export class Viewport extends EventEmitter {
  readonly isTTY = true;
  readonly writable = true;
  /** Where its top left cell is in the window. */
  origin: Point = { x: 0, y: 0 };
  columns: number;
  rows: number;
  private written = '';

  constructor({ width, height }: Size) {
    super();
    this.columns = width;
    this.rows = height;
  }

  resize({ width, height }: Size): void {
    this.columns = width;
    this.rows = height;
    this.emit('resize');
  }

  write(text: string): void {
    this.written += text;
  }

  /** What has been written since the last call. */
  take(): string {
    const { written } = this;
    this.written = '';
    return written;
  }
}

/** What a screen sends as it enters, clears and leaves. One that the entry lacks sends nothing. */
const SENT = 'smcup rmcup civis cnorm clear cup csr keypad_xmit keypad_local'.split(' ');
type Capabilities = Record<string, (...parameters: number[]) => string>;

/** A blessed program that writes to the viewport, and counts cells from its corner. */
export function newViewportProgram({ Program }: Blessed, tput: Tput, viewport: Viewport): Program {
  const placed = Object.create(tput) as Tput & Capabilities;
  placed.cup = (y, x) => tput.cup(viewport.origin.y + y, viewport.origin.x + x);

  class ViewportProgram extends Program {
    override setupTput(): void {
      const sender =
        (name: string) =>
        (...parameters: number[]) =>
          this.write(placed[name](...parameters));
      this.tput = placed;
      this.put = Object.fromEntries(SENT.map((name) => [name, sender(name)]));
    }
  }

  // Otherwise a new program runs `tmux -V`, for a feature that we do not use.
  delete process.env.TMUX;
  // blessed gets no keys, since it misreads an arrow that is split between two reads.
  return new ViewportProgram({ input: new EventEmitter(), output: viewport });
}
