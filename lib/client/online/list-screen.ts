import type { Cancel } from '../../core/clock';
import type { Words } from '../../text/phrase';
import { drawHeader, drawMessage, drawPanel } from '../../ui/chrome';
import type { Frame, Span } from '../../ui/frame';
import { BACK, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { Menu, type MenuItem } from '../../ui/menu';
import type { Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';

const PANEL = { x: 2, y: 2, width: 76, height: 18 };

export interface ListItem extends MenuItem {
  /** Whom or what the row stands for. The highlight follows it as other rows come and go. */
  readonly subject: unknown;
  /** What Enter does, if anything. */
  readonly verb?: Words;
}

export interface LiveList {
  readonly title: Words;
  readonly purpose: Words;
  /** At the right of the header. */
  readonly corner?: Span;
  /** In place of the rows, when there are none. */
  readonly empty: Words;
  readonly advice: Words;
  /** Further keys, each with what it does. */
  readonly keys?: readonly (readonly [Hint, () => void])[];
  heading(): Words;
  items(): ListItem[];
  listen(onChange: () => void): Cancel;
}

/** A list of people or rooms that keeps itself up to date. */
export class ListScreen implements Screen {
  readonly purpose: Words;
  private readonly menu = new Menu<ListItem>(() => this.items);
  private readonly stopListening: Cancel;
  private items: ListItem[] = [];
  private isStale = true;

  constructor(
    private readonly context: Pick<ClientContext, 'screens' | 'messages'>,
    private readonly list: LiveList,
  ) {
    this.purpose = list.purpose;
    this.stopListening = list.listen(() => {
      this.isStale = true;
      if (context.screens.top === this) context.screens.redraw();
    });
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
    this.refresh();
    drawHeader(frame, [title, Look.accent], [], corner ? [corner] : []);
    const area = drawPanel(frame, PANEL, [this.list.heading(), Look.strong]);
    this.menu.draw(frame, { ...area, y: area.y + 1, height: area.height - 2 });
    if (this.items.length === 0) frame.centre(area.y + 6, [[empty, Look.quiet]]);
    frame.put(area.x, PANEL.y + PANEL.height, advice, Look.quiet);
    drawMessage(frame, this.context.messages.notice);
  }

  hints(): Hint[] {
    const verb = this.menu.highlighted?.verb;
    const keys = this.list.keys?.map(([hint]) => hint) ?? [];
    // With further keys, the line has no space for the arrows.
    const move = this.items.length > 0 && keys.length === 0 ? [MOVE] : [];
    return [...move, ...(verb ? [['enter', verb] as const] : []), ...keys, BACK];
  }

  close(): void {
    this.stopListening();
  }

  private refresh(): void {
    if (!this.isStale) return;
    const highlighted = this.menu.highlighted?.subject;
    this.isStale = false;
    this.items = this.list.items();
    const index = this.items.findIndex(({ subject }) => subject === highlighted);
    if (index >= 0) this.menu.highlight(index);
  }
}
