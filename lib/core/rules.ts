import { range } from './lists';
import { fail, type Result } from './result';

/** A player's place in a game, counted from 1. */
export type Seat = number;

/** How a game ended, for seat 1. */
export type Outcome = 'won' | 'lost' | 'draw';

/** Why a move was not made. A refused move costs nothing and leaves no trace in the history. */
export type Refusal = 'over' | 'not-your-turn' | 'blocked' | 'invalid' | 'forbidden';

export type Played<State, Event> = Result<
  { readonly state: State; readonly events: readonly Event[] },
  Refusal
>;

/** A game is a pure function: the same options, seed and moves always give the same state. */
export interface Rules<Options, State, Move, Event> {
  start(options: Options, seed: number): State;
  /** The options that this game began with, so that it can be played again from its seed. */
  optionsOf(state: State): Options;
  /** Whose turn it is. In a game that ticks, the seat in whose name each tick is played. */
  toAct(state: State): Seat;
  /**
   * The moves that `play` accepts from this seat now, always in the same order. The list must not
   * depend on anything that the seat cannot know. In a game that ticks, each move is one tick.
   */
  legalMoves(state: State, seat: Seat): Move[];
  play(state: State, seat: Seat, move: Move): Played<State, Event>;
  outcome(state: State): Outcome | undefined;
}

/** Rules whose moves all come from seat 1: a game for one, or one that ticks. */
export function playedBySeatOne<Options, State, Move, Event>(
  rules: Pick<Rules<Options, State, Move, Event>, 'start' | 'optionsOf' | 'outcome'> & {
    legalMoves(state: State): Move[];
    play(state: State, move: Move): Played<State, Event>;
  },
): Rules<Options, State, Move, Event> {
  return {
    ...rules,
    toAct: () => 1,
    legalMoves: (state, seat) => (seat === 1 ? rules.legalMoves(state) : []),
    play: (state, seat, move) => (seat === 1 ? rules.play(state, move) : fail('not-your-turn')),
  };
}

/** The outcome of a finished game that these seats lead. A shared lead is a draw. */
export function outcomeOfLeaders(leaders: readonly Seat[]): Outcome {
  if (!leaders.includes(1)) return 'lost';
  return leaders.length === 1 ? 'won' : 'draw';
}

export function seatsUpTo(count: number): Seat[] {
  return range(count).map((index) => index + 1);
}
