import { field, keyword, wholeNumber } from '../../../repository/syntax/fields';
import { mismatch, quoted, type ProblemList } from '../../../repository/syntax/problems';
import { contentRows, wordsOf, type Section } from '../../../repository/syntax/sheet';
import type { SheetWriter } from '../../../repository/syntax/sheet-writer';
import { both, counted, phrase, type Phrase } from '../../../text/phrase';
import { SIZES, type SizeName } from '../rules/classic-deal';
import { rowsOf, SIDE, SIDES, sizeOf } from '../rules/geometry';

export const BOARD_SECTION = both('board', 'tablero');
const { smallest, largest } = SIDES;

export const SIZE_NAME = keyword<SizeName>({
  small: both('small', 'pequeno'),
  classic: both('classic', 'clasico'),
  large: both('large', 'grande'),
});

/** The side of the board to deal, as `10`, `10x10` or `small`. */
export const SIZE = field<number>('size', 'tamano', {
  expected: phrase`${wholeNumber(smallest, largest).expected}, ${SIZE_NAME.expected}`,
  mayBeBlank: true,
  read(text) {
    const name = SIZE_NAME.read(text);
    if (name) return SIZES[name].side;
    return wholeNumber(smallest, largest).read(text.replace(/^(\d+) ?[x×] ?\1$/i, '$1'));
  },
  write: String,
});

const digitCount = (count: number): Phrase =>
  counted(count, both('digit', 'cifra'), both('digits', 'cifras'));
const rowCount = (count: number): Phrase =>
  counted(count, both('row', 'fila'), both('rows', 'filas'));

/** With no `fixedSide`, the board is as wide as most of its rows. */
export function readBoard(
  section: Section,
  problems: ProblemList,
  fixedSide?: number,
): string | undefined {
  const rows = contentRows(section).map(({ line, text }) => ({
    line,
    digits: wordsOf(text).join(''),
  }));
  const widths = rows.map(({ digits }) => digits.length).sort((one, other) => one - other);
  const side = fixedSide ?? widths.at(widths.length >> 1) ?? SIDE;
  if (side < smallest || side > largest) {
    const found = phrase`${rowCount(rows.length)} ${both('of', 'de')} ${digitCount(side)}`;
    const expected = both(
      `a square board from ${smallest}×${smallest} to ${largest}×${largest}`,
      `un tablero cuadrado de ${smallest}×${smallest} a ${largest}×${largest}`,
    );
    return problems.error(section.line, mismatch(found, expected));
  }
  const read = rows.map(({ line, digits }) => {
    const stray = /\D/u.exec(digits)?.[0];
    if (stray === undefined && digits.length === side) return digits;
    const expected = both(`a row of ${side} digits`, `una fila de ${side} cifras`);
    return problems.error(
      line,
      mismatch(stray === undefined ? digitCount(digits.length) : quoted(stray), expected),
    );
  });
  if (rows.length === side) return read.includes(undefined) ? undefined : read.join('');
  const expected = both(`a square board of ${side} rows`, `un tablero cuadrado de ${side} filas`);
  return problems.error(section.line, mismatch(rowCount(rows.length), expected));
}

export function writeBoard(sheet: SheetWriter, board: string): void {
  const { width, height } = sizeOf(board);
  sheet.section(
    BOARD_SECTION,
    both(`${height} rows of ${width} digits.`, `${height} filas de ${width} cifras.`),
    rowsOf(board).map((row) => [...row].join(' ')),
  );
}
