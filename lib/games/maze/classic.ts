import { fail, ok, type Result } from '../../core/result';
import { both, phrase, type Phrase } from '../../text/phrase';
import { CLASSIC, type Mode } from '../mode';
import type { OptionTable } from '../options';
import { chooseMoves, type Skill } from './bot/choose';
import { COMPUTER, mazeFormat, mazeNotation, OPPONENT } from './format';
import { MAZE } from './game';
import {
  leadOf,
  mazeRules,
  type MazeEvent,
  type MazeMove,
  type MazeOptions,
  type MazeState,
  type Opponent,
} from './rules';
import { otherSeat, SEATS } from './seats';

const OPPONENT_NAMES: Readonly<Record<Opponent, Phrase>> = {
  easy: both('easy', 'fácil'),
  normal: both('normal', 'normal'),
  hard: both('hard', 'difícil'),
  human: both('another person', 'otra persona'),
};

const OPTIONS: OptionTable<MazeOptions> = {
  opponent: {
    label: both('Opponent', 'Rival'),
    help: both(
      'The computer, or another person at this keyboard. A win against hard ranks.',
      'La computadora, u otra persona en este teclado. Ganar en difícil puntúa.',
    ),
    flag: { name: 'opponent', shape: 'human|easy|normal|hard', type: OPPONENT },
    choices: Object.entries(OPPONENT_NAMES).map(([opponent, name]) => [
      opponent as Opponent,
      opponent === 'human' ? name : phrase`${both('computer', 'computadora')}, ${name}`,
    ]),
    usual: 'human',
    inSetUp: 'easy',
    inDaily: 'hard',
  },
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

function score(state: MazeState): Result<number, Phrase> {
  const lead = leadOf(state, otherSeat(state.computer));
  if (state.opponent === 'hard' && mazeRules.outcome(state) && lead > 0) return ok(lead);
  return fail(
    both(
      'only a win against the hard computer counts',
      'solo cuenta ganar a la computadora en difícil',
    ),
  );
}

export const classicMaze: Mode<MazeOptions, MazeState, MazeMove, MazeEvent> = {
  game: MAZE,
  ...CLASSIC,
  about: MAZE.tagline,
  tableFile: 'Listado-laberinto.txt',
  rules: mazeRules,
  notation: mazeNotation,
  format: mazeFormat,
  options: OPTIONS,
  asksNameFirst: false,
  remoteOptions: { opponent: 'human' },
  levels: { unit: 'turns', skipsRival: (events) => events.some(({ kind }) => kind === 'skipped') },
  seatCount: () => 2,
  humanSeats: ({ opponent, computer }) =>
    SEATS.filter((seat) => opponent === 'human' || seat !== computer),
  think: (state) => chooseMoves(state, state.opponent as Skill),
  seatName: ({ opponent, computer }, seat) =>
    opponent !== 'human' && seat === computer
      ? phrase`${both('Computer', 'Computadora')} (${OPPONENT_NAMES[opponent]})`
      : both(`Player ${seat}`, `Jugador ${seat}`),
  practiceReason: () => undefined,
  score,
  progress: ({ sides }) => phrase`${both('flags', 'banderas')} ${sides[1].flags}–${sides[2].flags}`,
  pace: () => 200,
};
