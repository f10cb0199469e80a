import { range } from '../../core/lists';
import { fail, ok } from '../../core/result';
import { both, counted, phrase } from '../../text/phrase';
import { CLASSIC, type Game, type Mode, type Tally, type TimeLimit } from '../mode';
import { NO_OR_YES, numberChoices, type Option } from '../options';
import { ANSWER_FIRST } from './format/answers';
import { SIZE_NAME } from './format/board';
import { rushBots, soupBots } from './format/bots';
import { soupFormat, soupNotation } from './format/classic';
import { soupPaper } from './format/paper';
import { rushFormat, rushNotation } from './format/rush';
import { GRADE, sumsFormat, TABLE } from './format/sums';
import { rushMarking, soupMarking } from './format/marking';
import {
  foundCount,
  isClassicSize,
  soupRules,
  type SoupEvent,
  type SoupMove,
  type SoupOptions,
  type SoupState,
} from './rules/classic';
import {
  deadlineOf,
  rushRules,
  type RushEvent,
  type RushMove,
  type RushOptions,
  type RushState,
} from './rules/rush';
import { NO_TABLE, sumsRules, USUAL_GRADE, type SumsOptions, type SumsState } from './rules/sums';
import { TABLES } from './rules/sums-deal';
import { rushView, scoredView, type ScoredView, type SoupView } from './rules/view';

export const SOUP: Game = {
  keyword: both('soup', 'sopa'),
  title: both('Number Soup', 'Sopa de Números'),
  tagline: both('Seven numbers in a sea of digits.', 'Siete números en un mar de cifras.'),
  saveFile: 'Juego.txt',
};

/** The columns of every mode's standings. */
function triesOf({ hits, misses }: { hits: number; misses: number }): Tally['figures'] {
  return [
    [both('hits', 'aciertos'), hits],
    [both('misses', 'fallos'), misses],
  ];
}

/** What classic and sums have in common. */
const PLAYED_FOR_POINTS = {
  game: SOUP,
  notation: soupNotation,
  view: scoredView,
  asksNameFirst: true,
  levels: { unit: 'seconds' },
  paper: soupPaper,
  marking: soupMarking,
  bots: soupBots,
  undo: {},
  seatCount: () => 1,
  humanSeats: () => [1],
  isHint: ({ kind }) => kind === 'hint',
  practiceReason: (state) =>
    state.numbers.some((number) => number.hints > 0) ? both('a hint', 'una pista') : undefined,
  tally: (state) => ({ score: state.score, progress: foundCount(state), figures: triesOf(state) }),
  progress(state) {
    const points = counted(state.score, both('point', 'punto'), both('points', 'puntos'));
    return phrase`${points}, ${foundCount(state)}/${state.numbers.length}`;
  },
  pace: () => 900,
} satisfies Partial<Mode<unknown, SoupState, SoupMove, SoupEvent, ScoredView>>;

export const classicSoup: Mode<SoupOptions, SoupState, SoupMove, SoupEvent, ScoredView> = {
  ...PLAYED_FOR_POINTS,
  ...CLASSIC,
  about: SOUP.tagline,
  tableFile: 'Listado.txt',
  rules: soupRules,
  format: soupFormat,
  options: {
    size: {
      label: both('Size', 'Tamaño'),
      help: both(
        'The board and its list. Only the classic size ranks.',
        'El tablero y su lista. Solo puntúa el tamaño clásico.',
      ),
      flag: { name: 'size', shape: 'small|classic|large', type: SIZE_NAME },
      choices: [
        ['small', both('Small, 8×8', 'Pequeño, 8×8')],
        ['classic', both('Classic, 15×15', 'Clásico, 15×15')],
        ['large', both('Large, 17×17', 'Grande, 17×17')],
      ],
      usual: 'classic',
      skipsSetUp: true,
    },
  },
  score(state) {
    // Otherwise leaving at once would score the 50 points that a game starts with.
    if (soupRules.outcome(state) !== 'won')
      return fail(both('only a win counts', 'solo cuentan las victorias'));
    if (state.answerFirst)
      return fail(both('typed answers do not rank', 'con respuestas escritas no puntúa'));
    return isClassicSize(state)
      ? ok(state.score)
      : fail(both('only the classic size has a table', 'solo el tamaño clásico tiene tabla'));
  },
};

const OTHER_GRADE = both(
  `only grade ${USUAL_GRADE} has a table`,
  `solo el grado ${USUAL_GRADE} tiene tabla`,
);

export const ANSWER_FIRST_OPTION: Option<boolean, unknown> = {
  label: both('Answer first', 'Responder primero'),
  help: both(
    'Type each answer, and then find it. You cannot lose, and it does not rank.',
    'Escribe cada resultado y luego búscalo. No puedes perder, y no puntúa.',
  ),
  flag: { name: 'answer-first', shape: 'yes|no', type: ANSWER_FIRST, mayBeBare: true },
  choices: NO_OR_YES,
  usual: false,
  impliesMode: true,
};

export const sumsSoup: Mode<SumsOptions, SumsState, SoupMove, SoupEvent, ScoredView> = {
  ...PLAYED_FOR_POINTS,
  keyword: both('sums', 'cuentas'),
  title: both('Sums', 'Cuentas'),
  about: both(
    'Work out seven operations, and find their answers in the board.',
    'Resuelve siete operaciones y busca sus resultados en el tablero.',
  ),
  tableFile: 'Listado-sopa-cuentas.txt',
  rules: sumsRules,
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
      applies: ({ table }) => table === NO_TABLE,
    },
    table: {
      label: both('Times table', 'Tabla'),
      help: both(
        'One times table in place of the mixed sums. It does not rank.',
        'Una tabla de multiplicar en lugar de cuentas variadas. No puntúa.',
      ),
      flag: { name: 'table', shape: `${TABLES.lowest}-${TABLES.highest}`, type: TABLE },
      choices: [
        [NO_TABLE, both('none', 'ninguna')],
        ...numberChoices(range(TABLES.highest + 1).slice(TABLES.lowest)),
      ],
      usual: NO_TABLE,
      impliesMode: true,
    },
    answerFirst: ANSWER_FIRST_OPTION,
  },
  score(state) {
    if (state.table)
      return fail(both('a times table does not rank', 'una tabla de multiplicar no puntúa'));
    return state.grade === USUAL_GRADE ? classicSoup.score(state) : fail(OTHER_GRADE);
  },
};

const timeLimit: TimeLimit<RushState, RushMove> = {
  stamp: (move, time) =>
    move.kind === 'time-up' ? move : { ...move, second: Math.floor(time / 1000) },
  deadline: (state) => deadlineOf(state) * 1000,
  timeUp: () => ({ kind: 'time-up' }),
};

export const rushSoup: Mode<RushOptions, RushState, RushMove, RushEvent, SoupView> = {
  game: SOUP,
  keyword: both('rush', 'contrarreloj'),
  title: both('Rush', 'Contrarreloj'),
  about: both(
    'Find as many numbers as you can in three minutes.',
    'Encuentra todos los números que puedas en tres minutos.',
  ),
  tableFile: 'Listado-sopa-contrarreloj.txt',
  rules: rushRules,
  notation: rushNotation,
  format: rushFormat,
  options: {},
  asksNameFirst: true,
  undo: {},
  seatCount: () => 1,
  humanSeats: () => [1],
  view: rushView,
  timeLimit,
  marking: rushMarking,
  bots: rushBots,
  practiceReason: () => undefined,
  score({ isOver, hits }) {
    if (!isOver) return fail(both('the time had not run out', 'aún quedaba tiempo'));
    return hits > 0 ? ok(hits) : fail(both('no number found', 'sin ningún acierto'));
  },
  tally: (state) => ({ score: state.hits, progress: state.hits, figures: triesOf(state) }),
  progress: ({ hits }) => counted(hits, both('hit', 'acierto'), both('hits', 'aciertos')),
  pace: () => 1200,
};
