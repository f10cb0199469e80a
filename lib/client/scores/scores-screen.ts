import { runSliced, type Cancel } from '../../core/clock';
import { cycle } from '../../core/lists';
import type { Result } from '../../core/result';
import type { Work } from '../../core/work';
import type { Game } from '../../games/game';
import { readingOfSave } from '../../games/save';
import type { TableName } from '../../repository/scores/score-folder';
import type { ScoreRow } from '../../repository/scores/score-rows';
import type { ScoreTable } from '../../repository/scores/score-table';
import { describeProblem } from '../../repository/syntax/problems';
import { rowsShown, tableOf } from '../../session/tables';
import { earnsMark } from '../../session/verified-mark';
import { both, phrase, type Phrase } from '../../text/phrase';
import { utcDate } from '../../text/time';
import { padEnd } from '../../text/width';
import { below, drawHeader, drawMessage, drawPanel } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import { BACK, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { Menu, type MenuItem, type MenuRow } from '../../ui/menu';
import type { Screen } from '../../ui/screen';
import { BOLD, Ink, Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { BEST_SCORES } from '../menus/titles';
import { refuseReplay } from '../play/replay-screen';
import { cellsOfRow, COLUMN_TITLES, inColumns, MARK_LEGEND, NO_SCORES } from './columns';

const PANEL = { x: 2, y: 4, width: 76, height: 15 };
const PODIUM = [Ink.yellow | BOLD, Ink.plain | BOLD, Ink.orange | BOLD];

type Needs = Pick<ClientContext, 'screens' | 'navigator' | 'tasks' | 'catalog' | 'storage'>;

interface ScoreItem extends MenuItem {
  readonly row: ScoreRow;
  verified: boolean;
}

/** A game's ten best, its table of today, and the ten best of each of its other modes. */
export class ScoresScreen implements Screen {
  readonly purpose = both(
    "The best scores; of two equal ones, the quicker comes first. A ✓ means that the row's replay leads to its score.",
    'Los mejores puntajes; a igual puntaje, va primero el más rápido. Un ✓ indica que su repetición lleva a ese puntaje.',
  );
  private readonly tabs: readonly { title: Phrase; table: TableName }[];
  private readonly menu = new Menu<ScoreItem>(() => this.items);
  private shown = 0;
  private table?: Result<ScoreTable, Phrase>;
  private items: ScoreItem[] = [];
  private stopMarking?: Cancel;

  constructor(
    private readonly context: Needs,
    private readonly game: Game,
  ) {
    const today = utcDate(context.tasks.date());
    const [classic, ...others] = context.catalog.modesOf(game);
    this.tabs = [
      { title: both('The ten best', 'Los diez mejores'), table: tableOf(classic) },
      { title: both("Today's game", 'Partida de hoy'), table: tableOf(classic, today) },
      ...others.map((mode) => ({ title: mode.title, table: tableOf(mode) })),
    ];
    this.show(0);
  }

  update(input: Input): void {
    const name = nameOf(input) ?? '';
    if (name === 'escape') this.context.screens.remove(this);
    else if (['left', 'right', 'tab'].includes(name)) {
      this.show(cycle(this.shown + (name === 'left' ? -1 : 1), this.tabs.length));
    } else this.menu.update(input);
  }

  draw(frame: Frame): void {
    const { game, table } = this;
    drawHeader(
      frame,
      [game.title, this.context.catalog.uiOfGame(game).ink],
      [],
      [[BEST_SCORES, Look.quiet]],
    );
    let x = PANEL.x + 1;
    this.tabs.forEach(({ title }, index) => {
      const end = frame.put(
        x,
        2,
        phrase` ${title} `,
        index === this.shown ? Look.selected : Look.quiet,
      );
      frame.onClick({ x, y: 2, width: end - x, height: 1 }, () => this.show(index));
      x = end + 2;
    });

    const area = drawPanel(frame, PANEL);
    frame.put(
      area.x + 1,
      area.y,
      inColumns(COLUMN_TITLES.map((title) => frame.say(title))),
      Look.quiet,
    );
    frame.put(area.x, area.y + 1, '─'.repeat(area.width), Look.border);
    const rows = below(area, area.y + 2);
    this.menu.layOut(frame, rows, (item, row) => this.drawRow(frame, item, row));
    if (this.items.length === 0) {
      const text =
        table?.ok === false
          ? ([table.error, Look.bad] as const)
          : ([NO_SCORES, Look.text] as const);
      frame.paragraphs(below(rows, rows.y + 3), [text], 'centre');
    }
    frame.spans(PANEL.x + 2, PANEL.y + PANEL.height, [
      ['✓ ', Look.good],
      [MARK_LEGEND, Look.quiet],
    ]);
    const [problem] = table?.ok ? table.value.problems : [];
    drawMessage(
      frame,
      problem && {
        text: describeProblem(this.tabs[this.shown].table.fileName, problem),
        tone: 'warning',
      },
    );
  }

  hints(): Hint[] {
    const rowHints: Hint[] = [MOVE, ['enter', both('replay', 'repetición')]];
    return [
      ...(this.items.length > 0 ? rowHints : []),
      ['sideways', both('other table', 'otra tabla')],
      BACK,
    ];
  }

  close(): void {
    this.stopMarking?.();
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

  private show(index: number): void {
    const name = this.tabs[index].table;
    this.shown = index;
    this.table = this.context.storage.scores.read(name);
    this.items = rowsShown(name, this.table.ok ? this.table.value.rows : []).map((row) => ({
      label: row.name,
      row,
      verified: false,
      choose: () => this.watch(row),
    }));
    this.menu.highlight(0);
    // The rows show at once and their marks follow, so no replay can hold the table up.
    this.stopMarking?.();
    this.stopMarking = runSliced(this.context.tasks, this.mark(name), () => undefined);
  }

  private *mark(table: TableName): Work<void> {
    const { storage, catalog, screens } = this.context;
    for (const item of this.items.filter(({ row }) => row.id !== undefined)) {
      yield;
      item.verified = yield* earnsMark(item.row, table, storage.scores, catalog);
      screens.redraw();
    }
  }

  private watch({ id }: ScoreRow): void {
    const { screens, navigator, tasks, storage, catalog } = this.context;
    if (id === undefined)
      return refuseReplay(screens, both('this row names none', 'esta fila no indica ninguna'));
    const text = storage.scores.readReplay(id);
    if (!text.ok) return refuseReplay(screens, phrase`replays/${id}.txt: ${text.error}`);
    runSliced(tasks, readingOfSave(text.value, catalog), ({ value: save }) => {
      if (screens.top !== this) return;
      if (save) navigator.showReplay(save);
      else refuseReplay(screens, phrase`replays/${id}.txt ${both('is damaged', 'está dañado')}`);
    });
  }
}
