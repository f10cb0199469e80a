import { sum } from '../core/lists';
import { MAX_FILE_BYTES } from '../repository/disk/files';
import { mismatch } from '../repository/syntax/problems';
import type { SheetReader } from '../repository/syntax/sheet-reader';
import { both, phrase, type Phrase } from '../text/phrase';
import type { Mode } from './mode';
import { readMoves, SOLUTION, type MoveSection } from './move-lines';
import { stepsIn } from './timeline';

/** In a game on a server, which formats them all for each autosave and copies them for each job. */
const MOST_MOVES = 100_000;

/** A map has 760 cells inside its border, so whatever can be drawn is within `objects`. */
const IN_AN_UPLOAD = { objects: 800, ticks: 60_000, solutionMoves: 10_000 };

/** In any file: about a second of playing through, and many hours of flight. */
const MOST_TICKS = 600_000;
/** So many objects take as long as all the rest of a tick. */
const OBJECTS_A_TICK = 200;

const OBJECTS = both('objects on the map', 'objetos en el mapa');
const TICKS = both('ticks', 'avances');
const MOVES = both('moves', 'jugadas');

function excess(count: number, most: number, unit: Phrase): Phrase | undefined {
  if (count <= most) return undefined;
  return mismatch(phrase`${count} ${unit}`, both(`at most ${most}`, `${most} como máximo`));
}

/** How long a history may grow on a server. One that was stored longer may still fill a file. */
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
    excess(moves.length, mostMoves, MOVES) ?? tooManyTicks(mode, state, moves, isUpload);
  if (!fault) return moves;
  const line = sheet.section(section.name)?.line ?? 1;
  const message = phrase`[${section.name}]: ${fault}`;
  if (isUpload) return sheet.problems.error(line, message);
  const leftOut = both('so the section is left out', 'así que se omite la sección');
  return sheet.problems.warn(line, phrase`${message}, ${leftOut}`);
}
