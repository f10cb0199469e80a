import { clamp } from '../core/lists';
import { both, type Phrase } from '../text/phrase';
import { cut, inert, shorten, widthOf } from '../text/width';
import type { Frame, Rect } from './frame';
import { onOneLine, type Input } from './input';
import { INVERSE, Look } from './style';

/** Accents take no columns, so the width alone would set no limit. */
const MOST_CODE_UNITS = 400;

/** One line of text with a cursor in it. */
export class TextField {
  text = '';
  /** How many letters are after the cursor. */
  private fromEnd = 0;

  /** Accepts `width` columns, and keeps any excess for editing down. `clean` filters all input. */
  constructor(
    text: string,
    readonly width: number,
    private readonly clean: (typed: string) => string = inert,
  ) {
    this.type(text);
  }

  /** Why the text cannot be taken yet, if it is too long. */
  get excess(): Phrase | undefined {
    const { text, width } = this;
    if (widthOf(text.trim()) <= width && text.length < MOST_CODE_UNITS) return undefined;
    return both(
      `That is too long: ${width} characters fit.`,
      `Es demasiado largo: caben ${width} caracteres.`,
    );
  }

  update(input: Input): void {
    if (input.kind === 'paste') return this.type(onOneLine(input.text));
    if (input.kind !== 'key') return;
    if (input.char !== undefined) return this.type(input.char);
    const [before, after] = this.halves();
    const edits: Record<string, (() => void) | undefined> = {
      left: () => this.set(before.slice(0, -1), [...before.slice(-1), ...after]),
      right: () => this.set([...before, ...after.slice(0, 1)], after.slice(1)),
      home: () => this.set([], [...before, ...after]),
      end: () => this.goToEnd(),
      backspace: () => this.set(before.slice(0, -1), after),
      delete: () => this.set(before, after.slice(1)),
      'ctrl-u': () => this.set([], []),
    };
    edits[input.name]?.();
  }

  type(typed: string): void {
    const [before, after] = this.halves();
    const room = Math.max(0, MOST_CODE_UNITS - this.text.length);
    this.set([...before, this.clean(typed.slice(0, room))], after);
  }

  /** A copy of the field that holds only this line. */
  withLine(line: string): TextField {
    return new TextField(line, this.width, this.clean);
  }

  goToEnd(): void {
    this.fromEnd = 0;
  }

  /** A text that is wider than its row slides, so that the cursor stays in sight. */
  draw(frame: Frame, { x, y, width }: Rect, hasFocus = true): void {
    const room = Math.min(this.width, width - 1);
    frame.put(x, y, '_'.repeat(room), Look.border);
    if (!hasFocus) return void frame.put(x, y, shorten(frame.say(this.text), room), Look.strong);
    const [before, after] = this.halves();
    while (widthOf(frame.say(before.join(''))) > room) before.shift();
    frame.put(x, y, cut(frame.say([...before, ...after].join('')), room), Look.strong);
    frame.focus = { x: x + widthOf(frame.say(before.join(''))), y };
    frame.put(frame.focus.x, y, after.at(0) ?? ' ', INVERSE);
  }

  /** The letters before the cursor and after it, each with its accents. */
  private halves(): [string[], string[]] {
    const letters = this.text.match(/\P{M}\p{M}*/gu) ?? [];
    const at = clamp(letters.length - this.fromEnd, 0, letters.length);
    return [letters.slice(0, at), letters.slice(at)];
  }

  private set(before: readonly string[], after: readonly string[]): void {
    this.text = [...before, ...after].join('');
    this.fromEnd = after.length;
  }
}
