import { range } from '../../../core/lists';
import { allOf, both, capitalised, joined, phrase, type Phrase } from '../../../text/phrase';
import type { PlainCommand, Say } from '../../../ui/outline';
import {
  cellOf,
  HEADINGS,
  readRun,
  rowsOf,
  sizeOf,
  spotOf,
  type Lengths,
  type Orientation,
  type Spot,
} from '../rules/geometry';
import { QUESTION_NAMES } from '../ui/text';
import { spell, spokenHeading, spokenSpot } from './sentences';
import { wholeNumbersIn } from './typed-line';

const FROM = both('from', 'desde');
const DIAGONAL = both('diagonal', 'diagonal');
const ROW_AND_COLUMN = both('ROW COLUMN', 'FILA COLUMNA');

/** The commands that read the board out. It remembers the last line, for `next`. */
export class BoardReader {
  private last: Line = { orientation: 2, offset: -Infinity };

  constructor(
    private readonly board: () => string,
    private readonly lengths: Lengths,
    private readonly say: Say,
  ) {}

  commands(): PlainCommand[] {
    return [
      {
        name: QUESTION_NAMES.row,
        argument: 'N',
        does: both('hear that row, from left to right', 'oír esa fila, de izquierda a derecha'),
        run: (typed) => this.readStraight(QUESTION_NAMES.row, 2, typed),
      },
      {
        name: QUESTION_NAMES.column,
        argument: 'N',
        does: both('hear that column, downwards', 'oír esa columna, hacia abajo'),
        run: (typed) => this.readStraight(QUESTION_NAMES.column, 1, typed),
      },
      {
        name: DIAGONAL,
        argument: phrase`${both('1 or 2', '1 o 2')} ${ROW_AND_COLUMN}`,
        does: both(
          'hear the diagonal through that cell, from left to right; 1 goes down and 2 goes up',
          'oír la diagonal que pasa por esa casilla, de izquierda a derecha; la 1 baja y la 2 sube',
        ),
        run: (typed) => this.readDiagonal(typed),
      },
      {
        name: both('next', 'siguiente'),
        aliases: ['n'],
        does: both(
          'hear the next row, column or diagonal',
          'oír la siguiente fila, columna o diagonal',
        ),
        run: () => this.readAfter(this.last),
      },
      {
        name: FROM,
        argument: ROW_AND_COLUMN,
        does: both(
          'hear the digits that start at that cell, in every direction',
          'oír las cifras que salen de esa casilla, en todas las direcciones',
        ),
        run: (typed) => this.readAround(typed),
      },
    ];
  }

  /** Plain mode's version of the light. */
  whereCommand(): PlainCommand {
    const needs = both(
      'That needs one digit, as in where 7.',
      'Hay que agregar una cifra, como en donde 7.',
    );
    return {
      name: both('where', 'donde'),
      argument: both('DIGIT', 'CIFRA'),
      does: both('hear where every copy of that digit is', 'oír dónde aparece esa cifra'),
      run: (typed) => {
        const digit = wholeNumbersIn(typed).join();
        this.say(...(digit.length === 1 ? placesOf(this.board(), digit) : [needs]));
      },
    };
  }

  private readStraight(name: Phrase, orientation: Orientation, typed: string): void {
    const numbers = wholeNumbersIn(typed);
    const spot = this.spotAt([...numbers, ...numbers]);
    if (spot) this.read(lineThrough(spot, orientation));
    else this.explain(both('a number', 'un número'), phrase`${name} 4`);
  }

  /** With no cell, it is the first diagonal of its kind. */
  private readDiagonal(typed: string): void {
    const [kind, ...cell] = wholeNumbersIn(typed);
    const orientation = kind === 1 ? 3 : kind === 2 ? 4 : undefined;
    const spot = this.spotAt(cell);
    if (orientation && cell.length === 0) return this.readAfter({ orientation, offset: -Infinity });
    if (orientation && spot) return this.read(lineThrough(spot, orientation));
    const needs = both(
      '1 or 2, and then a row and a column',
      '1 o 2, y luego una fila y una columna',
    );
    this.explain(needs, phrase`${DIAGONAL} 1 4 5`);
  }

  private readAround(typed: string): void {
    const spot = this.spotAt(wholeNumbersIn(typed));
    const { shortest, longest } = this.lengths;
    if (spot) this.say(...readFrom(this.board(), spot, shortest, longest));
    else this.explain(both('a row and a column', 'una fila y una columna'), phrase`${FROM} 4 5`);
  }

  private readAfter(line: Line): void {
    const next = lineAfter(this.board(), line, this.lengths.shortest);
    if (next) this.read(next);
    else this.say(both('That was the last one.', 'Esa era la última.'));
  }

  private read(line: Line): void {
    this.last = line;
    this.say(readLine(this.board(), line));
  }

  private spotAt(numbers: readonly number[]): Spot | undefined {
    const spot = { row: numbers[0] - 1, column: numbers[1] - 1 };
    const isOnBoard = numbers.length === 2 && cellOf(sizeOf(this.board()), spot) !== undefined;
    return isOnBoard ? spot : undefined;
  }

  private explain(needs: Phrase, example: Phrase): void {
    const side = sizeOf(this.board()).width;
    this.say(
      both(
        `That needs ${needs.en} from 1 to ${side}, as in ${example.en}.`,
        `Hay que agregar ${needs.es} del 1 al ${side}, como en ${example.es}.`,
      ),
    );
  }
}

/** A listener can keep count of this many digits. Each group starts by saying where it is. */
const GROUP = 5;
const AXES = ['row', 'column'] as const;

/** A whole row, column or diagonal. The next of its kind has the next `offset`. */
interface Line {
  readonly orientation: Orientation;
  readonly offset: number;
}

function lineThrough({ row, column }: Spot, orientation: Orientation): Line {
  const offset = { 1: column, 2: row, 3: column - row, 4: column + row }[orientation];
  return { orientation, offset };
}

/** The first line past `offset` that is long enough to hold a number. */
function lineAfter(board: string, after: Line, shortest: number): Line | undefined {
  const size = sizeOf(board);
  return range(3 * size.width)
    .map((index) => ({ ...after, offset: index - size.width }))
    .find((line) => line.offset > after.offset && spotsOn(board, line).length >= shortest);
}

/** In direction 1: "Row 4: 4, 8, 4, 4, 2. From column 6: 3, 5, 9, 3, 7. From column 11: …" */
function readLine(board: string, line: Line): Phrase {
  const { orientation } = line;
  const spots = spotsOn(board, line);
  const digits = readRun(board, { ...spots[0], orientation, sense: 1 }, spots.length);
  const placeOf = (start: number): Phrase => {
    if (orientation > 2) return spokenSpot(spots[start]);
    const [across, along] = orientation === 2 ? AXES : AXES.toReversed();
    if (start === 0) return phrase`${QUESTION_NAMES[across]} ${line.offset + 1}`;
    return phrase`${both('from', 'desde la')} ${QUESTION_NAMES[along]} ${start + 1}`;
  };
  const groups = range(Math.ceil(digits.length / GROUP)).map((group) => {
    const start = group * GROUP;
    return phrase`${capitalised(placeOf(start))}: ${spell(digits.slice(start, start + GROUP))}.`;
  });
  return joined(groups, ' ');
}

/** What a glance shows: the digits from one cell, in each direction that has room for a number. */
function readFrom(board: string, spot: Spot, shortest: number, longest: number): Phrase[] {
  const runs = HEADINGS.flatMap((heading) => {
    const digits = readRun(board, { ...spot, ...heading }, longest);
    const name = capitalised(spokenHeading(heading));
    return digits.length < shortest ? [] : phrase`${name}: ${spell(digits)}.`;
  });
  const none = both('No number fits from there.', 'Desde ahí no cabe ningún número.');
  return runs.length > 0 ? runs : [none];
}

/** A line for each row that has the digit: "Row 4: columns 2 and 9." */
function placesOf(board: string, digit: string): Phrase[] {
  const { row, column } = QUESTION_NAMES;
  const lines = rowsOf(board).flatMap((digits, index) => {
    const columns = [...digits].flatMap((one, at) => (one === digit ? `${at + 1}` : []));
    if (columns.length === 0) return [];
    return phrase`${capitalised(row)} ${index + 1}: ${column}${columns.length > 1 ? 's' : ''} ${allOf(columns)}.`;
  });
  return lines.length > 0 ? lines : [both(`There is no ${digit}.`, `No hay ningún ${digit}.`)];
}

function spotsOn(board: string, { orientation, offset }: Line): Spot[] {
  const size = sizeOf(board);
  return range(board.length)
    .map((cell) => spotOf(size, cell))
    .filter((spot) => lineThrough(spot, orientation).offset === offset)
    .sort((one, other) => one.column - other.column);
}
