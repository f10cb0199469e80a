import type { Cancel } from '../../core/clock';
import type { Size } from '../../core/grid';
import { cycle } from '../../core/lists';
import type { Result } from '../../core/result';
import { unpack } from '../../core/workers';
import { fullTitleOf, type Mode } from '../../games/mode';
import { dailySeed, readSave } from '../../games/save';
import type { TableName } from '../../repository/scores/score-folder';
import type { ScoreRow } from '../../repository/scores/score-rows';
import { describeProblem } from '../../repository/syntax/problems';
import { secretSeedOf } from '../../session/daily-games';
import { reasonToHide } from '../../session/fair-play';
import { MARKS_A_JOB, marksOf } from '../../session/row-replay';
import { earlierDays, readShownRows, tableOf, type ShownRows } from '../../session/tables';
import { isNamed } from '../../text/keywords';
import {
  aloud,
  both,
  joined,
  oneOf,
  phrase,
  sentence,
  type Phrase,
  type Words,
} from '../../text/phrase';
import type { Notice } from '../../ui/chrome';
import type { Span } from '../../ui/frame';
import type { PlainCommand } from '../../ui/outline';
import type { Action, Actions } from '../../ui/screen';
import { isNarrow } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { tell } from '../kit/dialog';
import type { Tab } from '../kit/draw-list';
import { ListScreen, type List, type Load, type PlainList } from '../kit/list';
import { afterReading, holdKeys } from '../kit/waiting';
import { GHOST_KEY } from '../play/ghost-race';
import { RACE, raceRow } from '../play/race-row';
import { refuseReplay } from '../play/replay-screen';
import { BEST_SCORES, points, SEED } from '../text/titles';
import { describeScore, MARK_LEGEND, NO_SCORES, SCORE_COLUMNS, type MarkedRow } from './columns';

const PURPOSE = both(
  'The best scores. In a tie, the faster game comes first. A ✓ means that the replay of that row leads to its score. Right goes on to today and to earlier days.',
  'Los mejores puntajes. A igual puntaje, va primero el más rápido. Un ✓ indica que la repetición de esa fila lleva a su puntaje. Con Derecha pasas a hoy y a los días anteriores.',
);
const TABS = {
  wide: [both('The ten best', 'Los diez mejores'), both("Today's game", 'Partida de hoy')],
  narrow: [both('The ten best', 'Los mejores'), both('Today', 'Hoy')],
  spoken: [both('the ten best', 'los diez mejores'), both('today', 'hoy')],
};
/** The index of the first earlier day's table, after the ten best and today's. */
const EARLIER_DAYS = 2;

export function showScores(context: ClientContext, mode: Mode): void {
  context.screens.push(new Scores(context, mode).screen);
}

/** A mode's ten best, then its table of today, then those of earlier days. */
class Scores implements List<MarkedRow> {
  readonly screen: ListScreen<MarkedRow>;
  readonly title: Span;
  readonly purpose = PURPOSE;
  readonly columns = SCORE_COLUMNS;
  private readonly modes: readonly Mode[];
  private readonly today: string;
  /** Undefined for the ten best, and then each day, latest first. */
  private days: (string | undefined)[] = [];
  /** The place in `days` of the table on show. */
  private shown = 0;
  private table?: Result<ShownRows, Phrase>;
  private rows: MarkedRow[] = [];
  /** Rows whose replay has not been verified yet. */
  private unmarked: MarkedRow[] = [];
  private seed?: number;

  constructor(
    private readonly context: ClientContext,
    private mode: Mode,
  ) {
    const { game } = mode;
    this.screen = new ListScreen(context, this);
    this.title = [game.title, context.catalog.uiOfGame(game).ink];
    this.modes = context.catalog.modesOf(game);
    this.today = context.storage.scores.days.today(context.tasks.date());
    this.findDays();
  }

  get heading(): Words {
    return this.mode.title;
  }

  get empty(): Words {
    return this.table?.ok === false ? this.table.error : NO_SCORES;
  }

  get advice(): Words {
    return this.seed === undefined ? '' : phrase`${SEED} ${this.seed}`;
  }

  get notice(): Notice | undefined {
    const [problem] = this.table?.ok ? this.table.value.problems : [];
    return problem && { text: describeProblem(this.tableName.fileName, problem), tone: 'warning' };
  }

  get plain(): PlainList<MarkedRow> {
    const commands = this.commands();
    const others = oneOf(commands.slice(1).map(({ name }) => name));
    const opens = both(
      "A row's number opens its replay",
      'El número de una fila abre su repetición',
    );
    return {
      title: this.spokenTitle,
      lines: [
        this.notice?.text ?? '',
        phrase`${both('For other tables, type', 'Para otras tablas, escribe')} ${others}`,
      ],
      details: [this.rows.length > 0 ? opens : '', this.advice],
      commands,
      value: ({ score }) => points(score),
    };
  }

  corner(frame: Size): Span[] {
    return isNarrow(frame) ? [] : [[BEST_SCORES, Look.quiet]];
  }

  /** One tab stands for all the earlier days. */
  tabs(frame: Size): Tab[] {
    const { days, shown } = this;
    const tab = (label: Words, index: number, next = index): Tab => ({
      label,
      isShown: index === shown,
      choose: () => this.show(index === shown ? next : index),
    });
    const tabs = TABS[isNarrow(frame) ? 'narrow' : 'wide'].map((label, index) => tab(label, index));
    const earlier = Math.max(EARLIER_DAYS, shown);
    const day = days.at(earlier);
    if (day)
      tabs.push(
        earlier + 1 < days.length ? tab(`${day} ›`, earlier, earlier + 1) : tab(day, earlier),
      );
    return tabs;
  }

  about(row: MarkedRow): Span[] {
    const mark = row.verified ? MARK_LEGEND : both('not verified', 'sin verificar');
    const facts = phrase`${joined([...describeScore(row), mark], ', ')}.`;
    return [
      [aloud(row.verified ? phrase`✓ ${MARK_LEGEND}` : '', facts), Look.quiet],
      [aloud(this.advice, ''), Look.quiet],
    ];
  }

  /** The rows show first and their marks follow, so that no replay can hold the table up. */
  load(show: Parameters<Load<MarkedRow>>[0]): Cancel {
    const { storage, catalog, tasks } = this.context;
    const { place } = storage.scores;
    const name = this.tableName;
    const cancels: Cancel[] = [];
    const mark = (): void => {
      // Each of the ten best puzzles has its own seed, and must be dealt again.
      const isSlow = this.mode.dealRound && !name.isDaily;
      const batch = this.unmarked.slice(0, isSlow ? 1 : MARKS_A_JOB);
      show(this.rows, batch.length === 0);
      if (batch.length === 0) return;
      const note = (marks: readonly boolean[]): void => {
        for (const [index, row] of batch.entries()) row.verified = marks[index];
        this.unmarked = this.unmarked.slice(batch.length);
        mark();
      };
      cancels.push(
        tasks.soon(() => cancels.push(tasks.compute(marksOf, [place, name, batch, catalog], note))),
      );
    };
    const take = (table: Result<ShownRows, Phrase>): void => {
      this.table = table;
      this.seed = this.seedToShow();
      this.rows = (table.ok ? unpack(table.value.rows) : []).map((row) => ({
        ...row,
        verified: false,
      }));
      this.unmarked = this.rows.filter(({ id }) => id !== undefined);
      mark();
    };
    if (this.table) mark();
    else
      cancels.push(
        tasks.compute(readShownRows, [place, name, storage.scores.shownPath(name)], take),
      );
    return () => cancels.forEach((cancel) => cancel());
  }

  choose(row: MarkedRow): Action {
    return { label: both('replay', 'ver'), run: () => this.watch(row) };
  }

  rowActions(row: MarkedRow): Actions {
    const { context, mode } = this;
    const does = both("fly against that row's ghost", 'volar contra el fantasma de esa fila');
    const run = (): void => raceRow(context, mode, row);
    return [mode.ghosts && { keys: [GHOST_KEY], label: RACE, command: { name: RACE, does }, run }];
  }

  actions(): Actions {
    const { modes, days, shown } = this;
    return [
      ['sideways', both('other table', 'otra tabla')],
      { keys: ['left'], run: () => this.show(shown === 0 ? 1 : shown - 1) },
      { keys: ['right', 'tab'], run: () => this.show(cycle(shown + 1, days.length)) },
      modes.length > 1 && {
        keys: ['m', 'space'],
        label: both('mode', 'modo'),
        run: () => this.showMode(this.nextMode),
      },
    ];
  }

  private get tableName(): TableName {
    return tableOf(this.mode, this.days[this.shown]);
  }

  private get nextMode(): Mode {
    const { modes } = this;
    return modes[cycle(modes.indexOf(this.mode) + 1, modes.length)];
  }

  private get spokenTitle(): Phrase {
    const { mode, shown, days, table } = this;
    const title = phrase`${fullTitleOf(mode)}, ${TABS.spoken.at(shown) ?? days[shown] ?? ''}`;
    const lack = table?.ok === false ? table.error : both('no scores yet', 'aún no hay puntajes');
    return this.rows.length > 0 ? title : phrase`${title}: ${lack}`;
  }

  private commands(): PlainCommand[] {
    const { days, shown, modes } = this;
    const { say } = this.context;
    const goTo = (index: number) => (): void => {
      if (index === shown) say(sentence(this.spokenTitle));
      else if (index < days.length) this.show(index);
      else say(both('There is no earlier table.', 'No hay ninguna tabla anterior.'));
    };
    const titles = oneOf(modes.map(({ title }) => title));
    const mode: PlainCommand = {
      name: both('mode', 'modo'),
      argument: both('NAME', 'NOMBRE'),
      does: phrase`${both('hear the tables of', 'oír las tablas de')} ${titles}`,
      run: (name) => {
        const wanted =
          name === '' ? this.nextMode : modes.find(({ title }) => isNamed(title, name));
        if (wanted === this.mode) say(sentence(this.spokenTitle));
        else if (wanted) this.showMode(wanted);
        else say(phrase`${both('The mode can be', 'El modo puede ser')} ${titles}.`);
      },
    };
    return [
      {
        name: both('best', 'mejores'),
        does: both('hear the ten best', 'oír los diez mejores'),
        run: goTo(0),
      },
      {
        name: both('today', 'hoy'),
        does: both("hear the table of today's game", 'oír la tabla de la partida de hoy'),
        run: goTo(1),
      },
      {
        name: both('earlier', 'anterior'),
        does: both('hear the table of an earlier day', 'oír la tabla de un día anterior'),
        run: goTo(Math.max(EARLIER_DAYS, shown + 1)),
      },
      ...(modes.length > 1 ? [mode] : []),
    ];
  }

  private showMode(mode: Mode): void {
    this.mode = mode;
    this.findDays();
    this.show(Math.min(this.shown, 1));
  }

  /** Lists the earlier days. Keys wait meanwhile, since they may select one. */
  private findDays(): void {
    const { tasks, storage } = this.context;
    const { mode, today } = this;
    this.days = [undefined, today];
    const release = holdKeys(this.context);
    tasks.compute(earlierDays, [mode, storage.scores.place, today], (earlier) => {
      if (this.mode === mode) this.days = [undefined, today, ...earlier];
      release();
    });
  }

  private show(index: number): void {
    this.shown = index;
    this.table = this.seed = undefined;
    this.screen.reload(true);
  }

  /** A server's daily seed stays hidden until its day, its grace and the viewer's try are over. */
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

  private watch({ id }: ScoreRow): void {
    const { screens, navigator, tasks, storage, catalog } = this.context;
    const noneKept = both('none was kept for this score', 'no se guardó la de este puntaje');
    if (id === undefined) return refuseReplay(screens, noneKept);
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
