import { isName, NAME_WIDTH, tidyName } from '../text/names';
import { cut, inert, widthOf } from '../text/width';
import type { Frame, Point } from './frame';
import { onOneLine, type Input } from './input';
import { BOLD, INVERSE, Look, UNDERLINE } from './style';

/** One more than a name may take, so that a long one is refused and not quietly cut. */
const ROOM = NAME_WIDTH + 1;
const MOST_CODE_UNITS = 200;

/** A player's name. It has no cursor, since the screens that show it have uses for the arrows. */
export class NameField {
  /** A suggested name is replaced by the first letter typed. */
  private isSuggestion = true;
  /** Whether more was typed than fits. The part that is shown could pass for a whole name. */
  private isCut = false;

  constructor(private text: string) {}

  /** Undefined while what is typed breaks the rule for names. */
  get name(): string | undefined {
    return !this.isCut && isName(tidyName(this.text)) ? tidyName(this.text) : undefined;
  }

  suggest(name: string): void {
    this.text = name;
    this.isSuggestion = true;
    this.isCut = false;
  }

  update(input: Input): void {
    if (input.kind === 'paste') this.type(onOneLine(input.text));
    if (input.kind !== 'key') return;
    if (input.char !== undefined) this.type(input.char);
    else if (input.name === 'backspace') this.edit(this.text.replace(/\P{M}\p{M}*$|\p{M}+$/u, ''));
    else if (input.name === 'ctrl-u') this.edit('');
  }

  /** An empty line keeps the suggestion. */
  withLine(line: string): NameField {
    return line === '' ? this : new NameField(line);
  }

  draw(frame: Frame, { x, y }: Point): void {
    const style = this.isSuggestion ? Look.selected : BOLD | UNDERLINE;
    frame.focus = { x: frame.put(x, y, this.text, style), y };
    const end = frame.put(frame.focus.x, y, ' ', INVERSE);
    frame.put(end, y, '_'.repeat(Math.max(0, NAME_WIDTH - widthOf(this.text))), Look.border);
  }

  private type(typed: string): void {
    const start = this.isSuggestion ? '' : this.text;
    const text = (start + inert(typed.slice(0, MOST_CODE_UNITS))).trimStart();
    const kept = cut(text.slice(0, MOST_CODE_UNITS), ROOM);
    if (text !== '') this.edit(kept, this.isCut || kept.trim() !== text.trim());
  }

  private edit(text: string, isCut = false): void {
    this.isCut = isCut;
    this.text = text;
    this.isSuggestion = false;
  }
}
