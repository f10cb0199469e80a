import type { Seat } from '../core/rules';
import type { Destination } from '../hub/codes';
import type { Game, Mode } from '../games/mode';
import type { Save } from '../games/save';
import type { SchoolClass } from '../hub/classes/classes';
import type { AutosaveSlot } from '../repository/saves/autosaves';
import type { Analysis } from '../session/analysis';
import type { GameRequest } from '../session/new-save';
import type { Words } from '../text/phrase';

export interface CoachRequest {
  /** Whose turns to judge, if not every person's. */
  readonly seats?: readonly Seat[];
  /** One that is done or under way. */
  readonly analysis?: Analysis;
  /** Where to open, if not at the first mistake. */
  readonly step?: number;
  /** The game goes on underneath, so only its last match is shown. */
  readonly isInPlay?: boolean;
}

/** Where a screen can send the player. With it, no screen needs to import the next. */
export interface Navigator {
  showGameMenu(game: Game): void;
  showSetUp(mode: Mode): void;
  showSaves(game: Game): void;
  showPacks(game: Game): void;
  playFirstLevel(game: Game): void;
  /** The player's own levels, to edit. */
  showOwnLevels(game: Game): void;
  showUnfinished(): void;
  showScores(mode: Mode): void;
  showToday(): void;
  showRecord(): void;
  showSettings(): void;
  showLobby(): void;
  showContests(): void;
  /** Its standings, without beginning a try. */
  showContest(code: string): void;
  showClasses(): void;
  showNewTask(group: SchoolClass): void;
  /** A pupil's own. */
  showTasks(): void;
  showReplay(save: Save): void;
  showCoach(save: Save, request?: CoachRequest): void;
  /** A set-up screen passes `askEveryName`. A command asks only for names needed before play. */
  startGame(mode: Mode, request: GameRequest, askEveryName?: boolean): void;
  /** As a game's command does: it may first offer an unfinished game back. */
  startOrContinue(mode: Mode, request?: GameRequest): void;
  /** Plays a verified or marked save. `slot` is the autosave that it came from, if it did. */
  playSave(save: Save, notes: readonly Words[], slot?: AutosaveSlot): void;
  /** Back to a match or a race. `id` is that of a `HeldSeat`. */
  takeSeat(id: string): void;
  /** Enters the room or contest that a code names. */
  goTo(destination: Destination): void;
  /** Shows the room that the player has just entered, or else `refusal`. */
  showRoom(refusal: Words | undefined): void;
  quit(): void;
}
