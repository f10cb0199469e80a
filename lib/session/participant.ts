import type { Direction } from '../core/grid';
import type { Result } from '../core/result';
import type { Outcome, Refusal, Seat } from '../core/rules';
import type { LevelLines } from '../games/level-lines';
import type { Mode } from '../games/mode';
import type { Options } from '../games/options';
import type { Save } from '../games/save';
import type { Written } from '../repository/disk/write';
import type { Phrase, Words } from '../text/phrase';
import type { SaveTarget } from './keep-save';
import type { RankResult } from './scorekeeper';
import type { Stop, StopsLeft } from './tries';
import type { Terms } from './terms';
import type { UndoRefusal, UndoWay } from './undo';

// All that a client knows of a session.

export type SessionUpdate =
  /** `events` are the rules' own, as far as this participant may hear them. */
  | { readonly kind: 'moved'; readonly events: readonly unknown[] }
  /** A turn was taken back or redone. Whatever a board remembers of earlier moves is out of date. */
  | { readonly kind: 'restored' }
  | { readonly kind: 'seat-taken' | 'seat-left'; readonly seat: Seat }
  /** The number of spectators has changed, or the awaited seats, or whether the board is covered. */
  | { readonly kind: 'changed' }
  /** A stop was counted, so `Player.stopsLeft` has changed. */
  | { readonly kind: 'stopped'; readonly stop: Stop }
  /** `Player.result` has changed. */
  | { readonly kind: 'result' }
  | { readonly kind: 'autosave-failed'; readonly cause: Phrase }
  /** The game ended with no result. `by` has the seats that gave it up, if any did. */
  | {
      readonly kind: 'abandoned';
      readonly by: readonly Seat[];
      /** In a match: whether a copy was saved for each of the other players. */
      readonly isHandedOver: boolean;
    };

export type Listener = (update: SessionUpdate) => void;

/** How far a finished game is on its way into the tables. */
export type ResultStatus =
  | { readonly kind: 'needs-name' | 'writing' }
  | { readonly kind: 'written'; readonly standing: RankResult }
  | { readonly kind: 'failed'; readonly cause: Phrase };

/** A game as some seats see it. A replay is one too. */
export interface GameView {
  readonly mode: Mode;
  /** What `Mode.view` lets these seats know. */
  readonly state: unknown;
  /** By seat, from seat 1. */
  readonly names: readonly Words[];
  readonly labels: LevelLines;
  readonly seconds: number;
  readonly outcome: Outcome | undefined;
  readonly isTicking: boolean;
  readonly isDaily: boolean;
  readonly isPractice: boolean;
  readonly isEdited: boolean;
  readonly isHandMade: boolean;
}

export interface Spectator extends GameView {
  /** Whose view this is. */
  readonly seats: readonly Seat[];
  /** The seats of people who are not here, and for whom the game is waiting. */
  readonly awaitedSeats: readonly Seat[];
  /** The time left for the current move, in a game that limits it. */
  readonly turnSecondsLeft: number | undefined;
  /** Its players cannot see the board just now, so nobody else may either. */
  readonly isCovered: boolean;
  readonly spectatorCount: number;
  leave(): unknown;
}

export interface Player extends Spectator {
  readonly options: Options;
  readonly toAct: Seat;
  readonly awaitsComputer: boolean;
  /** Undefined while the game is being played. */
  readonly result: ResultStatus | undefined;
  /** The whole game, with its seed and history, once it is over. */
  readonly finishedGame: Save | undefined;
  /** Undefined until the game is over, and while the seed is still a secret. */
  readonly seed: number | undefined;
  /** The way to play on that `playOn` would use, if there is one now. */
  readonly encore: Mode['encore'];
  readonly terms: Terms;
  /** Undefined where stops are not counted. */
  readonly stopsLeft: StopsLeft | undefined;
  /** A game that is not begun has no autosave, and so is not under Continue. */
  readonly isBegun: boolean;
  /** Why the last autosave failed, if it did. */
  readonly autosaveFault: Phrase | undefined;
  /** The names that people have given, in the order of their seats. */
  readonly givenNames: readonly (string | undefined)[];
  /** Whether the game is practice already, so that an undo costs it nothing. */
  readonly isUndoFree: boolean;

  submit(seat: Seat, move: unknown): Result<void, Refusal>;
  steer(seat: Seat, direction: Direction): void;
  /** Makes one tick now, and the game practice. False in a game with other connections. */
  step(seat: Seat, direction: Direction): boolean;
  checkUndo(way: UndoWay): Result<void, UndoRefusal>;
  /** Takes the last turn back, or redoes it, if `checkUndo` allows. The game becomes practice. */
  undo(way: UndoWay): void;
  /** Stops the ticks until someone steers. False if the terms do not allow it. */
  pause(): boolean;
  /**
   * Whether the player can see the board. Where the terms allow, the game waits while
   * they cannot. A link that stalls or drops is not by choice.
   */
  setActive(isActive: boolean, isByChoice?: boolean): void;

  /** Whether stopping here would enter a table, for which the game has no name yet. */
  needsName(): boolean;
  /** Names the seat that ranks. A result that was waiting for the name is then recorded. */
  sign(name: string): void;
  /** Tries again to write a result that failed. */
  retry(): void;
  /** Plays on after a win, with the mode's `encore`. */
  playOn(): void;
  /** Saves it to `target`, and plays on. */
  save(target: SaveTarget): Promise<Written>;
  /**
   * Gives the game up, after saving it to `target` if there is one, and entering any score that it
   * has. If either fails the game goes on.
   */
  quit(target?: SaveTarget): Promise<Result<RankResult | undefined, Phrase>>;
  /** The player is gone. Unless the game is over or given up, it is kept to be continued. */
  leave(): Promise<Written>;
}
