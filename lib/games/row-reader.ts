import { cellAt, type Cell, type Size } from '../core/grid';
import type { Result } from '../core/result';
import { MAX_COUNT, wholeNumber } from '../repository/syntax/fields';
import { mismatch, quoted, type ProblemList } from '../repository/syntax/problems';
import { contentRows, wordsOf, type Row, type Section } from '../repository/syntax/sheet';
import { fold } from '../text/keywords';
import { both, type Phrase } from '../text/phrase';

/** One value in a row. Any `ValueType` is a column of one word. */
export interface Column<Value> {
  readonly expected: Phrase;
  /** How many words it takes, if not one. `read` gets them with commas between. */
  readonly words?: number;
  /** Its value in a row that ends before it. Without one, the column is required. */
  readonly usual?: Value;
  read(text: string): Value | undefined;
}

type Columns<Values> = { readonly [Name in keyof Values]: Column<Values[Name]> };

/** Reads one row of a section from left to right, and reports its faults on its line. */
export class RowReader implements Row {
  readonly line: number;
  readonly text: string;
  private readonly words: string[];

  constructor(
    { line, text }: Row,
    private readonly problems: ProblemList,
  ) {
    this.line = line;
    this.text = text;
    this.words = wordsOf(text);
  }

  get isAtEnd(): boolean {
    return this.words.length === 0;
  }

  /**
   * The next values, by the names of their columns, or undefined if one is wrong. With a `shape`,
   * the error quotes the whole row and expects that, which helps more in a row of bare numbers.
   */
  take<Values>(columns: Columns<Values>, shape?: Phrase): Values | undefined {
    const values: Partial<Values> = {};
    for (const name in columns) {
      const column = columns[name];
      const text = this.words.splice(0, column.words ?? 1).join(',');
      values[name] = text === '' ? column.usual : column.read(text);
      if (values[name] !== undefined) continue;
      return shape ? this.mismatch(this.text, shape) : this.mismatch(text, column.expected);
    }
    return values as Values;
  }

  /** Empty at the end of the row. */
  nextWord(): string {
    return this.words.shift() ?? '';
  }

  /** Takes the next word if it is this one, in either language. */
  skip({ en, es }: Phrase): boolean {
    const isNext = [en, es].includes(fold(this.words.at(0) ?? ''));
    if (isNext) this.words.shift();
    return isNext;
  }

  /** The value of a result, or else reports its error. */
  check<Value>(result: Result<Value, Phrase>): Value | undefined {
    return result.ok ? result.value : this.error(result.error);
  }

  mismatch(found: string, expected: Phrase): undefined {
    return this.error(
      mismatch(found === '' ? both('nothing', 'un valor vacío') : quoted(found), expected),
    );
  }

  error(message: Phrase): undefined {
    return this.problems.error(this.line, message);
  }

  warn(message: Phrase): undefined {
    return this.problems.warn(this.line, message);
  }
}

/** A reader for each row that is not blank or a comment. A missing section has none. */
export function rowsIn(section: Section | undefined, problems: ProblemList): RowReader[] {
  return section ? contentRows(section).map((row) => new RowReader(row, problems)) : [];
}

/** As a last column, it refuses any word that is left over. */
export const END_OF_ROW: Column<true> = {
  expected: both('the end of the line', 'el final de la línea'),
  usual: true,
  read: () => undefined,
};

/** Row and column, counted from 1. */
export type Place = readonly [row: number, column: number];

const COORDINATE = wholeNumber(0, MAX_COUNT);

/** A place that may be off the map, so that it can be read while the map has errors. */
export const PLACE: Column<Place> = {
  expected: both('a row and a column', 'fila y columna'),
  words: 2,
  read(text) {
    const [row, column, ...rest] = wordsOf(text).map((word) => COORDINATE.read(word));
    return row === undefined || column === undefined || rest.length > 0 ? undefined : [row, column];
  },
};

/** Undefined off the map. */
export function cellOfPlace(map: Size, [row, column]: Place): Cell | undefined {
  return cellAt(map, row - 1, column - 1);
}

/** A place that must be on this map. */
export function cellOn(map: Size): Column<Cell> {
  const last = `${map.height},${map.width}`;
  return {
    expected: both(`a row and a column, 1,1 to ${last}`, `fila y columna, de 1,1 a ${last}`),
    words: 2,
    read(text) {
      const place = PLACE.read(text);
      return place && cellOfPlace(map, place);
    },
  };
}
