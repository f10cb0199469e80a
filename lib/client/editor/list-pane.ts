import { fail } from '../../core/result';
import type { ListEditing } from '../../games/editing';
import { languageIn } from '../../repository/syntax/edit-sheet';
import { bareLine, splitLines } from '../../repository/syntax/lines';
import type { Problem } from '../../repository/syntax/problems';
import { parseSheet, type Row } from '../../repository/syntax/sheet';
import { hasFewerErrors } from '../../session/level-check';
import { both, type Phrase } from '../../text/phrase';
import { inert, padEnd, shorten } from '../../text/width';
import { below, drawPanel } from '../../ui/chrome';
import type { Frame, Rect, Span } from '../../ui/frame';
import { MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input, type Paste } from '../../ui/input';
import { Menu, type MenuItem } from '../../ui/menu';
import type { PlacedRow } from '../../ui/picker';
import { isNarrow } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { tell } from '../kit/dialog';
import type { Verdict } from '../kit/prompt';
import { holdKeys } from '../kit/waiting';
import { askForTexts } from './ask-for-texts';
import type { Document } from './document';
import { listLayout } from './layout';
import { readList, withListLine, withoutBoard } from './list';
import { drawTools } from './palette';
import type { Pane, Tool } from './pane';
import { LIST_TEXTS, TOOL_TEXTS } from './text';

const MOST_LINES_TRIED = 30;
const MOST_FAULTS_TOLD = 2;

/** The item with no row is "Add a number". */
interface Item extends MenuItem {
  readonly index: number;
  readonly row?: Row;
}

/** The editor's pane for a soup: the list of hidden numbers, beside a preview of the board. */
export class ListPane implements Pane {
  readonly tools: readonly Tool[] = [{ key: 'x', ...TOOL_TEXTS.remove, run: () => this.remove() }];
  private readonly menu = new Menu<Item>(() => this.items());

  constructor(
    private readonly document: Document,
    private readonly editing: ListEditing,
    private readonly context: Pick<ClientContext, 'screens' | 'messages' | 'tasks' | 'catalog'>,
  ) {}

  update(input: Input): void {
    const name = nameOf(input) ?? '';
    if (input.kind === 'paste') this.paste(input);
    else if (/^\d$/.test(name)) this.ask(this.rows.length, [name]);
    else if (name === 'delete' || name === 'backspace') this.remove();
    else this.menu.update(input);
  }

  draw(frame: Frame, end: number, tools: readonly Tool[]): void {
    const layout = listLayout(frame, end, tools.length);
    const area = drawPanel(frame, layout.list, [LIST_TEXTS.title, Look.strong]);
    const rows = isNarrow(frame) ? area : below(area, area.y + 1);
    this.menu.layOut(frame, rows, (item, place) => this.drawRow(frame, item, place));
    if (isNarrow(frame)) frame.right(frame.width - 2, layout.list.y, this.figures());
    if (layout.tools) drawTools(frame, layout.tools, tools);
    if (layout.board) this.drawBoard(frame, layout.board);
  }

  figures(): Span[] {
    return [[`${this.rows.length}/${this.editing.most}`, Look.quiet]];
  }

  hints(): Hint[] {
    return [
      MOVE,
      ['enter', this.menu.highlighted?.row ? both('change', 'cambiar') : both('add', 'agregar')],
    ];
  }

  keys(): Hint[] {
    return [
      MOVE,
      ['enter', both('change this line', 'cambiar esta línea')],
      ['0-9', both('add a number', 'agregar un número')],
    ];
  }

  isAt({ line }: Problem): boolean {
    return this.menu.highlighted?.row?.line === line;
  }

  goTo({ line }: Problem): void {
    const index = this.rows.findIndex((row) => row.line === line);
    if (index >= 0) this.menu.highlight(index);
  }

  private get rows(): Row[] {
    return readList(this.document.text, this.editing);
  }

  private items(): Item[] {
    const { rows, editing } = this;
    const items = rows.map((row, index): Item => ({
      index,
      row,
      label: row.text,
      choose: () => this.ask(index, editing.read(row.text) ?? ['', row.text]),
    }));
    const add = {
      index: rows.length,
      label: LIST_TEXTS.add,
      choose: () => this.ask(rows.length, []),
    };
    return rows.length < editing.most ? [...items, add] : items;
  }

  private drawBoard(frame: Frame, box: Rect): void {
    const area = drawPanel(frame, box, [both('Board', 'Tablero'), Look.quiet]);
    const { value } = this.document.reading;
    const middle = below(area, area.y + Math.floor(area.height / 2) - 1);
    if (value) this.editing.drawBoard(frame, area, value.state, this.menu.highlighted?.index ?? 0);
    else if (this.document.isChecked)
      frame.paragraphs(middle, [[LIST_TEXTS.noBoard, Look.quiet]], 'centre');
  }

  private drawRow(
    frame: Frame,
    { row, label }: Item,
    { x, y, width, isHighlighted }: PlacedRow,
  ): void {
    const { parts } = this.editing;
    const read = row && this.editing.read(row.text);
    const text = read
      ?.map((part, index) => (index === 0 ? padEnd(part, parts[0].width) : part))
      .join('  ')
      .trimEnd();
    const hasProblem = row && this.document.reading.problems.some(({ line }) => line === row.line);
    const style = hasProblem ? Look.bad : row ? Look.text : Look.quiet;
    const line = `${isHighlighted ? '►' : ' '}${hasProblem ? '!' : ' '}${text ?? inert(frame.say(label))}`;
    frame.put(x, y, padEnd(shorten(line, width), width), isHighlighted ? Look.selected : style);
  }

  private ask(index: number, typed: readonly string[]): void {
    const { screens, messages } = this.context;
    const { parts, most } = this.editing;
    if (index >= most && index >= this.rows.length) return messages.warn(LIST_TEXTS.full(most));
    const fields = parts.map((part, at) => ({ ...part, text: typed[at] ?? '' }));
    const check = (values: string[]): Verdict => {
      const written = this.editing.write(values, languageIn(parseSheet(this.document.text)));
      if (!written.ok) return written.error;
      const isAdded = index === this.rows.length;
      return () =>
        this.settle(withListLine(this.document.text, this.editing, index, written.value), () =>
          this.menu.highlight(isAdded ? index + 1 : index),
        );
    };
    // Whole lines that are pasted in place of a new number go to the list.
    const takePaste = (paste: Paste): (() => void) | undefined => {
      const isList = index === this.rows.length && /[=\t\r\n]/.test(paste.text.trim());
      return isList ? () => this.paste(paste) : undefined;
    };
    askForTexts(screens, LIST_TEXTS.title, fields, check, takePaste);
  }

  /** Adds each line that the list can take, and says why the others were left out. */
  private paste({ text: pasted, isCut }: Paste): void {
    const { editing, document } = this;
    const { screens, messages } = this.context;
    if (isCut) return messages.warn(LIST_TEXTS.tooLong);
    const language = languageIn(parseSheet(document.text));
    const lines = splitLines(pasted)
      .map((line, index) => ({ line: index + 1, text: bareLine(line) }))
      .filter(({ text }) => text !== '');
    const room = editing.most - this.rows.length;
    const taken: string[] = [];
    const faults: { line: number; fault: Phrase }[] = [];
    for (const { line, text } of lines.slice(0, MOST_LINES_TRIED)) {
      const isFull = taken.length >= room;
      const written = isFull ? fail(LIST_TEXTS.full(editing.most)) : editing.pasted(text, language);
      if (written.ok) taken.push(written.value);
      else faults.push({ line, fault: written.error });
      if (isFull) break;
    }
    messages.notice = undefined;
    this.settle(
      taken.reduce((text, line) => withListLine(text, editing, Infinity, line), document.text),
    );
    if (taken.length === lines.length) return;
    const told = faults
      .slice(0, MOST_FAULTS_TOLD)
      .map(({ line, fault }) => LIST_TEXTS.faultAt(line, fault));
    const others = faults.slice(MOST_FAULTS_TOLD).map(({ line }) => line);
    if (others.length > 0) told.push(LIST_TEXTS.alsoLeftOut(others));
    tell(
      screens,
      LIST_TEXTS.leftOut(lines.length - taken.length),
      told.map((text) => [text, Look.text]),
    );
  }

  private remove(): void {
    const { row, index = 0 } = this.menu.highlighted ?? {};
    if (row) this.document.change(withListLine(this.document.text, this.editing, index));
  }

  /** Keeps a hand-drawn board as long as it still contains every entry of the list. */
  private settle(text: string, then: () => void = () => undefined): void {
    const { document, context } = this;
    const dealt = withoutBoard(text, this.editing);
    if (dealt === text) {
      document.change(text);
      return then();
    }
    const release = holdKeys(context);
    context.tasks.compute(hasFewerErrors, [dealt, text, context.catalog], (isOutgrown) => {
      document.change(isOutgrown ? dealt : text);
      if (isOutgrown) context.messages.warn(LIST_TEXTS.redealt);
      then();
      release();
    });
  }
}
