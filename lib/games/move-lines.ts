import { quoted } from '../repository/syntax/problems';
import { contentRows } from '../repository/syntax/sheet';
import type { SheetReader } from '../repository/syntax/sheet-reader';
import type { SheetWriter } from '../repository/syntax/sheet-writer';
import { both, phrase, type Phrase } from '../text/phrase';
import type { Mode } from './mode';

/** A section that lists moves. */
export interface MoveSection {
  readonly name: Phrase;
  readonly role: Phrase;
}

export const MOVES: MoveSection = {
  name: both('moves', 'jugadas'),
  role: both(
    'The history, which verifies the game. It need not follow an edit: it is then dropped.',
    'El historial, que verifica la partida. No hace falta ajustarlo al editar: se descarta solo.',
  ),
};

export const PLAYED: MoveSection = {
  name: both('played', 'jugado'),
  role: both(
    'Above is how the level starts, and here is what has been played since. Delete this section to start again.',
    'Arriba está el comienzo del nivel, y aquí lo que se ha jugado desde entonces. Borra esta sección para empezar de nuevo.',
  ),
};

export const SOLUTION: MoveSection = {
  name: both('solution', 'solucion'),
  role: both(
    "A way to clear the level, without the computer's moves.",
    'Una forma de superar el nivel, sin las jugadas de la computadora.',
  ),
};

const LINE_WIDTH = 76;

/** Undefined if there is no such section. */
export function readMoves(
  sheet: SheetReader,
  mode: Mode,
  { name }: MoveSection,
): unknown[] | undefined {
  const section = sheet.section(name);
  if (!section) return undefined;
  const moves: unknown[] = [];
  for (const { line, text } of contentRows(section)) {
    for (const token of text.split(/\s+/)) {
      const move = mode.notation.parse(token);
      if (move !== undefined) moves.push(move);
      else if (!sheet.problems.isFull('error')) {
        const notAMove = both('is not a move.', 'no es una jugada.');
        sheet.problems.error(line, phrase`${quoted(token)} ${notAMove} ${mode.format.movesLegend}`);
      }
    }
  }
  return moves;
}

export function writeMoves(
  sheet: SheetWriter,
  mode: Mode,
  { name, role }: MoveSection,
  moves: readonly unknown[],
): void {
  const lines: string[] = [];
  for (const move of moves) {
    const token = mode.notation.format(move);
    const last = lines.length - 1;
    if (last < 0 || lines[last].length + token.length >= LINE_WIDTH) lines.push(token);
    else lines[last] += ` ${token}`;
  }
  sheet.section(name, phrase`${role} ${mode.format.movesLegend}`, lines);
}
