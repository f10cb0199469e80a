import { sum } from '../../../core/lists';
import {
  field,
  listOf,
  MAX_COUNT,
  PLAYER,
  wholeNumber,
  yesOrNo,
  type ValueType,
} from '../../../repository/syntax/fields';
import type { SheetReader } from '../../../repository/syntax/sheet-reader';
import type { SheetWriter } from '../../../repository/syntax/sheet-writer';
import { lookUp } from '../../../text/keywords';
import { both, phrase } from '../../../text/phrase';
import type { PositionFacts, PositionFormat } from '../../format';
import type { Notation } from '../../game-record';
import { PAR } from '../../level-lines';
import { heroesRules } from '../rules/heroes';
import type { HeroesMove } from '../rules/heroes-state';
import {
  ANY_NUMBER,
  setPuzzle,
  SPARE_TURNS,
  type PuzzleMove,
  type PuzzleState,
} from '../rules/puzzle';
import { HIGHEST_GRADE, puzzlePosition } from '../rules/puzzle-deal';
import { DUEL, heroesNotation, readMapAndHeroes, writeMapAndHeroes } from './heroes';
import { warnIfNoFlags } from './map';

const MOST_ATTEMPTS = 9;
const ANY = { any: both('any', 'libres') };
const COUNT = wholeNumber(1, MOST_ATTEMPTS);

export const GRADE = field('grade', 'grado', wholeNumber(1, HIGHEST_GRADE));
export const ATTEMPTS = field('attempts', 'intentos', {
  expected: phrase`${ANY.any}, ${both('or', 'o')} ${COUNT.expected}`,
  read: (text) => (lookUp(ANY, text) ? ANY_NUMBER : COUNT.read(text)),
  write: (count, language) => (count === ANY_NUMBER ? ANY.any[language] : String(count)),
});
const RESULTS = field(
  'results',
  'resultados',
  listOf(wholeNumber(0, MAX_COUNT), both('a list, each', 'una lista, cada uno')),
);
const GAVE_UP = field('gaveup', 'rendido', yesOrNo);

const turnList: ValueType<readonly HeroesMove[]> = {
  expected: both('turns such as 1@2,4 2@4,6>4,8', 'turnos como 1@2,4 2@4,6>4,8'),
  mayBeBlank: true,
  read(text) {
    const moves = text.split(/\s+/).map((token) => heroesNotation.parse(token));
    return moves.every((move) => move !== undefined) ? moves : undefined;
  },
  write: (moves) => moves.map((move) => heroesNotation.format(move)).join(' '),
};
const TURNS = field('turns', 'turnos', turnList);

export const PUZZLE_KEYS = [GRADE, ATTEMPTS, RESULTS, TURNS, GAVE_UP];

const STALE_TURNS = both(
  'these turns cannot be played on this map, so the attempt starts again',
  'estos turnos no se pueden jugar en este mapa, así que el intento empieza de nuevo',
);

/** The file holds the opening, so an edit to it makes a new puzzle. A level has one attempt at a time. */
function read(sheet: SheetReader, { isLevel, par }: PositionFacts): PuzzleState | undefined {
  const [grade, attempts] = [GRADE, ATTEMPTS].map((key) => sheet.value(key));
  const progress = {
    results: sheet.value(RESULTS) ?? [],
    turns: sheet.value(TURNS) ?? [],
    isGivenUp: sheet.value(GAVE_UP) ?? false,
  };
  const found = readMapAndHeroes(sheet, { ...DUEL, needsRivals: false });
  if (!found) return undefined;
  const opening = puzzlePosition(found.drawn.map, found.teams);
  warnIfNoFlags(sheet, opening.map, sum(found.teams[1].map(({ flags }) => flags)));
  const state = setPuzzle({
    opening,
    grade,
    par,
    attempts: isLevel ? 1 : (attempts ?? ANY_NUMBER),
  });
  if (isLevel) return state;
  let { position } = state;
  for (const move of progress.turns) {
    const played = heroesRules.play(position, 1, move);
    if (!played.ok) {
      sheet.problems.warn(sheet.lineOf(TURNS) ?? 1, STALE_TURNS);
      return { ...state, ...progress, turns: [] };
    }
    position = played.value.state;
  }
  return { ...state, ...progress, position };
}

function write(sheet: SheetWriter, state: PuzzleState): void {
  const { results, turns } = state;
  sheet.group(
    both(
      `par is the fewest turns in which every flag can be taken, and "games check" proves it. An attempt fails ${SPARE_TURNS} turns later. attempts: any, or how many are allowed.`,
      `par es el mínimo de turnos para recoger todas las banderas, y "games check" lo demuestra. Un intento fracasa ${SPARE_TURNS} turnos después. intentos: libres, o cuántos se permiten.`,
    ),
  );
  sheet.value(GRADE, state.grade);
  sheet.value(PAR, state.par);
  sheet.value(ATTEMPTS, state.attempts);
  if (results.length + turns.length > 0) {
    sheet.group(
      both(
        'results has the turns that each attempt took, or 0 if it failed. turns has the latest attempt, played from the position below. Delete both to start again.',
        'resultados tiene los turnos de cada intento, o 0 si fracasó. turnos tiene el último intento, jugado desde la posición de abajo. Borra los dos para empezar de nuevo.',
      ),
    );
  }
  sheet.value(RESULTS, results.length > 0 ? results : undefined);
  sheet.value(TURNS, turns.length > 0 ? turns : undefined);
  sheet.value(GAVE_UP, state.isGivenUp || undefined);
  writeMapAndHeroes(
    sheet,
    state.opening,
    both(
      '1 to 3 for player 1, and up to 3 for player 2, who stands still',
      'de 1 a 3 del jugador 1 y hasta 3 del jugador 2, que no se mueve',
    ),
  );
}

export const TURNS_LEGEND = both(
  '2@4,6 walks hero 2 to row 4, column 6; 2@4,6>4,8 then uses its ability on 4,8; P passes; "again" begins another attempt at a puzzle, and "finish" gives it up.',
  '2@4,6 lleva al héroe 2 a la fila 4, columna 6; 2@4,6>4,8 usa además su poder en 4,8; P pasa el turno; "again" empieza otro intento de un acertijo, y "finish" lo abandona.',
);

export const puzzleFormat: PositionFormat<PuzzleState> = {
  names: [PLAYER],
  hasPar: true,
  movesLegend: TURNS_LEGEND,
  read,
  write,
};

export const puzzleNotation: Notation<PuzzleMove> = {
  parse(token) {
    const kind = token.toLowerCase();
    if (kind === 'again' || kind === 'finish') return { kind };
    const move = heroesNotation.parse(token);
    return move?.kind === 'team' ? undefined : move;
  },
  format: (move) =>
    move.kind === 'again' || move.kind === 'finish' ? move.kind : heroesNotation.format(move),
};
