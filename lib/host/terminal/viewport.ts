import { EventEmitter } from 'node:events';
import type { Size } from '../../core/grid';
import type { Blessed, Program, Tput } from './engines';
import { joinMoves } from './join-moves';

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

/**
 * One terminfo entry for every player, with only what all terminals understand. blessed misreads
 * the system's entries and would open a client's TERM as a path. The entries that it ships draw
 * lines in the VT100 set, which PuTTY shows as letters, and limit scrolling to the screen's rows.
 */
const terminfo = (): object => ({
  name: 'games',
  names: ['games'],
  bools: {},
  // The theme has already chosen colours that the player's terminal has.
  numbers: { max_colors: 256 },
  strings: {
    enter_ca_mode: '\x1b[?1049h',
    exit_ca_mode: '\x1b[?1049l',
    cursor_invisible: '\x1b[?25l',
    cursor_normal: '\x1b[?25h',
    clear_screen: '\x1b[m\x1b[H\x1b[2J',
    cursor_address: '\x1b[%i%p1%d;%p2%dH',
    parm_left_cursor: '\x1b[%p1%dD',
    parm_right_cursor: '\x1b[%p1%dC',
  },
});

/** What a screen sends as it enters, clears and leaves. One that the entry lacks sends nothing. */
const SENT = 'smcup rmcup civis cnorm clear cup csr keypad_xmit keypad_local'.split(' ');
type Capabilities = Record<string, (...parameters: number[]) => string>;

export type ViewportProgramClass = new (viewport: Viewport) => Program;

export function defineViewportProgram({ Program, Tput }: Blessed): ViewportProgramClass {
  const shared = new Tput({ forceUnicode: true });
  shared.inject(shared.compile(terminfo()));
  // Otherwise each new program runs `tmux -V`, for a feature that we do not use.
  delete process.env.TMUX;

  return class ViewportProgram extends Program {
    declare readonly output: Viewport;

    /** blessed gets no keys, since it misreads an arrow that is split between two reads. */
    constructor(viewport: Viewport) {
      super({ input: new EventEmitter(), output: viewport });
    }

    /** Shares the compiled entry, and counts the cursor's position from the viewport's corner. */
    override setupTput(): void {
      const { origin } = this.output;
      const tput = Object.create(shared) as Tput & Capabilities;
      tput.cup = (y, x) => shared.cup(origin.y + y, origin.x + x);
      const sender =
        (name: string) =>
        (...parameters: number[]) =>
          this.write(tput[name](...parameters));
      this.tput = tput;
      this.put = Object.fromEntries(SENT.map((name) => [name, sender(name)]));
    }
  };
}
