import { phrase } from '../../text/phrase';
import { CLASSIC, type Mode } from '../mode';
import { chooseMoves, skillOf } from './bot/choose';
import { mazeFormat, mazeNotation } from './format';
import { MAZE } from './game';
import {
  computerName,
  DUEL_OPTIONS,
  FLAGS_WORD,
  playerName,
  scoreAgainst,
  tallyOf,
} from './options';
import { mazePaper } from './paper';
import {
  leadOf,
  mazeRules,
  outcomeOfLead,
  type MazeEvent,
  type MazeMove,
  type MazeOptions,
  type MazeState,
} from './rules';
import { otherSeat, SEATS } from './seats';

function humanSeats({ opponent, computer }: MazeOptions): number[] {
  return SEATS.filter((seat) => opponent === 'human' || seat !== computer);
}

export const classicMaze: Mode<MazeOptions, MazeState, MazeMove, MazeEvent> = {
  game: MAZE,
  ...CLASSIC,
  about: MAZE.tagline,
  tableFile: 'Listado-laberinto.txt',
  rules: mazeRules,
  notation: mazeNotation,
  format: mazeFormat,
  options: DUEL_OPTIONS,
  asksNameFirst: false,
  levels: {
    unit: 'turns',
    endsTurn: (events) => !events.some(({ kind }) => kind === 'pick' || kind === 'double'),
  },
  paper: mazePaper,
  undo: {
    isFree: ({ kind }) => kind === 'pick',
    turnGoesOn: (events) => events.some(({ kind }) => kind === 'double'),
  },
  seatCount: () => 2,
  humanSeats,
  think: (state) => chooseMoves(state, skillOf(state)),
  seatName: ({ opponent, computer }, seat) =>
    opponent !== 'human' && seat === computer ? computerName(opponent) : playerName(seat),
  practiceReason: () => undefined,
  score(state) {
    const lead = leadOf(state, otherSeat(state.computer));
    return scoreAgainst(state.opponent, mazeRules.outcome(state) && outcomeOfLead(lead), lead);
  },
  tally(state) {
    const [seat] = humanSeats(state);
    return tallyOf(state.sides[seat].flags, leadOf(state, seat));
  },
  winners: (state) => SEATS.filter((seat) => leadOf(state, seat) > 0),
  progress: ({ sides }) => phrase`${FLAGS_WORD} ${sides[1].flags}–${sides[2].flags}`,
  pace: () => 200,
};
