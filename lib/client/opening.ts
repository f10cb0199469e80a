import type { Destination } from '../hub/codes';
import type { RoomPlan } from '../hub/rooms/plan';
import type { Level } from '../games/bots';
import type { Mode } from '../games/mode';
import type { Options } from '../games/options';
import type { Save } from '../games/save';
import type { LevelFile } from '../repository/levels/level-files';
import type { BotMode, Program } from '../session/bots/players';
import type { Pack } from '../session/levels';
import type { GameRequest } from '../session/new-save';
import type { Words } from '../text/phrase';

/** What `--bot` asks for. */
export interface BotMatch {
  readonly mode: BotMode;
  readonly options: Options;
  readonly seed: number;
  readonly bot: Program | Level | 'random';
  readonly name: string;
  readonly ownName?: string;
  /** If it is not given, and the game has several seats, the player is asked. */
  readonly opponent?: Level | 'human';
  /** The command that plays one of its games again, against that level of the computer. */
  commandFor(seed: number, level?: Level): string;
}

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
  | { readonly kind: 'bot'; readonly match: BotMatch }
  | { readonly kind: 'projector'; readonly code: string }
  | { readonly kind: 'new-room'; readonly plan: RoomPlan }
  | { readonly kind: 'code'; readonly destination: Destination };
