import { runSliced, type Cancel } from '../../core/clock';
import type { Size } from '../../core/grid';
import { cycle } from '../../core/lists';
import type { Result } from '../../core/result';
import type { Work } from '../../core/work';
import type { Game } from '../../games/game';
import type { Mode } from '../../games/mode';
import { dailySeed, readingOfSave } from '../../games/save';
import type { TableName } from '../../repository/scores/score-folder';
import type { ScoreRow } from '../../repository/scores/score-rows';
import type { ScoreTable } from '../../repository/scores/score-table';
import { describeProblem } from '../../repository/syntax/problems';
import { secretSeedOf } from '../../session/daily-seed';
import { earlierDays, rowsShown, tableOf } from '../../session/tables';
import { reasonToHide } from '../../session/tries';
import { earnsMark } from '../../session/verified-mark';
import { both, phrase, type Phrase, type Words } from '../../text/phrase';
import { utcDate } from '../../text/time';
import { shorten } from '../../text/width';
import { below, bodyOf, drawHeader, drawMessage, drawPanel, type Notice } from '../../ui/chrome';
import type { Frame, Span } from '../../ui/frame';
import { BACK, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { Menu } from '../../ui/menu';
import type { Outline } from '../../ui/outline';
import type { Screen } from '../../ui/screen';
import { isNarrow, isShort } from '../../ui/sizes';
import { BOLD, Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { tell } from '../dialog';
import { sizeForList } from '../menus/list-panel';
import { BEST_SCORES } from '../menus/titles';
import { afterReading } from '../menus/waiting';
import { refuseReplay } from '../play/replay-screen';
import { cellsOfRow, MARK_LEGEND, NO_SCORES, SEED } from './columns';
import { drawColumnTitles, drawScoreRow } from './draw-rows';
import { outlineScores, type ScoreItem } from './scores-outline';

const TITLES = [both('The ten best', 'Los diez mejores'), both("Today's game", 'Partida de hoy')];
const SHORT_TITLES = [both('The ten best', 'Los mejores'), both('Today', 'Hoy')];
const VERIFIED = both('verified', 'verificada');
/** Under the table, in a usual frame. */
const FOOT_ROWS = 3;
/** The place among the tables at which the days before today begin. */
const EARLIER_DAYS = 2;

type Needs = Pick<
  ClientContext,
  | 'screens'
  | 'navigator'
  | 'tasks'
  | 'settings'
  | 'messages'
  | 'catalog'
  | 'storage'
  | 'member'
  | 'say'
>;

/** A mode's ten best, then its table of today, then those of earlier days. */
export class ScoresScreen implements Screen {
  readonly purpose = both(
    'The best scores. In a tie, the faster game comes first. A ✓ means that the replay of that row leads to its score. Right goes on to today and to earlier days.',
    'Los mejores puntajes. A igual puntaje, va primero el más rápido. Un ✓ indica que la repetición de esa fila lleva a su puntaje. Con Derecha pasas a hoy y a los días anteriores.',
  );
  private readonly modes: readonly Mode[];
  private readonly today: string;
  private readonly menu = new Menu<ScoreItem>(() => this.items);
  private mode: Mode;
  /** Undefined for the ten best, and then each day, latest first. */
  private days: (string | undefined)[] = [];
  private shown = 0;
  private table?: Result<ScoreTable, Phrase>;
  private seed?: number;
  private items: ScoreItem[] = [];
  private stopLoading?: Cancel;
  private isLoading = false;

  constructor(
    private readonly context: Needs,
    private readonly game: Game,
  ) {
    this.modes = context.catalog.modesOf(game);
    this.today = utcDate(context.tasks.date());
    this.mode = this.modes[0];
    this.showMode(this.mode);
  }

  update(input: Input): void {
    const { modes, days, shown } = this;
    const name = nameOf(input) ?? '';
    if (name === 'escape') this.context.screens.remove(this);
    else if (name === 'left') this.show(shown === 0 ? 1 : shown - 1);
    else if (name === 'right' || name === 'tab') this.show(cycle(shown + 1, days.length));
    else if (name === 'm' || name === 'space')
      this.showMode(modes[cycle(modes.indexOf(this.mode) + 1, modes.length)]);
    else this.menu.update(input);
  }

  sizeIn(window: Size): Size {
    return sizeForList(window, this.items.length + 2);
  }

  draw(frame: Frame): void {
    const { game, table, notice } = this;
    const { ink } = this.context.catalog.uiOfGame(game);
    const [narrow, short] = [isNarrow(frame), isShort(frame)];
    const body = bodyOf(frame, notice);
    const [x, y] = [narrow ? 0 : 2, short ? 2 : 4];
    const foot = this.foot(narrow);
    const height = body.y + body.height - y - (short ? foot.length : FOOT_ROWS);
    const panel = { x, y, width: frame.width - 2 * x, height };
    drawHeader(frame, [game.title, ink], [], narrow ? [] : [[BEST_SCORES, Look.quiet]]);
    this.drawTabs(frame, x + 1, y / 2);

    const title: Span = [this.mode.title, ink | BOLD];
    const area = drawPanel(frame, panel, this.modes.length > 1 ? title : undefined);
    drawColumnTitles(frame, area);
    if (!short) frame.fill({ ...area, y: area.y + 1, height: 1 }, '─', Look.border);
    const rows = below(area, area.y + (short ? 1 : 2));
    this.menu.layOut(frame, rows, (item, row) => drawScoreRow(frame, item, row));
    if (table && this.items.length === 0) {
      const text: Span = table.ok ? [NO_SCORES, Look.text] : [table.error, Look.bad];
      frame.paragraphs(below(rows, rows.y + (short ? 1 : 3)), [text], 'centre');
    }
    foot.forEach(([left, right], row) => {
      frame.spans(area.x, y + height + row, left);
      frame.right(area.x + area.width, y + height + row, [[right, Look.quiet]]);
    });
    drawMessage(frame, notice);
  }

  outline(): Outline {
    const { modes, mode, days, shown, table, items, seed } = this;
    if (this.isLoading || !table) return { title: '', isBusy: true };
    return outlineScores({
      ...{ modes, mode, days, shown, table, items, seed },
      problem: this.notice?.text,
      show: (index) => this.show(index),
      showMode: (other) => this.showMode(other),
    });
  }

  hints(): Hint[] {
    const rowHints: Hint[] = [MOVE, ['enter', both('replay', 'ver')]];
    const mode: Hint = [this.context.settings.keys.choose('m', 'space'), both('mode', 'modo')];
    return [
      ...(this.items.length > 0 ? rowHints : []),
      ['sideways', both('other table', 'otra tabla')],
      ...(this.modes.length > 1 ? [mode] : []),
      BACK,
    ];
  }

  close(): void {
    this.stopLoading?.();
  }

  private get tableName(): TableName {
    return tableOf(this.mode, this.days[this.shown]);
  }

  private get notice(): Notice | undefined {
    const [problem] = this.table?.ok ? this.table.value.problems : [];
    const text = problem && describeProblem(this.tableName.fileName, problem);
    return this.context.messages.notice ?? (text && { text, tone: 'warning' });
  }

  /** The left and right of each row. A narrow table tells the highlighted time and date here. */
  private foot(narrow: boolean): [Span[], Words][] {
    const seed = this.seed === undefined ? '' : phrase`${SEED} ${this.seed}`;
    const legend: Span[] = [
      ['✓ ', Look.good],
      [narrow ? VERIFIED : MARK_LEGEND, Look.quiet],
    ];
    if (!narrow) return [[legend, seed]];
    const row = this.menu.highlighted?.row;
    const [time, date] = row ? cellsOfRow(row, 0).slice(-2) : ['', ''];
    return [
      [[[time, Look.text]], shorten(date, 16)],
      [legend, seed],
    ];
  }

  /** One tab stands for all the earlier days. */
  private drawTabs(frame: Frame, left: number, y: number): void {
    const earlier = Math.max(EARLIER_DAYS, this.shown);
    const titles = isNarrow(frame) ? SHORT_TITLES : TITLES;
    const tabs = titles.map((title, index): [Words, number] => [title, index]);
    const day = this.days.at(earlier);
    const hasMore = earlier + 1 < this.days.length;
    if (day) tabs.push([hasMore ? `${day} ›` : day, earlier]);
    let x = left;
    for (const [title, index] of tabs) {
      const isShown = index === this.shown;
      const end = frame.put(x, y, phrase` ${title} `, isShown ? Look.selected : Look.quiet);
      const next = isShown && index === earlier && hasMore ? index + 1 : index;
      frame.onClick({ x, y, width: end - x, height: 1 }, () => this.show(next));
      if (isShown) frame.focus = { x, y };
      x = end + 2;
    }
  }

  private showMode(mode: Mode): void {
    this.mode = mode;
    this.days = [
      undefined,
      this.today,
      ...earlierDays(mode, this.context.storage.scores, this.today),
    ];
    this.show(this.shown < EARLIER_DAYS ? this.shown : 1);
  }

  private show(index: number): void {
    this.shown = index;
    this.table = undefined;
    this.items = [];
    this.seed = this.seedToShow();
    this.menu.highlight(0);
    this.stopLoading?.();
    this.isLoading = true;
    this.stopLoading = runSliced(this.context.tasks, this.load(this.tableName), () => {
      this.isLoading = false;
      this.context.screens.redraw();
    });
  }

  /** A server's daily seed is a secret until its day is over, and then until one's own try is. */
  private seedToShow(): number | undefined {
    const { storage, member, tasks } = this.context;
    const { mode, today } = this;
    const daily = this.days[this.shown];
    if (!member || daily === undefined || daily === today) return undefined;
    const seed = secretSeedOf(mode, daily, storage.scores, today);
    if (!seed.ok || reasonToHide({ mode, daily }, storage, tasks.date())) return undefined;
    return seed.value ?? dailySeed(daily);
  }

  /** The rows show first and their marks follow, so that no replay can hold the table up. */
  private *load(name: TableName): Work<void> {
    const { storage, catalog, screens } = this.context;
    const table = yield* storage.scores.reading(name);
    this.table = table;
    this.items = rowsShown(name, table.ok ? table.value.rows : []).map((row) => ({
      label: row.name,
      row,
      verified: false,
      choose: () => this.watch(row),
    }));
    screens.redraw();
    for (const item of this.items.filter(({ row }) => row.id !== undefined)) {
      yield;
      item.verified = yield* earnsMark(item.row, name, storage.scores, catalog);
      if (item.verified) screens.redraw();
    }
  }

  private watch({ id }: ScoreRow): void {
    const { screens, navigator, tasks, storage, catalog } = this.context;
    if (id === undefined)
      return refuseReplay(
        screens,
        both('none was kept for this score', 'no se guardó la de este puntaje'),
      );
    const text = storage.scores.replays.read(id);
    if (!text.ok) return refuseReplay(screens, phrase`replays/${id}.txt: ${text.error}`);
    afterReading(this.context, readingOfSave(text.value, catalog), ({ value: save }) => {
      const secret = save && reasonToHide(save, storage, tasks.date());
      if (secret) tell(screens, BEST_SCORES, [[secret, Look.warning]]);
      else if (save) navigator.showReplay(save);
      else refuseReplay(screens, phrase`replays/${id}.txt ${both('is damaged', 'está dañado')}`);
    });
  }
}
