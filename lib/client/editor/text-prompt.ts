import { clamp, cycle } from '../../core/lists';
import { both, type Words } from '../../text/phrase';
import { cut, inert, shorten, widthOf } from '../../text/width';
import { below, centredIn, drawPanel } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import { BACK, type Hint } from '../../ui/hints';
import type { Input } from '../../ui/input';
import type { Screen } from '../../ui/screen';
import { INVERSE, Look } from '../../ui/style';
import { ACCEPT } from '../name-prompt';
import type { ScreenStack } from '../screen-stack';

const LABEL_WIDTH = 9;
const LEAST_WIDTH = 40;
const MOST_CODE_UNITS = 400;

const NO_HASH = both(
  'Leave out the #: in a file it starts a comment.',
  'Quita el #: en un archivo empieza un comentario.',
);

export interface TextField {
  readonly label: Words;
  readonly width: number;
  readonly text: string;
}

/** Asks for a line of text in each of its fields. */
export class TextPrompt implements Screen {
  readonly overlay = 'dialog';
  readonly takesText = true;
  private readonly texts: string[];
  private index = 0;
  /** How many letters of the field are after the cursor. */
  private fromEnd = 0;
  private complaint?: Words;

  /** `accept` gives what is wrong with the texts, or takes them. */
  constructor(
    private readonly screens: ScreenStack,
    private readonly title: Words,
    private readonly fields: readonly TextField[],
    private readonly accept: (texts: string[]) => Words | undefined,
  ) {
    this.texts = fields.map(({ text, width }) => cut(inert(text), width));
  }

  update(input: Input): void {
    if (input.kind === 'paste') return this.type(input.text.trimStart().split(/[\r\n]/, 1)[0]);
    if (input.kind !== 'key') return;
    if (input.char !== undefined) return this.type(input.char);
    const [before, after] = this.halves();
    const actions: Record<string, (() => void) | undefined> = {
      escape: () => this.screens.remove(this),
      enter: () => this.submit(),
      tab: () => this.focus(this.index + 1),
      down: () => this.focus(this.index + 1),
      up: () => this.focus(this.index - 1),
      left: () => this.set(before.slice(0, -1), [...before.slice(-1), ...after]),
      right: () => this.set([...before, ...after.slice(0, 1)], after.slice(1)),
      home: () => this.set([], [...before, ...after]),
      end: () => this.set([...before, ...after], []),
      backspace: () => this.set(before.slice(0, -1), after),
      delete: () => this.set(before, after.slice(1)),
      'ctrl-u': () => this.set([], []),
    };
    actions[input.name]?.();
  }

  draw(frame: Frame): void {
    const { fields, complaint = '' } = this;
    const wanted = LABEL_WIDTH + Math.max(LEAST_WIDTH, ...fields.map(({ width }) => width)) + 5;
    const complaintRows = frame.wrap(complaint, Math.min(wanted, frame.width) - 4).length;
    const box = centredIn(frame, wanted, fields.length + 4 + Math.max(2, complaintRows));
    const area = drawPanel(frame, box, [this.title, Look.accent], Look.key);
    fields.forEach((_, index) =>
      this.drawField(frame, { ...area, y: area.y + 1 + index, height: 1 }, index),
    );
    frame.paragraphs(below(area, area.y + fields.length + 2), [[complaint, Look.warning]]);
  }

  hints(): Hint[] {
    const next: Hint = ['tab', both('next field', 'campo siguiente')];
    return this.fields.length > 1 ? [ACCEPT, next, BACK] : [ACCEPT, BACK];
  }

  /** A text that is wider than its row slides, so that the cursor stays in sight. */
  private drawField(frame: Frame, row: Rect, index: number): void {
    const { label, width } = this.fields[index];
    const { y } = row;
    const x = Math.max(row.x + LABEL_WIDTH, row.x + widthOf(frame.say(label)) + 1);
    const room = Math.min(width, row.x + row.width - x - 1);
    frame.put(row.x, y, label, index === this.index ? Look.accent : Look.quiet);
    frame.put(x, y, '_'.repeat(room), Look.border);
    frame.onClick(row, () => this.focus(index));
    if (index !== this.index)
      return void frame.put(x, y, shorten(frame.say(this.texts[index]), room), Look.strong);
    const [before, after] = this.halves();
    while (widthOf(frame.say(before.join(''))) > room) before.shift();
    frame.put(x, y, cut(frame.say([...before, ...after].join('')), room), Look.strong);
    frame.focus = { x: x + widthOf(frame.say(before.join(''))), y };
    frame.put(frame.focus.x, y, after.at(0) ?? ' ', INVERSE);
  }

  /** The letters before the cursor and after it, each with its accents. */
  private halves(): [string[], string[]] {
    const letters = this.texts[this.index].match(/\P{M}\p{M}*/gu) ?? [];
    const at = clamp(letters.length - this.fromEnd, 0, letters.length);
    return [letters.slice(0, at), letters.slice(at)];
  }

  private set(before: readonly string[], after: readonly string[]): void {
    this.texts[this.index] = [...before, ...after].join('');
    this.fromEnd = after.length;
  }

  private focus(index: number): void {
    this.index = cycle(index, this.fields.length);
    this.fromEnd = 0;
  }

  private type(typed: string): void {
    const text = this.texts[this.index];
    const [before, after] = this.halves();
    const room = this.fields[this.index].width - widthOf(text);
    const added = inert(typed.slice(0, Math.max(0, MOST_CODE_UNITS - text.length)));
    this.set([...before, cut(added, room)], after);
  }

  private submit(): void {
    const texts = this.texts.map((text) => text.trim());
    this.complaint = texts.some((text) => text.includes('#')) ? NO_HASH : this.accept(texts);
    // A phone has no Esc, so Enter also leaves a prompt in which nothing is typed.
    if (this.complaint === undefined || texts.join('') === '') this.screens.remove(this);
  }
}
