import { fail, ok, type Result } from '../../core/result';
import { otherSeat, SEATS, type Seat } from '../../core/rules';
import { both, phrase, type Phrase } from '../../text/phrase';
import type { View } from '../board';
import type { Game, Option, Verdict } from '../game';
import { chooseMoves, type Skill } from './bot/choose';
import { COMPUTER, mazeFormat, mazeNotation, OPPONENT } from './format';
import { drawPoster, manual } from './guide';
import {
  hasLeftByExit,
  leadOf,
  mazeRules,
  type MazeEvent,
  type MazeMove,
  type MazeState,
} from './rules';
import { MazeBoard } from './board';
import { INK, OPPONENT_NAMES, TITLE } from './text';

const OPTIONS: readonly Option[] = [
  {
    name: 'opponent',
    label: both('Opponent', 'Rival'),
    help: both(
      'The computer, or another person at this keyboard. A win against hard ranks.',
      'La computadora, u otra persona en este teclado. Ganar en difícil puntúa.',
    ),
    flag: { name: 'opponent', shape: 'human|easy|normal|hard', type: OPPONENT },
    choices: Object.entries(OPPONENT_NAMES).map(([opponent, name]) => [
      opponent,
      opponent === 'human' ? name : phrase`${both('computer', 'computadora')}, ${name}`,
    ]),
    usual: 'human',
    inSetUp: 'easy',
    inDaily: 'hard',
  },
  {
    name: 'computer',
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
];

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

function verdict({ state, names, seats }: View<MazeState>): Verdict {
  const outcome = mazeRules.outcome(state);
  const [first, second] = SEATS.map((seat) => state.sides[seat].flags);
  const details = [both(`Flags: ${first} to ${second}`, `Banderas: ${first} a ${second}`)];
  if (hasLeftByExit(state)) details.push(both('Ended at the exit', 'Acabó en la salida'));
  if (!outcome) return { headline: TITLE, tone: 'strong', details };
  if (outcome === 'draw') return { headline: both('A DRAW', 'EMPATE'), tone: 'strong', details };
  const winner: Seat = outcome === 'won' ? 1 : 2;
  const name = names[winner - 1];
  const headline = both(phrase`${name} wins!`.en, phrase`¡Gana ${name}!`.es);
  return { headline, tone: seats.length === 0 || seats.includes(winner) ? 'good' : 'bad', details };
}

export const maze: Game<MazeState, MazeMove, MazeEvent> = {
  keyword: both('maze', 'laberinto'),
  title: TITLE,
  tagline: both('Race for the flags. Mind the traps.', 'Corre por las banderas entre trampas.'),
  ink: INK,
  saveFile: 'Laberinto.txt',
  tableFile: 'Listado-laberinto.txt',
  rules: mazeRules,
  notation: mazeNotation,
  format: mazeFormat,
  options: OPTIONS,
  asksNameFirst: false,
  duelOptions: { opponent: 'human' },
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
  verdict,
  createBoard: (view) => new MazeBoard(view),
  pace: () => 200,
  manual,
  drawPoster,
};
