import type { Cancel } from '../../core/clock';
import type { Size } from '../../core/grid';
import { cycle } from '../../core/lists';
import { unpack } from '../../core/workers';
import type { Result } from '../../core/result';
import type { Game, Mode } from '../../games/mode';
import { dailySeed, readSave } from '../../games/save';
import type { TableName } from '../../repository/scores/score-folder';
import type { ScoreRow } from '../../repository/scores/score-rows';
import { describeProblem } from '../../repository/syntax/problems';
import { secretSeedOf } from '../../session/daily-games';
import { earlierDays, readShownRows, tableOf, type ShownRows } from '../../session/tables';
import { reasonToHide } from '../../session/fair-play';
import { MARKS_A_JOB, marksOf } from '../../session/row-replay';
import { both, phrase, type Phrase } from '../../text/phrase';
import type { Frame } from '../../ui/frame';
import { BACK, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { Menu } from '../../ui/menu';
import type { Outline } from '../../ui/outline';
import type { Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { tell } from '../dialog';
import { sizeForList } from '../../ui/list-panel';
import { BEST_SCORES } from '../menus/titles';
import { afterReading, holdKeys } from '../menus/waiting';
import { refuseReplay } from '../play/replay-screen';
import { drawScores } from './draw-scores';
import { outlineScores } from './scores-outline';
import { EARLIER_DAYS, type ScoreItem, type ShownTable } from './shown-table';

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
  private days: (string | undefined)[] = [];
  private shown = 0;
  private table?: Result<ShownRows, Phrase>;
  private seed?: number;
  private items: ScoreItem[] = [];
  private stopLoading?: Cancel;
  private isLoading = false;

  constructor(
    private readonly context: Needs,
    private readonly game: Game,
  ) {
    this.modes = context.catalog.modesOf(game);
    this.today = context.storage.scores.days.today(context.tasks.date());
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
    drawScores(frame, this.shownTable, this.context.catalog.uiOfGame(this.game).ink);
  }

  outline(): Outline {
    return this.isLoading ? { title: '', isBusy: true } : outlineScores(this.shownTable);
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

  private get shownTable(): ShownTable {
    const { modes, mode, days, shown, table, menu, seed } = this;
    const [problem] = table?.ok ? table.value.problems : [];
    const text = problem && describeProblem(this.tableName.fileName, problem);
    const notice = this.context.messages.notice ?? (text && { text, tone: 'warning' });
    const [show, showMode] = [this.show.bind(this), this.showMode.bind(this)];
    return { modes, mode, days, shown, table, menu, seed, notice, show, showMode };
  }

  private showMode(mode: Mode): void {
    const { tasks, storage } = this.context;
    this.mode = mode;
    this.days = [undefined, this.today];
    // Keys wait meanwhile, since they may lead to one of these days.
    const release = holdKeys(this.context);
    tasks.compute(earlierDays, [mode, storage.scores.place, this.today], (earlier) => {
      if (this.mode === mode) this.days = [undefined, this.today, ...earlier];
      release();
    });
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
    this.load(this.tableName);
  }

  /** A server's daily seed is a secret until its day and grace are over, and then until one's own try is. */
  private seedToShow(): number | undefined {
    const { storage, member, tasks } = this.context;
    const { mode, today } = this;
    const daily = this.days[this.shown];
    if (!member || daily === undefined) return undefined;
    if (!storage.scores.days.isOver(daily, tasks.date())) return undefined;
    const seed = secretSeedOf(mode, daily, storage.scores, today);
    if (!seed.ok || reasonToHide({ mode, daily }, storage, tasks.date())) return undefined;
    return seed.value ?? dailySeed(daily);
  }

  /** The rows show first and their marks follow, so that no replay can hold the table up. */
  private load(name: TableName): void {
    const { storage, catalog, screens, tasks } = this.context;
    const { place } = storage.scores;
    let isWanted = true;
    const mark = (items: ScoreItem[], from: number): void => {
      const batch = items.slice(from, from + MARKS_A_JOB);
      this.isLoading = batch.length > 0;
      screens.redraw();
      if (!this.isLoading) return;
      tasks.soon(() => {
        if (!isWanted) return;
        tasks.compute(marksOf, [place, name, batch.map(({ row }) => row), catalog], (marks) => {
          for (const [index, item] of batch.entries()) item.verified = marks[index];
          if (isWanted) mark(items, from + MARKS_A_JOB);
        });
      });
    };
    const cancel = tasks.compute(
      readShownRows,
      [place, name, storage.scores.shownPath(name)],
      (table) => {
        if (!isWanted) return;
        this.table = table;
        this.items = (table.ok ? unpack(table.value.rows) : []).map((row) => ({
          label: row.name,
          row,
          verified: false,
          choose: () => this.watch(row),
        }));
        mark(
          this.items.filter(({ row }) => row.id !== undefined),
          0,
        );
      },
    );
    this.stopLoading = () => {
      isWanted = false;
      cancel();
    };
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
    afterReading(this.context, readSave, [text.value, catalog], ({ value: save }) => {
      const secret = save && reasonToHide(save, storage, tasks.date());
      if (secret) tell(screens, BEST_SCORES, [[secret, Look.warning]]);
      else if (save) navigator.showReplay(save);
      else refuseReplay(screens, phrase`replays/${id}.txt ${both('is damaged', 'está dañado')}`);
    });
  }
}
