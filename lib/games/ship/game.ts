import { range, sum } from '../../core/lists';
import { fail, ok, type Result } from '../../core/result';
import { seatsUpTo } from '../../core/rules';
import { wholeNumber } from '../../repository/syntax/fields';
import { both, counted, phrase, type Phrase } from '../../text/phrase';
import { CLASSIC, type Game, type Mode } from '../mode';
import { NO_OR_YES, numberChoices, type Option, type OptionTable } from '../options';
import { playerName, SKILL_NAMES } from '../players';
import { arcadeFormat } from './format/arcade';
import { arenaFormat, OPPONENT } from './format/arena';
import { arcadeBots, arenaBots, classicBots } from './format/bots';
import { shipFormat, shipNotation, SPEED } from './format/classic';
import { towNotation } from './format/tow';
import { arcadeMark, arenaMark, classicMark } from './format/marking';
import {
  arcadeRules,
  periodOf,
  type ArcadeEvent,
  type ArcadeOptions,
  type ArcadeState,
  type ArcadeView,
} from './rules/arcade';
import {
  arenaRules,
  leadersOf,
  placeIn,
  secondsIn,
  TICK_MS,
  type ArenaEvent,
  type ArenaOptions,
  type ArenaState,
  type ArenaView,
  type Skill,
} from './rules/arena';
import { pilot } from './rules/arena-bot';
import { MOST_SHIPS } from './rules/arena-deal';
import {
  shipRules,
  tickLength,
  type ShipEvent,
  type ShipMove,
  type ShipOptions,
  type ShipState,
  type Speed,
} from './rules/classic';
import { debrisAt, LAST_LEVEL } from './rules/classic-deal';
import { withoutSeed, type TowMove } from './rules/tow';

export const SHIP: Game = {
  keyword: both('ship', 'nave'),
  title: both('Space Sweeper', 'Nave Recolectora'),
  tagline: both(
    'Collect debris in a ship with no brakes.',
    'Recoge desechos en una nave sin frenos.',
  ),
  saveFile: 'Nave.txt',
};

const HIGHEST_START = 99;

export const SPEED_CHOICE: Omit<Option<Speed>, 'help' | 'applies'> = {
  label: both('Speed', 'Velocidad'),
  flag: { name: 'speed', shape: 'slow|normal|fast', type: SPEED },
  choices: [
    ['slow', both('slow', 'lenta')],
    ['normal', 'normal'],
    ['fast', both('fast', 'rápida')],
  ],
  usual: 'normal',
};

/** The first level or wave. */
function startingAt(flag: string): Pick<Option<number>, 'flag' | 'choices' | 'usual'> {
  return {
    flag: { name: flag, shape: 'N', type: wholeNumber(1, HIGHEST_START) },
    choices: numberChoices(range(12).map((index) => index + 1)),
    usual: 1,
  };
}

const DEBRIS_TO_WIN = sum(range(LAST_LEVEL).map((index) => debrisAt(index + 1)));

const CLASSIC_OPTIONS: OptionTable<ShipOptions> = {
  speed: {
    ...SPEED_CHOICE,
    help: both(
      'How fast the ship flies. A slow game counts as practice.',
      'La velocidad de la nave. Una partida lenta cuenta como práctica.',
    ),
  },
  wrap: {
    label: both('Wrap around', 'Sin bordes'),
    help: both(
      'The ship leaves by one side and comes back by the other. This counts as practice.',
      'La nave sale por un lado y entra por el opuesto. Cuenta como práctica.',
    ),
    flag: { name: 'wrap' },
    choices: NO_OR_YES,
    usual: false,
  },
  firstLevel: {
    label: both('First level', 'Nivel inicial'),
    help: both(
      'The level to start at. Starting after the first counts as practice.',
      'El nivel en el que empiezas. Si no es el primero, cuenta como práctica.',
    ),
    ...startingAt('level'),
  },
};

function classicPracticeReason({ speed, wrap, firstLevel }: ShipState): Phrase | undefined {
  if (speed === 'slow') return both('slow speed', 'velocidad lenta');
  if (wrap) return both('wrap around', 'sin bordes');
  return firstLevel > 1 ? both('a later first level', 'nivel inicial avanzado') : undefined;
}

function classicScore(state: ShipState): Result<number, Phrase> {
  if (state.collected === 0) return fail(both('nothing was collected', 'no recogiste nada'));
  if (shipRules.outcome(state) || state.level > LAST_LEVEL) return ok(state.collected);
  return fail(both('the flight is not over', 'el vuelo no ha terminado'));
}

export function piecesCollected(count: number): Phrase {
  return counted(count, both('collected', 'recogido'), both('collected', 'recogidos'));
}

export const classicShip: Mode<ShipOptions, ShipState, ShipMove, ShipEvent> = {
  game: SHIP,
  ...CLASSIC,
  about: SHIP.tagline,
  tableFile: 'Listado-nave.txt',
  rules: shipRules,
  notation: shipNotation,
  format: shipFormat,
  options: CLASSIC_OPTIONS,
  asksNameFirst: false,
  encore: {
    move: { kind: 'fly-on' },
    label: both('fly on', 'seguir'),
    follows: (state, score) => state.level > LAST_LEVEL && score === DEBRIS_TO_WIN,
  },
  levels: { unit: 'ticks' },
  ghosts: {
    stageName: both('level', 'el nivel'),
    stageOf: ({ level }) => level,
    piecesLeft: ({ field }) => field.debris.length,
    poseOf: ({ field }, events) => ({
      cell: field.ship,
      heading: events.find((event) => 'direction' in event)?.direction ?? 'up',
    }),
  },
  seatCount: () => 1,
  humanSeats: () => [1],
  ticks: {
    period: tickLength,
    move: (_, [direction = 'up']) => ({ kind: 'fly', direction, ticks: 1 }),
    waitsAfter: (events) => events.some(({ kind }) => kind === 'new-level'),
  },
  practiceReason: classicPracticeReason,
  score: classicScore,
  marking: { mark: classicMark },
  bots: classicBots,
  tally: ({ collected, level }) => ({
    score: collected,
    figures: [[both('level', 'nivel'), level]],
  }),
  progress: ({ level, collected }) =>
    phrase`${both('level', 'nivel')} ${level}, ${piecesCollected(collected)}`,
  pace: tickLength,
};

const ARCADE_OPTIONS: OptionTable<ArcadeOptions> = {
  speed: {
    ...SPEED_CHOICE,
    help: both(
      'How fast the ship flies. Only normal speed enters the ten best.',
      'La velocidad de la nave. Solo la normal entra en los diez mejores.',
    ),
  },
  firstWave: {
    ...startingAt('wave'),
    label: both('First wave', 'Oleada inicial'),
    help: both(
      'The wave to start at. Starting after the first counts as practice.',
      'La oleada en la que empiezas. Si no es la primera, cuenta como práctica.',
    ),
  },
};

function arcadePracticeReason({ speed, firstWave }: ArcadeState): Phrase | undefined {
  if (speed === 'slow') return both('slow speed', 'velocidad lenta');
  if (speed === 'fast') return both('fast speed', 'velocidad rápida');
  return firstWave > 1 ? both('a later first wave', 'oleada inicial avanzada') : undefined;
}

function arcadeScore({ lives, ship }: ArcadeState): Result<number, Phrase> {
  if (lives > 0) return fail(both('the flight is not over', 'el vuelo no ha terminado'));
  if (ship.points === 0) return fail(both('nothing was delivered', 'no entregaste nada'));
  return ok(ship.points);
}

export const arcadeShip: Mode<ArcadeOptions, ArcadeState, TowMove, ArcadeEvent, ArcadeView> = {
  game: SHIP,
  keyword: both('arcade', 'arcade'),
  title: both('Arcade', 'Arcade'),
  about: both(
    'Tow debris to the station, past mines and comets. Three lives, endless waves.',
    'Remolca desechos a la estación entre minas y cometas. Tres vidas y oleadas sin fin.',
  ),
  tableFile: 'Listado-nave-arcade.txt',
  rules: arcadeRules,
  notation: towNotation,
  format: arcadeFormat,
  options: ARCADE_OPTIONS,
  invitation: both('Fly the arcade', 'Vuela en el arcade'),
  asksNameFirst: false,
  levels: { unit: 'ticks' },
  ghosts: {
    stageName: both('wave', 'la oleada'),
    stageOf: ({ wave }) => wave,
    piecesLeft: ({ debris }) => debris.length,
    poseOf: ({ ship }) => ship,
    isDelivery: (events) => events.some(({ kind }) => kind === 'delivered'),
  },
  seatCount: () => 1,
  humanSeats: () => [1],
  view: withoutSeed,
  ticks: {
    period: periodOf,
    move: ({ ship }, [heading = ship.heading]) => ({ headings: [heading], ticks: 1 }),
    headingOf: ({ ship }) => ship.heading,
    objectCount: ({ debris, mines, comets, pickUps, ship }) =>
      debris.length + mines.length + comets.length + pickUps.length + ship.tow.length,
    waitsAfter: (events) => events.some(({ kind }) => kind === 'crashed' || kind === 'new-wave'),
  },
  practiceReason: arcadePracticeReason,
  score: arcadeScore,
  marking: { mark: arcadeMark },
  bots: arcadeBots,
  tally: ({ ship, wave }) => ({ score: ship.points, figures: [[both('wave', 'oleada'), wave]] }),
  progress: ({ wave, ship }) =>
    both(`wave ${wave}, ${ship.points} points`, `oleada ${wave}, ${ship.points} puntos`),
  pace: periodOf,
};

const USUAL_SHIPS = 4;

const ARENA_OPTIONS: OptionTable<ArenaOptions> = {
  players: {
    label: both('Ships', 'Naves'),
    help: both(
      'How many ships there are. The computer flies those that no person does.',
      'Cuántas naves hay. La computadora pilota las que no lleva ninguna persona.',
    ),
    flag: { name: 'players', shape: 'N', type: wholeNumber(2, MOST_SHIPS) },
    choices: numberChoices(seatsUpTo(MOST_SHIPS).slice(1)),
    usual: USUAL_SHIPS,
  },
  // The rules take up to six people, but a keyboard has room for two.
  people: {
    label: both('People', 'Personas'),
    help: both(
      'With two at this keyboard, the first steers with letters and the second with arrows.',
      'Si juegan dos en este teclado, la primera persona usa las letras y la segunda, las flechas.',
    ),
    flag: { name: 'people', shape: '1|2', type: wholeNumber(1, 2) },
    choices: numberChoices([1, 2]),
    inRooms: seatsUpTo(MOST_SHIPS).slice(2),
    usual: 1,
  },
  opponent: {
    label: both('Computer', 'Computadora'),
    help: both(
      'How well the computer flies. Alone against three hard pilots, you can enter the ten best.',
      'El nivel de la computadora. Tú contra tres pilotos en difícil cuenta para los diez mejores.',
    ),
    flag: { name: 'opponent', shape: 'easy|normal|hard', type: OPPONENT },
    choices: Object.entries(SKILL_NAMES).map(([skill, name]) => [skill as Skill, name]),
    usual: 'normal',
    inSetUp: 'easy',
    inDaily: 'hard',
    applies: ({ players, people }) => people < players,
  },
};

function arenaScore({ ships, people, opponent, ticksLeft }: ArenaState): Result<number, Phrase> {
  if (people > 1) return fail(both('more than one person played', 'jugó más de una persona'));
  if (opponent !== 'hard') {
    return fail(both('the computer was not on hard', 'la computadora no estaba en difícil'));
  }
  if (ships.length !== USUAL_SHIPS) {
    return fail(both('only four-ship matches count', 'solo cuentan las partidas de cuatro naves'));
  }
  if (ticksLeft > 0) return fail(both('the match is not over', 'la partida no ha terminado'));
  const [{ points }] = ships;
  return points > 0 ? ok(points) : fail(both('nothing was delivered', 'no entregaste nada'));
}

function arenaProgress({ ships, ticksLeft }: ArenaState): Phrase {
  const seconds = secondsIn(ticksLeft);
  return both(
    `${ships.length} ships, ${seconds} s left`,
    `${ships.length} naves, quedan ${seconds} s`,
  );
}

export const arenaShip: Mode<ArenaOptions, ArenaState, TowMove, ArenaEvent, ArenaView> = {
  game: SHIP,
  keyword: both('arena', 'arena'),
  title: both('Arena', 'Arena'),
  about: both(
    'Two to six ships race for the same debris. The most points in 90 seconds wins.',
    'De dos a seis naves se disputan los desechos. Gana quien sume más en 90 segundos.',
  ),
  tableFile: 'Listado-nave-arena.txt',
  rules: arenaRules,
  notation: towNotation,
  format: arenaFormat,
  options: ARENA_OPTIONS,
  rivals: { option: 'opponent', levels: SKILL_NAMES },
  checkOptions: ({ players, people }) =>
    people > players
      ? both('there are more people than ships', 'hay más personas que naves')
      : undefined,
  asksNameFirst: false,
  seatCount: ({ players }) => players,
  humanSeats: ({ people }) => seatsUpTo(people),
  seatName: ({ people, opponent }, seat) =>
    seat > people ? phrase`Robot ${seat} (${SKILL_NAMES[opponent]})` : playerName(seat),
  view: withoutSeed,
  ticks: {
    period: () => TICK_MS,
    move: ({ ships }, wanted) => ({
      headings: ships.map(({ heading }, index) => wanted[index] ?? heading),
      ticks: 1,
    }),
    headingOf: ({ ships }, seat) => ships[seat - 1].heading,
    pilot,
  },
  practiceReason: () => undefined,
  score: arenaScore,
  marking: { mark: arenaMark },
  bots: arenaBots,
  tally: (state) => ({
    score: state.ships[0].points,
    figures: [[both('place', 'puesto'), placeIn(state, 1)]],
  }),
  winners(state) {
    const leaders = leadersOf(state);
    return leaders.length < state.ships.length ? leaders : [];
  },
  progress: arenaProgress,
  pace: () => TICK_MS,
};
