import { placeOf, type Cell } from '../../../core/grid';
import { sum } from '../../../core/lists';
import { seatsUpTo, type Seat } from '../../../core/rules';
import { MAP } from '../../../repository/syntax/drawn-map';
import {
  field,
  keyword,
  listOf,
  wholeNumber,
  type ValueType,
} from '../../../repository/syntax/fields';
import { quoted } from '../../../repository/syntax/problems';
import type { Section } from '../../../repository/syntax/sheet';
import type { SheetReader } from '../../../repository/syntax/sheet-reader';
import type { SheetWriter } from '../../../repository/syntax/sheet-writer';
import { both, oneOf, phrase, type Language, type Phrase, type Words } from '../../../text/phrase';
import type { PositionFacts, PositionFormat } from '../../format';
import type { Notation } from '../../game-record';
import { nameFields } from '../../players';
import {
  cellOfPlace,
  PLACE,
  rowsIn,
  type Column,
  type Place,
  type RowReader,
} from '../../row-reader';
import { NOWHERE } from '../rules/geometry';
import {
  flagCounts,
  HERO_KINDS,
  LAST_ROUND,
  MOST_PLAYERS,
  newHero,
  PICKING,
  TEAM_SIZE,
  type Hero,
  type HeroesMove,
  type HeroesState,
  type Spot,
} from '../rules/heroes-state';
import { OPPONENT } from './classic';
import { HERO_NAMES, initialOf } from './hero-names';
import {
  checkMaze,
  letterOfSeat,
  mazeLines,
  PIECES,
  placingFault,
  PLAYER_LETTERS,
  readDrawnPieces,
  readMaze,
  warnIfNoFlags,
  wrongCount,
  type DrawnMaze,
  type PieceContext,
} from './map';

const COUNTER_NAMES = {
  flags: both('flags', 'banderas'),
  cooldown: both('cooldown', 'recarga'),
  frozen: both('frozen', 'congelado'),
  safe: both('safe', 'protegido'),
};
type Counter = keyof typeof COUNTER_NAMES;

const KIND = keyword(HERO_NAMES);
const SEAT = wholeNumber(1, MOST_PLAYERS);
const TURNS = wholeNumber(0, 9);
const FLAGS = wholeNumber(0, 999);

const typeOf = (counter: Counter): ValueType<number> => (counter === 'flags' ? FLAGS : TURNS);

const COUNTER = keyword(COUNTER_NAMES);
/** Takes any word. A wrong name then gets its own error, and a missing one `HERO_SHAPE`. */
const NAME: Column<string> = { expected: KIND.expected, read: (text) => text };
const HERO_SHAPE = both(
  `player (1 to ${MOST_PLAYERS}), hero, row and column, as in "1 Yeti 4 6"`,
  `jugador (de 1 a ${MOST_PLAYERS}), héroe, fila y columna, como en "1 Yeti 4 6"`,
);

interface HeroEntry {
  readonly row: RowReader;
  readonly seat: Seat;
  readonly place: Place;
  /** Not yet on a cell. */
  readonly hero: Hero;
}

/** By seat, from seat 1. There are as many players as the highest seat named, and at least two. */
function readTeams(section: Section, context: PieceContext, needsRivals: boolean): Hero[][] {
  const { problems } = context;
  const rows = rowsIn(section, problems);
  const entries = rows.flatMap((row) => readEntry(row) ?? []);
  const players = entries.reduce((most, { seat }) => Math.max(most, seat), 2);
  const taken = new Map<Cell, number>();
  return seatsUpTo(players).map((seat) => {
    const own = entries.filter((entry) => entry.seat === seat);
    // A line that could not be read may well be the missing hero.
    const isMissing = own.length === 0 && entries.length === rows.length;
    if (own.length > TEAM_SIZE || (isMissing && (seat === 1 || needsRivals))) {
      const found = both(
        `${own.length} heroes for player ${seat}`,
        `${own.length} héroes del jugador ${seat}`,
      );
      problems.error(section.line, wrongCount(found, TEAM_SIZE));
    }
    return own.flatMap((entry) => placeHero(entry, taken, context) ?? []);
  });
}

function readEntry(row: RowReader): HeroEntry | undefined {
  const values = row.take({ seat: SEAT, name: NAME, place: PLACE }, HERO_SHAPE);
  if (!values) return undefined;
  const kind = KIND.read(values.name);
  if (!kind) return row.mismatch(values.name, KIND.expected);

  let hero = newHero(kind, NOWHERE);
  while (!row.isAtEnd) {
    const [word, typed] = [row.nextWord(), row.nextWord()];
    const counter = COUNTER.read(word);
    if (!counter) return row.mismatch(word, COUNTER.expected);
    const type = typeOf(counter);
    const count = type.read(typed);
    if (count === undefined) {
      const expected = phrase`${type.expected} ${both('after', 'después de')} ${quoted(word)}`;
      return row.mismatch(`${word} ${typed}`.trim(), expected);
    }
    hero = { ...hero, [counter]: count };
  }
  return { row, seat: values.seat, place: values.place, hero };
}

/** `taken` has the line of the hero on each cell so far. */
function placeHero(
  { row, place, hero }: HeroEntry,
  taken: Map<Cell, number>,
  { map, finished }: PieceContext,
): Hero | undefined {
  if (!map) return undefined;
  const cell = cellOfPlace(map, place) ?? NOWHERE;
  const piece = phrase`${both('the piece at', 'la ficha en')} ${place.join(',')}`;
  const fault = placingFault(map, cell, finished);
  if (fault) return row.error(phrase`${piece} ${fault}`);
  if (taken.has(cell)) {
    const shared = both(
      `shares its cell with the one on line ${taken.get(cell)}`,
      `comparte casilla con la de la línea ${taken.get(cell)}`,
    );
    return row.error(phrase`${piece} ${shared}`);
  }
  taken.set(cell, row.line);
  return { ...hero, cell };
}

function heroLines({ map, teams }: HeroesState, language: Language): string[] {
  const counters = Object.keys(COUNTER_NAMES) as Counter[];
  return teams.flatMap((team, index) =>
    team.map((hero) => {
      const extras = counters
        .filter((counter) => hero[counter] > 0)
        .map(
          (counter) =>
            `${COUNTER_NAMES[counter][language]} ${typeOf(counter).write(hero[counter], language)}`,
        );
      return [
        index + 1,
        KIND.write(hero.kind, language),
        placeOf(map, hero.cell, ' '),
        ...extras,
      ].join(' ');
    }),
  );
}

export const HERO_LIST = listOf(
  KIND,
  both('a list of heroes, each', 'una lista de héroes, cada uno'),
);

/** Which hero each of a player's letters is, in reading order. */
export const TEAMS = seatsUpTo(MOST_PLAYERS).map((seat) =>
  field(`team${seat}`, `equipo${seat}`, HERO_LIST),
);

/** By seat, from seat 1. `drawn` is undefined while the map has errors. */
function readDrawnTeams(
  sheet: SheetReader,
  drawn: DrawnMaze | undefined,
  needsRivals: boolean,
): Hero[][] | undefined {
  const named = TEAMS.map((key) => sheet.value(key));
  const sides = drawn && readDrawnPieces(drawn, TEAM_SIZE, sheet.problems, needsRivals);
  if (!sides) return undefined;
  named.forEach((kinds, index) => {
    const count = sides.at(index)?.length ?? 0;
    if (!kinds || kinds.length === count) return;
    const letter = letterOfSeat(index + 1);
    const message = both(
      `name one hero for each ${letter}: this line names ${kinds.length}, and the map has ${count}`,
      `nombra un héroe por cada ${letter}: esta línea nombra ${kinds.length} y en el mapa hay ${count}`,
    );
    sheet.problems.error(sheet.lineOf(TEAMS[index]) ?? 1, phrase`${TEAMS[index].key}: ${message}`);
  });
  return sides.map((cells, index) =>
    cells.map((cell, place) => newHero(named[index]?.at(place) ?? HERO_KINDS[place], cell)),
  );
}

/** What a mode allows on its map. Its one kind of trap is drawn as the classic maze's lost turn. */
interface MapRules {
  readonly symbols: string;
  readonly players: number;
  readonly needsRivals: boolean;
}

const HEROES: MapRules = { symbols: '#.FE1', players: MOST_PLAYERS, needsRivals: true };
export const DUEL: MapRules = { symbols: '#.F1', players: 2, needsRivals: true };

/** The map and the heroes, whether they are listed in [pieces] or drawn. */
export function readMapAndHeroes(
  sheet: SheetReader,
  { symbols, players, needsRivals }: MapRules,
  finished = false,
): { drawn: DrawnMaze; teams: Hero[][] } | undefined {
  const { problems } = sheet;
  const section = sheet.section(PIECES);
  const drawn = readMaze(sheet, PLAYER_LETTERS.slice(0, players), symbols);
  const teams = section
    ? readTeams(section, { map: drawn?.map, finished, problems }, needsRivals)
    : readDrawnTeams(sheet, drawn, needsRivals);
  if (!teams || teams.length <= players) return drawn && teams && { drawn, teams };
  const message = both(
    'this mode has only players 1 and 2',
    'este modo solo tiene los jugadores 1 y 2',
  );
  return problems.error(section?.line ?? 1, message);
}

/** `who` says how many heroes each player has. */
export function writeMapAndHeroes(
  sheet: SheetWriter,
  state: HeroesState,
  who: Phrase,
  legend: Words = '.',
): void {
  const columns = both(
    'player, hero, row, column. The top left corner of the map is row 1, column 1. "flags 2" may follow, and so may "cooldown", "frozen" and "safe" with a number of turns. Heroes:',
    'jugador, héroe, fila, columna. La esquina superior izquierda del mapa es la fila 1, columna 1. Puedes agregar "banderas 2", y también "recarga", "congelado" o "protegido" con un número de turnos. Héroes:',
  );
  const lead = both('One line for each hero,', 'Una línea por héroe,');
  const heroes = oneOf(Object.values(HERO_NAMES));
  sheet.section(
    PIECES,
    phrase`${lead} ${who}: ${columns} ${heroes}.`,
    heroLines(state, sheet.language),
  );
  const shape = both(
    'Any rectangle from 5x5 to 21x21 with a border. # wall, . floor, F flag, 1 trap',
    'Un rectángulo de 5x5 a 21x21 con borde. # pared, . suelo, F bandera, 1 trampa',
  );
  sheet.section(MAP, phrase`${shape}${legend}`, mazeLines(state.map));
}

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
  const found = readMapAndHeroes(sheet, HEROES, header.result !== undefined);
  if (!found) return undefined;

  const { drawn, teams } = found;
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
  writeMapAndHeroes(
    sheet,
    state,
    both('1 to 3 each for 2 to 4 players', 'de 1 a 3 para cada uno de 2 a 4 jugadores'),
    both(
      ', E exit (in the border, and only for the player who is ahead).',
      ', E salida (en el borde, y solo para quien va ganando).',
    ),
  );
}

export const heroesFormat: PositionFormat<HeroesState> = {
  names: nameFields(MOST_PLAYERS),
  movesLegend: both(
    'GYB picks a team by its initials; 2@4,6 walks hero 2 to row 4, column 6; 2@4,6>4,8 then uses its ability on 4,8; P passes.',
    'GYB elige un equipo por sus iniciales; 2@4,6 lleva al héroe 2 a la fila 4, columna 6; 2@4,6>4,8 usa además su poder en 4,8; P pasa el turno.',
  ),
  read,
  write,
};

const PASS = 'P';
const ACT = /^([1-3])@(\d\d?,\d\d?)(?:>(\d\d?,\d\d?))?$/;

function parseSpot(text: string): Spot {
  const [row, column] = text.split(',').map(Number);
  return [row - 1, column - 1];
}

export const formatSpot = ([row, column]: Spot): string => `${row + 1},${column + 1}`;

export const heroesNotation: Notation<HeroesMove> = {
  parse(token) {
    const letters = token.toUpperCase();
    if (letters === PASS) return { kind: 'pass' };
    const [, hero, to, target] = (ACT.exec(token) ?? []) as (string | undefined)[];
    if (to)
      return {
        kind: 'act',
        hero: Number(hero) - 1,
        to: parseSpot(to),
        target: target ? parseSpot(target) : undefined,
      };
    if (!/^[A-Z]{1,3}$/.test(letters)) return undefined;
    const heroes = [...letters].flatMap((letter) =>
      HERO_KINDS.filter((kind) => initialOf(kind) === letter),
    );
    return heroes.length === letters.length ? { kind: 'team', heroes } : undefined;
  },
  format(move) {
    if (move.kind === 'pass') return PASS;
    if (move.kind === 'team') return move.heroes.map(initialOf).join('');
    return `${move.hero + 1}@${formatSpot(move.to)}${move.target ? `>${formatSpot(move.target)}` : ''}`;
  },
};
