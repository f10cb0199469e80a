import { fail, ok, type Result } from '../../core/result';
import { seatsUpTo, type Outcome, type Seat } from '../../core/rules';
import { wholeNumber } from '../../repository/syntax/fields';
import { both, phrase, type Phrase } from '../../text/phrase';
import { CLASSIC, type Game, type Mode, type Tally } from '../mode';
import { numberChoices, type Option, type OptionTable } from '../options';
import { playerName, SKILL_NAMES } from '../players';
import { classicCoach, shadowsCoach } from './coach/classic';
import { heroesCoach } from './coach/heroes';
import { classicBots, heroesBots, shadowsBots } from './format/bots';
import { COMPUTER, mazeFormat, mazeNotation, OPPONENT } from './format/classic';
import { heroesFormat, heroesNotation, PEOPLE } from './format/heroes';
import { mazePaper } from './format/paper';
import { shadowsFormat } from './format/shadows';
import { duelMark, heroesMark } from './format/marking';
import {
  leadOf,
  mazeRules,
  otherSeat,
  outcomeOfLead,
  SEATS,
  type MazeEvent,
  type MazeMove,
  type MazeOptions,
  type MazeState,
  type Opponent,
} from './rules/classic';
import { chooseMoves, skillOf } from './rules/classic-bot';
import { heroesRules } from './rules/heroes';
import { chooseHeroesMove, chooseTeachingMove } from './rules/heroes-bot';
import {
  flagCounts,
  leadersOf,
  marginOf,
  MOST_PLAYERS,
  type HeroesEvent,
  type HeroesMove,
  type HeroesOptions,
  type HeroesState,
} from './rules/heroes-state';
import {
  eventsSeen,
  shadowsRules,
  shadowsView,
  type ShadowsState,
  type ShadowsView,
} from './rules/shadows';
import { chooseInShadows } from './rules/shadows-bot';

export const MAZE: Game = {
  keyword: both('maze', 'laberinto'),
  title: both('Maze of Shadows', 'Laberinto de las Sombras'),
  tagline: both(
    'Race for the flags. Mind the traps.',
    'Compite por las banderas y evita las trampas.',
  ),
  saveFile: 'Laberinto.txt',
  actionKeys: [
    both("player 1's next piece", 'otra ficha del jugador 1'),
    both("player 2's next piece", 'otra ficha del jugador 2'),
  ],
};

const OPPONENT_NAMES: Readonly<Record<Opponent, Phrase>> = {
  ...SKILL_NAMES,
  human: both('another person', 'otra persona'),
};

export const OPPONENT_OPTION: Option<Opponent, unknown> = {
  label: both('Opponent', 'Rival'),
  help: both(
    'The computer, or another person at this keyboard. Only a win against the hard computer ranks.',
    'La computadora, u otra persona en este teclado. Solo puntúa ganar en el nivel difícil.',
  ),
  flag: { name: 'opponent', shape: 'human|easy|normal|hard', type: OPPONENT },
  choices: Object.entries(OPPONENT_NAMES).map(([opponent, name]) => [
    opponent as Opponent,
    opponent === 'human' ? name : phrase`${both('computer', 'computadora')}, ${name}`,
  ]),
  usual: 'human',
  inSetUp: 'easy',
  inDaily: 'hard',
};

const RIVALS = { option: 'opponent', levels: SKILL_NAMES };

const DUEL_OPTIONS: OptionTable<MazeOptions> = {
  opponent: OPPONENT_OPTION,
  computer: {
    label: both('Who starts', 'Quién empieza'),
    help: both(
      "The computer's side. Player 1 takes the first step.",
      'El lado de la computadora. El jugador 1 da el primer paso.',
    ),
    flag: { name: 'computer', shape: '1|2', type: COMPUTER },
    choices: [
      [2, both('you', 'tú')],
      [1, both('the computer', 'la computadora')],
    ],
    usual: 2,
    applies: (options) => options.opponent !== 'human',
  },
};

/** "Computer (hard)", or "Computer 2" if it has a `seat` to tell it from other computers. */
function computerName(level: Opponent, seat?: Seat): Phrase {
  const computer = both('Computer', 'Computadora');
  return seat ? phrase`${computer} ${seat}` : phrase`${computer} (${OPPONENT_NAMES[level]})`;
}

/** A win against the hard computer scores its lead in flags. `outcome` is the person's. */
function scoreAgainst(
  opponent: Opponent,
  outcome: Outcome | undefined,
  lead: number,
): Result<number, Phrase> {
  if (opponent !== 'hard') {
    return fail(
      both(
        'only a win against the hard computer counts',
        'solo cuenta ganar a la computadora en difícil',
      ),
    );
  }
  if (!outcome) return fail(both('the game is not over', 'la partida no ha terminado'));
  if (outcome === 'won') return ok(lead);
  return fail(
    outcome === 'draw'
      ? both('it was a draw', 'fue un empate')
      : both('the computer won', 'ganó la computadora'),
  );
}

const FLAGS_WORD = both('flags', 'banderas');

function tallyOf(flags: number, lead: number): Tally {
  return { score: Math.max(0, lead), progress: flags, figures: [[FLAGS_WORD, flags]] };
}

function peopleInDuel({ opponent, computer }: MazeOptions): number[] {
  return SEATS.filter((seat) => opponent === 'human' || seat !== computer);
}

const DUEL_MARKING = {
  mark: (state: MazeState, opening: MazeState) => duelMark(state, opening, peopleInDuel(state)[0]),
};

export const classicMaze: Mode<MazeOptions, MazeState, MazeMove, MazeEvent> = {
  game: MAZE,
  ...CLASSIC,
  about: MAZE.tagline,
  tableFile: 'Listado-laberinto.txt',
  rules: mazeRules,
  notation: mazeNotation,
  format: mazeFormat,
  options: DUEL_OPTIONS,
  rivals: RIVALS,
  asksNameFirst: false,
  levels: {
    unit: 'turns',
    endsTurn: (events) => !events.some(({ kind }) => kind === 'pick' || kind === 'double'),
  },
  paper: mazePaper,
  coach: classicCoach,
  bots: classicBots,
  marking: DUEL_MARKING,
  undo: {
    isFree: ({ kind }) => kind === 'pick',
    turnGoesOn: (events) => events.some(({ kind }) => kind === 'double'),
  },
  seatCount: () => 2,
  humanSeats: peopleInDuel,
  think: (state) => chooseMoves(state, skillOf(state)),
  seatName: ({ opponent, computer }, seat) =>
    opponent !== 'human' && seat === computer ? computerName(opponent) : playerName(seat),
  practiceReason: () => undefined,
  score(state) {
    const lead = leadOf(state, otherSeat(state.computer));
    return scoreAgainst(state.opponent, mazeRules.outcome(state) && outcomeOfLead(lead), lead);
  },
  tally(state) {
    const [seat] = peopleInDuel(state);
    return tallyOf(state.sides[seat].flags, leadOf(state, seat));
  },
  winners: (state) => SEATS.filter((seat) => leadOf(state, seat) > 0),
  progress: ({ sides }) => phrase`${FLAGS_WORD} ${sides[1].flags}–${sides[2].flags}`,
  pace: () => 200,
};

export const HEROES_TITLE = both('Heroes', 'Héroes');

export const shadowsMaze: Mode<MazeOptions, ShadowsState, MazeMove, MazeEvent, ShadowsView> = {
  ...classicMaze,
  keyword: both('shadows', 'sombras'),
  title: both('Shadows', 'Sombras'),
  subtitle: both('in the dark', 'a oscuras'),
  about: both(
    'A race in the dark. The flags glow, but you see the rest only where your pieces look.',
    'Una carrera a oscuras. Las banderas brillan, pero del resto solo ves lo que ven tus fichas.',
  ),
  tableFile: 'Listado-laberinto-sombras.txt',
  options: {
    ...DUEL_OPTIONS,
    computer: {
      ...DUEL_OPTIONS.computer,
      label: both("Computer's side", 'Lado del rival'),
      help: both(
        "The computer's side. Who takes the first step is drawn by lot.",
        'El lado de la computadora. Se sortea quién da el primer paso.',
      ),
      choices: [2, 1].map((seat) => [seat, both(`player ${seat}`, `jugador ${seat}`)]),
    },
  },
  rules: shadowsRules,
  format: shadowsFormat,
  paper: mazePaper,
  dealRound: undefined,
  solving: undefined,
  coach: shadowsCoach,
  bots: shadowsBots,
  marking: DUEL_MARKING,
  view: shadowsView,
  eventsFor: eventsSeen,
  think: (view) => chooseInShadows(view, skillOf(view)),
};

const HEROES_OPTIONS: OptionTable<HeroesOptions> = {
  players: {
    label: both('Players', 'Jugadores'),
    help: both(
      'How many teams play, counting those of the computer.',
      'Cuántos equipos juegan, contando los de la computadora.',
    ),
    flag: { name: 'players', shape: '2|3|4', type: wholeNumber(2, MOST_PLAYERS) },
    choices: numberChoices(seatsUpTo(MOST_PLAYERS).slice(1)),
    usual: 2,
  },
  opponent: OPPONENT_OPTION,
  people: {
    label: both('People', 'Personas'),
    help: both(
      'How many of the players are people. The computer plays the rest.',
      'Cuántos jugadores son personas. Los demás los lleva la computadora.',
    ),
    flag: { name: 'people', shape: '1|2|3', type: PEOPLE },
    choices: numberChoices(seatsUpTo(MOST_PLAYERS - 1)),
    usual: 1,
    applies: ({ players, opponent, people }) => people > 1 || (opponent !== 'human' && players > 2),
  },
};

export function humanSeats({ opponent, players, people }: HeroesOptions): Seat[] {
  return seatsUpTo(opponent === 'human' ? players : people);
}

function checkOptions({ opponent, players, people }: HeroesOptions): Phrase | undefined {
  if (people > players) {
    return both(
      `${people} people do not fit in a game of ${players} players`,
      `no caben ${people} personas en una partida de ${players} jugadores`,
    );
  }
  if (opponent !== 'human' || people === 1 || people === players) return undefined;
  return both(
    'choose a computer level as the opponent, to play the other teams',
    'elige como rival un nivel de la computadora, que llevará los demás equipos',
  );
}

export const heroesMaze: Mode<HeroesOptions, HeroesState, HeroesMove, HeroesEvent> = {
  game: MAZE,
  keyword: both('heroes', 'heroes'),
  title: HEROES_TITLE,
  about: both(
    'For 2 to 4 players. Pick three heroes of Tartaria, each with a speed and an ability.',
    'De 2 a 4 jugadores. Elige tres héroes de Tartaria, cada uno con su velocidad y su poder.',
  ),
  tableFile: 'Listado-laberinto-heroes.txt',
  rules: heroesRules,
  notation: heroesNotation,
  format: heroesFormat,
  options: HEROES_OPTIONS,
  rivals: RIVALS,
  checkOptions,
  asksNameFirst: false,
  levels: { unit: 'turns', endsTurn: (events) => !events.some(({ kind }) => kind === 'team') },
  undo: {},
  coach: heroesCoach,
  bots: heroesBots,
  marking: { mark: heroesMark },
  seatCount: ({ players }) => players,
  humanSeats,
  think: (state) => [
    state.opponent === 'easy' ? chooseTeachingMove(state) : chooseHeroesMove(state, skillOf(state)),
  ],
  seatName(options, seat) {
    const people = humanSeats(options).length;
    if (seat <= people) return playerName(seat);
    return computerName(options.opponent, options.players - people > 1 ? seat : undefined);
  },
  practiceReason: () => undefined,
  score(state) {
    const { opponent, players, people } = state;
    if (opponent === 'hard' && (players > 2 || people > 1)) {
      return fail(
        both(
          'only one person against one computer counts',
          'solo cuenta una persona contra una computadora',
        ),
      );
    }
    return scoreAgainst(opponent, heroesRules.outcome(state), marginOf(state, 1));
  },
  tally: (state) => tallyOf(flagCounts(state)[0], marginOf(state, 1)),
  winners(state) {
    const leaders = leadersOf(state);
    return leaders.length === state.players ? [] : leaders;
  },
  progress: (state) => phrase`${FLAGS_WORD} ${flagCounts(state).join('–')}`,
  pace: () => 600,
};
