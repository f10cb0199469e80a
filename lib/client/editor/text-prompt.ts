import { clamp, cycle } from '../../core/lists';
import { both, type Words } from '../../text/phrase';
import { cut, inert, widthOf } from '../../text/width';
import { below, centred, drawPanel } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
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
    const { fields } = this;
    const width = LABEL_WIDTH + Math.max(LEAST_WIDTH, ...fields.map((field) => field.width)) + 5;
    const area = drawPanel(
      frame,
      centred(width, fields.length + 6),
      [this.title, Look.accent],
      Look.key,
    );
    fields.forEach((field, index) => {
      const [x, y] = [area.x + LABEL_WIDTH, area.y + 1 + index];
      frame.put(area.x, y, field.label, index === this.index ? Look.accent : Look.quiet);
      frame.put(x, y, '_'.repeat(field.width), Look.border);
      frame.put(x, y, this.texts[index], Look.strong);
      frame.onClick({ ...area, y, height: 1 }, () => this.focus(index));
      if (index !== this.index) return;
      const [before, after] = this.halves();
      frame.put(x + widthOf(frame.say(before.join(''))), y, after.at(0) ?? ' ', INVERSE);
    });
    frame.paragraphs(below(area, area.y + fields.length + 2), [
      [this.complaint ?? '', Look.warning],
    ]);
  }

  hints(): Hint[] {
    const next: Hint = ['tab', both('next field', 'campo siguiente')];
    return this.fields.length > 1 ? [ACCEPT, next, BACK] : [ACCEPT, BACK];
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
    if (this.complaint === undefined) this.screens.remove(this);
  }
}
