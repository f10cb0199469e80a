import type { GlyphSet } from '../../text/ascii';
import type { Theme } from '../../ui/themes';
import type { Answer } from './key-sequences';

const BACKGROUND_REQUEST = '\x1b]11;?\x1b\\';
const CURSOR_REQUEST = '\x1b[6n';
const SYNCHRONIZED_OUTPUT_REQUEST = '\x1b[?2026$p';
const ERASE_LINE = '\r\x1b[K';
/** With this mode on and the mouse off, the wheel sends arrows, which would steer. */
const ALTERNATE_SCROLL = {
  request: '\x1b[?1007$p',
  save: '\x1b[?1007s',
  restore: '\x1b[?1007r',
  on: '\x1b[?1007h',
  off: '\x1b[?1007l',
};
/** Of "ambiguous" width: terminals set up for Chinese, Japanese or Korean give each two columns. */
const SAMPLE = '─○é';
/** How much red, green and blue add to a colour's brightness. */
const BRIGHTNESS = [0.299, 0.587, 0.114];

/**
 * Asks the terminal what its environment does not tell. The questions go with the first frame, which
 * does not wait for the answers. A terminal need not answer any of them.
 */
export class TerminalQueries {
  canSynchronize = false;
  private background: Theme = 'auto';
  private scrollWasOn = false;
  private awaitsCursor = false;
  /** The Linux console is black, and would print some of the questions. */
  private readonly isConsole: boolean;

  constructor(public glyphs: GlyphSet) {
    this.isConsole = glyphs === 'console';
    if (this.isConsole) this.background = 'dark';
  }

  /** The theme to draw with. It stays `auto` while the background is unknown. */
  themeFor(chosen: Theme): Theme {
    return chosen === 'auto' ? this.background : chosen;
  }

  /** To send on a blank screen. Whatever a terminal prints of them is erased at once. */
  questions(ascii: boolean): string {
    if (this.isConsole) return '';
    this.awaitsCursor = !ascii;
    const { request, save, off } = ALTERNATE_SCROLL;
    const widths = ascii ? '' : SAMPLE + CURSOR_REQUEST;
    const modes = SYNCHRONIZED_OUTPUT_REQUEST + request + save + off;
    return widths + BACKGROUND_REQUEST + modes + ERASE_LINE;
  }

  /** Puts alternate scroll back. Some terminals can save a mode, and others can only report it. */
  undo(): string {
    if (this.isConsole) return '';
    return this.scrollWasOn ? ALTERNATE_SCROLL.on : ALTERNATE_SCROLL.restore;
  }

  hear(answer: Answer): void {
    if (answer.about === 'background') {
      const brightness = answer.rgb.reduce((sum, level, at) => sum + level * BRIGHTNESS[at], 0);
      this.background = brightness > 0.5 ? 'light' : 'dark';
    } else if (answer.about === 'alternate-scroll') {
      this.scrollWasOn = answer.isOn;
    } else if (answer.about === 'synchronized-output') {
      this.canSynchronize = true;
    } else if (answer.about === 'cursor' && this.awaitsCursor) {
      // Only the first counts, since F3 with a modifier looks the same.
      this.awaitsCursor = false;
      this.glyphs = answer.column > SAMPLE.length ? 'narrow' : 'all';
    }
  }
}
