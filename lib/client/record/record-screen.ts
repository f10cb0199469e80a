import type { Cancel } from '../../core/clock';
import { clamp, cycle } from '../../core/lists';
import { fullTitleOf, isClassic } from '../../games/mode';
import { countMedals } from '../../session/medal-count';
import type { WholeRecord } from '../../session/record/summary';
import { both, joined, phrase, type Words } from '../../text/phrase';
import {
  bodyOf,
  drawHeader,
  drawMessage,
  drawPanel,
  messageArea,
  type Notice,
} from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import { BACK, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { Menu } from '../../ui/menu';
import type { Outline } from '../../ui/outline';
import type { Screen } from '../../ui/screen';
import { isNarrow } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { drawCalendar, monthOf, monthTitle } from './calendar';
import { READING } from '../menus/waiting';
import { drawChart } from './chart';
import { drawModes, drawSummary, type Figures, type ModeItem } from './figures';
import { recordPages, type Part, type RecordPage } from './record-layout';
import { outlineRecord } from './record-outline';
import { shareHint, shareLines, ShareScreen } from './share';
import { DAILY_GAMES, RECORD } from './today';

type Needs = Pick<
  ClientContext,
  'screens' | 'tasks' | 'settings' | 'catalog' | 'storage' | 'record'
>;

/** What one player has done: their daily games, figures for each mode, and medals. */
export class RecordScreen implements Screen {
  readonly purpose = both(
    'The games that you have finished. The streak counts days in a row with a daily game, and a day ends at midnight. Practice, rooms and contests count as played, but set no best. Levels give medals instead.',
    'Las partidas que has terminado. La racha cuenta los días seguidos con una partida del día, y el día acaba a medianoche. Las prácticas, salas y concursos cuentan como jugadas, pero no dan récord. Los niveles dan medallas.',
  );
  private readonly today: string;
  private readonly menu = new Menu<ModeItem>(() => this.figures.modes);
  private whole: WholeRecord = { modes: [], dailies: [], streak: 0, longestStreak: 0 };
  private figures: Figures = { streak: 0, longestStreak: 0, modes: [] };
  /** As last drawn. A small window shows only the page that has `wanted` on it. */
  private pages: readonly RecordPage[] = [];
  private wanted: Part = 'calendar';
  private month: number;
  private hasAllRows = false;
  private stopReading?: Cancel;
  private readonly stopCounting: Cancel;

  constructor(private readonly context: Needs) {
    this.today = context.record.today;
    this.month = monthOf(this.today);
    this.load();
    this.stopCounting = countMedals(context, (medals) => {
      this.figures = { ...this.figures, medals };
      context.screens.redraw();
    });
  }

  update(input: Input): void {
    const name = nameOf(input);
    if (name === 'escape') this.context.screens.remove(this);
    else if (name === 'left' || name === 'right') this.turnMonth(name === 'left' ? -1 : 1);
    else if (name === 'm' || name === 'space') this.turnPage();
    else if (name === shareHint(this.context.settings.keys)[0] && this.canShare) this.share();
    else if (this.showsMode) this.menu.update(input);
    else if (name === 'up' || name === 'down') this.wanted = 'modes';
  }

  draw(frame: Frame): void {
    const { problem } = this.whole;
    const notice: Notice = { text: problem ?? this.legend(), tone: 'warning' };
    this.pages = recordPages(bodyOf(frame, notice), this.context.catalog.modes.length);
    const { pages, pageIndex } = this;
    const page = pages[pageIndex];
    const place = pages.length > 1 ? `${pageIndex + 1}/${pages.length}` : '';
    drawHeader(frame, [RECORD, Look.accent], [], [[this.hasAllRows ? place : READING, Look.quiet]]);
    for (const [part, box] of page) {
      const area = drawPanel(frame, box, [this.titleOf(part, isNarrow(frame)), Look.strong]);
      frame.focus ??= area;
      this.drawPart(frame, part, area);
    }

    const mode = this.menu.highlighted?.mode;
    const chartOf = mode && page.has('chart') && !page.has('modes') ? fullTitleOf(mode) : '';
    const caption = page.has('calendar') ? notice.text : chartOf;
    if (problem) drawMessage(frame, notice);
    else frame.paragraphs(messageArea(frame, caption), [[caption, Look.quiet]]);
  }

  outline(): Outline {
    const { today, whole, figures } = this;
    const { catalog, record } = this.context;
    if (!figures.medals || !this.hasAllRows) return { title: RECORD, isBusy: true };
    const { games } = catalog;
    return outlineRecord({
      today,
      games,
      whole,
      figures,
      shareLines: () => shareLines(record, today),
    });
  }

  hints(): Hint[] {
    const { keys } = this.context.settings;
    const more: Hint = [keys.choose('m', 'space'), both('more', 'más')];
    const mode: Hint = ['vertical', both('mode', 'modo')];
    const month: Hint = ['sideways', both('month', 'mes')];
    return [
      ...(this.pages.length > 1 ? [more] : []),
      ...(this.showsMode ? [mode] : []),
      ...(this.shows('calendar') ? [month] : []),
      ...(this.canShare ? [shareHint(keys)] : []),
      BACK,
    ];
  }

  close(): void {
    this.stopReading?.();
    this.stopCounting();
  }

  private get canShare(): boolean {
    return this.whole.dailies.some(({ date }) => date === this.today);
  }

  private get pageIndex(): number {
    return this.pages.findIndex((page) => page.has(this.wanted));
  }

  private get showsMode(): boolean {
    return this.shows('modes') || this.shows('chart');
  }

  private shows(part: Part): boolean {
    return this.pages.at(this.pageIndex)?.has(part) ?? true;
  }

  /** What the record has shows first, and then whatever the tables add to it. */
  private load(): void {
    const { record, tasks, screens } = this.context;
    const finish = (): void => {
      this.hasAllRows = true;
      screens.redraw();
    };
    this.stopReading = record.read((whole) => {
      this.show(whole);
      tasks.await(record.start(), (isChanged) => {
        if (!isChanged) return finish();
        record.read((fuller) => {
          this.show(fuller);
          finish();
        });
      });
    });
  }

  private show(whole: WholeRecord): void {
    const { screens } = this.context;
    this.whole = whole;
    this.figures = {
      medals: this.figures.medals,
      streak: whole.streak,
      longestStreak: whole.longestStreak,
      modes: whole.modes.map(({ total, scores }) => ({
        mode: total.mode,
        label: isClassic(total.mode) ? total.mode.game.title : total.mode.title,
        total,
        scores,
      })),
    };
    screens.redraw();
  }

  private share(): void {
    const { screens, record } = this.context;
    screens.push(new ShareScreen(screens, shareLines(record, this.today)));
  }

  private turnPage(): void {
    const next = this.pages.at(cycle(this.pageIndex + 1, this.pages.length));
    if (next) [this.wanted] = next.keys();
  }

  private turnMonth(by: 1 | -1): void {
    const first = this.whole.dailies.find(({ date }) => date)?.date ?? this.today;
    const last = monthOf(this.today);
    this.month = clamp(this.month + by, Math.min(monthOf(first), last), last);
    this.wanted = 'calendar';
  }

  private legend(): Words {
    const order = this.context.catalog.games.map(({ keyword }) => keyword);
    return phrase`${both('Beside each day, a ✓ for each game:', 'Junto a cada día, un ✓ por juego:')} ${joined(order, ', ')}.`;
  }

  private titleOf(part: Part, narrow: boolean): Words {
    const month = monthTitle(this.month);
    return {
      calendar: narrow ? month : phrase`${DAILY_GAMES}, ${month}`,
      summary: both('In all', 'En total'),
      modes: both('Games', 'Partidas'),
      chart: both('Recent scores', 'Últimos puntajes'),
    }[part];
  }

  private drawPart(frame: Frame, part: Part, area: Rect): void {
    const { catalog } = this.context;
    const { month, today, whole } = this;
    const item = this.menu.highlighted;
    if (part === 'summary') drawSummary(frame, area, this.figures);
    if (part === 'modes') drawModes(frame, area, this.menu);
    if (part === 'chart' && item) drawChart(frame, area, item.scores, catalog.uiOf(item.mode).ink);
    if (part !== 'calendar') return;
    drawCalendar(frame, area, { month, today, dailies: whole.dailies }, catalog);
    frame.onClick(area, () => this.turnMonth(1));
    frame.onClick({ ...area, width: Math.floor(area.width / 2) }, () => this.turnMonth(-1));
  }
}
