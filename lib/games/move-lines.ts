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
  // Equal moves share one object, which makes a long history small, and quick to copy to a thread.
  const known = new Map<string, unknown>();
  for (const { line, text } of contentRows(section)) {
    for (const token of text.split(/\s+/)) {
      if (!known.has(token)) known.set(token, mode.notation.parse(token));
      const move = known.get(token);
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
  const tokens = new Map<unknown, string>();
  const lines: string[] = [];
  let line: string[] = [];
  let width = 0;
  for (const move of moves) {
    let token = tokens.get(move);
    if (token === undefined) tokens.set(move, (token = mode.notation.format(move)));
    if (width + token.length > LINE_WIDTH) {
      lines.push(line.join(' '));
      [line, width] = [[], 0];
    }
    line.push(token);
    width += token.length + 1;
  }
  if (line.length > 0) lines.push(line.join(' '));
  sheet.section(name, phrase`${role} ${mode.format.movesLegend}`, lines);
}
