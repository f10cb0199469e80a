import { depthOf } from '../../../core/grid';
import { range } from '../../../core/lists';
import { drawMap, MAP, readMap } from '../../../repository/syntax/drawn-map';
import {
  field,
  keyword,
  listOf,
  MAX_COUNT,
  PLAYER,
  wholeNumber,
  type SheetField,
  type ValueType,
} from '../../../repository/syntax/fields';
import { mismatch } from '../../../repository/syntax/problems';
import type { SheetReader } from '../../../repository/syntax/sheet-reader';
import type { SheetWriter } from '../../../repository/syntax/sheet-writer';
import { lookUp } from '../../../text/keywords';
import { both, oneOf, phrase, type Phrase } from '../../../text/phrase';
import type { PositionFacts, PositionFormat } from '../../format';
import type { Notation } from '../../game-record';
import { rowsIn } from '../../row-reader';
import { arriveAt, roadTo, type ExpeditionMove } from '../rules/expedition';
import {
  dealRoads,
  MATCH_ROUNDS,
  settingsOfMatch,
  withPuzzlesAhead,
} from '../rules/expedition-deal';
import {
  HIGHEST_TIER,
  isChampionsStop,
  LANES,
  MOST_DEFEATS,
  regionAt,
  STOPS,
  type Choice,
  type ExpeditionState,
  type Place,
  type Rival,
} from '../rules/expedition-state';
import type { MazeMap } from '../rules/geometry';
import { withLight } from '../rules/heroes';
import { HERO_KINDS, TEAM_SIZE, type HeroesState } from '../rules/heroes-state';
import { RELICS, type Relic } from '../rules/perks';
import { DUEL, HERO_LIST, readMapAndHeroes, TEAMS, writeMapAndHeroes } from './heroes';
import { PIECES } from './map';
import { PUZZLE_KEYS, puzzleFormat, puzzleNotation, TURNS_LEGEND } from './puzzle';

export const RELIC_NAMES: Readonly<Record<Relic, Phrase>> = {
  boots: both('Boots', 'Botas'),
  hourglass: both('Hourglass', 'Reloj'),
  spyglass: both('Spyglass', 'Catalejo'),
  bell: both('Bell', 'Campana'),
  snowshoes: both('Snowshoes', 'Raquetas'),
  amulet: both('Amulet', 'Amuleto'),
  ember: both('Ember', 'Brasa'),
  skates: both('Skates', 'Patines'),
  rooster: both('Rooster', 'Gallo'),
  mortar: both('Mortar', 'Argamasa'),
  hammer: both('Hammer', 'Martillo'),
  pole: both('Pole', 'Pértiga'),
  gloves: both('Gloves', 'Guantes'),
  lodestone: both('Lodestone', 'Imán'),
  gong: both('Gong', 'Gong'),
  chalk: both('Chalk', 'Tiza'),
  drum: both('Drum', 'Tambor'),
  mask: both('Mask', 'Máscara'),
  lasso: both('Lasso', 'Lazo'),
  icicle: both('Icicle', 'Carámbano'),
};

export const RIVAL_NAMES: Readonly<Record<Rival, Phrase>> = {
  pim: both('Pim', 'Pim'),
  orla: both('Orla', 'Orla'),
  tolo: both('Tolo', 'Tolo'),
  berke: both('Berke', 'Berke'),
  sable: both('Sable', 'Marta'),
  nuka: both('Nuka', 'Nuka'),
  twins: both('Ish-Osh', 'Ish-Osh'),
  isolda: both('Isolda', 'Isolda'),
  mirza: both('Mirza', 'Mirza'),
  odo: both('Odo', 'Odo'),
  vesper: both('Vesper', 'Véspera'),
  shadow: both('Shadow', 'Sombra'),
};

const REST_STOPS = { puzzle: both('puzzle', 'acertijo'), camp: both('camp', 'campamento') };
const HARDER = '!';

const PLACE: ValueType<Place> = {
  expected: oneOf([...Object.values(REST_STOPS), ...Object.values(RIVAL_NAMES)]),
  read(text) {
    const isHard = text.endsWith(HARDER);
    const [kind, rival] = [lookUp(REST_STOPS, text), lookUp(RIVAL_NAMES, text.replace(/!$/, ''))];
    return kind ? { kind } : rival && { kind: 'match', rival, isHard };
  },
  write: (place, language) =>
    place.kind === 'match'
      ? RIVAL_NAMES[place.rival][language] + (place.isHard ? HARDER : '')
      : REST_STOPS[place.kind][language],
};

const LANE = wholeNumber(1, LANES);
export const TIER = field('tier', 'nivel', wholeNumber(1, HIGHEST_TIER));
const STOP = field('stop', 'etapa', wholeNumber(1, STOPS));
const ROAD = field('road', 'camino', { ...LANE, mayBeBlank: true });
const PATH = field('path', 'ruta', listOf(LANE, both('a list, each', 'una lista, cada uno')));
const DEFEATS = field('defeats', 'derrotas', wholeNumber(0, MOST_DEFEATS));
const LEAD = field('lead', 'ventaja', wholeNumber(0, MAX_COUNT));
const TEAM = field('team', 'equipo', HERO_LIST);
const RELIC_LIST = field(
  'relics',
  'reliquias',
  listOf(keyword(RELIC_NAMES), both('a list of relics, each', 'una lista de reliquias, cada una')),
);
const ROUND = field('round', 'ronda', wholeNumber(1, MATCH_ROUNDS + 1));
const TURN = field('turn', 'turno', wholeNumber(1, 2));
const FIRST = field('first', 'primero', wholeNumber(1, 2));
const ROADS = both('roads', 'caminos');
const SEEN = both('seen', 'visto');
const DARK = '?';

function readRoads(sheet: SheetReader): Place[][] | undefined {
  const section = sheet.section(ROADS);
  const rows = rowsIn(section, sheet.problems);
  if (!section) return undefined;
  if (rows.length !== STOPS) {
    const found = both(`${rows.length} lines`, `${rows.length} líneas`);
    const expected = both(`${STOPS}, one for each stop`, `${STOPS}, una por etapa`);
    return sheet.problems.error(section.line, mismatch(found, expected));
  }
  return rows.map((row, stop) => {
    const places: Place[] = [];
    while (!row.isAtEnd) places.push(row.take({ place: PLACE })?.place ?? { kind: 'camp' });
    if (isChampionsStop(stop) && (places.length !== 1 || places[0].kind !== 'match'))
      row.error(both('a region ends with one rival', 'una región termina con un solo rival'));
    else if (places.length < 1 || places.length > LANES)
      row.error(both(`a stop has 1 to ${LANES} places`, `una etapa tiene de 1 a ${LANES} lugares`));
    return places;
  });
}

/** With no [seen], only what is near the heroes is lit. */
function readLight(sheet: SheetReader, map: MazeMap): boolean[] {
  const section = sheet.section(SEEN);
  const legend = { symbols: `#.${DARK}`, borderSymbols: '#', largest: { width: 99, height: 99 } };
  const drawn = section && readMap(section, legend, sheet.problems);
  const fits = drawn?.width === map.width && drawn.height === map.height;
  if (section && drawn && !fits) {
    const message = both(
      '[seen] is not the size of the map, so it is ignored',
      '[visto] no tiene el tamaño del mapa, así que se ignora',
    );
    sheet.problems.warn(section.line, message);
  }
  return map.tiles.map((_, cell) =>
    fits ? drawn.symbols[cell] !== DARK : depthOf(map, cell) === 0,
  );
}

function readMatch(
  sheet: SheetReader,
  state: ExpeditionState,
  place: Extract<Place, { kind: 'match' }>,
): HeroesState | undefined {
  const [round = 1, turn = 1, first = 1] = [ROUND, TURN, FIRST].map((key) => sheet.value(key));
  const found = readMapAndHeroes(sheet, DUEL);
  if (!found) return undefined;
  const { map } = found.drawn;
  const match = { ...settingsOfMatch(state, place), map, teams: found.teams, round, turn, first };
  return regionAt(state.stop).perk ? match : withLight({ ...match, lit: readLight(sheet, map) });
}

function readJourney(sheet: SheetReader, seed: number): ExpeditionState {
  const tier = sheet.value(TIER) ?? 1;
  const stop = (sheet.value(STOP) ?? 1) - 1;
  const path = sheet.value(PATH) ?? [];
  const team = sheet.value(TEAM) ?? [];
  if (team.length > TEAM_SIZE) {
    const message = both(
      `a team has at most ${TEAM_SIZE} heroes`,
      `un equipo tiene como mucho ${TEAM_SIZE} héroes`,
    );
    sheet.problems.error(sheet.lineOf(TEAM) ?? 1, message);
  }
  const roads = readRoads(sheet) ?? dealRoads({ tier }, seed);
  return {
    tier,
    seed,
    roads,
    stop,
    // From the middle lane, every road is open.
    path: range(stop).map((earlier) => Math.min(path.at(earlier) ?? 2, roads[earlier].length) - 1),
    defeats: sheet.value(DEFEATS) ?? 0,
    lead: sheet.value(LEAD) ?? 0,
    team,
    relics: [...new Set(sheet.value(RELIC_LIST))],
  };
}

function read(sheet: SheetReader, header: PositionFacts): ExpeditionState | undefined {
  const given = readJourney(sheet, header.seed);
  const road = sheet.value(ROAD);
  // Only some places read these. Asking for them now keeps them from being reported as unknown.
  const keys: SheetField<unknown>[] = [ROUND, TURN, FIRST, ...PUZZLE_KEYS, ...TEAMS];
  for (const key of keys) sheet.lineOf(key);
  const [map] = [MAP, PIECES, SEEN].map((name) => sheet.section(name));
  if (sheet.problems.hasErrors) return undefined;
  const journey = withPuzzlesAhead(given);
  const places = journey.roads[journey.stop];
  const fail = (message: Phrase): undefined =>
    sheet.problems.error(sheet.lineOf(ROAD) ?? 1, message);
  if (road && road > places.length) {
    const stop = journey.stop + 1;
    return fail(
      both(`stop ${stop} has no road ${road}`, `la etapa ${stop} no tiene camino ${road}`),
    );
  }
  if (road && journey.team.length === 0)
    return fail(
      both('"team" needs a hero to take a road', '"equipo" necesita un héroe para tomar un camino'),
    );
  const place = road === undefined ? undefined : places[road - 1];
  if (map && (!place || place.kind === 'camp')) {
    const message = both(
      'the team is not at a match or a puzzle, so the map is ignored',
      'el equipo no está en un duelo ni en un acertijo, así que se ignora el mapa',
    );
    sheet.problems.warn(map.line, message);
  }
  if (!road || !place) return journey;
  if (!map || place.kind === 'camp') return arriveAt(journey, road - 1);
  const state = { ...journey, lane: road - 1 };
  const puzzle = place.kind === 'puzzle' ? puzzleFormat.read(sheet, header) : undefined;
  const match = place.kind === 'match' ? readMatch(sheet, state, place) : undefined;
  return (puzzle ?? match) && { ...state, puzzle, match };
}

function writeMatch(sheet: SheetWriter, match: HeroesState): void {
  const { map, lit } = match;
  sheet.group(
    both(
      'The match. turn is the player to move, and first is the one who opens each round. You are player 1.',
      'El duelo. turno es el jugador que mueve, y primero, el que abre cada ronda. Tú eres el jugador 1.',
    ),
  );
  sheet.value(ROUND, match.round);
  sheet.value(TURN, match.turn);
  sheet.value(FIRST, match.first);
  writeMapAndHeroes(sheet, match, both('1 to 3 for each player', 'de 1 a 3 por jugador'));
  if (!lit) return;
  sheet.section(
    SEEN,
    both(`${DARK} is a cell that is still dark.`, `${DARK} es una casilla que sigue a oscuras.`),
    drawMap(map, (cell) => (depthOf(map, cell) === 0 ? '#' : lit[cell] ? '.' : DARK)),
  );
}

function write(sheet: SheetWriter, state: ExpeditionState): void {
  const { lane, path, team, relics, match, puzzle } = state;
  const unlessEmpty = <Item>(items: readonly Item[]): readonly Item[] | undefined =>
    items.length > 0 ? items : undefined;
  sheet.group(
    both(
      `tier: 1 to ${HIGHEST_TIER}. stop: 1 to ${STOPS}. road is the place of that stop where the team is; without it, the team has yet to choose. path has the roads taken before. To move the team, change stop and delete road, [pieces] and [map].`,
      `nivel: de 1 a ${HIGHEST_TIER}. etapa: de 1 a ${STOPS}. camino es el lugar de esa etapa donde está el equipo; si falta, aún debe elegir. ruta tiene los caminos anteriores. Para mover al equipo, cambia etapa y borra camino, [fichas] y [mapa].`,
    ),
  );
  sheet.value(TIER, state.tier);
  sheet.value(STOP, state.stop + 1);
  sheet.value(ROAD, lane === undefined ? undefined : lane + 1);
  sheet.value(PATH, unlessEmpty(path.map((one) => one + 1)));
  sheet.value(DEFEATS, state.defeats);
  sheet.value(LEAD, state.lead);
  const names = oneOf(Object.values(RELIC_NAMES));
  sheet.group(
    phrase`${both(
      'team lists up to 3 heroes, who play from the next match on. relics lists any of:',
      'equipo lista hasta 3 héroes, que juegan a partir del próximo duelo. reliquias lista cualquiera de:',
    )} ${names}.`,
  );
  sheet.value(TEAM, unlessEmpty(team));
  sheet.value(RELIC_LIST, unlessEmpty(relics));
  sheet.section(
    ROADS,
    both(
      `A line for each stop, with 1 to ${LANES} places: a rival, a rival with ${HARDER} for a harder match, puzzle or camp.`,
      `Una línea por etapa, con 1 a ${LANES} lugares: un rival, un rival con ${HARDER} para un duelo más difícil, acertijo o campamento.`,
    ),
    state.roads.map((places) => places.map((one) => PLACE.write(one, sheet.language)).join(', ')),
  );
  if (match) writeMatch(sheet, match);
  if (puzzle) puzzleFormat.write(sheet, puzzle);
}

export const expeditionFormat: PositionFormat<ExpeditionState> = {
  names: [PLAYER],
  hasPar: true,
  movesLegend: phrase`${both(
    'A word chooses a hero, a road, a relic, "rest" or "onward".',
    'Una palabra, en inglés, elige un héroe, un camino, una reliquia, "rest" (descansar) u "onward" (seguir).',
  )} ${TURNS_LEGEND}`,
  read,
  write,
};

const CHOICES: readonly Choice[] = [
  ...HERO_KINDS,
  ...RELICS,
  ...range(LANES).map(roadTo),
  'rest',
  'onward',
];

export const expeditionNotation: Notation<ExpeditionMove> = {
  parse(token) {
    const choice = CHOICES.find((one) => one === token.toLowerCase());
    return choice ? { kind: 'choose', choice } : puzzleNotation.parse(token);
  },
  format: (move) => (move.kind === 'choose' ? move.choice : puzzleNotation.format(move)),
};
