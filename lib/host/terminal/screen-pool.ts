import type { Size } from '../../core/grid';
import { USUAL } from '../../ui/sizes';
import { loadEngine, type Blessed, type Engine, type Tput } from './engines';
import { SharedScreen } from './shared-screen';
import { compileTerminfo } from './terminfo';

/**
 * The few blessed screens that all the terminals of a process share. A screen for each terminal
 * would be most of a server's heap, and collecting its garbage would make ticks late.
 */
export class ScreenPool {
  readonly tput: Tput;
  private readonly blessed: Blessed;
  /** blessed goes over the whole of a changed row, so wide frames have screens of their own. */
  private readonly byWidth = new Map<number, SharedScreen>();

  constructor(engine: Engine) {
    this.blessed = loadEngine(engine);
    this.tput = compileTerminfo(this.blessed);
  }

  screenFor(frame: Size): SharedScreen {
    const width = Math.max(frame.width, USUAL.width);
    const screen =
      this.byWidth.get(width) ??
      new SharedScreen(this.blessed, this.tput, { width, height: frame.height });
    this.byWidth.set(width, screen);
    return screen;
  }

  destroy(): void {
    for (const screen of this.byWidth.values()) screen.destroy();
    this.byWidth.clear();
  }
}
