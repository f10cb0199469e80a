import type { Cancel } from '../../core/clock';
import type { Size } from '../../core/grid';
import { fold } from '../../text/keywords';
import { both, joined, LANGUAGES, phrase, say, type Words } from '../../text/phrase';
import { drawHeader } from '../../ui/chrome';
import type { Frame, Span } from '../../ui/frame';
import { BACK, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { sizeForList } from '../../ui/list-panel';
import { Menu, type MenuItem } from '../../ui/menu';
import type { Choice, Outline } from '../../ui/outline';
import type { Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { drawList } from './draw-list';
import { PacedRedraw } from './paced-redraw';

/** Plain mode tells this many rows at a time. */
const ROWS_TOLD = 15;
const LONG_LIST = both(
  'You can also type a name from anywhere in the list.',
  'También puedes escribir cualquier nombre de la lista.',
);

export interface ListItem extends MenuItem {
  /** What Enter does, if anything. */
  readonly verb?: Words;
}

/** A list of subjects, such as people or rooms. */
export interface LiveList<Subject> {
  readonly title: Words;
  readonly purpose: Words;
  /** At the right of the header. */
  readonly corner?: Span;
  /** In place of the rows, when there are none. */
  readonly empty: Words;
  readonly advice: Words;
  /** Further keys, each with what it does. */
  readonly keys?: readonly (readonly [Hint, () => void])[];
  /** For plain mode, in place of the rows. */
  readonly outline?: () => Outline;
  heading(): Words;
  subjects(): readonly Subject[];
  /** Asked only of the rows that are on show, since there may be hundreds. */
  itemOf(subject: Subject): ListItem;
  listen(onChange: () => void): Cancel;
}

class Row<Subject> implements ListItem {
  private made?: ListItem;

  constructor(
    private readonly list: LiveList<Subject>,
    readonly subject: Subject,
  ) {}

  get label(): Words {
    return this.item.label;
  }

  get value(): Words | undefined {
    return this.item.value;
  }

  get verb(): Words | undefined {
    return this.item.verb;
  }

  /** Goes by how its subject is now, which may not be how it was shown. */
  choose(): void {
    this.list.itemOf(this.subject).choose?.();
  }

  private get item(): ListItem {
    return (this.made ??= this.list.itemOf(this.subject));
  }
}

/** A list that keeps itself up to date. The highlight follows its subject as others come and go. */
export class ListScreen<Subject> implements Screen {
  readonly purpose: Words;
  private readonly menu = new Menu<Row<Subject>>(() => this.rows);
  private readonly redraws: PacedRedraw;
  private readonly stopListening: Cancel;
  private rows: Row<Subject>[] = [];
  private isStale = true;
  private firstTold = 0;
  /** As it was on opening, since a voice would repeat it for each arrival. */
  private readonly spokenHeading: Words;

  constructor(
    private readonly context: Pick<ClientContext, 'screens' | 'tasks' | 'messages'>,
    private readonly list: LiveList<Subject>,
  ) {
    this.purpose = list.purpose;
    this.spokenHeading = list.heading();
    this.redraws = new PacedRedraw(context);
    this.stopListening = list.listen(() => {
      this.isStale = true;
      if (context.screens.top === this) this.redraws.request(this.rows.length);
    });
  }

  sizeIn(window: Size): Size {
    this.refresh();
    return sizeForList(window, this.rows.length);
  }

  update(input: Input): void {
    const name = nameOf(input);
    const [, press] = this.list.keys?.find(([[key]]) => key === name) ?? [];
    this.refresh();
    if (name === 'escape') this.context.screens.remove(this);
    else if (press) press();
    else this.menu.update(input);
  }

  draw(frame: Frame): void {
    const { title, corner, empty, advice } = this.list;
    drawHeader(frame, [title, Look.accent], [], corner ? [corner] : []);
    const { notice } = this.context.messages;
    drawList(frame, this.menu, { heading: this.list.heading(), empty, advice, notice });
  }

  outline(): Outline {
    const { list } = this;
    if (list.outline) return list.outline();
    this.refresh();
    const { length } = this.rows;
    return {
      title: this.spokenHeading,
      lines: length === 0 ? [list.empty] : [list.advice, length > ROWS_TOLD ? LONG_LIST : ''],
      choices: this.page(),
      answer: (line) => this.chooseNamed(line),
    };
  }

  hints(): Hint[] {
    const verb = this.menu.highlighted?.verb;
    const keys = this.list.keys?.map(([hint]) => hint) ?? [];
    // With further keys, the line has no space for the arrows.
    const move = this.rows.length > 0 && keys.length === 0 ? [MOVE] : [];
    return [...move, ...(verb ? [['enter', verb] as const] : []), ...keys, BACK];
  }

  close(): void {
    this.stopListening();
    this.redraws.cancel();
  }

  private refresh(): void {
    if (!this.isStale) return;
    const highlighted = this.menu.highlighted?.subject;
    this.isStale = false;
    this.rows = this.list.subjects().map((subject) => new Row(this.list, subject));
    const index = this.rows.findIndex(({ subject }) => subject === highlighted);
    if (index >= 0) this.menu.highlight(index);
  }

  private page(): Choice[] {
    const first = this.firstTold < this.rows.length ? this.firstTold : 0;
    const next = first + ROWS_TOLD;
    const left = this.rows.length - next;
    const choices = this.rows
      .slice(first, next)
      .map((row) => ({ label: row.label, value: row.value, choose: () => this.choose(row) }));
    if (this.rows.length <= ROWS_TOLD) return choices;
    const turn =
      left > 0
        ? { label: both('More', 'Más'), value: both(`${left} to go`, `faltan ${left}`) }
        : { label: both('From the start', 'Desde el principio') };
    return [...choices, { ...turn, choose: () => (this.firstTold = left > 0 ? next : 0) }];
  }

  /** Silence would sound like a fault, so a row that does nothing is said again. */
  private choose(row: Row<Subject>): void {
    const item = this.list.itemOf(row.subject);
    const text = phrase`${joined(item.value ? [item.label, item.value] : [item.label], ': ')}.`;
    if (item.choose) item.choose();
    else this.context.messages.notice = { text, tone: 'text' };
  }

  private chooseNamed(line: string): boolean {
    const named = this.rows.find(({ label }) =>
      LANGUAGES.some((language) => line !== '' && fold(say(label, language)) === fold(line)),
    );
    if (named) this.choose(named);
    return named !== undefined;
  }
}
