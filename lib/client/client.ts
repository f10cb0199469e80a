import type { Result } from '../core/result';
import { describeProblem } from '../repository/syntax/problems';
import type { Settings } from '../repository/settings/settings';
import { SETTINGS_FILE } from '../repository/settings/settings-file';
import type { Storage } from '../repository/storage';
import type { Language, Phrase, Words } from '../text/phrase';
import type { Notice } from '../ui/chrome';
import { Frame, SCREEN } from '../ui/frame';
import { drawHints, HELP } from '../ui/hints';
import { keyNamed, nameOf, type Input } from '../ui/input';
import { KeyMap } from '../ui/key-map';
import { TaskScope } from '../core/task-scope';
import { drawSizeNotice, HelpScreen, helpFor } from './help';
import type { Member } from '../arcade/member';
import { begin, type Opening } from './opening';
import { loadPreferences, type Preferences } from './preferences';
import { ScreenStack } from './screen-stack';
import type { ClientOptions } from './client-options';

/** One player's time with the program: input in, frames out. */
export class Client {
  readonly screens = new ScreenStack(() => this.redraw());
  readonly tasks: TaskScope;
  readonly storage: Storage;
  readonly member?: Member;
  settings: Preferences;
  keys: KeyMap;
  /** For the message line of whichever menu is up, or of the game about to open. */
  notice?: Notice;
  private readonly frame: Frame;
  private readonly unsaved: Words[] = [];
  private paintIsDue = false;
  private stalled = false;
  private ended = false;

  constructor(private readonly options: ClientOptions) {
    this.tasks = new TaskScope(options.clock, (error) => this.end(error));
    this.storage = options.storage;
    this.member = options.member;
    this.frame = new Frame(SCREEN.width, SCREEN.height, options.ascii);
    const { preferences, problems } = loadPreferences(options);
    this.settings = preferences;
    this.keys = new KeyMap(preferences.keys);
    this.notice = problems[0] && {
      text: describeProblem(SETTINGS_FILE, problems[0]),
      tone: 'warning',
    };
    this.resized();
  }

  get language(): Language {
    return this.settings.language;
  }

  entropy(): number {
    return this.options.entropy();
  }

  open(opening: Opening): void {
    begin(this, opening);
  }

  receive(input: Input): void {
    this.tasks.guard(() => {
      const name = nameOf(input);
      const wasTicking = this.screens.top?.ticking;
      if (name === 'ctrl-c') return this.end();
      if (name === 'ctrl-l') this.options.display.wipe();
      else if (this.fits && !this.stalled) this.deliver(input);
      const nextTickDraws = wasTicking && this.screens.top?.ticking;
      if (!nextTickDraws) this.redraw();
    });
  }

  resized(): void {
    this.tasks.guard(() => this.screens.suspend(this.stalled || !this.fits));
  }

  /** While the link is stalled, or the process stopped, games pause and keys do not count. */
  setStalled(stalled: boolean): void {
    this.stalled = stalled;
    this.resized();
  }

  /** However often it is asked for, one frame is drawn, once the present event has been handled. */
  redraw(): void {
    if (this.paintIsDue) return;
    this.paintIsDue = true;
    void Promise.resolve().then(() => {
      this.paintIsDue = false;
      this.tasks.guard(() => this.paint());
    });
  }

  /** Takes effect at once, and is kept in Ajustes.txt. */
  changeSettings(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    this.keys = new KeyMap(this.settings.keys);
    this.tasks.await(this.storage.settings.update(change, this.language), (written) => {
      if (!written.ok) this.notice = { text: written.error, tone: 'bad' };
      this.redraw();
    });
  }

  /** For a game's last write. If it fails, the player hears of it even if the visit has ended. */
  awaitLastWrite(write: Promise<Result<void, Phrase>>): void {
    const report = (written: Result<void, Phrase>): void => {
      if (written.ok) return;
      if (this.ended) this.unsaved.push(written.error);
      this.notice = { text: written.error, tone: 'bad' };
      this.redraw();
    };
    this.tasks.await(write.then(report));
  }

  /** Closing the screens autosaves the game, so every way out goes through here. */
  end(error?: unknown): void {
    if (this.ended) return;
    this.ended = true;
    this.tasks.stop();
    let cause = error;
    try {
      this.screens.clear();
    } catch (closingError) {
      cause ??= closingError;
    }
    this.member?.leave();
    this.options.onEnd({ error: cause, unsaved: this.tasks.idle().then(() => this.unsaved) });
  }

  private get fits(): boolean {
    const { width, height } = this.options.display.size;
    return width >= SCREEN.width && height >= SCREEN.height;
  }

  private deliver(input: Input): void {
    const { top } = this.screens;
    const action = input.kind === 'press' ? this.frame.actionAt(input.x, input.y) : undefined;
    if (!top) return;
    if (input.kind === 'key' || action) {
      this.notice = undefined;
      // What was clickable may be gone by now; the next frame says what is.
      this.frame.forgetHotspots();
    }
    if (action) action();
    else if (nameOf(input) !== '?' || top instanceof HelpScreen) {
      top.update(input.kind === 'key' ? this.keys.translate(input) : input);
    } else this.screens.push(new HelpScreen(this, helpFor(this, top)));
  }

  private paint(): void {
    const { display, ascii } = this.options;
    const { top } = this.screens;
    if (!top) return;
    const frame = this.fits ? this.frame : drawSizeNotice(display.size, this.language, ascii);
    if (frame === this.frame) {
      frame.clear();
      frame.language = this.language;
      this.screens.draw(frame);
      const hints = top instanceof HelpScreen ? top.hints() : [...top.hints(), HELP];
      drawHints(frame, hints, (key) => this.deliver(keyNamed(key)));
    }
    const { theme, mouse } = this.settings;
    display.show(frame, { theme, mouse, ticking: top.ticking ?? false });
  }
}
