import { fail } from '../../../core/result';
import { both } from '../../../text/phrase';
import type { Mode } from '../../mode';
import { classicSoup } from '../classic';
import { soupNotation } from '../notation';
import { soupPaper } from '../paper';
import { hintedCells, type SoupEvent, type SoupMove } from '../rules';
import { tallyOfPoints } from '../tally';
import { classicView, type ScoredView } from '../view';
import { GRADE, sumsFormat } from './format';
import { sumsRules, USUAL_GRADE, type SumsOptions, type SumsState } from './rules';

/** An answer is in it only once it is found, even after a loss: the same board may be set again. */
function view(state: SumsState): ScoredView {
  const numbers = state.numbers.map((number) => {
    const { operation, digits, found, hints } = number;
    const known = { operation, hints, hinted: hintedCells(state.board, number) };
    return found ? { ...known, digits, found } : known;
  });
  return { ...classicView(state), numbers };
}

const OTHER_GRADE = both(
  `only grade ${USUAL_GRADE} has a table`,
  `solo el grado ${USUAL_GRADE} tiene tabla`,
);

export const sumsSoup: Mode<SumsOptions, SumsState, SoupMove, SoupEvent, ScoredView> = {
  game: classicSoup.game,
  keyword: both('sums', 'cuentas'),
  title: both('Sums', 'Cuentas'),
  about: both(
    'Work out seven operations, and find their answers in the board.',
    'Resuelve siete operaciones y busca sus resultados en el tablero.',
  ),
  tableFile: 'Listado-sopa-cuentas.txt',
  rules: sumsRules,
  notation: soupNotation,
  format: sumsFormat,
  options: {
    grade: {
      label: both('Grade', 'Grado'),
      help: both(
        `Each grade brings new kinds of operation. Grade ${USUAL_GRADE} ranks.`,
        `Cada grado trae operaciones nuevas. El grado ${USUAL_GRADE} puntúa.`,
      ),
      flag: { name: 'grade', shape: '1|2|3', type: GRADE },
      choices: [
        [1, both('1, add and subtract', '1, sumar y restar')],
        [2, both('2, also × and ÷', '2, también × y ÷')],
        [3, both('3, also ( ), ^ and %', '3, también ( ), ^ y %')],
      ],
      usual: USUAL_GRADE,
    },
  },
  asksNameFirst: true,
  levels: { unit: 'seconds' },
  paper: soupPaper,
  undo: {},
  seatCount: () => 1,
  humanSeats: () => [1],
  view,
  isHint: ({ kind }) => kind === 'hint',
  practiceReason: (state) => classicSoup.practiceReason(state),
  score: (state) => (state.grade === USUAL_GRADE ? classicSoup.score(state) : fail(OTHER_GRADE)),
  tally: tallyOfPoints,
  progress: (state) => classicSoup.progress(state),
  pace: (state) => classicSoup.pace(state),
};
