import type { Cancel } from '../../core/clock';
import type { Day } from '../../session/record/player-record';
import { phrase, type Phrase } from '../../text/phrase';
import type { Frame, Span } from '../../ui/frame';
import { BOLD, Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { describeStreak, describeToday } from '../text/dailies';
import { DAILY_GAMES } from '../text/titles';

/** The main menu's line: which of today's games are done, and the streak. */
export class TodayLine {
  private day: Day = { dailies: [], streak: 0 };
  private date?: string;
  private hasCaughtUp = false;
  private stopCatchingUp?: Cancel;

  constructor(
    private readonly context: Pick<
      ClientContext,
      'record' | 'catalog' | 'tasks' | 'screens' | 'navigator'
    >,
  ) {}

  refresh(): void {
    this.date = undefined;
  }

  /** Reads the tables after the first frame, so that the menu does not wait for them. */
  setActive(isActive: boolean): void {
    const { record, tasks, screens } = this.context;
    this.stopCatchingUp?.();
    if (!isActive || this.hasCaughtUp) return;
    this.stopCatchingUp = tasks.soon(() => {
      this.hasCaughtUp = true;
      tasks.await(record.startIfBehind(), (isChanged) => {
        if (!isChanged) return;
        this.refresh();
        screens.redraw();
      });
    });
  }

  /** One row, or two where that is too long. */
  rows(frame: Frame): Span[][] {
    const { catalog } = this.context;
    const { dailies, streak } = this.current();
    const games = catalog.games.map((game, index): Span => {
      const gap = index > 0 ? '  ' : '';
      return dailies.some(({ mode }) => mode.game === game)
        ? [phrase`${gap}[✓] ${game.keyword}`, catalog.uiOfGame(game).ink | BOLD]
        : [phrase`${gap}[ ] ${game.keyword}`, Look.quiet];
    });
    const run: Span[] = streak > 0 ? [[phrase`   ${describeStreak(streak)}`, Look.text]] : [];
    const whole: Span[] = [[phrase`${DAILY_GAMES}:  `, Look.quiet], ...games, ...run];
    if (frame.measure(whole) <= frame.width) return [whole];
    return [[[DAILY_GAMES, Look.quiet], ...run], games];
  }

  draw(frame: Frame, y: number, rows: readonly Span[][]): void {
    rows.forEach((spans, row) => frame.centre(y + row, spans));
    const area = { x: 0, y, width: frame.width, height: rows.length };
    frame.onClick(area, () => this.context.navigator.showToday());
  }

  describe(): Phrase[] {
    const { dailies, streak } = this.current();
    const run = streak > 0 ? [describeStreak(streak)] : [];
    return [describeToday(this.context.catalog.games, dailies), ...run];
  }

  private current(): Day {
    const { record } = this.context;
    // The menu may have been left open overnight.
    if (this.date !== record.today) [this.date, this.day] = [record.today, record.day()];
    return this.day;
  }
}
