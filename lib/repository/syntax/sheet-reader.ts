import { fold, nearest } from '../../text/keywords';
import { both, phrase, type Phrase } from '../../text/phrase';
import type { SheetField } from './fields';
import { didYouMean, mismatch, quoted, type ProblemList } from './problems';
import type { KeyLine, Row, Section, Sheet } from './sheet';

export const IF_A_CLUE = both(
  '; if this is a clue, start the line with "- "',
  '; si es una pista, empieza la línea con "- "',
);

/** A sheet's keys or its sections. It remembers which were asked for: the rest are unknown. */
class Index<Item extends { readonly line: number }> {
  private readonly unclaimed = new Map<string, Item[]>();
  private readonly claimed = new Map<string, Item | undefined>();
  readonly known: string[] = [];

  constructor(
    items: readonly Item[],
    nameOf: (item: Item) => string,
    private readonly problems: ProblemList,
  ) {
    for (const item of items) {
      const name = fold(nameOf(item));
      const namesakes = this.unclaimed.get(name) ?? [];
      namesakes.push(item);
      this.unclaimed.set(name, namesakes);
    }
  }

  claim(name: Phrase): Item | undefined {
    if (this.claimed.has(name.en)) return this.claimed.get(name.en);
    this.known.push(name.en, name.es);
    const [first, ...repeats] = [name.en, name.es]
      .flatMap((spelling) => {
        const items = this.unclaimed.get(fold(spelling)) ?? [];
        this.unclaimed.delete(fold(spelling));
        return items;
      })
      .sort((one, other) => one.line - other.line);
    for (const { line } of repeats) {
      const message = both(
        `"${name.en}" is already given on line ${first.line}; keep one of the two`,
        `"${name.es}" ya aparece en la línea ${first.line}; borra una de las dos líneas`,
      );
      this.problems.error(line, message);
    }
    this.claimed.set(name.en, first);
    return first;
  }

  /** Claims whatever is still unclaimed on those lines. */
  claimLines(lines: ReadonlySet<number>): Item[] {
    const found = this.rest().filter(({ line }) => lines.has(line));
    for (const [name, items] of this.unclaimed) {
      this.unclaimed.set(
        name,
        items.filter(({ line }) => !lines.has(line)),
      );
    }
    return found;
  }

  rest(): Item[] {
    return [...this.unclaimed.values()].flat();
  }
}

/** Typed values out of a sheet. Whatever is wrong goes to `problems`, and reading goes on. */
export class SheetReader {
  readonly problems: ProblemList;
  private readonly entries: Index<KeyLine>;
  private readonly sections: Index<Section>;

  constructor(private readonly sheet: Sheet) {
    this.problems = sheet.problems;
    this.entries = new Index(sheet.entries, (entry) => entry.key, this.problems);
    this.sections = new Index(sheet.sections, (section) => section.name, this.problems);
  }

  /** Undefined if absent, or wrong and reported. */
  value<Value>(field: SheetField<Value>): Value | undefined {
    const entry = this.entries.claim(field.key);
    if (!entry || (entry.text === '' && field.mayBeBlank)) return undefined;
    const value = field.read(entry.text, (message) => this.problems.warn(entry.line, message));
    if (value !== undefined) return value;
    const found = entry.text === '' ? both('nothing', 'un valor vacío') : quoted(entry.text);
    return this.problems.error(
      entry.line,
      phrase`${field.key}: ${mismatch(found, field.expected)}${entry.mayBeClue ? IF_A_CLUE : ''}`,
    );
  }

  lineOf(field: SheetField<unknown>): number | undefined {
    return this.entries.claim(field.key)?.line;
  }

  section(name: Phrase): Section | undefined {
    return this.sections.claim(name);
  }

  requiredSection(name: Phrase): Section | undefined {
    const message = both(`the [${name.en}] section is missing`, `falta la sección [${name.es}]`);
    return this.section(name) ?? this.problems.error(this.sheet.entries[0]?.line ?? 1, message);
  }

  /** The section's `keyLines` that are not known keys. Call it after reading every key. */
  claimAsRows(keyLines: readonly Row[]): Row[] {
    if (keyLines.length === 0) return [];
    const claimed = this.entries.claimLines(new Set(keyLines.map(({ line }) => line)));
    return keyLines.filter((row) => claimed.some(({ line }) => line === row.line));
  }

  /** Reports every key and section that has not been read, so call it last. */
  reportUnknown(): void {
    const { entries, sections, problems } = this;
    for (const { line, key } of entries.rest()) {
      if (problems.isFull('warning')) break;
      const unknown = both(`unknown key ${quoted(key)}`, `clave desconocida ${quoted(key)}`);
      problems.warn(line, phrase`${unknown}${didYouMean(nearest(key, entries.known))}`);
    }
    for (const { line, name } of sections.rest()) {
      if (problems.isFull('error')) break;
      const unknown = both(
        `unknown section ${quoted(name)}`,
        `sección desconocida ${quoted(name)}`,
      );
      problems.error(line, phrase`${unknown}${didYouMean(nearest(name, sections.known))}`);
    }
    for (const { line, text } of this.sheet.titles) {
      const [first, ...rest] = text.split(/\s+/);
      if (rest.length !== 1 || !entries.known.includes(fold(first))) continue;
      const title = both('this line is read as a title', 'esta línea se lee como un título');
      problems.warn(line, phrase`${title}${didYouMean(`${fold(first)}: …`)}`);
    }
  }
}
