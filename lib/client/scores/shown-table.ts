import type { Result } from '../../core/result';
import type { Mode } from '../../games/mode';
import type { ScoreRow } from '../../repository/scores/score-rows';
import type { ShownRows } from '../../session/tables';
import type { Phrase } from '../../text/phrase';
import type { Notice } from '../../ui/chrome';
import type { Menu, MenuItem } from '../../ui/menu';

/** The place among the tables at which the days before today begin. */
export const EARLIER_DAYS = 2;

export interface ScoreItem extends MenuItem {
  readonly row: ScoreRow;
  verified: boolean;
}

/** The table on show and the ways to another, for both the drawing and the outline. */
export interface ShownTable {
  readonly modes: readonly Mode[];
  readonly mode: Mode;
  /** Undefined for the ten best, and then each day, latest first. */
  readonly days: readonly (string | undefined)[];
  /** Its place in `days`. */
  readonly shown: number;
  /** Undefined until it has been read. */
  readonly table?: Result<ShownRows, Phrase>;
  readonly menu: Menu<ScoreItem>;
  readonly seed?: number;
  readonly notice?: Notice;
  readonly show: (index: number) => void;
  readonly showMode: (mode: Mode) => void;
}
