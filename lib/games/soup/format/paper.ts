import { both, phrase, type Phrase } from '../../../text/phrase';
import type { Paper, Puzzle, Question } from '../../paper';
import { hasShortAnswer, type Hidden, type SoupState } from '../rules/classic';
import { dealBoard } from '../rules/classic-deal';
import { copiesOf, runCells, sizeOf, type Orientation, type Placement } from '../rules/geometry';
import { inWords } from './arithmetic';

const FIND = both('Find each number and circle it.', 'Busca cada número y rodéalo.');
const SOLVE = both(
  'Write each answer, then find it and circle it.',
  'Escribe cada respuesta. Luego búscala y rodéala.',
);
export const SHORT_ANSWERS = both(
  'A one-digit answer is hidden with a 0 before it.',
  'Un resultado de una cifra se esconde con un 0 delante.',
);
const LINES = both(
  'Numbers lie in straight lines: across, down or diagonally, forwards or backwards.',
  'Los números van en línea recta: en horizontal, vertical o diagonal, al derecho o al revés.',
);

/** For senses 1 and 2. */
const ARROWS: Readonly<Record<Orientation, string>> = { 1: '↓↑', 2: '→←', 3: '↘↖', 4: '↗↙' };

function whereIs({ row, column, orientation, sense }: Placement): Phrase {
  const arrow = ARROWS[orientation][sense - 1];
  return phrase`${both('row', 'fila')} ${row + 1}, ${both('column', 'columna')} ${column + 1} ${arrow}`;
}

/** Paper, unlike some terminals, can show 12². */
function withRaisedPowers(operation: string): string {
  return operation.replace(/(?<!\^[\d.,]*)\^(\d+)(?![\d.,^])/g, (_, power: string) =>
    power.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]),
  );
}

function questionOf(board: string, { digits, clue, operation }: Hidden): Question {
  const [first] = copiesOf(board, digits);
  const place = { where: whereIs(first), path: runCells(sizeOf(board), first, digits.length) };
  const text = operation === undefined ? clue : inWords(withRaisedPowers(operation));
  return text === undefined ? { text: digits, ...place } : { text, answer: digits, ...place };
}

function puzzleOf({ board, numbers }: SoupState): Puzzle {
  const questions = numbers.map((number) => questionOf(board, number));
  const task = questions.some(({ answer }) => answer) ? SOLVE : FIND;
  const zeros = hasShortAnswer(numbers) ? phrase` ${SHORT_ANSWERS}` : '';
  const instructions = phrase`${task} ${LINES}${zeros}`;
  return { ...sizeOf(board), cells: [...board], instructions, questions };
}

function redeal<State extends SoupState>(state: State, seed: number): State | undefined {
  const list = state.numbers.map(({ digits }) => digits);
  const board = dealBoard(list, sizeOf(state.board).width, seed);
  return board === undefined ? undefined : { ...state, board };
}

/** What has been found makes no difference: a worksheet always asks for the whole list. */
export const soupPaper = { puzzleOf, redeal } satisfies Paper<SoupState>;
