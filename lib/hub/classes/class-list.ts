import Papa from 'papaparse';
import { fail, ok, type Result } from '../../core/result';
import { decode } from '../../repository/disk/files';
import { allOf, both, phrase, type Phrase } from '../../text/phrase';
import { shorten } from '../../text/width';
import {
  columnsByContent,
  columnsByHeader,
  columnsOfWords,
  couldBeName,
  NUMBERING,
  roleOf,
  speaksOfAdult,
  type Cells,
  type NameColumns,
} from './class-list-columns';
import { isCommonGivenName, plainWords, tidyCell, tidyPupilName } from './class-list-names';
import { rowsOfWorkbook } from './class-list-xlsx';

type Reading = Result<{ names: string[]; how: Phrase }, Phrase>;

interface Row {
  readonly line: number;
  readonly cells: Cells;
  /** For each cell, whether it follows a comma and a space, as a given name does its surnames. */
  readonly continues: readonly boolean[];
}

const MOST_PUPILS = 200;
/** These bound the work, and leave room for titles, totals and a column for each day. */
const MOST = { rows: 2 * MOST_PUPILS, columns: 256, cellLength: 400, titleRows: 20 };

const TOTAL =
  /^((sub)?total(es)?|promedio|average|count|recuento|(n|no|numero|number) (de|of) \w+)\b/;
const TITLE =
  /^(lista|listado|relacion|clase|curso|grupo|grado|colegio|escuela|instituto|centro|ies|ceip|list|class|year|grade|school|generado|generated|impreso|printed|pagina|page|(alumn|estudiante|pupil|student)\w* (de|del|of|in))\b|\b(list|roster|school|primaria|secundaria)\b/;

const EMPTY = both('The list has no names.', 'La lista no tiene nombres.');
const TOO_MANY = both(
  `The list has more than ${MOST_PUPILS} pupils. Make one for each class.`,
  `La lista tiene más de ${MOST_PUPILS} alumnos. Haz una para cada clase.`,
);
const OLD_WORKBOOK = both(
  'This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV, with no password.',
  'Es un libro .xls antiguo o con contraseña. Guárdalo como .xlsx o CSV, sin contraseña.',
);
const NOT_TEXT = both(
  'The file is not a list that can be read. Save it as .xlsx or CSV.',
  'El archivo no es una lista que se pueda leer. Guárdalo como .xlsx o CSV.',
);
const ADULTS = both(
  "The names are headed as parents' or teachers'. Put the pupils' under the header \"Name\".",
  'Según el encabezado, son nombres de familiares o docentes. Pon los de los alumnos bajo "Nombre".',
);

/** Reads the names in a school's export: CSV, TSV, one name a line, or .xlsx. */
export async function readClassList(bytes: Uint8Array): Promise<Reading> {
  const buffer = Buffer.from(bytes);
  const signature = buffer.toString('hex', 0, 4);
  if (signature === 'd0cf11e0') return fail(OLD_WORKBOOK);
  if (signature !== '504b0304') return readClassText(decode(buffer));
  const rows = await rowsOfWorkbook(bytes);
  return rows.ok ? readTable(rows.value, both(' of the first sheet', ' de la primera hoja')) : rows;
}

export function readClassText(text: string): Reading {
  // Some systems export a web page and call it .xls.
  if (text.includes('\0') || /^\s*(<|%PDF|\{)/.test(text)) return fail(NOT_TEXT);
  const lines = text.replace(/\r\n?/g, '\n');
  // Papa's own guess is misled by a title, and by the commas in names.
  const tables = ['\t', ';', ','].map((delimiter) => Papa.parse<string[]>(lines, { delimiter }));
  const splits = tables.map(({ data }) => data.filter((row) => row.length > 1).length);
  const { data, errors, meta } =
    tables[splits.findIndex((count) => count >= Math.max(...splits) / 2)];
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes');
  if (!unclosed) return readTable(data, both('', ''), meta.delimiter === ',');
  return failAt(
    (unclosed.row ?? 0) + 1,
    both('A quotation mark is not closed.', 'Hay unas comillas sin cerrar.'),
  );
}

function failAt(line: number, cause: Phrase): Reading {
  return fail(phrase`${both('Row', 'Fila')} ${line}: ${cause}`);
}

function readTable(table: readonly Cells[], where: Phrase, hasCommas = false): Reading {
  const rows: Row[] = [];
  for (const [index, whole] of table.entries()) {
    const raw = whole.slice(0, MOST.columns);
    const cells = raw.map((cell) => cell && tidyCell(cell.trim().slice(0, MOST.cellLength)));
    const continues = raw.map((cell, column) => hasCommas && column > 0 && /^\s+\p{L}/u.test(cell));
    if (cells.some(Boolean)) rows.push({ line: index + 1, cells, continues });
    if (rows.length > MOST.rows) return fail(TOO_MANY);
  }
  const header = headerOf(rows);
  const below = rows.filter((row) => row.line > (header?.line ?? 0));
  const body = rejoined(withoutNotes(below, header), header);
  if (body.length === 0) return fail(EMPTY);
  const cells = body.map((row) => row.cells);
  const above = rows.find((row) => row.line + 1 === header?.line)?.cells ?? [];
  const found = header ? columnsByHeader(header.cells, above, cells) : columnsByContent(cells);
  if (!found.ok) return found;
  const columns = [...found.value.surnames, ...found.value.given];
  const isAdultsHeader = (row: Row): boolean =>
    row.line <= body[0].line &&
    !row.cells.join().includes(':') &&
    columns.some((column) => speaksOfAdult(row.cells[column] ?? ''));
  if (!header && rows.some(isAdultsHeader)) return fail(ADULTS);

  const names = [];
  const leftOut = new Set(below.map((row) => row.line));
  for (const row of body) {
    const written = nameIn(row.cells, found.value);
    if (!couldBeName(written)) continue;
    const name = tidyPupilName(written);
    if (!name.ok) return failAt(row.line, name.error);
    names.push(name.value);
    leftOut.delete(row.line);
  }
  if (names.length === 0) return fail(EMPTY);
  if (names.length > MOST_PUPILS) return fail(TOO_MANY);
  const titles = columns.map((column) => (header ? `"${header.cells[column]}"` : `${column + 1}`));
  return ok({ names, how: howRead(names, titles, where, [...leftOut]) });
}

/** Of the first rows, the one that names most parts of a name. A title may be just "Pupils". */
function headerOf(rows: readonly Row[]): Row | undefined {
  const weight = ({ cells }: Row): number =>
    cells.filter(roleOf).length * MOST.columns + cells.filter(Boolean).length;
  return rows
    .slice(0, MOST.titleRows)
    .filter((row) => row.cells.some(roleOf) && !isTotal(row))
    .sort((one, other) => weight(other) - weight(one))[0];
}

function isTotal({ cells }: Row): boolean {
  const text = plainWords(cells.find(Boolean) ?? '').join(' ');
  const isCount =
    /^(\d+ (alumnos|estudiantes|pupils|students)|(alumnos|estudiantes|pupils|students) \d+)$/;
  return TOTAL.test(text) || isCount.test(plainWords(cells.join(' ')).join(' '));
}

/** Drops totals, a header that is repeated on each page, and the notes above and below the names. */
function withoutNotes(rows: readonly Row[], header: Row | undefined): Row[] {
  const kept = rows.filter((row) => !isTotal(row) && !row.cells.some(isHeaderCell(header)));
  const filled = (row: Row): string[] => row.cells.filter(Boolean);
  const isUsual = (test: (row: Row) => boolean): boolean =>
    kept.filter(test).length > kept.length / 2;
  const isTable = isUsual((row) => filled(row).length > 1);
  const lines = new Set(kept.map((row) => row.line));
  // A sign that most rows have, such as "Year 5" in the first column, marks no note.
  const signsOfNote = [
    (row: Row) => /\d/.test(filled(row)[0]),
    (row: Row) => /^(\D*:|# |sep=|```)/.test(filled(row)[0]),
    (row: Row) => TITLE.test(plainWords(filled(row)[0]).join(' ')),
    (row: Row) => speaksOfAdult(filled(row)[0]),
    (row: Row) =>
      isTable && filled(row).length === 1 && !lines.has(row.line - 1) && !lines.has(row.line + 1),
  ].filter((sign) => !isUsual(sign));
  const isPupil = (row: Row): boolean => !signsOfNote.some((sign) => sign(row));
  return kept.slice(header ? 0 : kept.findIndex(isPupil), kept.findLastIndex(isPupil) + 1);
}

function isHeaderCell(header: Row | undefined): (cell: string, column: number) => boolean {
  const roles = header?.cells.map(roleOf) ?? [];
  return (cell, column) => roles[column] !== undefined && roleOf(cell) !== undefined;
}

/** Mends each "García Pérez, María" that had no quotes, and so was split at its comma. */
function rejoined(rows: Row[], header: Row | undefined): Row[] {
  const [column, ...others] = header
    ? header.cells.flatMap((cell, at) => (roleOf(cell) ? [at] : []))
    : columnsOfWords(rows.map((row) => row.cells));
  if (others.length > (header ? 0 : 1)) return rows;
  const split = rows.filter((row) => row.continues[column + 1]);
  // In "Ana Gil, Pedro Gil" no surnames come first: the second is somebody else.
  const givenFirst = split.filter((row) => isCommonGivenName(row.cells[column]));
  if (givenFirst.length > split.length / 3) return rows;
  return rows.map((row) => {
    const { cells, continues } = row;
    const hasExtraCell = !header?.continues.includes(true) || cells.length > header.cells.length;
    if (!continues[column + 1] || !hasExtraCell || /[\d@]/.test(cells[column + 1])) return row;
    return { ...row, cells: cells.toSpliced(column, 2, `${cells[column]}, ${cells[column + 1]}`) };
  });
}

function nameIn(cells: Cells, { surnames, given }: NameColumns): string {
  const part = (columns: readonly number[]): string =>
    columns
      .map((column) => cells[column] ?? '')
      .filter((cell) => /[\p{L}\p{N}]/u.test(cell))
      .join(' ');
  const name = [part(surnames), part(given)].filter(Boolean).join(', ');
  return name.replace(NUMBERING, '');
}

/** It shows the ends of the list and what was left out, so that a wrong reading is seen at once. */
function howRead(names: string[], titles: string[], where: Phrase, leftOut: number[]): Phrase {
  const count = names.length === 1 ? both('name was', 'Se leyó') : both('names were', 'Se leyeron');
  const column =
    titles.length === 1 ? both('column', 'la columna') : both('columns', 'las columnas');
  const from = phrase`${column} ${allOf(titles.map((title) => shorten(title, 40)))}${where}`;
  const [first, last] = [names[0], names[names.length - 1]];
  const read = both(
    `${names.length} ${count.en} read from ${from.en}`,
    `${count.es} ${names.length} ${names.length === 1 ? 'nombre' : 'nombres'} de ${from.es}`,
  );
  const ends =
    names.length === 1
      ? `"${first}"`
      : both(`from "${first}" to "${last}"`, `desde "${first}" hasta "${last}"`);
  if (leftOut.length === 0) return phrase`${read}, ${ends}.`;
  const without =
    leftOut.length === 1
      ? both('leaving out row', 'sin la fila')
      : both('leaving out rows', 'sin las filas');
  return phrase`${read}, ${ends}, ${without} ${allOf(leftOut.map(String))}.`;
}
