import type { Seat } from '../core/rules';
import type { Game } from '../games/game';
import type { Mode } from '../games/mode';
import type { Save } from '../games/save';
import type { AutosaveSlot } from '../repository/saves/autosaves';
import type { GameRequest } from '../session/new-save';
import type { Words } from '../text/phrase';

/** Where a screen can send the player. With it, no screen needs to import the next. */
export interface Navigator {
  showGameMenu(game: Game): void;
  showSetUp(mode: Mode): void;
  showSaves(game: Game): void;
  showPacks(game: Game): void;
  showUnfinished(): void;
  showScores(game: Game): void;
  showSettings(): void;
  showLobby(): void;
  showReplay(save: Save): void;
  /** `askEveryName` is for a set-up. A command asks only for a name that its game must have first. */
  startGame(mode: Mode, request: GameRequest, askEveryName?: boolean): void;
  /** Plays a verified or marked save. `slot` is the autosave that it came from, if it did. */
  playSave(save: Save, notes: readonly Words[], slot?: AutosaveSlot): void;
  /** In a match against other connections. `isNew` while the others are still sitting down. */
  takeSeat(matchId: string, seat: Seat, isNew?: boolean): void;
  quit(): void;
}
