import { cycle, range } from '../../core/lists';
import { fail, ok } from '../../core/result';
import { both, phrase, type Phrase } from '../../text/phrase';
import type { Career, Feats, Mode } from '../mode';
import { numberChoices } from '../options';
import { puzzleBots } from './format/bots';
import { flagCount } from './format/hero-names';
import { puzzlePaper } from './format/paper';
import { ATTEMPTS, GRADE, puzzleFormat, puzzleNotation } from './format/puzzle';
import { MAZE } from './game';
import { puzzleMark } from './format/marking';
import { flagsLeft, LAST_ROUND } from './rules/heroes-state';
import {
  ANY_NUMBER,
  attemptsBegun,
  bestOf,
  DAILY_ATTEMPTS,
  isAtPar,
  puzzleRules,
  setPuzzle,
  solvePuzzle,
  type PuzzleEvent,
  type PuzzleMove,
  type PuzzleOptions,
  type PuzzleState,
} from './rules/puzzle';
import { dealRound, HIGHEST_GRADE } from './rules/puzzle-deal';

export const PUZZLE_TITLE = both('Puzzle', 'Acertijo');
const GRADE_WORD = both('Grade', 'Grado');

const GRADES = range(HIGHEST_GRADE).map((index) => index + 1);
const POINTS = { aGrade: 100, aTurnOverPar: 20, anAttempt: 10 };
/** The next grade is suggested after this many at par. */
const TO_MOVE_UP = 3;

/** What each grade asks for, besides all that those before it do. */
const INSIGHTS: readonly Phrase[] = [
  both('Walking is enough, in the right order.', 'Basta con caminar, en el orden correcto.'),
  both('Par needs an ability.', 'El par exige usar un poder.'),
  both('Going for the nearest flag misses par.', 'Ir por la bandera más cercana no da el par.'),
  both('The obvious first turn is wrong.', 'El primer turno más obvio es un error.'),
  both('Par needs an ability twice.', 'El par exige usar poderes dos veces.'),
  both('Only one first walk leads to par.', 'Solo un primer recorrido lleva al par.'),
  both('Only one second walk does, too.', 'Y también hay un solo segundo recorrido.'),
];

const NO_SOLUTION = {
  'too-large': both(
    'this puzzle is too large to prove its par',
    'este acertijo es demasiado grande para demostrar su par',
  ),
  'no-bandit': both(
    'a rival carries a flag, and only a Bandit can take it',
    'un rival lleva una bandera, y solo una Bandida puede quitársela',
  ),
  none: both(
    `the flags cannot all be taken, even in ${LAST_ROUND} turns`,
    `no se pueden recoger todas las banderas, ni en ${LAST_ROUND} turnos`,
  ),
};

function pointsOf(state: PuzzleState): number {
  const { grade = 1, par, results } = state;
  const best = bestOf(state);
  if (best === undefined) return 0;
  const over = Math.max(0, best - (par ?? best));
  const wasted = Math.min(DAILY_ATTEMPTS - 1, results.indexOf(best));
  return Math.max(
    1,
    grade * POINTS.aGrade - over * POINTS.aTurnOverPar - wasted * POINTS.anAttempt,
  );
}

const atPar = (feats: Feats, grade: number): number => feats[`par${grade}`] ?? 0;

function nextGrade(feats: Feats): number {
  const highest = GRADES.findLast((grade) => atPar(feats, grade) > 0) ?? 1;
  return Math.min(HIGHEST_GRADE, highest + Number(atPar(feats, highest) >= TO_MOVE_UP));
}

const career: Career<PuzzleState> = {
  featsOf: (state, isPractice) =>
    state.grade && isAtPar(state) && !isPractice ? [`par${state.grade}`] : [],
  ladder: 'grade',
  nextRung: nextGrade,
  standing(feats, { grade, attempts }) {
    if (!grade || attempts !== ANY_NUMBER) return undefined;
    const [count, next] = [atPar(feats, grade), nextGrade(feats)];
    const solved = both(
      `${count} at par in grade ${grade}.`,
      `${count} en el par en grado ${grade}.`,
    );
    if (next > grade)
      return phrase`${solved} ${both(`Grade ${next} is next.`, `Ahora toca el ${next}.`)}`;
    if (next < grade || grade === HIGHEST_GRADE) return solved;
    return phrase`${solved} ${both(`With ${TO_MOVE_UP} you move up.`, `Con ${TO_MOVE_UP} subes de grado.`)}`;
  },
  describe: (feats) =>
    GRADES.map((grade) => {
      const next = grade === nextGrade(feats) ? both(', next', ', toca') : '';
      return {
        name: phrase`${GRADE_WORD} ${grade}`,
        value: phrase`${atPar(feats, grade)} ${both('at par', 'en par')}${next}`,
        about: INSIGHTS[grade - 1],
      };
    }),
};

export const puzzleMaze: Mode<PuzzleOptions, PuzzleState, PuzzleMove, PuzzleEvent> = {
  game: MAZE,
  keyword: both('puzzle', 'acertijo'),
  title: PUZZLE_TITLE,
  about: both(
    'Two heroes, a small maze and no luck. Take every flag in the fewest turns that there can be.',
    'Dos héroes, un laberinto pequeño y nada de azar. Recoge todas las banderas en el mínimo de turnos.',
  ),
  tableFile: 'Listado-laberinto-acertijo.txt',
  rules: puzzleRules,
  notation: puzzleNotation,
  format: puzzleFormat,
  options: {
    grade: {
      label: GRADE_WORD,
      help: both(
        'How much insight par needs. The daily puzzle is grade 1 on Monday, and 7 on Sunday.',
        'Cuánto ingenio exige el par. El del día es de grado 1 el lunes, y de 7 el domingo.',
      ),
      flag: { name: 'grade', shape: `1-${HIGHEST_GRADE}`, type: GRADE },
      choices: numberChoices(GRADES),
      usual: 1,
    },
    attempts: {
      label: both('Attempts', 'Intentos'),
      help: both(
        'How many are allowed. With "any" you can also undo, but the puzzle does not rank.',
        'Cuántos se permiten. Con "libres" también puedes deshacer, pero no puntúa.',
      ),
      flag: { name: 'attempts', shape: 'N', type: ATTEMPTS },
      choices: [[ANY_NUMBER, both('any number', 'libres')], ...numberChoices([DAILY_ATTEMPTS, 1])],
      usual: ANY_NUMBER,
      inDaily: DAILY_ATTEMPTS,
    },
  },
  optionsOfDay(date) {
    const grade = cycle(new Date(date).getUTCDay() - 1, HIGHEST_GRADE) + 1;
    return { grade, attempts: DAILY_ATTEMPTS };
  },
  dealRound(options, seed, round) {
    const puzzle = dealRound(options.grade, seed, round);
    return puzzle && setPuzzle({ ...options, ...puzzle });
  },
  asksNameFirst: false,
  levels: { unit: 'turns', endsTurn: ([{ kind }]) => kind !== 'again' && kind !== 'finish' },
  paper: puzzlePaper,
  undo: { isPartOf: ({ attempts }) => attempts === ANY_NUMBER },
  solving: {
    solve({ opening, grade }, isBrief) {
      const solution = solvePuzzle(opening, isBrief);
      if (!solution.ok)
        return fail({ why: NO_SOLUTION[solution.error], isProved: solution.error !== 'too-large' });
      const moves = solution.value;
      return ok({ start: setPuzzle({ opening, grade, par: moves.length, attempts: 1 }), moves });
    },
    parOf: ({ par }) => par,
    attemptsIn: ({ results }) => results,
    shareTitle: 'Tartaria',
  },
  career,
  bots: puzzleBots,
  marking: { mark: puzzleMark },
  seatCount: () => 1,
  humanSeats: () => [1],
  practiceReason: () => undefined,
  score(state) {
    if (state.attempts === ANY_NUMBER || state.attempts > DAILY_ATTEMPTS)
      return fail(
        both(
          'this puzzle allowed more than three attempts',
          'este acertijo permitía más de tres intentos',
        ),
      );
    const outcome = puzzleRules.outcome(state);
    if (!outcome) return fail(both('the game is not over', 'la partida no ha terminado'));
    return outcome === 'won'
      ? ok(pointsOf(state))
      : fail(both('it was not solved', 'quedó sin resolver'));
  },
  tally: (state) => ({
    score: pointsOf(state),
    progress: flagsLeft(state.opening) - (bestOf(state) ? 0 : flagsLeft(state.position)),
    figures: [
      [both('turns', 'turnos'), bestOf(state) ?? state.turns.length],
      [both('attempts', 'intentos'), attemptsBegun(state)],
    ],
  }),
  progress({ grade, par, opening }) {
    const flags = flagCount(flagsLeft(opening));
    const size = grade ? both(`grade ${grade}`, `grado ${grade}`) : flags;
    return par ? phrase`${size}, par ${par}` : size;
  },
  pace: () => 900,
};
