import type { Size } from '../core/grid';
import { Frame } from '../ui/frame';
import { drawHints, HELP, type Hint } from '../ui/hints';
import { keyNamed, nameOf, type Input, type Key } from '../ui/input';
import { deliver, hintsOf, type Screen } from '../ui/screen';
import { ASIDE_WIDTH, holds, isPhone, SMALLEST } from '../ui/sizes';
import { Client } from './client';
import type { FrameClientOptions } from './client-options';
import { drawSizeNotice, generalHelp, HelpScreen } from './help';
import { TALK_KEY } from './news-line';

/** A client on a full screen: keys and clicks in, frames out. */
export class FrameClient extends Client<FrameClientOptions> {
  private frame?: Frame;
  private wideFrame?: Frame;
  private hints: readonly Hint[] = [];
  private stalled = false;

  constructor(options: FrameClientOptions) {
    super(options);
    this.resized();
  }

  receive(input: Input): void {
    this.tasks.guard(() => {
      const name = nameOf(input);
      const wasTicking = this.screens.top?.ticking;
      if (name === 'ctrl-c' || (name === 'q' && !this.fits)) return this.quit();
      if (name === 'ctrl-l') this.options.display.wipe();
      else if (this.fits && !this.stalled) this.take(input);
      const nextTickDraws = wasTicking && this.screens.top?.ticking;
      if (!nextTickDraws) this.redraw();
    });
  }

  resized(): void {
    this.tasks.guard(() => this.screens.suspend(this.stalled || !this.fits, this.stalled));
  }

  /** While the link is stalled, or the process stopped, games pause and keys do not count. */
  setStalled(stalled: boolean): void {
    this.stalled = stalled;
    this.resized();
  }

  protected show(): void {
    const { display, ascii } = this.options;
    const { top } = this.screens;
    if (!top) return;
    const frame = this.fits
      ? this.withAside(this.draw(top))
      : drawSizeNotice(display.size, this.settings.language, ascii);
    const { theme, mouse } = this.settings.values;
    display.show(frame, {
      theme,
      // While the mouse is reported, Termux keeps its keyboard down.
      mouse: mouse && !top.freesMouse && !top.hasField,
      ticking: top.ticking ?? false,
      rings: this.screens.isBellDue,
      hints: this.hints,
      hasField: top.hasField ?? false,
    });
    this.screens.isBellDue = false;
  }

  private get fits(): boolean {
    return holds(this.options.display.size, SMALLEST);
  }

  private take(input: Input): void {
    const { top } = this.screens;
    const action = input.kind === 'press' ? this.frame?.actionAt(input.x, input.y) : undefined;
    if (!top) return;
    this.news.dropWarning();
    if (input.kind === 'key' || input.kind === 'press') this.screens.inputs++;
    if (input.kind === 'key' || action) {
      this.messages.notice = undefined;
      // The click targets may be stale now. The next frame registers new ones.
      this.frame?.forgetHotspots();
    }
    if (action) action();
    else if (top.takesText || input.kind !== 'key') deliver(top, input);
    else if (input.name === TALK_KEY && this.news.offer) this.news.offer.open();
    else if (input.name === '?' && !(top instanceof HelpScreen)) this.showHelp(top);
    else deliver(top, this.meaningOf(input, top));
  }

  private meaningOf(key: Key, { hasField }: Screen): Key {
    const { keys } = this.settings;
    const meant = keys.translate(key);
    return !hasField && meant.name === keys.backLetter ? keyNamed('escape') : meant;
  }

  private showHelp(screen: Screen): void {
    const { screens, settings } = this;
    const page = screen.help?.() ?? generalHelp({ ...this.options, settings }, screen);
    const { showsSprites } = this.frame ?? {};
    screens.push(
      new HelpScreen(screens, { ...page, showsSprites }, settings.keys, (key) => this.press(key)),
    );
  }

  private readonly press = (key: string): void => this.take(keyNamed(key));

  private draw(top: Screen): Frame {
    const { keys } = this.settings;
    const frame = this.blank(this.frame, this.screens.sizeIn(this.options.display.size));
    this.frame = frame;
    this.screens.draw(frame);
    const offersHelp = !(top instanceof HelpScreen || top.takesText);
    const hints = hintsOf([...top.actions(), offersHelp && HELP], keys);
    const shown = hints.map(([key, does]): Hint => [keys.inOwnLetters(key), does]);
    this.hints = shown;
    if (this.news.draw(frame, this.messages.notice !== undefined)) return frame;
    const usesLetters = isPhone(frame) && !top.takesText && !top.hasField && !this.options.browser;
    drawHints(
      frame,
      shown.filter(([, does]) => does !== ''),
      this.press,
      usesLetters ? (key) => keys.phoneLabel(key) : undefined,
    );
    return frame;
  }

  private withAside(frame: Frame): Frame {
    if (!frame.aside) return frame;
    const { width, height } = frame;
    if (this.options.display.size.width < width + ASIDE_WIDTH) return frame;
    const wide = this.blank(this.wideFrame, { width: width + ASIDE_WIDTH, height });
    this.wideFrame = wide;
    wide.paste(frame);
    wide.focus = frame.focus;
    frame.aside(wide, { x: width, y: 0, width: ASIDE_WIDTH, height: height - 1 });
    return wide;
  }

  /** Reuses the last frame while the size is unchanged. */
  private blank(last: Frame | undefined, { width, height }: Size): Frame {
    const isSame = last?.width === width && last.height === height;
    const frame = isSame ? last : new Frame(width, height, this.options.ascii);
    frame.clear();
    const { display, ascii } = this.options;
    frame.language = this.settings.language;
    frame.hasPixels = display.hasPixels && !ascii && this.settings.values.theme !== 'mono';
    return frame;
  }
}
