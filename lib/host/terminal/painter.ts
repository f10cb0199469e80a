import type { Size } from '../../core/grid';
import type { GlyphSet } from '../../text/ascii';
import type { Frame } from '../../ui/frame';
import { USUAL } from '../../ui/sizes';
import type { ColourCount, Theme } from '../../ui/themes';
import { Cursor } from './cursor';
import { loadEngine, type Blessed, type Engine, type Screen } from './engines';
import {
  Brush,
  defineFrameElement,
  type FrameElement,
  type FrameElementClass,
} from './frame-element';
import { defineViewportProgram, Viewport, type ViewportProgramClass } from './viewport';

interface Classes {
  readonly Screen: Blessed['Screen'];
  readonly ViewportProgram: ViewportProgramClass;
  readonly FrameElement: FrameElementClass;
}

const defined: Partial<Record<Engine, Classes>> = {};

/** Our subclasses extend one engine's classes, so they are defined when it is first used. */
function defineClasses(engine: Engine): Classes {
  const blessed = loadEngine(engine);
  return {
    Screen: blessed.Screen,
    ViewportProgram: defineViewportProgram(blessed),
    FrameElement: defineFrameElement(blessed),
  };
}

/** Draws frames on a blessed screen, and gives the bytes that bring a terminal up to date. */
export class Painter {
  private readonly viewport = new Viewport(USUAL);
  /** Where the frame is in the window. */
  readonly origin = this.viewport.origin;
  private readonly screen: Screen;
  private readonly element: FrameElement;
  private readonly cursor: Cursor;
  private brush?: Brush;
  private isBlank = true;
  private isStale = false;

  constructor(
    engine: Engine,
    private readonly colours: ColourCount,
  ) {
    const { Screen, ViewportProgram, FrameElement } = (defined[engine] ??= defineClasses(engine));
    const program = new ViewportProgram(this.viewport);
    this.screen = new Screen({ program });
    // The viewport gathers a frame's bytes already, and they must not wait for the next turn.
    program.useBuffer = false;
    this.cursor = new Cursor(program.tput);
    this.element = new FrameElement({ parent: this.screen });
  }

  /** Centres the frame in the window, and rests the cursor on its focus: hidden, while it ticks. */
  paint(
    frame: Frame,
    window: Size,
    theme: Theme,
    glyphs: GlyphSet = 'all',
    ticking = false,
  ): string {
    const { viewport, element, origin, cursor } = this;
    const x = Math.max(0, Math.floor((window.width - frame.width) / 2));
    const y = Math.max(0, Math.floor((window.height - frame.height) / 2));
    if (x !== origin.x || y !== origin.y) this.wipe();
    origin.x = x;
    origin.y = y;
    if (theme !== this.brush?.theme || glyphs !== this.brush.glyphs) {
      this.brush = new Brush(theme, this.colours, glyphs);
    }
    element.show(frame, this.brush);
    if (frame.width !== viewport.columns || frame.height !== viewport.rows) {
      element.forget();
      cursor.at = undefined;
      viewport.resize(frame);
    } else if (this.isStale && !this.isBlank) {
      element.forget();
      cursor.at = undefined;
      this.screen.alloc();
    }
    this.isBlank = this.isStale = false;
    this.screen.render();
    return this.withCursor(viewport.take(), frame, window, ticking);
  }

  /** The next frame clears the window and is sent whole. */
  wipe(): void {
    this.isStale = true;
  }

  /** Switches to the alternate screen, which is left blank with the cursor in its corner. */
  enter(): string {
    this.screen.enter();
    this.element.forget();
    this.cursor.reset();
    this.isBlank = true;
    return this.viewport.take();
  }

  leave(): string {
    this.screen.leave();
    return this.viewport.take();
  }

  destroy(): void {
    this.screen.destroy();
  }

  private withCursor(cells: string, { focus }: Frame, window: Size, ticking: boolean): string {
    const { cursor, origin } = this;
    const last = this.element.takeLastChange();
    if (last) {
      const x = last.x + 1;
      // Terminals differ on where it is once a glyph, perhaps a wide one, has reached the edge.
      cursor.at = origin.x + x < window.width - 1 ? { x, y: last.y } : undefined;
    }
    const move = focus ? cursor.moveTo(focus.x, focus.y) : '';
    return focus && !ticking ? cells + move + cursor.show(true) : cursor.show(false) + cells + move;
  }
}
