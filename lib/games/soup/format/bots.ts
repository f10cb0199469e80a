import type { Answer, BotRules } from '../../bots';
import { awaitsAnswer, type SoupMove, type SoupState } from '../rules/classic';
import { copiesOf, rowsOf } from '../rules/geometry';
import type { RushState } from '../rules/rush';
import type { SoupView } from '../rules/view';
import { soupNotation } from './classic';

function describe({
  board,
  numbers,
  hits,
  misses,
}: SoupView): { map: string[] } & Record<string, unknown> {
  return {
    map: rowsOf(board),
    numbers: numbers.map(
      ({ digits, operation = '' }) => digits ?? operation.replace('×', '*').replace('÷', '/'),
    ),
    found: numbers.map(({ found }) => found !== undefined),
    hits,
    misses,
  };
}

/** A guess, or a typed answer. A bot gets no hints. */
function read(text: string): Answer | undefined {
  const move = soupNotation.parse(text);
  return move?.kind === 'guess' || move?.kind === 'answer' ? [move] : undefined;
}

/** The computer is not put to the search: at every level it knows where each number is. */
function rightMove(state: Pick<SoupState, 'board' | 'numbers' | 'answerFirst'>): SoupMove {
  const index = state.numbers.findIndex(({ found }) => !found);
  const number = state.numbers[index];
  if (awaitsAnswer(state, number)) return { kind: 'answer', index, value: Number(number.digits) };
  return { kind: 'guess', index, placement: copiesOf(state.board, number.digits)[0] };
}

export const soupBots = {
  describe,
  read,
  computer: (state: SoupState) => [rightMove(state)],
  mostTurns: 200,
  starter: { kind: 'search' },
} satisfies BotRules<unknown, SoupState, SoupView>;

export const rushBots = {
  ...soupBots,
  computer: ({ board, numbers }: RushState) => [
    rightMove({ board, numbers: numbers.map((digits) => ({ digits, hints: 0 })) }),
  ],
};
