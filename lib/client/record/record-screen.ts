import { runSliced, type Cancel } from '../../core/clock';
import { clamp, sum } from '../../core/lists';
import type { Work } from '../../core/work';
import { MEDALS } from '../../games/level';
import { isClassic, type Mode } from '../../games/mode';
import { countMedals, type MedalCount } from '../../session/levels';
import type { WholeRecord } from '../../session/record';
import { scoresOf, totalOf } from '../../session/record-figures';
import { both, joined, phrase, type Words } from '../../text/phrase';
import { padEnd } from '../../text/width';
import { below, drawHeader, drawMessage, drawPanel, MESSAGE_ROW } from '../../ui/chrome';
import type { Frame, Rect, Span } from '../../ui/frame';
import { BACK, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { Menu, type MenuItem } from '../../ui/menu';
import type { Screen } from '../../ui/screen';
import { Look, type Style } from '../../ui/style';
import type { ClientContext } from '../context';
import { MEDAL_LOOKS } from '../packs/medals';
import { drawCalendar, monthOf, monthTitle } from './calendar';
import { drawChart } from './chart';
import { shareHint, shareLines, ShareScreen } from './share';
import { DAILY_GAMES, days, STREAK } from './today';

const CALENDAR = { x: 0, y: 1, width: 54, height: 9 };
const SUMMARY = { x: 54, y: 1, width: 26, height: 9 };
const MODES = { x: 0, y: 10, width: 54, height: 12 };
const CHART = { x: 54, y: 10, width: 26, height: 12 };
const COLUMN_WIDTH = 8;

const PLAYED = both('Played', 'Jugadas');
const WON = both('Won', 'Ganadas');

type Needs = Pick<
  ClientContext,
  'screens' | 'tasks' | 'settings' | 'catalog' | 'storage' | 'record'
>;

interface ModeItem extends MenuItem {
  readonly mode: Mode;
  readonly total: ReturnType<typeof totalOf>;
}

/** What one player has done: their daily games, figures for each mode, and medals. */
export class RecordScreen implements Screen {
  readonly purpose = both(
    'The games that you have finished. The streak counts days in a row with a daily game, and a day ends at midnight UTC. Practice, rooms and contests count as played, but set no best. Levels give medals instead.',
    'Las partidas que has terminado. La racha cuenta los días seguidos con una partida del día, y el día acaba a medianoche UTC. Las prácticas, salas y concursos cuentan como jugadas, pero no dan récord. Los niveles dan medallas.',
  );
  private readonly today: string;
  private readonly menu = new Menu<ModeItem>(() => this.items);
  private items: ModeItem[] = [];
  private whole: WholeRecord = { all: [], dailies: [] };
  private streaks = { present: 0, longest: 0 };
  private medals?: MedalCount;
  private month: number;
  private readonly stopLoading: Cancel;

  constructor(private readonly context: Needs) {
    this.today = context.record.today;
    this.month = monthOf(this.today);
    this.stopLoading = runSliced(context.tasks, this.load(), () => context.screens.redraw());
  }

  update(input: Input): void {
    const { screens, settings, record } = this.context;
    const name = nameOf(input);
    if (name === 'escape') screens.remove(this);
    else if (name === 'left' || name === 'right') this.turnMonth(name === 'left' ? -1 : 1);
    else if (name === shareHint(settings.keys)[0] && this.canShare)
      screens.push(new ShareScreen(screens, shareLines(record, this.today)));
    else this.menu.update(input);
  }

  draw(frame: Frame): void {
    const { catalog } = this.context;
    const { month, today, whole } = this;
    const panel = (area: Rect, title: Words): Rect => drawPanel(frame, area, [title, Look.strong]);
    drawHeader(frame, [both('Record', 'Historial'), Look.accent]);
    const calendar = panel(CALENDAR, phrase`${DAILY_GAMES}, ${monthTitle(month)}`);
    drawCalendar(frame, calendar, { month, today, dailies: whole.dailies }, catalog);
    this.drawSummary(frame, panel(SUMMARY, both('In all', 'En total')));
    this.drawModes(frame, panel(MODES, both('Games', 'Partidas')));
    const chart = panel(CHART, both('Recent scores', 'Últimos puntajes'));
    const mode = this.menu.highlighted?.mode;
    if (mode) drawChart(frame, chart, scoresOf(mode, whole.all), catalog.uiOf(mode).ink);

    const order = joined(
      catalog.games.map(({ keyword }) => keyword),
      ', ',
    );
    const legend = phrase`${both('Beside each day, a ✓ for each game:', 'Junto a cada día, un ✓ por juego:')} ${order}.`;
    if (whole.problem) drawMessage(frame, { text: whole.problem, tone: 'warning' });
    else frame.put(1, MESSAGE_ROW, legend, Look.quiet);
  }

  hints(): Hint[] {
    return [
      ['vertical', both('mode', 'modo')],
      ['sideways', both('month', 'mes')],
      ...(this.canShare ? [shareHint(this.context.settings.keys)] : []),
      BACK,
    ];
  }

  close(): void {
    this.stopLoading();
  }

  private get canShare(): boolean {
    return this.whole.dailies.some(({ date }) => date === this.today);
  }

  private *load(): Work<void> {
    const { record, storage, catalog } = this.context;
    this.show(yield* record.read());
    if (yield* record.start()) this.show(yield* record.read());
    this.medals = yield* countMedals(storage, catalog);
  }

  private show(whole: WholeRecord): void {
    const { catalog, screens, record } = this.context;
    this.whole = whole;
    this.streaks = { present: record.day(this.today).streak, longest: record.longestStreak() };
    this.items = catalog.modes.map((mode) => ({
      mode,
      label: isClassic(mode) ? mode.game.title : phrase`  ${mode.title}`,
      total: totalOf(mode, whole.all),
    }));
    screens.redraw();
  }

  private turnMonth(by: 1 | -1): void {
    const first = this.whole.dailies.find(({ date }) => date)?.date ?? this.today;
    const last = monthOf(this.today);
    this.month = clamp(this.month + by, Math.min(monthOf(first), last), last);
  }

  private drawSummary(frame: Frame, area: Rect): void {
    const { streaks, medals, items } = this;
    const quiet = (label: Words): Span => [label, Look.quiet];
    const rows: [Span, Words | number][] = [
      [quiet(STREAK), days(streaks.present)],
      [quiet(both('Longest', 'Mejor racha')), days(streaks.longest)],
      [quiet(PLAYED), sum(items.map(({ total }) => total.games))],
      [quiet(WON), sum(items.map(({ total }) => total.wins))],
      ...MEDALS.map((medal): [Span, number | string] => [
        MEDAL_LOOKS[medal],
        medals?.[medal] ?? '',
      ]),
    ];
    rows.forEach(([label, value], row) => {
      frame.spans(area.x, area.y + row, [label]);
      frame.right(area.x + area.width, area.y + row, [[phrase`${value}`, Look.strong]]);
    });
  }

  private drawModes(frame: Frame, area: Rect): void {
    const drawCells = (y: number, cells: readonly (Words | number)[], look: Style): void =>
      cells.forEach((cell, index) => {
        const end = area.x + area.width - (cells.length - 1 - index) * COLUMN_WIDTH;
        frame.right(end, y, [[phrase`${cell}`, look]]);
      });
    drawCells(area.y, [PLAYED, WON, both('Best', 'Récord')], Look.quiet);
    this.menu.layOut(
      frame,
      below(area, area.y + 1),
      ({ label, total }, { x, y, width, isHighlighted }) => {
        const look = isHighlighted ? Look.selected : total.games > 0 ? Look.text : Look.quiet;
        frame.put(x, y, padEnd(`${isHighlighted ? '►' : ' '} ${frame.say(label)}`, width), look);
        drawCells(y, [total.games, total.wins, total.score ?? '–'], look);
      },
    );
  }
}
