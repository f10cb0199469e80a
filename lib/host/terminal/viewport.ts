import { EventEmitter } from 'node:events';
import type { Size } from '../../core/grid';
import { CAPABILITIES, joinMoves, moveTo, TERMINAL_ENTRY, type Capability } from './terminal-entry';
import type { Blessed, Program, Tput } from './engines';

/**
 * The part of the window that a frame covers. It is blessed's output stream, so blessed keeps cells
 * for the frame alone and a larger window costs no more memory.
 */
export class Viewport extends EventEmitter {
  readonly isTTY = true;
  readonly writable = true;
  /** Where its top left cell is in the window. */
  readonly origin = { x: 0, y: 0 };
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
    this.written += joinMoves(text);
  }

  /** What has been written since the last call. */
  take(): string {
    const { written } = this;
    this.written = '';
    return written;
  }
}

export type ViewportProgramClass = new (viewport: Viewport) => Program;

export function defineViewportProgram({ Program, Tput }: Blessed): ViewportProgramClass {
  const shared = new Tput({});
  shared.inject(TERMINAL_ENTRY);
  Object.assign(shared, CAPABILITIES);
  // Otherwise each new program runs `tmux -V`, for a feature that we do not use.
  delete process.env.TMUX;

  return class ViewportProgram extends Program {
    declare readonly output: Viewport;

    /** blessed gets no keys, since it misreads an arrow that is split between two reads. */
    constructor(viewport: Viewport) {
      super({ input: new EventEmitter(), output: viewport });
    }

    /** Shares the entry, and counts the cursor's position from the viewport's corner. */
    override setupTput(): void {
      const { origin } = this.output;
      const tput = Object.create(shared) as Tput & Record<string, Capability>;
      tput.cup = (y, x) => moveTo(origin.x + x, origin.y + y);
      const sender =
        (name: string) =>
        (...parameters: number[]) =>
          this.write(tput[name](...parameters));
      this.tput = tput;
      this.put = Object.fromEntries(Object.keys(CAPABILITIES).map((name) => [name, sender(name)]));
    }
  };
}
