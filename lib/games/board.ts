import type { Result } from '../core/result';
import type { Refusal, Seat } from '../core/rules';
import type { Clock } from '../core/clock';
import type { Words } from '../text/phrase';
import type { Notice } from '../ui/chrome';
import type { Frame, Rect } from '../ui/frame';
import type { Hint } from '../ui/hints';
import type { Input } from '../ui/input';
import type { KeyMap } from '../ui/key-map';

/** What one viewer sees of a game: a player, a spectator, or someone watching a replay. */
export interface View<State = unknown> {
  readonly state: State;
  /** By seat, from seat 1. Empty where a name has not been asked for. */
  readonly names: readonly Words[];
  readonly seconds: number;
  /** Such as daily, practice and edited. */
  readonly badges: readonly Words[];
  /** The seats that this keyboard plays: none for someone who only watches. */
  readonly seats: readonly Seat[];
  readonly keys: KeyMap;
  readonly splitKeys: boolean;
  readonly effects: boolean;
  readonly clock: Clock;
  /** The message line. The program puts its notices here, and the board its feedback. */
  notice?: Notice;
}

/** What a player may do. */
export interface Controls<Move = unknown> {
  submit(seat: Seat, move: Move): Result<void, Refusal>;
  askToLeave(): void;
  /** Asks a question whose answer starts on no. */
  confirm(question: Words, yes: Words, onYes: () => void): void;
  /** Swaps this game for a fresh one. Absent where the board is not the player's to change. */
  readonly redeal?: () => void;
}

/** A game's screen model. The cursor and half-typed entries live here, never in the state. */
export interface Board<Move = unknown, Event = unknown> {
  /** For a board that moves by itself: whether it is moving. Its clock runs only then. */
  readonly ticking?: boolean;
  update(input: Input, controls: Controls<Move>): void;
  /** Told of every move, whoever made it. */
  observe(events: readonly Event[]): void;
  /** Draws all but the last line. */
  draw(frame: Frame): void;
  hints(controls: Controls<Move>): Hint[];
  setActive?(active: boolean): void;
  /** Where the result can go without hiding how the game ended. */
  resultArea(): Rect;
}
