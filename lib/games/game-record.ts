import type { Rules, Seat } from '../core/rules';
import type { LevelLines } from './level-lines';

/** Moves as the tokens of `[moves]`. */
export interface Notation<Move> {
  parse(token: string): Move | undefined;
  format(move: Move): string;
  /** Who makes a move that may come out of turn. Any other is made by the seat to act. */
  seatOf?(move: Move): Seat | undefined;
  /** For a game in which one token stands for a move made several times, as `R12` does. */
  readonly repeats?: {
    count(move: Move): number;
    withCount(move: Move, count: number): Move;
    /** The two as one, if `next` is more of the same. */
    join(last: Move, next: Move): Move | undefined;
  };
}

/** Adds a move to a history, as part of the last if it is more of the same. True if the history grew. */
export function appendMove<Move>({ repeats }: Notation<Move>, moves: Move[], move: Move): boolean {
  const last = moves.length - 1;
  const joined = last < 0 ? undefined : repeats?.join(moves[last], move);
  if (joined) moves[last] = joined;
  else moves.push(move);
  return !joined;
}

/** As much of a game as it takes to play it, or to play it back. */
export interface Playable<State = unknown, Move = unknown, Event = unknown> {
  readonly rules: Rules<unknown, State, Move, Event>;
  readonly notation: Notation<Move>;
}

/** A game at one moment: everything that its save holds. */
export interface GameRecord<State = unknown, Move = unknown> extends LevelLines {
  readonly id?: string;
  /** A digest of the file that it was loaded from, until a player takes it. It is never saved. */
  readonly sourceDigest?: string;
  readonly seed?: number;
  /** The date, in a daily game. */
  readonly daily?: string;
  /** A server dealt this daily game from a seed of its own, and not from the date. */
  readonly hasSecretSeed?: boolean;
  /** To the millisecond. */
  readonly seconds: number;
  /** For a game whose time runs on while its player is away: the clock's reading at second 0. */
  readonly firstSeen?: number;
  readonly edited: boolean;
  readonly practice: boolean;
  /** Set on a level's best result if its player had been shown the first move or the solution. */
  readonly helped?: boolean;
  /** By seat, from seat 1. */
  readonly names: readonly (string | undefined)[];
  readonly state: State;
  /** Where the history starts, if not at the seed's board. Only a level's save holds this. */
  readonly opening?: State;
  /** What led from the seed to `state`. Undefined once that is no longer known. */
  readonly moves?: readonly Move[];
}

/** Whether its seed and its moves lead to its state. A level never is, since it has its own start. */
export function isVerified(record: GameRecord): boolean {
  return record.moves !== undefined && !record.edited && record.opening === undefined;
}

/** Whether it was drawn by hand, with no seed. It is unverified, but not tampered with. */
export function isHandMade({ edited, seed }: Pick<GameRecord, 'edited' | 'seed'>): boolean {
  return edited && seed === undefined;
}

export function openingOf<State>({ rules }: Playable<State>, record: GameRecord<State>): State {
  return record.opening ?? rules.start(rules.optionsOf(record.state), record.seed ?? 0);
}

/** A level as its author left it, with nothing played. */
export function startOf<Level extends GameRecord>(level: Level): Level {
  return { ...level, id: undefined, state: level.opening, moves: [], seconds: 0, practice: false };
}

/** Whether `later` is the history `earlier`, played on. */
export function continues<Move>(
  notation: Notation<Move>,
  earlier: readonly Move[],
  later: readonly Move[],
): boolean {
  const { repeats } = notation;
  return earlier.every((move, index) => {
    const next = later.at(index);
    if (next === undefined) return false;
    // The last move may since have been made more times.
    const isOpen =
      repeats && index === earlier.length - 1 && repeats.count(next) > repeats.count(move);
    return (
      notation.format(move) ===
      notation.format(isOpen ? repeats.withCount(next, repeats.count(move)) : next)
    );
  });
}
