import { fail, ok, type Result } from '../../../core/result';
import { field, PLAYER, wholeNumber, type ValueType } from '../../../repository/syntax/fields';
import { mismatch, quoted } from '../../../repository/syntax/problems';
import { NUMBERS, wordsOf } from '../../../repository/syntax/sheet';
import { normalized } from '../../../text/normal-form';
import { both, oneOf, phrase, type Phrase } from '../../../text/phrase';
import type { PositionFormat } from '../../format';
import type { Hidden } from '../rules/classic';
import { ANY_LENGTHS, hiddenAs, LENGTHS, NUMBER_COUNT, type Lengths } from '../rules/geometry';
import { USUAL_GRADE, type SumsState } from '../rules/sums';
import { GRADES, TABLES, type Grade, type Sum } from '../rules/sums-deal';
import { writeAnswers } from './answers';
import {
  formatOperation,
  inWords,
  LONGEST_OPERATION,
  parseOperation,
  valueOf,
  type OperationFault,
} from './arithmetic';
import { writeBoard } from './board';
import { readScored, soupFormat, writePoints } from './classic';
import { readListing, type LineReader } from './list';
import {
  FOUND_WORD,
  HIDES_ONLY,
  isNumber,
  locate,
  numberLine,
  parseFoundMark,
  SECOND_EQUALS,
  withoutNumbering,
  type FoundMark,
} from './list-line';

export const GRADE: ValueType<Grade> = {
  expected: oneOf(GRADES.map(String)),
  read: (text) => GRADES.find((grade) => String(grade) === text),
  write: String,
};
const GRADE_FIELD = field('grade', 'grado', GRADE);
export const TABLE = field('table', 'tabla', wholeNumber(TABLES.lowest, TABLES.highest));

const LINE_SHAPES = both(
  'an operation, as in "37 x 24", "37 x 24 = 888" or "37 x 24 = 888 found"',
  'una operación, como en "37 x 24", "37 x 24 = 888" o "37 x 24 = 888 encontrado"',
);
const FAULTS: Readonly<Record<Exclude<OperationFault, 'unreadable'>, Phrase>> = {
  'too-long': both(
    `is too long for the list, which has room for ${LONGEST_OPERATION} digits and signs`,
    `no cabe en la lista, que admite hasta ${LONGEST_OPERATION} cifras y signos`,
  ),
  separator: both(
    'has a number that could be read in two ways; write thousands with no separator, as in 1250',
    'tiene un número que se puede leer de dos formas; escribe los miles sin separador, como en 1250',
  ),
  'bare-number': both(
    'is a number with nothing to work out; write an operation that gives it',
    'es un número sin nada que calcular; escribe una operación que dé ese resultado',
  ),
};

/** `37 × 24 = 888 found 3 5 horizontal 1`, of which only the operation is needed. */
function parseLine(text: string, lengths: Lengths): Result<Sum & { mark: FoundMark }, Phrase> {
  const markAt = FOUND_WORD.exec(text)?.index ?? text.length;
  const mark = parseFoundMark(wordsOf(text.slice(markAt)));
  const [typed, after = '', ...extra] = text.slice(0, markAt).split(/[=＝]/);
  if (extra.length > 0) return fail(SECOND_EQUALS);
  const shown = quoted(typed.trim());
  const parsed = parseOperation(withoutNumbering(typed.replace(/[,;]\s*$/, ''), after));
  if (!parsed.ok && parsed.error !== 'unreadable') {
    return fail(phrase`${shown} ${FAULTS[parsed.error]}`);
  }
  // A worksheet leaves a blank or a question mark for the answer.
  const stated = /^[\s?¿_.…,;]*$/.test(after) ? undefined : wordsOf(normalized(after, 'NFKC'));
  if (!parsed.ok || !mark) return fail(mismatch(quoted(text), LINE_SHAPES));

  const value = valueOf(parsed.value);
  if (!Number.isFinite(value)) {
    const why = both(
      'has no answer: it divides by zero, or grows too large',
      'no tiene resultado: divide entre cero o da un número demasiado grande',
    );
    return fail(phrase`${shown} ${why}`);
  }
  const digits = hiddenAs(String(value));
  const gives = phrase`${shown} ${both('gives', 'da')} ${Number(value.toPrecision(8))}`;
  // 1.250 and 1,250 can only be thousands here, since an answer is whole.
  if (
    stated &&
    hiddenAs(stated.join('').replace(/\.(?=\d{3}$)/, '')) !== digits &&
    Number.isInteger(value)
  ) {
    return fail(phrase`${gives}, ${both('not', 'no')} ${quoted(after.trim())}`);
  }
  if (!isNumber(digits, lengths)) {
    const rule =
      lengths === ANY_LENGTHS
        ? HIDES_ONLY
        : both(
            'an answer must be a whole number of 3 or 4 digits',
            'el resultado debe ser un número entero de 3 o 4 cifras',
          );
    return fail(phrase`${gives}; ${rule}`);
  }
  return ok({ operation: formatOperation(parsed.value), digits, mark });
}

const sumReader =
  (lengths: Lengths): LineReader<Hidden & Sum> =>
  (row, board) => {
    const sum = row.check(parseLine(row.text, lengths));
    if (!sum || board === undefined) return undefined;
    const hidden = row.check(locate(sum.digits, sum.mark, board));
    return hidden && { ...hidden, operation: sum.operation };
  };

const LIST_LEGEND = both(
  '7 operations, whose answers have 3 or 4 digits and are on the board. Use + - x / ^, brackets ' +
    'and "25% of 800". You may leave out "= 888". Put "found" at the end of a line to mark it.',
  '7 operaciones, con resultados de 3 o 4 cifras que estén en el tablero. Usa + - x / ^, paréntesis ' +
    'y "25% de 800". Puedes omitir "= 888". Pon "encontrado" al final de una línea para marcarla.',
);

const TABLE_LEGEND = both(
  `${TABLES.facts} operations, whose answers are on the board. One digit has a 0 before it.`,
  `${TABLES.facts} operaciones, con resultados que estén en el tablero. Una sola cifra lleva un 0 delante.`,
);

export const sumsFormat: PositionFormat<SumsState> = {
  names: [PLAYER],
  movesLegend: phrase`${soupFormat.movesLegend} ${both(
    '5,8>8,5 marks the digits from row 5, column 8 to row 8, column 5.',
    '5,8>8,5 marca las cifras desde la fila 5, columna 8, hasta la fila 8, columna 5.',
  )}`,
  read(sheet, header) {
    const grade = sheet.value(GRADE_FIELD) ?? USUAL_GRADE;
    const table = sheet.value(TABLE);
    const state = readScored(sheet, header, () =>
      table
        ? readListing(sheet, TABLES.facts, sumReader(ANY_LENGTHS), TABLES.side)
        : readListing(sheet, NUMBER_COUNT, sumReader(LENGTHS)),
    );
    return state && { ...state, grade, ...(table && { table }) };
  },
  write(sheet, state) {
    const { language } = sheet;
    sheet.value(GRADE_FIELD, state.grade);
    sheet.value(TABLE, state.table);
    writePoints(sheet, state);
    writeBoard(sheet, state.board);
    const lines = state.numbers.map(
      (sum) => `${inWords(sum.operation)[language]} = ${numberLine(sum, language)}`,
    );
    sheet.section(NUMBERS, state.table ? TABLE_LEGEND : LIST_LEGEND, lines);
    writeAnswers(sheet, state.numbers);
  },
};
