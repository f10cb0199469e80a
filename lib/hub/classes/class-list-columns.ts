import { range } from '../../core/lists';
import { fail, ok, type Result } from '../../core/result';
import { both, phrase, type Phrase } from '../../text/phrase';
import { isCommonGivenName, plainWords, wordsOfName } from './class-list-names';

// Which columns of a class list hold the pupils' names.

export type Cells = readonly string[];

/** A whole name is one column of `given`, with no `surnames`. */
export interface NameColumns {
  readonly surnames: readonly number[];
  readonly given: readonly number[];
}

type Role = 'whole' | 'given' | 'middle' | 'surname' | 'second surname';

const anyOf = (words: string): RegExp => new RegExp(`\\b(${words.replace(/\s+/g, '|')})\\b`);

const PUPIL = anyOf(
  'alumn[oae]s? alumnado estudiantes? nin[oa]s? pupils? students? child learners?',
);
const SURNAME = anyOf('apell\\w* ape surnames? last(name)? family paterno materno');
const NAME = anyOf('nombres? names? (first|given|full|fore)names? first given');
const SECOND = anyOf('2 2o 2do segundo second materno middle');
const FILLER = anyOf(`de del la el los las y e o a as s and of the completos? full legal pila
  1 er ro do nd st primer primero`);
const ADULT =
  anyOf(`tutor\\w* padres? madres? apoderad\\w+ acudientes? representantes? responsables?
  profesor\\w* maestr[oa]s?$ docentes? parents? mothers? fathers? guardians? carers? teachers?`);

/** A list typed by hand may have "1. " before each name. */
export const NUMBERING = /^\d+[.)-]* /;

const ADVICE = both(
  'Keep only the pupils\' names, under the header "Name", or "Surnames" and "Given names".',
  'Deja solo los nombres de los alumnos, bajo el encabezado "Nombre", o "Apellidos" y "Nombre".',
);

function inDoubt(cause: Phrase): Result<never, Phrase> {
  return fail(phrase`${cause} ${ADVICE}`);
}

export function speaksOfAdult(cell: string): boolean {
  return ADULT.test(plainWords(cell).join(' '));
}

/** Every word must be a known one, so that "Nombre del tutor" and "Student ID" have no role. */
export function roleOf(header: string): Role | undefined {
  const words = plainWords(header);
  const isKnown = (word: string): boolean =>
    [PUPIL, SURNAME, NAME, SECOND, FILLER].some((kind) => kind.test(word));
  if (!words.every(isKnown)) return undefined;
  const text = words.join(' ').replace(/\b(last|family) names?/, 'surname');
  if (SURNAME.test(text)) {
    if (NAME.test(text.replace('first surname', ''))) return 'whole';
    return SECOND.test(text) ? 'second surname' : 'surname';
  }
  if (!NAME.test(text)) return PUPIL.test(text) && !/\d/.test(text) ? 'whole' : undefined;
  if (SECOND.test(text)) return 'middle';
  return /complet|full/.test(text) ? 'whole' : 'given';
}

export function couldBeName(cell: string): boolean {
  return /\p{L}/u.test(cell) && !/[@:]/.test(cell);
}

function shareOf(cells: Cells, test: (cell: string) => boolean): number {
  return cells.filter(test).length / Math.max(1, cells.length);
}

function filledCells(rows: readonly Cells[], column: number): string[] {
  return rows.map((row) => row[column]).filter(Boolean);
}

export function columnsByHeader(
  header: Cells,
  above: Cells,
  rows: readonly Cells[],
): Result<NameColumns, Phrase> {
  // A row above may group the columns, as in Pupil (Name, Surname), Parent (Name, Surname).
  const isGrouped = above.some((cell) => PUPIL.test(plainWords(cell).join(' ')));
  const roles = header.map((cell, column) => {
    const group = isGrouped ? above.slice(0, column + 1).findLast(Boolean) : undefined;
    const isAdults = group && above.filter(Boolean).length > 1 && speaksOfAdult(group);
    const holdsNames = shareOf(filledCells(rows, column), couldBeName) >= 0.5;
    return holdsNames && !isAdults ? roleOf(cell) : undefined;
  });
  const having = (...wanted: Role[]): number[] =>
    wanted.flatMap((role) => range(roles.length).filter((column) => roles[column] === role));
  const [whole, given] = [having('whole'), having('given')];
  const surnames = having('surname', 'second surname');
  const isRepeated = roles.some((role, column) => role && roles.indexOf(role) < column);
  // Beside a whole name, the parts must be of the same person.
  const agree = (row: Cells): boolean =>
    plainWords(row[whole[0]] ?? '').includes(plainWords(row[given[0]] ?? '')[0]);
  const disagree =
    whole.length > 0 && given.length > 0 && rows.filter(agree).length < rows.length / 2;
  if (isRepeated || disagree)
    return inDoubt(
      both(
        "More than one column could hold the pupils' names.",
        'Más de una columna podría tener los nombres de los alumnos.',
      ),
    );
  if (given.length > 0 && surnames.length > 0)
    return ok({ surnames, given: having('given', 'middle') });
  if (whole.length + given.length > 0) return ok({ surnames: [], given: [whole[0] ?? given[0]] });
  return inDoubt(
    both(
      "No column has the pupils' given names.",
      'Ninguna columna tiene los nombres de pila de los alumnos.',
    ),
  );
}

/** The columns that hold words, but for those that repeat a few, such as a group or a sex. */
export function columnsOfWords(rows: readonly Cells[]): number[] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const holding = (columns: number[], test: (cell: string) => boolean): number[] =>
    columns.filter(
      (column) => rows.filter((row) => test(row[column] ?? '')).length >= rows.length / 2,
    );
  const lettered = holding(range(width), couldBeName);
  if (lettered.length === 1) return lettered;
  const isWord = (cell: string): boolean =>
    couldBeName(cell) &&
    !/\d|^(\p{Lu}|s[ií]|no|yes|true|false)$/iu.test(cell.replace(NUMBERING, ''));
  return holding(lettered, isWord).filter((column) => {
    const cells = filledCells(rows, column);
    return new Set(cells).size > cells.length / 3;
  });
}

/** With no header, one column must be plainly of given names, and those next to it plainly not. */
export function columnsByContent(rows: readonly Cells[]): Result<NameColumns, Phrase> {
  const columns = columnsOfWords(rows);
  if (columns.length === 0)
    return inDoubt(both('No column holds names.', 'Ninguna columna tiene nombres.'));
  if (columns.length === 1) return ok({ surnames: [], given: columns });
  const share = (column: number, test: 'some' | 'every'): number =>
    shareOf(filledCells(rows, column), (cell) => wordsOfName(cell)[test](isCommonGivenName));
  const given = columns.filter((column) => share(column, 'every') >= 0.3);
  const surnames = columns.filter((column) => share(column, 'some') < 0.15);
  const isAtAnEnd = given[0] === columns[0] || given[0] === columns.at(-1);
  const areTogether = columns.length <= 3 && columns.at(-1) === columns[0] + columns.length - 1;
  // "García Pérez" is both surnames, so a third column is something else, such as a town.
  const isSingle = (column: number): boolean =>
    shareOf(filledCells(rows, column), (cell) => wordsOfName(cell).length === 1) > 0.5;
  const areSurnames =
    surnames.length === columns.length - 1 && (surnames.length === 1 || surnames.every(isSingle));
  if (given.length === 1 && isAtAnEnd && areTogether && areSurnames) return ok({ surnames, given });
  return inDoubt(
    both(
      "The list has no header, and it is not clear which columns hold the pupils' names.",
      'La lista no tiene encabezado y no está claro qué columnas tienen los nombres de los alumnos.',
    ),
  );
}
