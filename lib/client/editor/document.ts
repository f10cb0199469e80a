import type { Mode } from '../../games/mode';
import type { ModeList } from '../../games/mode-list';
import { parseSave, type Save } from '../../games/save';
import type { Reading } from '../../repository/syntax/problems';

const MOST_UNDOS = 200;

/** A level being edited. It is the file's text, and every edit is a function from text to text. */
export class Document {
  /** What a drag or a shape would make of the text, shown until it is settled or dropped. */
  preview?: string;
  private readonly past: string[] = [];
  private future: string[] = [];
  private checked?: { text: string; reading: Reading<Save> };

  constructor(
    private current: string,
    readonly mode: Mode,
    private readonly modes: ModeList,
    private readonly onChange: () => void,
  ) {}

  get text(): string {
    return this.current;
  }

  get shown(): string {
    return this.preview ?? this.current;
  }

  /** What the checker makes of what is shown. */
  get reading(): Reading<Save> {
    const text = this.shown;
    if (this.checked?.text !== text) this.checked = { text, reading: this.check(text) };
    return this.checked.reading;
  }

  /** As a level, even if it has no title yet. */
  check(text: string): Reading<Save> {
    return parseSave(text, this.modes, '?');
  }

  change(text: string): void {
    this.preview = undefined;
    if (text === this.current) return;
    if (this.past.push(this.current) > MOST_UNDOS) this.past.shift();
    this.future = [];
    this.current = text;
    this.onChange();
  }

  /** False if there is nothing to undo. */
  undo(): boolean {
    return this.travel(this.past, this.future);
  }

  redo(): boolean {
    return this.travel(this.future, this.past);
  }

  private travel(from: string[], to: string[]): boolean {
    const text = from.pop();
    if (text === undefined) return false;
    to.push(this.current);
    this.current = text;
    this.onChange();
    return true;
  }
}
