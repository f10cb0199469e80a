import { TaskScope } from '../core/task-scope';
import { renameOldBests } from '../session/level-bests';
import type { PlayerRecord } from '../session/record/player-record';
import { toAscii } from '../text/ascii';
import { say, type Phrase, type Words } from '../text/phrase';
import type { Say } from '../ui/outline';
import type { ClientOptions } from './client-options';
import { MessageLine } from './message-line';
import { NewsLine } from './news-line';
import type { Opening } from './opening';
import { freshShareLines } from './play/share';
import { PlayerSettings } from './player-settings';
import { openRecord } from './record/open-record';
import { Router } from './router';
import { ScreenStack } from './screen-stack';

/** One player's side of the program. `FrameClient` draws its screens, and `PlainClient` tells them. */
export abstract class Client<Options extends ClientOptions = ClientOptions> {
  readonly screens = new ScreenStack(() => this.redraw());
  readonly tasks: TaskScope;
  readonly settings: PlayerSettings;
  protected readonly messages: MessageLine;
  protected readonly news: NewsLine;
  protected hasEnded = false;
  private readonly record: PlayerRecord;
  private readonly router: Router;
  private readonly unsaved: Words[] = [];
  private partingLines: readonly Words[] = [];
  private isRedrawDue = false;

  /** Plain mode passes `say`, so that notices and moves are spoken as they happen. */
  constructor(
    protected readonly options: Options,
    say?: Say,
  ) {
    const { screens } = this;
    const { catalog, storage, member, browser, entropy } = options;
    const tasks = new TaskScope(options.clock, (error) => this.end(error), storage.workers);
    const messages = new MessageLine(tasks, screens.redraw, say);
    const settings = new PlayerSettings(options, tasks, messages, screens.redraw);
    const news = new NewsLine(tasks, () => screens.top?.ticking || this.redraw(), say);
    const record = openRecord({ storage, catalog, tasks, settings, member });
    const reportUnsaved = (cause: Phrase): void => this.reportUnsaved(cause);
    const leaveInTerminal = (lines: readonly Words[]): void => void (this.partingLines = lines);
    this.tasks = tasks;
    this.messages = messages;
    this.news = news;
    this.settings = settings;
    this.record = record;
    const parts = { screens, tasks, messages, news, settings, record, catalog, storage, member };
    this.router = new Router(
      {
        ...parts,
        browser,
        entropy,
        reportUnsaved,
        leaveInTerminal,
        say: say ?? (() => undefined),
        isPlain: !!say,
      },
      () => this.end(),
    );
  }

  open(opening: Opening): void {
    this.tasks.guard(() => {
      renameOldBests(this.options.storage.bests, this.options.catalog, this.tasks.workers);
      this.router.open(opening);
    });
  }

  /** Schedules one frame after the current event, however often it is called. */
  redraw(): void {
    if (this.isRedrawDue) return;
    this.isRedrawDue = true;
    void Promise.resolve().then(() => this.showIfDue());
  }

  showIfDue(): void {
    if (!this.isRedrawDue) return;
    this.isRedrawDue = false;
    this.tasks.guard(() => this.show());
  }

  /** Ends the visit. A game counts this as the player's own stop, unlike a dropped link. */
  quit(): void {
    this.tasks.guard(() => this.screens.suspend(true, false));
    this.end();
  }

  /** Closing the screens autosaves the game, so every way out goes through here. */
  end(error?: unknown): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.tasks.stop();
    let cause = error;
    try {
      this.screens.clear();
    } catch (closingError) {
      cause ??= closingError;
    }
    this.options.member?.leave();
    const unsaved = this.tasks.idle().then(() => this.unsaved);
    const shareLines = [...freshShareLines(this.record), ...this.partingLines].map((line) =>
      this.textOf(line),
    );
    this.options.onEnd({ error: cause, unsaved, shareLines });
  }

  protected abstract show(): void;

  protected textOf(words: Words): string {
    const text = say(words, this.settings.language);
    return this.options.ascii ? toAscii(text) : text;
  }

  private reportUnsaved(cause: Phrase): void {
    if (this.hasEnded) this.unsaved.push(cause);
    else this.messages.notice = { text: cause, tone: 'bad' };
    this.redraw();
  }
}
