import { DIRECTIONS, type Direction } from '../core/grid';
import type { Outcome } from '../core/rules';
import type { SheetField } from '../repository/syntax/fields';
import type { SheetReader } from '../repository/syntax/sheet-reader';
import type { SheetWriter } from '../repository/syntax/sheet-writer';
import type { Phrase } from '../text/phrase';

/** What the lines common to all saves say about a position. */
export interface PositionFacts {
  readonly seed: number;
  readonly result?: Outcome;
  readonly par?: number;
  /** The game must end once this position is cleared, and not go on to another. */
  readonly isLevel?: boolean;
}

/** A game's own part of a save. */
export interface PositionFormat<State> {
  /** The key of each seat's name, for as many seats as there can be. */
  readonly names: readonly SheetField<string>[];
  /** Explains `[moves]`. */
  readonly movesLegend: Phrase;
  /** Whether `par:` is part of the position, and not only a level's label. */
  readonly hasPar?: boolean;
  /** Asks for every key and section even after an error, so that none is reported as unknown. */
  read(sheet: SheetReader, header: PositionFacts): State | undefined;
  write(sheet: SheetWriter, state: State): void;
}

/** U, D, L or R, as `[moves]` has them in both languages. */
export function letterOf(direction: Direction): string {
  return direction[0].toUpperCase();
}

export function directionOf(letter: string): Direction | undefined {
  return DIRECTIONS.find((direction) => direction[0] === letter.toLowerCase());
}
