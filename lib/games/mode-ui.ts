import type { Words } from '../text/phrase';
import type { Frame, Rect } from '../ui/frame';
import type { KeyMap } from '../ui/key-map';
import type { Say } from '../ui/outline';
import type { Page } from '../ui/page';
import type { Style } from '../ui/style';
import type { Board, BoardView } from './board';
import type { Editing } from './editing';
import type { Game, Mode } from './mode';
import { ModeList } from './mode-list';
import type { Narrator } from './narrator';

/** How a game stands, for its result or for the player who leaves it. */
export interface Summary {
  readonly headline: Words;
  readonly tone: 'good' | 'bad' | 'strong';
  /** A short word in large letters, from A to Z. */
  readonly banner?: string;
  readonly details: readonly Words[];
}

/** What a player sees of a mode. */
export interface ModeUi<View = unknown, Move = unknown, Event = unknown> {
  readonly ink: Style;
  createBoard(view: BoardView<View>): Board<Move, Event>;
  /** A key of its board that a level's help must leave to it. */
  readonly ownKey?: string;
  /** Without it, the mode cannot be played in plain mode. */
  createNarrator?(view: BoardView<View>, say: Say): Narrator<Move, Event>;
  summary(view: BoardView<View>): Summary;
  /** How to play, on one screen. */
  guide(keys: KeyMap): Omit<Page, 'title'>;
  /** A picture for the menus, 5 rows high and at most 34 columns wide. */
  drawPoster(frame: Frame, area: Rect): void;
  /** Without it, the mode's files can be changed only as text. */
  readonly editing?: Editing;
}

export interface CatalogEntry {
  readonly mode: Mode;
  readonly ui: ModeUi;
}

/** Checks that the two halves of a mode fit, and drops the types that shared code must not know. */
export function catalogEntry<Options, State, Move, Event, View>(
  mode: Mode<Options, State, Move, Event, View>,
  ui: ModeUi<View, Move, Event>,
): CatalogEntry {
  return { mode: mode as unknown as Mode, ui };
}

/** The modes with their screens. Menus, commands and files all follow from it. */
export class Catalog extends ModeList {
  constructor(readonly entries: readonly CatalogEntry[]) {
    super(entries.map(({ mode }) => mode));
  }

  uiOf(mode: Mode): ModeUi {
    return this.entries[this.modes.indexOf(mode)].ui;
  }

  /** A game looks like its classic mode. */
  uiOfGame(game: Game): ModeUi {
    return this.uiOf(this.classicOf(game));
  }
}
