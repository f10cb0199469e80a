import type { Size } from '../core/grid';
import type { Result } from '../core/result';
import type { SheetField } from '../repository/syntax/fields';
import type { Language, Phrase, Words } from '../text/phrase';
import type { Frame, Rect, Span } from '../ui/frame';
import type { Place } from './row-reader';

// What a mode tells the editor about its files.

export type Editing = MapEditing | ListEditing;

/** A key whose value is picked from a few. */
export interface Setting<Value = unknown> {
  readonly label: Phrase;
  readonly about: Phrase;
  readonly field: SheetField<Value>;
  readonly choices: readonly (readonly [Value, Words])[];
  /** The value when a file lacks the key. */
  readonly usual: Value;
  /** The value in a new level, if it is not `usual`. */
  readonly atFirst?: Value;
  /** Whether changing it deals a list's board anew. */
  readonly redeals?: boolean;
}

/** A key whose value is typed. */
export interface TypedKey<Value = unknown> {
  readonly label: Phrase;
  readonly about: Words;
  readonly field: SheetField<Value>;
  readonly width: number;
  show?(value: Value): Words;
}

export interface Brush {
  /** Its character in the file's map. */
  readonly symbol: string;
  readonly name: Phrase;
  /** Two columns at most. */
  readonly look: Span;
  readonly fitsBorder?: boolean;
  /** A piece is put on one cell, and a line or a drag does not smear it. */
  readonly isPiece?: boolean;
  /** A map has only one of it, so painting it moves it. */
  readonly isOnly?: boolean;
  /** Keys that painting it makes wrong, and so removes. */
  readonly outdates?: readonly SheetField<unknown>[];
}

/** A section that gives the pieces' places, in a file that does not draw them on its map. */
export interface PieceList {
  readonly section: Phrase;
  /** Undefined for a line that places nothing. */
  read(line: string): { symbol: string; place: Place; look?: Span } | undefined;
  /** `over` is the line of the same player's piece, if one is there already. */
  write(symbol: string, place: Place, language: Language, over?: string): string;
}

export interface MapEditing {
  readonly kind: 'map';
  /** The wall `#` is first, and the floor `.` second. */
  readonly brushes: readonly Brush[];
  readonly largest: Size;
  readonly pieces?: PieceList;
  /** Other maps that a file may hold, which must be as large. Resizing drops them. */
  readonly overlays?: readonly Phrase[];
  /** Keys that must agree with the map. Each is offered only in a file that has it. */
  readonly typedKeys?: readonly TypedKey[];
  readonly settings: readonly Setting[];
  /** What a new level starts with. It can be played as it is. */
  readonly starter: { readonly map: readonly string[]; readonly pieces?: readonly string[] };
  /** For the help page. */
  readonly advice: Phrase;
}

/** A list from which the reader deals a board, unless the file draws its own. */
export interface ListEditing {
  readonly kind: 'list';
  readonly section: Phrase;
  readonly boardSection: Phrase;
  readonly most: number;
  /** The fields of one line. The first starts with a digit, and the rest may be empty. */
  readonly parts: readonly { readonly label: Phrase; readonly width: number }[];
  /** Undefined for a line that is wrong. */
  read(line: string): string[] | undefined;
  write(parts: readonly string[], language: Language): Result<string, Phrase>;
  /** The line to write for one that was pasted, or why it is not taken. */
  pasted(line: string, language: Language): Result<string, Phrase>;
  /** The line without the place where its number was found, which a new board would make wrong. */
  forAnyBoard(line: string, language: Language): string;
  /** Draws the board, and highlights the number of the line at `index`. */
  drawBoard(frame: Frame, area: Rect, state: unknown, index: number): void;
  readonly settings: readonly Setting[];
  readonly advice: Phrase;
}
