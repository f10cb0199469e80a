import type { Answer, BotRules } from '../../bots';
import { type SoupMove, type SoupState } from '../rules/classic';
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

/** Only a guess: a bot gets no hints. */
function read(text: string): Answer | undefined {
  const move = soupNotation.parse(text);
  return move?.kind === 'guess' ? [move] : undefined;
}

/** The computer is not put to the search: at every level it knows where each number is. */
function rightMove(state: Pick<SoupState, 'board' | 'numbers'>): SoupMove {
  const index = state.numbers.findIndex(({ found }) => !found);
  return { kind: 'guess', index, placement: copiesOf(state.board, state.numbers[index].digits)[0] };
}

export const soupBots = {
  describe,
  read,
  // A guess tells a bot's answer, so it need not type one first.
  seated: <Options>(options: Options) => ({ ...options, answerFirst: false }),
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
