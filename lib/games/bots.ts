import { columnOf, rowOf, type Cell, type Size } from '../core/grid';
import type { Seat } from '../core/rules';
import type { SKILL_NAMES } from './players';

// What a mode tells a program that plays it. docs/bots.md is the contract.

export type Level = keyof typeof SKILL_NAMES;

/** Row and column, from 0, so that they index `map`. */
export type Place = readonly [row: number, column: number];

export function placeFor(size: Size, cell: Cell): Place {
  return [rowOf(size, cell), columnOf(size, cell)];
}

/** What a seat does on its turn: its moves, or in a game that ticks, the one direction that it steers. */
export type Answer = readonly unknown[];

/** A line that a bot may print. */
export interface Choice {
  readonly text: string;
  /** Where the piece ends its move, if it is that kind of move. */
  readonly to?: Place;
  readonly answer: Answer;
}

/** The first bot that `games bot new` prints. One that walks heads for a symbol of the map. */
export type Starter =
  | { readonly kind: 'search' }
  | {
      readonly kind: 'walk';
      readonly goal: string;
      readonly avoid: string;
      readonly goalWithTow?: string;
    };

export interface BotRules<Options, State, View> {
  /** `map`, and the mode's own fields. */
  describe(view: View, seat: Seat): { readonly map: readonly string[] };
  /** Without it there are too many to list, and `read` takes a bot's line. */
  choices?(view: View, seat: Seat): Choice[];
  read?(text: string): Answer | undefined;
  /** The options with which no seat is the computer's. */
  seated?(options: Options): Options;
  /** By seat, in a game of several. They decide one that is stopped. */
  scores?(state: State): readonly number[];
  /** For a mode whose `think` or `pilot` does not play a bot's seat. */
  computer?(state: State, level: Level): Answer;
  /** The turns of all seats after which a game is stopped. */
  readonly mostTurns: number;
  readonly starter: Starter;
}
