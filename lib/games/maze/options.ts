import { fail, ok, type Result } from '../../core/result';
import type { Outcome, Seat } from '../../core/rules';
import { both, phrase, type Phrase } from '../../text/phrase';
import type { Tally } from '../mode';
import type { Option, OptionTable } from '../options';
import { COMPUTER, OPPONENT } from './format';
import type { MazeOptions, Opponent } from './rules';

// What all the maze's modes say about who plays, and about what ranks.

const OPPONENT_NAMES: Readonly<Record<Opponent, Phrase>> = {
  easy: both('easy', 'fácil'),
  normal: both('normal', 'normal'),
  hard: both('hard', 'difícil'),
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

export const DUEL_OPTIONS: OptionTable<MazeOptions> = {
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

export function playerName(seat: Seat): Phrase {
  return both(`Player ${seat}`, `Jugador ${seat}`);
}

/** With a `seat` where several computers must be told apart, which leaves no room for the level. */
export function computerName(level: Opponent, seat?: Seat): Phrase {
  const computer = both('Computer', 'Computadora');
  return seat ? phrase`${computer} ${seat}` : phrase`${computer} (${OPPONENT_NAMES[level]})`;
}

/** A win against the hard computer scores its lead in flags. `outcome` is the person's. */
export function scoreAgainst(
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

export const FLAGS_WORD = both('flags', 'banderas');

export function tallyOf(flags: number, lead: number): Tally {
  return { score: Math.max(0, lead), progress: flags, figures: [[FLAGS_WORD, flags]] };
}
