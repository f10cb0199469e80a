import { fold } from '../../text/keywords';
import { both, type Phrase } from '../../text/phrase';
import { bareLine, splitLines, unquote, withoutComment } from './lines';
import { mismatch, ProblemList, quoted } from './problems';

export interface Row {
  readonly line: number;
  readonly text: string;
}

export interface SectionRow extends Row {
  /** How many characters the line has, with the spaces at its ends. */
  readonly typedLength: number;
}

export interface KeyLine extends Row {
  readonly key: string;
  /** Whether it is in a soup's list and ends like a question, as `Mode = 12` does. */
  readonly mayBeClue: boolean;
}

export interface Section {
  readonly line: number;
  readonly name: string;
  /** With their comments, since only a section's reader knows whether `#` is a wall. */
  readonly rows: SectionRow[];
  /** The whole text of each line under its heading that was taken for a key. */
  readonly keyLines: Row[];
}

/** The syntax that saves and settings share: `key: value` lines and `[sections]`. */
export interface Sheet {
  readonly entries: KeyLine[];
  readonly sections: Section[];
  /** Free text above the first key. */
  readonly titles: Row[];
  readonly problems: ProblemList;
}

export const NUMBERS = both('numbers', 'numeros');

/** Not counting a comment. The limit keeps the patterns that run on a line quick. */
const LONGEST_LINE = 2000;
/** The sections with no limit on a line, since a program may write a whole history on one. */
const MAY_BE_LONG = /^(moves|jugadas|played|jugado|solution|solucion)$/;

const HEADING = /^\[([^\]]*)\]:?$/;

export function parseSheet(text: string): Sheet {
  const lines = splitLines(text);
  const sheet: Sheet = { entries: [], sections: [], titles: [], problems: new ProblemList(lines) };
  lines.forEach((raw, index) =>
    addLine(sheet, { line: index + 1, text: bareLine(raw), typedLength: raw.length }),
  );
  return sheet;
}

function addLine(sheet: Sheet, row: SectionRow): void {
  // A file copied from a chat or a web page may bring its code fence along.
  if (/^(```\w*)?$/.test(row.text)) return;
  const { line } = row;
  const code = withoutComment(row.text);
  const section = sheet.sections.at(-1);
  if (code.length > LONGEST_LINE) {
    if (section && MAY_BE_LONG.test(fold(section.name))) return void section.rows.push(row);
    sheet.problems.refuseLine(line, tooLong(code));
    // Its start is still read, so that it is not also reported as missing.
    return addLine(sheet, { ...row, text: code.slice(0, LONGEST_LINE) });
  }
  const heading = HEADING.exec(code);
  // A key may come anywhere. A section whose rows can look like one claims them from `keyLines`.
  const entry = /^["']?(\p{L}[\p{L}\p{M}][^:=#]*)[:=](.*)$/su.exec(code);
  if (heading) {
    sheet.sections.push({ line, name: heading[1].trim(), rows: [], keyLines: [] });
  } else if (entry) {
    const key = entry[1].trim().replace(/["']$/, '');
    const mayBeClue =
      /= *\d+$/.test(code) && Object.values(NUMBERS).includes(fold(section?.name ?? ''));
    sheet.entries.push({ line, key, text: unquote(entry[2].trim()), mayBeClue });
    section?.keyLines.push({ line, text: code });
  } else if (section) {
    section.rows.push(row);
  } else if (code !== '' && sheet.entries.length === 0) {
    sheet.titles.push({ line, text: code });
  } else if (code !== '') {
    const expected = both('"key: value" or a [section]', '"clave: valor" o una [sección]');
    sheet.problems.error(line, mismatch(quoted(code), expected));
  }
}

function tooLong({ length }: string): Phrase {
  return mismatch(
    both(`a line of ${length} characters`, `una línea de ${length} caracteres`),
    both(`at most ${LONGEST_LINE}`, `un máximo de ${LONGEST_LINE}`),
  );
}

/** The rows of an ordinary section, in which `#` starts a comment. */
export function contentRows(section: Section): Row[] {
  return section.rows
    .map(({ line, text }) => ({ line, text: withoutComment(text) }))
    .filter((row) => row.text !== '');
}

/** A row's words, however they were separated. */
export function wordsOf(text: string): string[] {
  return text.split(/[\s,;"']+/).filter((word) => word !== '');
}
