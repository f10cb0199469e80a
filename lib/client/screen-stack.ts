import type { Size } from '../core/grid';
import type { Frame } from '../ui/frame';
import type { Screen } from '../ui/screen';
import { usualSize } from '../ui/sizes';

/** The screens of one client. Only the top one takes keys, and only it can be active. */
export class ScreenStack {
  private readonly screens: Screen[] = [];
  private active?: Screen;
  private suspended = false;
  /** Whether the screens are suspended by a stalled link, which is not the player's fault. */
  isStalled = false;
  /** Called after the current event, when `loading` has fallen to 0. */
  onLoaded?: () => void;
  /** How many keys and taps there have been. */
  inputs = 0;
  /** Set to ring the terminal's bell with the next frame. */
  isBellDue = false;
  private reads = 0;

  /** `redraw` asks for a frame. Any change to the stack does so by itself. */
  constructor(readonly redraw: () => void) {}

  /** How many loads are in progress. Typed keys wait until there are none. */
  get loading(): number {
    return this.reads;
  }

  set loading(count: number) {
    this.reads = count;
    if (count === 0) queueMicrotask(() => this.onLoaded?.());
  }

  get top(): Screen | undefined {
    return this.screens.at(-1);
  }

  has(screen: Screen): boolean {
    return this.screens.includes(screen);
  }

  isHome(screen: Screen): boolean {
    return this.screens[0] === screen;
  }

  push(screen: Screen): void {
    this.screens.push(screen);
    this.settle();
  }

  /** Takes off `screen`, if it is still there, and whatever covers it. */
  remove(screen: Screen): void {
    if (this.has(screen)) this.keep(this.screens.indexOf(screen));
  }

  /** Takes off whatever covers `screen`. */
  uncover(screen: Screen): void {
    if (this.has(screen)) this.keep(this.screens.indexOf(screen) + 1);
  }

  /** Back to the main menu, which is always at the bottom. */
  home(): void {
    this.keep(1);
  }

  /** Back to the screen over which a game is played. */
  backForGame(): void {
    this.keep(
      1 +
        Math.max(
          0,
          this.screens.findLastIndex((one) => one.staysUnderGames),
        ),
    );
  }

  clear(): void {
    this.keep(0);
  }

  /** While suspended no screen is active, so games pause. */
  suspend(suspended: boolean, isStalled: boolean): void {
    this.isStalled = isStalled;
    this.suspended = suspended;
    this.settle();
  }

  sizeIn(window: Size): Size {
    return this.screens[this.base].sizeIn?.(window) ?? usualSize(window);
  }

  draw(frame: Frame): void {
    for (const screen of this.screens.slice(this.base)) {
      if (screen.overlay === 'dialog') frame.fade();
      frame.forgetHotspots();
      frame.focus = undefined;
      screen.draw(frame);
    }
  }

  /** The index of the lowest visible screen. */
  private get base(): number {
    return Math.max(
      0,
      this.screens.findLastIndex((screen) => !screen.overlay),
    );
  }

  private keep(count: number): void {
    const removed = this.screens.splice(count).reverse();
    this.settle();
    for (const screen of removed) screen.close?.();
  }

  private settle(): void {
    const previous = this.active;
    this.active = this.suspended ? undefined : this.top;
    if (previous !== this.active) {
      previous?.setActive?.(false);
      this.active?.setActive?.(true);
    }
    this.redraw();
  }
}
