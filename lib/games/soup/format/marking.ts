import { sum } from '../../../core/lists';
import { markOf, type Marking, type Question } from '../../marking';
import { inWords } from './arithmetic';
import {
  foundCount,
  isQuestion,
  isSecret,
  withAnswerFirst,
  type Hidden,
  type SoupState,
} from '../rules/classic';
import { onOtherBoard } from '../rules/other-board';
import type { RushState } from '../rules/rush';

/** For a right answer, by the wrong ones before it. A later one is a guess, and earns nothing. */
const CREDITS = [1, 1 / 2, 1 / 4];
/** A slow searcher finds this many in a rush, so more speed earns nothing. */
const RUSH_FINDS = 3;

/** A miss on a screen belongs to no one number, so each takes half a find from the total. */
function creditOfFinds(finds: number, misses: number): number {
  return Math.max(finds - misses / 2, finds / 4);
}

function creditOfLine(number: Hidden): number {
  if (!isQuestion(number)) return number.found ? 1 : 0;
  return isSecret(number) ? 0 : (CREDITS.at(number.wrong?.length ?? 0) ?? 0);
}

/** What was found or answered before the opening is no part of the task. */
function mark(state: SoupState, opening: SoupState): number {
  const asked = state.numbers.filter((_, index) => {
    const { found, isAnswered } = opening.numbers[index];
    return !found && !isAnswered;
  });
  const credit = state.answerFirst
    ? sum(asked.map(creditOfLine))
    : creditOfFinds(foundCount(state) - foundCount(opening), state.misses - opening.misses);
  return markOf(credit, asked.length);
}

function questions({ numbers }: SoupState): Question[] {
  return numbers.filter(isQuestion).map((number) => ({
    text: number.clue ?? inWords(number.operation ?? ''),
    wrong: number.wrong ?? [],
    isAnswered: !isSecret(number),
  }));
}

/** For classic and sums. */
export const soupMarking = {
  mark,
  questions,
  onOtherBoard,
  withAnswerFirst,
} satisfies Marking<SoupState>;

/** It has no other board, since the numbers to come are read off the one that it has. */
export const rushMarking: Marking<RushState> = {
  mark(state, opening) {
    const finds = state.hits - opening.hits;
    return markOf(creditOfFinds(finds, state.misses - opening.misses), Math.max(finds, RUSH_FINDS));
  },
};
