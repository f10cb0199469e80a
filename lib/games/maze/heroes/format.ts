import { sum } from '../../../core/lists';
import { seatsUpTo } from '../../../core/rules';
import { MAP } from '../../../repository/syntax/drawn-map';
import { field, personName, wholeNumber } from '../../../repository/syntax/fields';
import type { SheetReader } from '../../../repository/syntax/sheet-reader';
import type { SheetWriter } from '../../../repository/syntax/sheet-writer';
import { both, oneOf, phrase } from '../../../text/phrase';
import type { PositionFacts, PositionFormat } from '../../format';
import type { Notation } from '../../game-record';
import { OPPONENT } from '../format';
import { PLAYER_LETTERS } from '../format-letters';
import { checkMaze, mazeLines, readMaze, warnIfNoFlags } from '../format-map';
import { PIECES } from '../format-pieces';
import { readDrawnTeams } from './format-letters';
import { heroLines, readTeams } from './format-pieces';
import { HERO_KINDS, MOST_PLAYERS } from './roster';
import {
  flagCounts,
  LAST_ROUND,
  PICKING,
  type HeroesMove,
  type HeroesState,
  type Place,
} from './state';
import { HERO_NAMES, letterOf } from './text';

/** Of the classic maze's traps, only the one that holds a piece. */
const SYMBOLS = '#.FE1';

export const PEOPLE = field('people', 'personas', wholeNumber(1, MOST_PLAYERS));
const TURN = field('turn', 'turno', wholeNumber(1, MOST_PLAYERS));
const FIRST = field('first', 'primero', wholeNumber(1, MOST_PLAYERS));
const ROUND = field('round', 'ronda', wholeNumber(PICKING, LAST_ROUND + 1));

function read(sheet: SheetReader, header: PositionFacts): HeroesState | undefined {
  const { problems } = sheet;
  const game = {
    opponent: sheet.value(OPPONENT) ?? 'human',
    people: sheet.value(PEOPLE) ?? 1,
    turn: sheet.value(TURN) ?? 1,
    first: sheet.value(FIRST) ?? 1,
    round: sheet.value(ROUND) ?? 1,
  };
  const section = sheet.section(PIECES);
  const drawn = readMaze(sheet, PLAYER_LETTERS, SYMBOLS);
  const finished = header.result !== undefined;
  const teams = section
    ? readTeams(section, { map: drawn?.map, finished, problems })
    : readDrawnTeams(sheet, drawn);
  if (!drawn || !teams) return undefined;

  const state = { ...game, players: teams.length, map: drawn.map, teams };
  const where = section ? both('[pieces]', '[fichas]') : both('the map', 'el mapa');
  for (const [key, value] of [
    [PEOPLE, game.people],
    [TURN, game.turn],
    [FIRST, game.first],
  ] as const) {
    if (value <= state.players) continue;
    const message = both(
      `${key.key.en} is ${value}, but ${where.en} has heroes for only ${state.players} players`,
      `${key.key.es} vale ${value}, pero en ${where.es} solo hay héroes de ${state.players} jugadores`,
    );
    problems.error(sheet.lineOf(key) ?? 1, message);
  }
  checkMaze(
    drawn,
    teams.flat().map(({ cell }) => cell),
    problems,
  );
  warnIfNoFlags(sheet, drawn.map, sum(flagCounts(state)));
  return state;
}

function write(sheet: SheetWriter, state: HeroesState): void {
  sheet.group(
    both(
      'opponent: human, easy, normal or hard. Unless it is human, the first "people" players are people and the computer plays the rest.',
      'rival: humano, facil, normal o dificil. Si no es humano, "personas" dice cuántos de los primeros jugadores lo son; el resto los lleva la computadora.',
    ),
  );
  sheet.value(OPPONENT, state.opponent);
  sheet.value(PEOPLE, state.people);
  sheet.group(
    both(
      `round: 1 to ${LAST_ROUND}. In round 0 the players pick their teams; write 1 to play with the teams below. turn is the player to move, and first is the one who opens each round.`,
      `ronda: de 1 a ${LAST_ROUND}. En la ronda 0 se eligen los equipos; escribe 1 para jugar con los de abajo. turno es el jugador que mueve, y primero, el que abre cada ronda.`,
    ),
  );
  sheet.value(ROUND, state.round);
  sheet.value(TURN, state.turn);
  sheet.value(FIRST, state.first);
  const heroes = oneOf(Object.values(HERO_NAMES));
  sheet.section(
    PIECES,
    phrase`${both(
      'One line for each hero, 1 to 3 each for 2 to 4 players: player, hero, row, column. The top left corner of the map is row 1, column 1. "flags 2" may follow, and so may "cooldown", "frozen" and "safe" with a number of turns. Heroes:',
      'Una línea por héroe, de 1 a 3 para cada uno de 2 a 4 jugadores: jugador, héroe, fila, columna. La esquina superior izquierda del mapa es la fila 1, columna 1. Puedes añadir "banderas 2", y también "recarga", "congelado" o "protegido" con un número de turnos. Héroes:',
    )} ${heroes}.`,
    heroLines(state, sheet.language),
  );
  sheet.section(
    MAP,
    both(
      'Any rectangle from 5x5 to 21x21 with a border. # wall, . floor, F flag, 1 trap, E exit (in the border, and only for the player who is ahead).',
      'Un rectángulo de 5x5 a 21x21 con borde. # pared, . suelo, F bandera, 1 trampa, E salida (en el borde, y solo para quien va ganando).',
    ),
    mazeLines(state.map),
  );
}

export const heroesFormat: PositionFormat<HeroesState> = {
  names: seatsUpTo(MOST_PLAYERS).map((seat) =>
    field(`player${seat}`, `jugador${seat}`, personName),
  ),
  movesLegend: both(
    'GYB picks a team by its initials; 2@4,6 walks hero 2 to row 4, column 6; 2@4,6>4,8 then uses its ability on 4,8; P passes.',
    'GYB elige un equipo por sus iniciales; 2@4,6 lleva al héroe 2 a la fila 4, columna 6; 2@4,6>4,8 usa además su poder en 4,8; P pasa el turno.',
  ),
  read,
  write,
};

const PASS = 'P';
const ACT = /^([1-3])@(\d\d?,\d\d?)(?:>(\d\d?,\d\d?))?$/;

function parsePlace(text: string): Place {
  const [row, column] = text.split(',').map(Number);
  return [row - 1, column - 1];
}

const formatPlace = ([row, column]: Place): string => `${row + 1},${column + 1}`;

export const heroesNotation: Notation<HeroesMove> = {
  parse(token) {
    const letters = token.toUpperCase();
    if (letters === PASS) return { kind: 'pass' };
    const [, hero, to, target] = (ACT.exec(token) ?? []) as (string | undefined)[];
    if (to)
      return {
        kind: 'act',
        hero: Number(hero) - 1,
        to: parsePlace(to),
        target: target ? parsePlace(target) : undefined,
      };
    if (!/^[A-Z]{1,3}$/.test(letters)) return undefined;
    const heroes = [...letters].flatMap((letter) =>
      HERO_KINDS.filter((kind) => letterOf(kind) === letter),
    );
    return heroes.length === letters.length ? { kind: 'team', heroes } : undefined;
  },
  format(move) {
    if (move.kind === 'pass') return PASS;
    if (move.kind === 'team') return move.heroes.map(letterOf).join('');
    return `${move.hero + 1}@${formatPlace(move.to)}${move.target ? `>${formatPlace(move.target)}` : ''}`;
  },
};
