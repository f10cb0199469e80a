import type { Cancel } from '../../core/clock';
import type { Size } from '../../core/grid';
import { isNamed } from '../../text/keywords';
import { both, joined, phrase, say, spokenForm, type Words } from '../../text/phrase';
import { cellOf } from '../../ui/columns';
import type { Frame } from '../../ui/frame';
import { MOVE } from '../../ui/hints';
import type { Input } from '../../ui/input';
import { describeChoice, type Choice, type Outline } from '../../ui/outline';
import { Picker } from '../../ui/picker';
import { commandsOf, runnable, type Action, type Actions, type Screen } from '../../ui/screen';
import { sizeForList } from '../../ui/sizes';
import type { ClientContext } from '../context';
import { aboutCommand, backFrom } from './actions';
import { drawList, type ListLook } from './draw-list';
import { holdKeys } from './waiting';

/** Reads a list's rows. It may show the first before it has the rest, and show them again as they change. */
export type Load<Row> = (show: (rows: readonly Row[], isWhole?: boolean) => void) => Cancel | void;

/** The description of a list. Write a property that changes as a getter. */
export interface List<Row> extends ListLook<Row> {
  readonly purpose?: Words;
  readonly staysUnderGames?: boolean;
  /** Runs each time that the list comes to the top. Keys wait until the highlighted row is there. */
  readonly load: Load<Row>;
  /** Identifies a row across reloads, so that the highlight can follow it. */
  idOf?(row: Row): unknown;
  /** What Enter or a tap does to a row, with its word for the last line. */
  choose(row: Row): Pick<Action, 'label' | 'run'> | undefined;
  /** What else can be done to a row. Plain mode types the command with the row's number. */
  rowActions?(row: Row): Actions;
  /** What can be done whichever row is highlighted. */
  actions?(row: Row | undefined): Actions;
  readonly plain?: PlainList<Row>;
}

/** Overrides for plain mode, where the columns are not enough. */
export interface PlainList<Row> extends Partial<Omit<Outline, 'choices'>> {
  /** Said after a row's name. By default, its other cells. */
  value?(row: Row): Words | undefined;
  /** Runs when a row's number is typed. By default, what Enter does. */
  choose?(row: Row): void;
  /** Tells the rows a page at a time, for a list that may be hundreds long. */
  readonly isPaged?: boolean;
  /** Leaves the rows out of the outline, when the list's actions lead to them. */
  readonly hasNoRows?: boolean;
}

const PAGE_ROWS = 15;
const LONG_LIST = both(
  'You can also type a name from anywhere in the list.',
  'También puedes escribir cualquier nombre de la lista.',
);

type Needs = Pick<ClientContext, 'screens' | 'messages'>;

export function showList<Row>(context: Needs, list: List<Row>): ListScreen<Row> {
  const screen = new ListScreen(context, list);
  context.screens.push(screen);
  return screen;
}

/** Makes a frame of any size, keys, taps and plain mode's sentences from a `List`. */
export class ListScreen<Row> implements Screen {
  readonly picker = new Picker<Row>(
    () => this.rows ?? [],
    (row) => this.list.choose(row)?.run(),
  );
  isLoading = true;
  private rows?: readonly Row[];
  /** Cached until the rows change, or plain mode would repeat a row each time "2 min ago" changed. */
  private choices?: readonly Choice[];
  private firstTold = 0;
  private stopLoading?: Cancel;

  constructor(
    private readonly context: Needs,
    readonly list: List<Row>,
  ) {}

  get purpose(): Words | undefined {
    return this.list.purpose;
  }

  get staysUnderGames(): boolean | undefined {
    return this.list.staysUnderGames;
  }

  sizeIn(window: Size): Size {
    return sizeForList(window, this.picker.rows().length + (this.list.tabs ? 2 : 0));
  }

  actions(): Actions {
    const { list } = this;
    const row = this.picker.highlighted;
    const verb = row === undefined ? undefined : list.choose(row)?.label;
    const ofRow = row === undefined ? [] : runnable(list.rowActions?.(row) ?? []);
    const more = [
      ...ofRow.map(({ keys, label, run }) => ({ keys, label, run })),
      ...(list.actions?.(row) ?? []),
    ];
    // With many keys, the last line has no room for the arrows.
    const hasRoom = more.filter((one) => one && (!('run' in one) || one.label)).length < 3;
    return [
      row !== undefined && hasRoom && MOVE,
      verb ? ['enter', verb] : undefined,
      ...more,
      backFrom(this.context.screens, this),
    ];
  }

  update(input: Input): void {
    this.picker.update(input);
  }

  draw(frame: Frame): void {
    const { list, picker, isLoading } = this;
    drawList(frame, list, picker, { isLoading, notice: this.context.messages.notice });
  }

  outline(): Outline {
    const { heading, advice = '', empty = '', notice, plain = {} } = this.list;
    const { length } = this.picker.rows();
    const isLong = plain.isPaged && length > PAGE_ROWS;
    const lines = length === 0 ? [empty] : [advice, isLong ? LONG_LIST : ''];
    return {
      title: heading,
      lines: [notice?.text ?? '', ...lines],
      choices: plain.hasNoRows ? [] : (this.choices ??= this.page()),
      answer: (line) => !!isLong && this.chooseNamed(line),
      ...plain,
    };
  }

  setActive(isActive: boolean): void {
    if (isActive) this.reload();
    else this.stopLoading?.();
  }

  /** With `isOtherList`, the rows go at once and the highlight starts from the top. */
  reload(isOtherList = false): void {
    const { picker, list } = this;
    const idOf = (row: Row): unknown => list.idOf?.(row) ?? row;
    this.stopLoading?.();
    this.isLoading = true;
    if (isOtherList) {
      this.rows = undefined;
      picker.highlight(0);
    }
    const release = holdKeys(this.context);
    const stop = list.load((rows, isWhole = true) => {
      if (!isWhole && rows.length <= Math.max(0, picker.index)) return;
      // The highlight follows its row as others come and go.
      const last = picker.highlighted;
      const index = last === undefined ? -1 : rows.findIndex((row) => idOf(row) === idOf(last));
      if (index >= 0) picker.highlight(index);
      this.rows = rows;
      this.choices = undefined;
      this.isLoading = !isWhole;
      release();
    });
    this.stopLoading = () => {
      stop?.();
      release();
    };
  }

  private page(): Choice[] {
    const rows = this.picker.rows();
    if (!this.list.plain?.isPaged || rows.length <= PAGE_ROWS)
      return rows.map((row, index) => this.choiceOf(row, index));
    const first = this.firstTold < rows.length ? this.firstTold : 0;
    const next = first + PAGE_ROWS;
    const left = rows.length - next;
    const turn = (): void => {
      this.firstTold = left > 0 ? next : 0;
      this.choices = undefined;
    };
    return [
      ...rows.slice(first, next).map((row, index) => this.choiceOf(row, first + index)),
      left > 0
        ? {
            label: both('More', 'Más'),
            value: both(`${left} to go`, `faltan ${left}`),
            choose: turn,
          }
        : { label: both('From the start', 'Desde el principio'), choose: turn },
    ];
  }

  private choiceOf(row: Row, index: number): Choice {
    const { list } = this;
    const { plain } = list;
    const [label, ...others] = list.columns
      .slice(list.columns.findIndex(({ width }) => width === undefined))
      .filter(({ only }) => only !== 'narrow')
      .map((column) => {
        const cell = spokenForm(cellOf(column, row, index));
        // A bare number would mean nothing to a listener.
        const isNumber = typeof column.text(row, index) === 'number';
        return isNumber && column.title ? phrase`${column.title} ${cell}` : cell;
      });
    const said = others.filter((cell) => say(cell, 'en') !== '');
    const value = plain?.value ? plain.value(row) : joined(said, ', ');
    const about = (): Words[] => list.about?.(row).map(([words]) => words) ?? [];
    const choose = (): void => {
      const action = list.choose(row);
      if (plain?.choose) plain.choose(row);
      else if (action) action.run();
      // Silence would sound like a fault, so a row that does nothing is said again.
      else this.context.messages.notice = { text: describeChoice(choice), tone: 'text' };
    };
    const actions = [
      ...(list.about ? [aboutCommand(about)] : []),
      ...commandsOf(list.rowActions?.(row) ?? []),
    ];
    const choice = { label, value, choose, actions };
    return choice;
  }

  private chooseNamed(line: string): boolean {
    const all = this.picker.rows().map((row, index) => this.choiceOf(row, index));
    const named = all.find(({ label }) => isNamed(label, line));
    named?.choose?.();
    return named !== undefined;
  }
}
