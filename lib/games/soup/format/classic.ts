import { field, PLAYER, wholeNumber } from '../../../repository/syntax/fields';
import { NUMBERS } from '../../../repository/syntax/sheet';
import type { SheetReader } from '../../../repository/syntax/sheet-reader';
import type { SheetWriter } from '../../../repository/syntax/sheet-writer';
import { both } from '../../../text/phrase';
import type { PositionFacts, PositionFormat } from '../../format';
import type { Notation } from '../../game-record';
import {
  foundCount,
  hasClues,
  isClassicSize,
  START_SCORE,
  withAnswerFirst,
  type Hidden,
  type SoupMove,
  type SoupState,
} from '../rules/classic';
import { MOST_NUMBERS, nameOfSpot, placementOf, SIDE, sizeOf, spotAt } from '../rules/geometry';
import { ANSWER_FIRST, readAnswers, TYPED_ANSWER, writeAnswers } from './answers';
import { SIZE, writeBoard } from './board';
import { readOwnListing, type Listing } from './list';
import { listLine } from './list-line';

const SCORE = field('score', 'puntaje', wholeNumber(-9999, 9999));
export const HITS = field('hits', 'aciertos', wholeNumber(0, 9999));
export const MISSES = field('misses', 'fallos', wholeNumber(0, 9999));

/** The position of a mode that is played for points. */
export function readScored<Line extends Hidden>(
  sheet: SheetReader,
  { result }: PositionFacts,
  readList: () => Listing<Line> | undefined,
): (Omit<SoupState, 'numbers'> & { numbers: Line[] }) | undefined {
  const { problems } = sheet;
  const score = sheet.value(SCORE) ?? START_SCORE;
  const [hits, misses] = [sheet.value(HITS), sheet.value(MISSES) ?? 0];
  if (score < 0 && result !== undefined && result !== 'lost') {
    const message = both(
      'only a lost game has a negative score',
      'solo una partida perdida tiene puntaje negativo',
    );
    problems.error(sheet.lineOf(SCORE) ?? 1, message);
  }
  const answerFirst = sheet.value(ANSWER_FIRST) ?? false;
  const listing = readList();
  const numbers = readAnswers(sheet, listing?.numbers);
  if (!listing) return undefined;
  const state = { ...listing, numbers, score, hits: hits ?? foundCount(listing), misses };
  return withAnswerFirst(state, answerFirst);
}

export function writePoints(sheet: SheetWriter, state: SoupState): void {
  sheet.value(ANSWER_FIRST, state.answerFirst);
  sheet.group(
    both(
      'Each is a whole number up to 9999. A score below 0 is a lost game.',
      'Son números enteros hasta 9999. Con un puntaje menor que 0 la partida está perdida.',
    ),
  );
  sheet.value(SCORE, state.score);
  sheet.value(HITS, state.hits);
  sheet.value(MISSES, state.misses);
}

const CLASSIC_LEGEND = both(
  '7 numbers of 3 or 4 digits, all on the board. Put "found" after one to mark it; its row, ' +
    'column, orientation (vertical, horizontal, diagonal1, diagonal2) and direction may follow.',
  '7 números de 3 o 4 cifras, todos en el tablero. Pon "encontrado" tras uno para marcarlo; ' +
    'pueden seguir fila, columna, orientación (vertical, horizontal, diagonal1, diagonal2) y sentido.',
);
const OWN_LEGEND = both(
  '1 to 12 numbers of 2 to 6 digits, all on the board. A line may be "any clue = 1492". Put "found" ' +
    'after a number to mark it. Delete the board to have a new one dealt from the seed.',
  'De 1 a 12 números de 2 a 6 cifras, todos en el tablero. Una línea puede ser "una pista = 1492". Pon ' +
    '"encontrado" tras un número para marcarlo. Si borras el tablero, se crea otro con la semilla.',
);

function write(sheet: SheetWriter, state: SoupState): void {
  const { width } = sizeOf(state.board);
  // So that a board dealt in place of this one is as large.
  sheet.value(SIZE, width === SIDE ? undefined : width);
  writePoints(sheet, state);
  writeBoard(sheet, state.board);
  sheet.section(
    NUMBERS,
    isClassicSize(state) && !hasClues(state) ? CLASSIC_LEGEND : OWN_LEGEND,
    state.numbers.map((number) => listLine(number, sheet.language)),
  );
  writeAnswers(sheet, state.numbers);
}

export const soupFormat: PositionFormat<SoupState> = {
  names: [PLAYER],
  movesLegend: both(
    '2:4,5,8,2 is number 2 with its orientation, row, column and direction.',
    '2:4,5,8,2 es el número 2 con su orientación, fila, columna y sentido.',
  ),
  read: (sheet, header) => readScored(sheet, header, () => readOwnListing(sheet, header.seed)),
  write,
};

const MARK = /^(\d\d?),(\d\d?)[->](\d\d?),(\d\d?)$/;
const ABOUT_A_NUMBER = /^(?:\?([1-9]\d?)|([1-9]\d?)(?::(\d),(\d\d?),(\d\d?),(\d))?)$/;

function parseMark(token: string): SoupMove | undefined {
  const [, ...lines] = MARK.exec(token)?.map(Number) ?? [];
  const [one, other] = [spotAt(lines[0], lines[1]), spotAt(lines[2], lines[3])];
  return one && other && { kind: 'mark', ends: [one, other], isEitherWay: token.includes('-') };
}

export const soupNotation: Notation<SoupMove> = {
  parse(token) {
    if (token.toLowerCase() === 'x') return { kind: 'stray' };
    const [, place, value] = TYPED_ANSWER.exec(token)?.map(Number) ?? [];
    if (place <= MOST_NUMBERS) return { kind: 'answer', index: place - 1, value };
    const match = ABOUT_A_NUMBER.exec(token);
    if (!match) return parseMark(token);
    const [, hinted, number, orientation, row, column, sense] = match.map(Number);
    const index = (hinted || number) - 1;
    if (index >= MOST_NUMBERS) return undefined;
    if (hinted) return { kind: 'hint', index };
    if (Number.isNaN(orientation)) return { kind: 'repeat', index };
    const placement = placementOf(orientation, row, column, sense);
    return placement && { kind: 'guess', index, placement };
  },
  format(move) {
    if (move.kind === 'stray') return 'x';
    if (move.kind === 'answer') return `${move.index + 1}=${move.value}`;
    if (move.kind === 'mark')
      return move.ends.map((end) => nameOfSpot(end)).join(move.isEitherWay ? '-' : '>');
    if (move.kind !== 'guess') return `${move.kind === 'hint' ? '?' : ''}${move.index + 1}`;
    const { placement } = move;
    return `${move.index + 1}:${placement.orientation},${nameOfSpot(placement)},${placement.sense}`;
  },
};
