import { sum } from '../core/lists';
import { MAX_FILE_BYTES } from '../repository/disk/files';
import { mismatch, quoted } from '../repository/syntax/problems';
import { contentRows } from '../repository/syntax/sheet';
import type { SheetReader } from '../repository/syntax/sheet-reader';
import type { SheetWriter } from '../repository/syntax/sheet-writer';
import { both, phrase, type Phrase } from '../text/phrase';
import type { Mode } from './mode';
import { stepsIn } from './timeline';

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
function readMoves(sheet: SheetReader, mode: Mode, { name }: MoveSection): unknown[] | undefined {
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

/** The longest history on a server, where every autosave formats it and every job copies it. */
const MOST_MOVES = 100_000;

/** Limits for an upload. A map has 760 inner cells, so any drawn map is within `objects`. */
const IN_AN_UPLOAD = { objects: 800, ticks: 60_000, solutionMoves: 10_000 };

/** The limit for any file. It is many hours of flight, and takes about a second to verify. */
const MOST_TICKS = 600_000;
/** This many objects double the time that a tick takes. */
const OBJECTS_A_TICK = 200;

const OBJECTS = both('objects on the map', 'objetos en el mapa');
const TICKS = both('ticks', 'avances');
const MOVES_UNIT = both('moves', 'jugadas');

function excess(count: number, most: number, unit: Phrase): Phrase | undefined {
  if (count <= most) return undefined;
  return mismatch(phrase`${count} ${unit}`, both(`at most ${most}`, `${most} como máximo`));
}

/** How long a history may grow on a server. One already past the limit may grow to fill a file. */
export function mostMovesAfter(stored: readonly unknown[] = []): number {
  return stored.length > MOST_MOVES ? MAX_FILE_BYTES / 2 : MOST_MOVES;
}

/** Why a server does not take this position, if it does not. */
export function tooCrowdedToUpload(mode: Mode, state: unknown): Phrase | undefined {
  return excess(mode.ticks?.objectCount?.(state) ?? 0, IN_AN_UPLOAD.objects, OBJECTS);
}

function tooManyTicks(
  mode: Mode,
  state: unknown,
  moves: readonly unknown[],
  isUpload: boolean,
): Phrase | undefined {
  const { ticks } = mode;
  if (state === undefined || !ticks?.objectCount) return undefined;
  const share = OBJECTS_A_TICK / (OBJECTS_A_TICK + ticks.objectCount(state));
  const most = isUpload ? IN_AN_UPLOAD.ticks : Math.floor(MOST_TICKS * share);
  return excess(sum(moves.map((move) => stepsIn(mode, move))), most, TICKS);
}

/** A section that is too long is an error in an upload. A stored file opens without it. */
export function readMovesWithinLimits(
  sheet: SheetReader,
  { mode, state, isUpload }: { mode: Mode; state: unknown; isUpload: boolean },
  section: MoveSection,
): unknown[] | undefined {
  const moves = readMoves(sheet, mode, section);
  if (!moves) return undefined;
  const mostMoves = isUpload && section === SOLUTION ? IN_AN_UPLOAD.solutionMoves : Infinity;
  const fault =
    excess(moves.length, mostMoves, MOVES_UNIT) ?? tooManyTicks(mode, state, moves, isUpload);
  if (!fault) return moves;
  const line = sheet.section(section.name)?.line ?? 1;
  const message = phrase`[${section.name}]: ${fault}`;
  if (isUpload) return sheet.problems.error(line, message);
  const leftOut = both('so the section is left out', 'así que se omite la sección');
  return sheet.problems.warn(line, phrase`${message}, ${leftOut}`);
}
