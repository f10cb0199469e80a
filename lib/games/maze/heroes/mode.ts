import { fail } from '../../../core/result';
import { seatsUpTo, type Seat } from '../../../core/rules';
import { wholeNumber } from '../../../repository/syntax/fields';
import { both, phrase, type Phrase } from '../../../text/phrase';
import type { Mode } from '../../mode';
import type { OptionTable } from '../../options';
import { skillOf } from '../bot/choose';
import { MAZE } from '../game';
import {
  computerName,
  FLAGS_WORD,
  OPPONENT_OPTION,
  playerName,
  scoreAgainst,
  tallyOf,
} from '../options';
import { chooseHeroesMove } from './bot/choose';
import { heroesFormat, heroesNotation, PEOPLE } from './format';
import { MOST_PLAYERS } from './roster';
import { heroesRules } from './rules';
import {
  flagCounts,
  leadersOf,
  marginOf,
  type HeroesEvent,
  type HeroesMove,
  type HeroesOptions,
  type HeroesState,
} from './state';
import { TITLE } from './text';

const numbered = (values: readonly number[]): [number, string][] =>
  values.map((value) => [value, String(value)]);

const OPTIONS: OptionTable<HeroesOptions> = {
  players: {
    label: both('Players', 'Jugadores'),
    help: both(
      'How many teams play, counting those of the computer.',
      'Cuántos equipos juegan, contando los de la computadora.',
    ),
    flag: { name: 'players', shape: '2|3|4', type: wholeNumber(2, MOST_PLAYERS) },
    choices: numbered(seatsUpTo(MOST_PLAYERS).slice(1)),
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
    choices: numbered(seatsUpTo(MOST_PLAYERS - 1)),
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

export const heroesMode: Mode<HeroesOptions, HeroesState, HeroesMove, HeroesEvent> = {
  game: MAZE,
  keyword: both('heroes', 'heroes'),
  title: TITLE,
  about: both(
    'For 2 to 4 players. Pick three heroes of Tartaria, each with a speed and an ability.',
    'De 2 a 4 jugadores. Elige tres héroes de Tartaria, cada uno con su velocidad y su poder.',
  ),
  tableFile: 'Listado-laberinto-heroes.txt',
  rules: heroesRules,
  notation: heroesNotation,
  format: heroesFormat,
  options: OPTIONS,
  checkOptions,
  asksNameFirst: false,
  levels: { unit: 'turns', endsTurn: (events) => !events.some(({ kind }) => kind === 'team') },
  undo: {},
  seatCount: ({ players }) => players,
  humanSeats,
  think(state) {
    return [chooseHeroesMove(state, skillOf(state))];
  },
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
