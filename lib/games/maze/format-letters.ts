import { placeOf, type Cell } from '../../core/grid';
import { seatsUpTo, type Seat } from '../../core/rules';
import { lineOfCell, type DrawnMap } from '../../repository/syntax/drawn-map';
import type { ProblemList } from '../../repository/syntax/problems';
import { both, phrase } from '../../text/phrase';
import { placingFault, wrongCount } from './format-pieces';
import type { MazeMap } from './geometry';

// Pieces that are drawn on the map, in place of being listed in [pieces].

/** By seat, from seat 1. */
export const PLAYER_LETTERS = 'ABCD';

export const letterOfSeat = (seat: Seat): string => PLAYER_LETTERS[seat - 1];

const NO_PIECES = both(
  'the [pieces] section is missing; add it, or draw the pieces on the map: A for player 1 and B for player 2',
  'falta la sección [fichas]; añádela o dibuja las fichas en el mapa: A para el jugador 1 y B para el 2',
);

/** In reading order. */
export function cellsOfLetters({ symbols }: DrawnMap, letters: string): Cell[] {
  return [...symbols].flatMap((symbol, cell) => (letters.includes(symbol) ? cell : []));
}

/**
 * The cells of each seat's pieces, from seat 1 to that of the highest letter, and at least to seat 2.
 * A player may have 1 to `most`.
 */
export function readDrawnPieces(
  { map, source }: { readonly map: MazeMap; readonly source: DrawnMap },
  most: number,
  problems: ProblemList,
): Cell[][] | undefined {
  const highest = [...PLAYER_LETTERS].findLastIndex((one) => source.symbols.includes(one)) + 1;
  if (highest === 0) return problems.error(source.lines[0], NO_PIECES);
  const sides = seatsUpTo(Math.max(2, highest)).map((seat) => {
    const letter = letterOfSeat(seat);
    const cells = cellsOfLetters(source, letter);
    if (cells.length < 1 || cells.length > most) {
      const found = both(
        `${cells.length} pieces for player ${seat} (${letter} on the map)`,
        `${cells.length} fichas del jugador ${seat} (${letter} en el mapa)`,
      );
      // The first piece too many, or the top of the map.
      const line = lineOfCell(source, cells.at(most) ?? 0);
      problems.error(line, wrongCount(found, most), cells.at(most));
    }
    for (const cell of cells) {
      const fault = placingFault(map, cell, false);
      const at = placeOf(map, cell);
      const piece = both(`the piece ${letter} at ${at}`, `la ficha ${letter} en ${at}`);
      if (fault) problems.error(lineOfCell(source, cell), phrase`${piece} ${fault}`, cell);
    }
    return cells;
  });
  return sides.every(({ length }) => length >= 1 && length <= most) ? sides : undefined;
}
