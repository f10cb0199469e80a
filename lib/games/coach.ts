import type { Cell } from '../core/grid';
import type { Phrase } from '../text/phrase';

/** Two turns as a board draws them. Each path starts at the piece that moves. */
export interface Sketch {
  readonly played: readonly Cell[];
  readonly better: readonly Cell[];
  /** What the reason points to, if that is not on the better path. */
  readonly flag?: Cell;
}

/** How a turn compares with the best that its seat could have found. */
export interface Verdict<Move = unknown> {
  readonly best: readonly Move[];
  /** The chances that the turn gave up, from 0 to 1. */
  readonly cost: number;
  /** The cost of the obvious move, which is the normal computer's. */
  readonly obviousCost: number;
  /** From 0 to 1, even in a game that is as good as won or lost. Undefined if there was no choice. */
  readonly accuracy?: number;
  /** One sentence, in the game's own terms, on what is good about the best turn. */
  readonly why: Phrase;
  readonly sketch: Sketch;
  /** The two turns in a few words each, such as "piece 2, up". */
  readonly words: Readonly<Record<'played' | 'better', Phrase>>;
}

/** For a mode whose games for two can be analysed. A turn is one move and any free ones before it. */
export interface Coach<State, Move, Event, View> {
  /** The least cost that counts as a game's worst mistake, and as any other. Less is noise. */
  readonly leastCosts: readonly [worst: number, other: number];
  /** False before, between and after the game's matches. */
  isInMatch(state: State): boolean;
  /** In a game of several matches: whether one has just ended. */
  isAfterMatch?(state: State): boolean;
  /** Seat 1's chances in the match, from 0 to 1, between equal players. It sees the whole board. */
  chance(state: State): number;
  /** It is given only what the seat to move could know. */
  judge(view: View, turn: readonly Move[]): Verdict<Move>;
  /** The cost of a judged turn, lowered if the whole board shows that it did less harm. It is never raised. */
  inHindsight?(state: State, turn: readonly Move[], verdict: Verdict<Move>): number;
  /** If chance had a part in a move: what to call it, and seat 1's chances on average after that move. */
  luckIn?(
    before: State,
    move: Move,
    events: readonly Event[],
  ): { cause: Phrase; expected: number } | undefined;
}
