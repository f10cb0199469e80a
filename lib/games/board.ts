import type { Clock } from '../core/clock';
import type { Direction, Size } from '../core/grid';
import type { Result } from '../core/result';
import type { Refusal, Seat } from '../core/rules';
import type { Words } from '../text/phrase';
import type { Notice } from '../ui/chrome';
import type { Effects } from '../ui/effects';
import type { Frame, Rect } from '../ui/frame';
import type { Hint } from '../ui/hints';
import type { Input } from '../ui/input';
import type { KeyMap } from '../ui/key-map';
import type { Sketch } from './coach';
import type { Pose } from './ghost';

/** An earlier flight that the player is racing. */
export interface GhostView {
  /** Undefined while it is not on the field. */
  readonly pose?: Pose;
  readonly name: Words;
  /** How far ahead or behind the player was at the last split. */
  readonly standing?: Notice;
  /** Whether that was on this tick. */
  readonly isNews: boolean;
}

/** What a board is drawn from, for a player, a spectator, or someone watching a replay. */
export interface BoardView<View = unknown> {
  /** As much of the game's state as this viewer may know. */
  readonly state: View;
  /** By seat, from seat 1. Empty where a name has not been asked for. */
  readonly names: readonly Words[];
  readonly seconds: number;
  /** Such as daily, practice and edited. */
  readonly badges: readonly Words[];
  /** The seats that this keyboard plays: none for someone who only watches. */
  readonly seats: readonly Seat[];
  /** Whether a mode with ticks is moving. */
  readonly isTicking: boolean;
  readonly keys: KeyMap;
  readonly splitKeys: boolean;
  readonly effects: Effects;
  /** A level has a title, and its rounds, waves and levels mean nothing to its player. */
  readonly isLevel: boolean;
  readonly scoreToBeat?: number;
  readonly ghost?: GhostView;
  /** What the coach is pointing out. */
  readonly sketch?: Sketch;
  readonly clock: Clock;
  /** The message line. The program puts its notices here, and the board its feedback. */
  notice?: Notice;
  /** Call it after a timer changes the board. Keys and moves are redrawn without it. */
  redraw(): void;
}

/** What a player may do. */
export interface Controls<Move = unknown> {
  submit(seat: Seat, move: Move): Result<void, Refusal>;
  /** In a mode with ticks: queues a turn, and starts the ticks if they had stopped. */
  steer(seat: Seat, direction: Direction): void;
  /** Plays one tick now, which makes the game practice. False in a game that others share. */
  step(seat: Seat, direction: Direction): boolean;
  /** Stops the ticks. False where the game may not be paused. */
  pause(): boolean;
  askToLeave(): void;
  /** Asks a question whose answer starts on no. */
  confirm(question: Words, yes: Words, onYes: () => void): void;
  /** Swaps this game for a fresh one. Absent where the board is not the player's to change. */
  readonly redeal?: () => void;
  /** Set where hints, or pauses, are not allowed. The board then does not offer the key. */
  readonly noHints?: boolean;
  readonly noPause?: boolean;
}

/** A game's screen model. The cursor and half-typed entries live here, never in the state. */
export interface Board<Move = unknown, Event = unknown> {
  update(input: Input, controls: Controls<Move>): void;
  /** For someone who only looks: scrolls, or turns a page. Gives whether it took the input. */
  browse?(input: Input): boolean;
  /** Told of every move, whoever made it, once `view.state` shows it. */
  observe(events: readonly Event[]): void;
  /** Draws all but the keys, at any size from `SMALLEST` to `LARGE`, and sets the focus. */
  draw(frame: Frame, isLegendShown?: boolean): void;
  /** What has happened, oldest first, for beside a board that has no panel for it. */
  readonly news?: readonly Notice[];
  hints(controls: Controls<Move>): Hint[];
  /** Called with false when another screen covers the board, before the game is paused. */
  setActive?(active: boolean): void;
  /** Where the result can go without hiding how the game ended, as far as the size allows. */
  resultArea(frame: Size): Rect;
}
