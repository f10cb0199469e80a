import type { Destination } from '../hub/codes';
import type { RoomPlan } from '../hub/rooms/plan';
import type { Mode } from '../games/mode';
import type { Save } from '../games/save';
import type { LevelFile } from '../repository/levels/level-files';
import type { Pack } from '../session/levels';
import type { GameRequest } from '../session/new-save';
import type { Words } from '../text/phrase';

/** What a client begins with, on top of the main menu. */
export type Opening =
  | { readonly kind: 'menu' }
  /** With no request, a game left unfinished is offered first. */
  | { readonly kind: 'game'; readonly mode: Mode; readonly request?: GameRequest }
  | { readonly kind: 'load'; readonly save: Save; readonly notes: readonly Words[] }
  | { readonly kind: 'pack'; readonly pack: Pack }
  /** With no file, the player's own levels are listed. */
  | { readonly kind: 'edit'; readonly file?: LevelFile }
  | { readonly kind: 'replay' | 'coach'; readonly save: Save }
  | { readonly kind: 'projector'; readonly code: string }
  | { readonly kind: 'new-room'; readonly plan: RoomPlan }
  | { readonly kind: 'code'; readonly destination: Destination };
