import type { Cancel } from '../../core/clock';
import { cycle } from '../../core/lists';
import { fullTitleOf } from '../../games/mode';
import type { MedalCount } from '../../session/levels';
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
import type { Input } from '../../ui/input';
import type { Outline } from '../../ui/outline';
import { Picker } from '../../ui/picker';
import type { Actions, Screen } from '../../ui/screen';
import { isNarrow } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { backFrom } from '../kit/actions';
import { READING } from '../kit/waiting';
import { shareAction, shareLines } from '../play/share';
import { ACCURACY, DAILY_GAMES, RECORD } from '../text/titles';
import { drawCalendar, monthOf, monthTitle, turnedMonth } from './calendar';
import { drawChart } from './chart';
import { showFeats } from './feats';
import { drawModes, drawSummary } from './figures';
import { showPastDays } from './past-days';
import { recordPages, type Part, type RecordPage } from './record-layout';
import { outlineRecord } from './record-outline';

/** What one player has done: their daily games, figures for each mode, and medals. */
export class RecordScreen implements Screen {
  readonly purpose = both(
    'The games that you have finished. The streak counts days in a row with a daily game, and a day ends at midnight. Practice, rooms and contests count as played, but set no best. Levels give medals instead.',
    'Las partidas que has terminado. La racha cuenta los días seguidos con una partida del día, y el día acaba a medianoche. Las prácticas, salas y concursos cuentan como jugadas, pero no dan récord. Los niveles dan medallas.',
  );
  private readonly today: string;
  private readonly picker = new Picker(() => this.whole.modes);
  private whole: WholeRecord = { modes: [], dailies: [], streak: 0, longestStreak: 0 };
  private medals?: MedalCount;
  /** As last drawn. A small window shows only the page that has `wanted` on it. */
  private pages: readonly RecordPage[] = [];
  private wanted: Part = 'calendar';
  private month: number;
  /** For a mode that has both. */
  private chartsScores = false;
  private hasAllRows = false;
  private stopReading?: Cancel;
  private readonly stopCounting: Cancel;

  constructor(private readonly context: ClientContext) {
    this.today = context.record.today;
    this.month = monthOf(this.today);
    this.load();
    this.stopCounting = countMedals(context, (medals) => {
      this.medals = medals;
      context.screens.redraw();
    });
  }

  get isLoading(): boolean {
    return !this.medals || !this.hasAllRows;
  }

  actions(): Actions {
    const { context, whole } = this;
    const { screens, record, catalog } = context;
    const dated = catalog.modes.find((mode) => 'optionsOfDay' in mode);
    return [
      this.pages.length > 1 && {
        keys: ['m', 'space'],
        label: both('more', 'más'),
        run: () => this.turnPage(),
      },
      this.showsMode
        ? ['vertical', both('mode', 'modo')]
        : { keys: ['up', 'down'], run: () => (this.wanted = 'modes') },
      this.shows('calendar') && ['sideways', both('month', 'mes')],
      { keys: ['left'], run: () => this.turnMonth(-1) },
      { keys: ['right'], run: () => this.turnMonth(1) },
      dated && {
        keys: ['enter'],
        label: both('play a day', 'jugar'),
        command: {
          name: both('days', 'días'),
          does: both("play any day's puzzle", 'jugar el acertijo de cualquier día'),
        },
        run: () => showPastDays(context, dated, this.month, whole.dailies),
      },
      catalog.modes.some((mode) => mode.career) && {
        keys: ['t'],
        label: both('feats', 'logros'),
        command: {
          name: both('feats', 'logros'),
          does: both(
            'hear your tiers, rivals, relics and grades',
            'oír tus niveles, rivales, reliquias y grados',
          ),
        },
        run: () => showFeats(context, whole.modes),
      },
      { keys: ['c'], run: () => (this.chartsScores = !this.chartsScores) },
      this.canShare && shareAction(screens, () => shareLines(record, this.today)),
      backFrom(screens, this),
    ];
  }

  update(input: Input): void {
    if (this.showsMode) this.picker.update(input);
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

    const mode = this.picker.highlighted?.total.mode;
    const chartOf = mode && page.has('chart') && !page.has('modes') ? fullTitleOf(mode) : '';
    const caption = page.has('calendar') ? notice.text : chartOf;
    if (problem) drawMessage(frame, notice);
    else frame.paragraphs(messageArea(frame, caption), [[caption, Look.quiet]]);
  }

  outline(): Outline {
    const { today, whole, medals } = this;
    const { catalog, record } = this.context;
    return outlineRecord({ today, games: catalog.games, whole, medals, record });
  }

  close(): void {
    this.stopReading?.();
    this.stopCounting();
  }

  private get chartsAccuracy(): boolean {
    const { scores = [], accuracies = [] } = this.picker.highlighted ?? {};
    return accuracies.length > 0 && (scores.length === 0 || !this.chartsScores);
  }

  /** The last line has no room for the key that changes the chart. */
  private get chartTitle(): Words {
    const { scores = [], accuracies = [] } = this.picker.highlighted ?? {};
    if (accuracies.length === 0) return both('Recent scores', 'Últimos puntajes');
    if (scores.length === 0) return ACCURACY;
    return this.chartsScores
      ? both('Scores · c accuracy', 'Puntos · c precisión')
      : both('Accuracy · c scores', 'Precisión · c puntos');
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

  /** Shows the stored record first, and then adds what the score tables hold. */
  private load(): void {
    const { record, tasks, screens } = this.context;
    const show = (whole: WholeRecord, hasAllRows: boolean): void => {
      this.whole = whole;
      this.hasAllRows = hasAllRows;
      screens.redraw();
    };
    this.stopReading = record.read((whole) => {
      show(whole, false);
      tasks.await(record.start(), (isChanged) => {
        if (isChanged) record.read((fuller) => show(fuller, true));
        else show(whole, true);
      });
    });
  }

  private turnPage(): void {
    const next = this.pages.at(cycle(this.pageIndex + 1, this.pages.length));
    if (next) [this.wanted] = next.keys();
  }

  private turnMonth(by: 1 | -1): void {
    this.month = turnedMonth(this.month, by, this.today);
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
      chart: this.chartTitle,
    }[part];
  }

  private drawPart(frame: Frame, part: Part, area: Rect): void {
    const { catalog } = this.context;
    const { month, today, whole } = this;
    const item = this.picker.highlighted;
    if (part === 'summary') drawSummary(frame, area, whole, this.medals);
    if (part === 'modes') drawModes(frame, area, this.picker);
    if (part === 'chart' && item) {
      const { ink } = catalog.uiOf(item.total.mode);
      if (this.chartsAccuracy) drawChart(frame, area, item.accuracies, ink, '%');
      else drawChart(frame, area, item.scores, ink);
    }
    if (part !== 'calendar') return;
    drawCalendar(frame, area, { month, today, dailies: whole.dailies }, catalog);
    frame.onClick(area, () => this.turnMonth(1));
    frame.onClick({ ...area, width: Math.floor(area.width / 2) }, () => this.turnMonth(-1));
  }
}
