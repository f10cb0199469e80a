import { cycle } from '../../core/lists';
import { both, phrase, type Words } from '../../text/phrase';
import { below, centredIn, drawPanel } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import { BACK, type Hint } from '../../ui/hints';
import { nameOf, type Input, type Paste } from '../../ui/input';
import type { Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import { TextField } from '../../ui/text-field';
import { ACCEPT } from '../name-prompt';
import type { ScreenStack } from '../screen-stack';

const LABEL_WIDTH = 9;
const LEAST_WIDTH = 40;

const NO_HASH = both(
  'Leave out the #: in a file it starts a comment.',
  'Quita el #: en un archivo empieza un comentario.',
);

interface LabelledText {
  readonly label: Words;
  readonly width: number;
  readonly text: string;
}

/** Asks for a line of text in each of its fields. */
export class FieldsPrompt implements Screen {
  readonly overlay = 'dialog';
  readonly takesText = true;
  private readonly fields: readonly TextField[];
  private index = 0;
  private complaint?: Words;

  /** `accept` gives what is wrong with the texts, or takes them. `takePaste` is tried while all are empty. */
  constructor(
    private readonly screens: ScreenStack,
    private readonly title: Words,
    private readonly labelled: readonly LabelledText[],
    private readonly accept: (texts: string[]) => Words | undefined,
    private readonly takePaste?: (paste: Paste) => boolean,
  ) {
    this.fields = labelled.map(({ text, width }) => new TextField(text, width));
  }

  update(input: Input): void {
    const name = nameOf(input);
    const isEmpty = this.fields.every(({ text }) => text === '');
    const isTaken = input.kind === 'paste' && isEmpty && this.takePaste?.(input);
    if (name === 'escape' || isTaken) this.screens.remove(this);
    else if (name === 'enter') this.submit();
    else if (name === 'tab' || name === 'down') this.focus(this.index + 1);
    else if (name === 'up') this.focus(this.index - 1);
    else this.fields[this.index].update(input);
  }

  draw(frame: Frame): void {
    const { fields } = this;
    const complaint = this.excess ?? this.complaint ?? '';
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

  private get excess(): Words | undefined {
    const index = this.fields.findIndex((field) => field.excess);
    const excess = index < 0 ? undefined : this.fields[index].excess;
    return excess && phrase`${this.labelled[index].label}: ${excess}`;
  }

  private drawField(frame: Frame, row: Rect, index: number): void {
    const hasFocus = index === this.index;
    const { label } = this.labelled[index];
    const end = frame.put(row.x, row.y, label, hasFocus ? Look.accent : Look.quiet);
    const x = Math.max(row.x + LABEL_WIDTH, end + 1);
    this.fields[index].draw(frame, { ...row, x, width: row.x + row.width - x }, hasFocus);
    frame.onClick(row, () => this.focus(index));
  }

  private focus(index: number): void {
    this.index = cycle(index, this.fields.length);
    this.fields[this.index].goToEnd();
  }

  private submit(): void {
    if (this.excess) return;
    const texts = this.fields.map(({ text }) => text.trim());
    this.complaint = texts.some((text) => text.includes('#')) ? NO_HASH : this.accept(texts);
    // A phone has no Esc, so Enter also leaves a prompt in which nothing is typed.
    if (this.complaint === undefined || texts.join('') === '') this.screens.remove(this);
  }
}
