import { EventEmitter } from 'node:events';
import type { Size } from '../../core/grid';
import { standInFor, type GlyphSet } from '../../text/ascii';
import { styleOfCell, type Frame, type Point } from '../../ui/frame';
import { USUAL } from '../../ui/sizes';
import { cellLookOf, type ColourCount, type Theme } from '../../ui/themes';
import {
  loadEngine,
  type Blessed,
  type Engine,
  type Program,
  type Screen,
  type Tput,
} from './engines';

/**
 * One terminfo entry for every player, with only what all terminals understand. blessed misreads
 * the system's entries and would open a client's TERM as a path. The entries that it ships draw
 * lines in the VT100 set, which PuTTY shows as letters, and limit scrolling to the screen's rows.
 */
const TERMINFO = {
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
};
/** What a screen sends as it enters, clears and leaves. One that the entry lacks sends nothing. */
const CAPABILITIES = 'smcup rmcup civis cnorm clear cup csr keypad_xmit keypad_local'.split(' ');

/** How blessed packs a cell's look into one number. */
const ATTRIBUTE = {
  defaultColour: 0x1ff,
  inkShift: 9,
  flagShift: 18,
  bold: 1,
  underline: 2,
  inverse: 8,
};
const [CURSOR_LEFT, CURSOR_RIGHT] = ['\b', '\x1b[C'];

/** A frame, as one terminal shows it. */
export interface Picture {
  readonly frame: Frame;
  readonly theme: Theme;
  readonly colours: ColourCount;
  readonly glyphs: GlyphSet;
}

export interface Update {
  readonly bytes: string;
  /** The last cell that the bytes draw. */
  readonly last?: Point;
}

/**
 * The one blessed screen of a process, which each terminal borrows for a frame.
 * With a screen for each terminal, 400 ships take half as much CPU again, and 60% more memory.
 */
export class SharedScreen {
  readonly tput: Tput;
  private readonly viewport = new Viewport();
  private readonly screen: Screen;

  constructor(engine: Engine) {
    const blessed = loadEngine(engine);
    this.tput = new blessed.Tput({ forceUnicode: true });
    // A copy, since blessed writes into the entry as it compiles it.
    this.tput.inject(this.tput.compile({ ...TERMINFO }));
    const program = newProgram(blessed, this.tput, this.viewport);
    this.screen = new blessed.Screen({ program });
    // blessed's buffer would hold a frame's bytes until the next turn of the event loop.
    program.useBuffer = false;
  }

  /** Takes a terminal from one picture to another of its size, which differs only in `cells`. */
  update(before: Picture, after: Picture, cells: readonly number[], origin: Point): Update {
    const { viewport } = this;
    viewport.growTo(after.frame);
    // The screen may hold another terminal's cells, so first draw this one's and drop those bytes.
    this.render(before, cells);
    viewport.take();
    viewport.origin = origin;
    const last = this.render(after, cells);
    return { bytes: viewport.take(), last };
  }

  destroy(): void {
    this.screen.destroy();
  }

  /** Gives the last cell that changed. */
  private render(picture: Picture, cells: readonly number[]): Point | undefined {
    const { screen } = this;
    const { width } = picture.frame;
    let last: Point | undefined;
    for (const index of cells) {
      const x = index % width;
      const y = Math.floor(index / width);
      const attributes = attributesAt(picture, index);
      const text = textAt(picture, index);
      const [oldAttributes, oldText] = screen.lines[y][x];
      if (attributes === oldAttributes && text === oldText) continue;
      screen.fillRegion(attributes, text, x, x + 1, y, y + 1);
      last = { x, y };
    }
    screen.render();
    return last;
  }
}

function attributesAt({ frame, theme, colours }: Picture, index: number): number {
  const look = cellLookOf(styleOfCell(frame.cells[index]), theme, colours);
  const flags =
    (look.bold ? ATTRIBUTE.bold : 0) |
    (look.underline ? ATTRIBUTE.underline : 0) |
    (look.inverse ? ATTRIBUTE.inverse : 0);
  return (
    (flags << ATTRIBUTE.flagShift) |
    ((look.ink ?? ATTRIBUTE.defaultColour) << ATTRIBUTE.inkShift) |
    (look.paper ?? ATTRIBUTE.defaultColour)
  );
}

/**
 * Text that moves the cursor exactly one column, also for each half of a wide character. blessed's
 * `fullUnicode` is no use here, since its table of widths is older than ours.
 */
function textAt({ frame, glyphs }: Picture, index: number): string {
  if (frame.isRightHalf(index)) return CURSOR_RIGHT;
  const glyph = frame.glyphAt(index);
  return frame.isRightHalf(index + 1) ? glyph + CURSOR_LEFT : standInFor(glyph, glyphs);
}

/** blessed's output stream. It is as large as the largest frame, however large the windows are. */
class Viewport extends EventEmitter {
  readonly isTTY = true;
  readonly writable = true;
  /** Where its top left cell is in the window. */
  origin: Point = { x: 0, y: 0 };
  columns = USUAL.width;
  rows = USUAL.height;
  private written = '';

  growTo({ width, height }: Size): void {
    if (width <= this.columns && height <= this.rows) return;
    this.columns = Math.max(this.columns, width);
    this.rows = Math.max(this.rows, height);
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

/** A blessed program that uses our terminfo entry, and counts cells from the viewport's corner. */
function newProgram({ Program }: Blessed, tput: Tput, viewport: Viewport): Program {
  const shifted = Object.create(tput) as Tput & Record<string, (...values: number[]) => string>;
  shifted.cup = (y, x) => tput.cup(viewport.origin.y + y, viewport.origin.x + x);

  class ViewportProgram extends Program {
    override setupTput(): void {
      const sender =
        (name: string) =>
        (...values: number[]) =>
          this.write(shifted[name](...values));
      this.tput = shifted;
      this.put = Object.fromEntries(CAPABILITIES.map((name) => [name, sender(name)]));
    }
  }

  // blessed gets no keys, since it misreads an arrow that is split between two reads.
  return new ViewportProgram({ input: new EventEmitter(), output: viewport });
}
