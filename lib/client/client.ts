import { TaskScope } from '../core/task-scope';
import type { PlayerRecord } from '../session/record';
import type { Phrase, Words } from '../text/phrase';
import { Frame } from '../ui/frame';
import { drawHints, HELP, keyLabel, type Hint } from '../ui/hints';
import { keyNamed, nameOf, type Input } from '../ui/input';
import type { Page } from '../ui/page';
import type { Screen } from '../ui/screen';
import { holds, isNarrow, SMALLEST, USUAL } from '../ui/sizes';
import type { ClientOptions } from './client-options';
import { drawSizeNotice, generalHelp, HelpScreen } from './help';
import { MessageLine } from './message-line';
import { NewsLine, TALK_KEY } from './news-line';
import type { Opening } from './opening';
import { PlayerSettings } from './player-settings';
import { openRecord } from './record/open-record';
import { freshShareLines } from './record/share';
import { Router } from './router';
import { ScreenStack } from './screen-stack';

/** Beside the screen, in a window that has the columns for it. */
const ASIDE_WIDTH = 28;

/** One player's side of the program: input in, frames out. */
export class Client {
  readonly screens = new ScreenStack(() => this.redraw());
  readonly tasks: TaskScope;
  readonly settings: PlayerSettings;
  private readonly messages: MessageLine;
  private readonly news: NewsLine;
  private readonly record: PlayerRecord;
  private readonly router: Router;
  private frame: Frame;
  private readonly unsaved: Words[] = [];
  private wideFrame?: Frame;
  private paintIsDue = false;
  private stalled = false;
  private ended = false;

  constructor(private readonly options: ClientOptions) {
    const { screens } = this;
    const { catalog, storage, member, entropy } = options;
    const tasks = new TaskScope(options.clock, (error) => this.end(error));
    const messages = new MessageLine(tasks, screens.redraw);
    const settings = new PlayerSettings(options, tasks, messages, screens.redraw);
    const news = new NewsLine(tasks, () => screens.top?.ticking || this.redraw());
    const reportUnsaved = (cause: Phrase): void => this.reportUnsaved(cause);
    this.tasks = tasks;
    this.messages = messages;
    this.news = news;
    this.settings = settings;
    this.record = openRecord({ storage, catalog, tasks, settings, member });
    this.frame = new Frame(USUAL.width, USUAL.height, options.ascii);
    this.router = new Router(
      {
        screens,
        tasks,
        messages,
        news,
        settings,
        catalog,
        storage,
        record: this.record,
        member,
        entropy,
        reportUnsaved,
      },
      () => this.end(),
    );
    this.resized();
  }

  open(opening: Opening): void {
    this.tasks.guard(() => this.router.open(opening));
  }

  receive(input: Input): void {
    this.tasks.guard(() => {
      const name = nameOf(input);
      const wasTicking = this.screens.top?.ticking;
      // Unlike a dropped link, this stops a flight by choice.
      if (name === 'ctrl-c' && wasTicking) this.screens.suspend(true, false);
      if (name === 'ctrl-c' || (name === 'q' && !this.fits)) return this.end();
      if (name === 'ctrl-l') this.options.display.wipe();
      else if (this.fits && !this.stalled) this.deliver(input);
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

  /** However often it is asked for, one frame is drawn, once the present event has been handled. */
  redraw(): void {
    if (this.paintIsDue) return;
    this.paintIsDue = true;
    void Promise.resolve().then(() => {
      this.paintIsDue = false;
      this.tasks.guard(() => this.paint());
    });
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
    this.options.member?.leave();
    const unsaved = this.tasks.idle().then(() => this.unsaved);
    const shareLines = freshShareLines(this.record).map((line) => this.frame.say(line));
    this.options.onEnd({ error: cause, unsaved, shareLines });
  }

  private get fits(): boolean {
    return holds(this.options.display.size, SMALLEST);
  }

  private reportUnsaved(cause: Phrase): void {
    if (this.ended) this.unsaved.push(cause);
    this.messages.notice = { text: cause, tone: 'bad' };
    this.redraw();
  }

  private helpFor(screen: Screen): Page {
    return screen.help?.() ?? generalHelp({ ...this.options, settings: this.settings }, screen);
  }

  private deliver(input: Input): void {
    const { top } = this.screens;
    const action = input.kind === 'press' ? this.frame.actionAt(input.x, input.y) : undefined;
    if (!top) return;
    const { hasField } = top;
    if (input.kind === 'key' || action) {
      this.messages.notice = undefined;
      // What was clickable may be gone by now; the next frame says what is.
      this.frame.forgetHotspots();
    }
    if (action) action();
    else if (top.takesText) top.update(input);
    else if (nameOf(input) === TALK_KEY && this.news.offer) this.news.offer.open();
    else if (nameOf(input) !== '?' || top instanceof HelpScreen) {
      const { keys } = this.settings;
      const meant = input.kind === 'key' ? keys.translate(input) : input;
      const isBack = !hasField && meant.kind === 'key' && meant.name === keys.backLetter;
      top.update(isBack ? keyNamed('escape') : meant);
    } else this.screens.push(new HelpScreen(this.screens, this.helpFor(top)));
  }

  private paint(): void {
    const { display, ascii } = this.options;
    const { top } = this.screens;
    if (!top) return;
    const frame = this.fits
      ? this.withAside(this.draw(top))
      : drawSizeNotice(display.size, this.settings.language, ascii);
    const { theme, mouse } = this.settings.values;
    display.show(frame, { theme, mouse: mouse && !top.freesMouse, ticking: top.ticking ?? false });
  }

  private draw(top: Screen): Frame {
    const { width, height } = this.screens.sizeIn(this.options.display.size);
    if (width !== this.frame.width || height !== this.frame.height)
      this.frame = new Frame(width, height, this.options.ascii);
    const { frame, news } = this;
    const { keys, language } = this.settings;
    frame.clear();
    frame.language = language;
    this.screens.draw(frame);
    if (news.draw(frame, this.messages.notice !== undefined)) return frame;
    const hints = top instanceof HelpScreen || top.takesText ? top.hints() : [...top.hints(), HELP];
    const shown = hints.map(([key, does]): Hint => [keys.inOwnLetters(key), does]);
    const usesLetters = isNarrow(frame) && !top.takesText && !top.hasField;
    const labelOf = (key: string): Words =>
      (usesLetters ? keys.letterFor(key) : undefined) ?? keyLabel(key);
    drawHints(frame, shown, (key) => this.deliver(keyNamed(key)), labelOf);
    return frame;
  }

  private withAside(frame: Frame): Frame {
    const width = frame.width + ASIDE_WIDTH;
    if (!frame.aside || this.options.display.size.width < width) return frame;
    if (this.wideFrame?.width !== width || this.wideFrame.height !== frame.height)
      this.wideFrame = new Frame(width, frame.height, frame.ascii);
    const wide = this.wideFrame;
    wide.clear();
    wide.language = frame.language;
    wide.paste(frame);
    frame.aside(wide, { x: frame.width, y: 0, width: ASIDE_WIDTH, height: frame.height - 1 });
    return wide;
  }
}
