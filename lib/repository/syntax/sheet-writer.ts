import { say, type Language, type Phrase, type Words } from '../../text/phrase';
import { wrap } from '../../text/width';
import type { SheetField } from './fields';

const LINE_WIDTH = 78;

/** Writes the clean form of a sheet in one language. */
export class SheetWriter {
  private readonly lines: string[] = [];

  constructor(readonly language: Language) {}

  comment(text: Words): void {
    wrap(say(text, this.language), LINE_WIDTH - 2).forEach((line, index) => {
      // Below a map, a scrap such as "# 3." would be read as one more row.
      if (index > 0 && !/\p{L}{4}/u.test(line)) this.lines[this.lines.length - 1] += ` ${line}`;
      else this.lines.push(`# ${line}`);
    });
  }

  /** Writes nothing for an undefined value. */
  value<Value>(field: SheetField<Value>, value: Value | undefined): void {
    if (value === undefined) return;
    this.lines.push(`${field.key[this.language]}: ${field.write(value, this.language)}`);
  }

  /** Starts a group of keys with a comment that explains them. */
  group(explanation: Words): void {
    this.lines.push('');
    this.comment(explanation);
  }

  /** The explanation goes above the heading, where `#` cannot be taken for a wall. */
  section(name: Phrase, explanation: Words, rows: readonly string[]): void {
    this.group(explanation);
    this.lines.push(`[${name[this.language]}]`);
    for (const row of rows) this.lines.push(row);
  }

  toString(): string {
    return `${this.lines.join('\n')}\n`;
  }
}
