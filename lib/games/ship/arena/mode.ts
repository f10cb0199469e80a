import { fail, ok, type Result } from '../../../core/result';
import { seatsUpTo } from '../../../core/rules';
import { wholeNumber } from '../../../repository/syntax/fields';
import { both, phrase, type Phrase } from '../../../text/phrase';
import type { Mode } from '../../mode';
import type { OptionTable } from '../../options';
import { SHIP } from '../game';
import { towNotation } from '../tow/format';
import { withoutSeed, type TowMove } from '../tow/rules';
import { pilot } from './bot';
import { arenaFormat, OPPONENT } from './format';
import { MOST_SHIPS } from './generate';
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
} from './rules';

const USUAL_SHIPS = 4;

const SKILLS: Readonly<Record<Skill, Phrase>> = {
  easy: both('easy', 'fácil'),
  normal: both('normal', 'normal'),
  hard: both('hard', 'difícil'),
};

const OPTIONS: OptionTable<ArenaOptions> = {
  players: {
    label: both('Ships', 'Naves'),
    help: both(
      'How many ships there are. The computer flies those that no person does.',
      'Cuántas naves hay. La computadora pilota las que no lleva ninguna persona.',
    ),
    flag: { name: 'players', shape: 'N', type: wholeNumber(2, MOST_SHIPS) },
    choices: seatsUpTo(MOST_SHIPS)
      .slice(1)
      .map((count) => [count, String(count)]),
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
    choices: [
      [1, '1'],
      [2, '2'],
    ],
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
    choices: Object.entries(SKILLS).map(([skill, name]) => [skill as Skill, name]),
    usual: 'normal',
    inSetUp: 'easy',
    inDaily: 'hard',
    applies: ({ players, people }) => people < players,
  },
};

function score({ ships, people, opponent, ticksLeft }: ArenaState): Result<number, Phrase> {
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

function progress({ ships, ticksLeft }: ArenaState): Phrase {
  const seconds = secondsIn(ticksLeft);
  return both(
    `${ships.length} ships, ${seconds} s left`,
    `${ships.length} naves, quedan ${seconds} s`,
  );
}

export const arena: Mode<ArenaOptions, ArenaState, TowMove, ArenaEvent, ArenaView> = {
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
  options: OPTIONS,
  checkOptions: ({ players, people }) =>
    people > players
      ? both('there are more people than ships', 'hay más personas que naves')
      : undefined,
  asksNameFirst: false,
  seatCount: ({ players }) => players,
  humanSeats: ({ people }) => seatsUpTo(people),
  seatName: ({ people, opponent }, seat) =>
    seat > people
      ? phrase`Robot ${seat} (${SKILLS[opponent]})`
      : both(`Player ${seat}`, `Jugador ${seat}`),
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
  score,
  tally: (state) => ({
    score: state.ships[0].points,
    figures: [[both('place', 'puesto'), placeIn(state, 1)]],
  }),
  winners(state) {
    const leaders = leadersOf(state);
    return leaders.length < state.ships.length ? leaders : [];
  },
  progress,
  pace: () => TICK_MS,
};
