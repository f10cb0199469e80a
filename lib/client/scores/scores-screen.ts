import { runSliced, type Cancel } from '../../core/clock';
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
import { padEnd } from '../../text/width';
import { below, drawHeader, drawMessage, drawPanel } from '../../ui/chrome';
import type { Frame, Span } from '../../ui/frame';
import { BACK, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { Menu, type MenuItem, type MenuRow } from '../../ui/menu';
import type { Screen } from '../../ui/screen';
import { BOLD, Ink, Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { tell } from '../dialog';
import { BEST_SCORES } from '../menus/titles';
import { refuseReplay } from '../play/replay-screen';
import { cellsOfRow, COLUMN_TITLES, inColumns, MARK_LEGEND, NO_SCORES } from './columns';

const PANEL = { x: 2, y: 4, width: 76, height: 15 };
/** The place among the tables at which the days before today begin. */
const EARLIER_DAYS = 2;
const PODIUM = [Ink.yellow | BOLD, Ink.plain | BOLD, Ink.orange | BOLD];

type Needs = Pick<
  ClientContext,
  'screens' | 'navigator' | 'tasks' | 'settings' | 'messages' | 'catalog' | 'storage' | 'member'
>;

interface ScoreItem extends MenuItem {
  readonly row: ScoreRow;
  verified: boolean;
}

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

  draw(frame: Frame): void {
    const { game, table, seed } = this;
    const { ink } = this.context.catalog.uiOfGame(game);
    drawHeader(frame, [game.title, ink], [], [[BEST_SCORES, Look.quiet]]);
    this.drawTabs(frame);

    const area = drawPanel(
      frame,
      PANEL,
      this.modes.length > 1 ? [this.mode.title, ink | BOLD] : undefined,
    );
    const titles = inColumns(COLUMN_TITLES.map((title) => frame.say(title)));
    frame.put(area.x + 1, area.y, titles, Look.quiet);
    frame.put(area.x, area.y + 1, '─'.repeat(area.width), Look.border);
    const rows = below(area, area.y + 2);
    this.menu.layOut(frame, rows, (item, row) => this.drawRow(frame, item, row));
    if (table && this.items.length === 0) {
      const text: Span = table.ok ? [NO_SCORES, Look.text] : [table.error, Look.bad];
      frame.paragraphs(below(rows, rows.y + 3), [text], 'centre');
    }
    frame.spans(PANEL.x + 2, PANEL.y + PANEL.height, [
      ['✓ ', Look.good],
      [MARK_LEGEND, Look.quiet],
    ]);
    if (seed !== undefined) {
      frame.right(PANEL.x + PANEL.width - 2, PANEL.y + PANEL.height, [
        [phrase`${both('Seed', 'Semilla')} ${seed}`, Look.quiet],
      ]);
    }
    const [problem] = table?.ok ? table.value.problems : [];
    const text = problem && describeProblem(this.tableName.fileName, problem);
    drawMessage(frame, this.context.messages.notice ?? (text && { text, tone: 'warning' }));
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

  /** One tab stands for all the earlier days. */
  private drawTabs(frame: Frame): void {
    const earlier = Math.max(EARLIER_DAYS, this.shown);
    const tabs: [Words, number][] = [
      [both('The ten best', 'Los diez mejores'), 0],
      [both("Today's game", 'Partida de hoy'), 1],
    ];
    const day = this.days.at(earlier);
    if (day) tabs.push([earlier + 1 < this.days.length ? `${day} ›` : day, earlier]);
    let x = PANEL.x + 1;
    for (const [title, index] of tabs) {
      const end = frame.put(
        x,
        2,
        phrase` ${title} `,
        index === this.shown ? Look.selected : Look.quiet,
      );
      frame.onClick({ x, y: 2, width: end - x, height: 1 }, () => this.show(index));
      x = end + 2;
    }
  }

  private drawRow(
    frame: Frame,
    { row, verified }: ScoreItem,
    { x, y, width, index, isHighlighted }: MenuRow,
  ): void {
    const text = `${isHighlighted ? '►' : ' '}${inColumns(cellsOfRow(row, index).map((cell) => frame.say(cell)))}`;
    const end = frame.put(x, y, text, isHighlighted ? Look.selected : (PODIUM[index] ?? Look.text));
    frame.put(
      end,
      y,
      padEnd(verified ? ' ✓' : '', x + width - end),
      isHighlighted ? Look.selected : Look.good,
    );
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
    this.stopLoading = runSliced(this.context.tasks, this.load(this.tableName), () => undefined);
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
    runSliced(tasks, readingOfSave(text.value, catalog), ({ value: save }) => {
      if (screens.top !== this) return;
      const secret = save && reasonToHide(save, storage, tasks.date());
      if (secret) tell(screens, BEST_SCORES, [[secret, Look.warning]]);
      else if (save) navigator.showReplay(save);
      else refuseReplay(screens, phrase`replays/${id}.txt ${both('is damaged', 'está dañado')}`);
    });
  }
}
