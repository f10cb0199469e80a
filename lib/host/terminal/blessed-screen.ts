import { range } from '../../core/lists';
import type { AnsiProgram } from './ansi-program';
import { loadScreen, type BlessedCell, type BlessedScreen, type Engine } from './engines';

/** A blessed screen of only the frame's size, so that it costs the same in any window. */
export function openScreen(engine: Engine, program: AnsiProgram): BlessedScreen {
  // Told that it is on the alternate screen already, blessed waits to be adjusted.
  program.isAlt = true;
  const screen = new (loadScreen(engine))({ program });
  screen.alloc = () => allocate(screen, program);
  // The theme has already chosen colours that this terminal has.
  screen._reduceColor = (colour) => colour;
  program.isAlt = false;
  screen.enter();
  return screen;
}

/** Stands for every cell not yet drawn on. blessed's own 3,840 are most of what a visit allocates. */
const UNTOUCHED: BlessedCell = [0, ' '];

function allocate(screen: BlessedScreen, program: AnsiProgram): void {
  const blankLines = (): BlessedCell[][] =>
    range(program.rows).map(() => new Array<BlessedCell>(program.cols).fill(UNTOUCHED));
  screen.lines = blankLines();
  screen.olines = blankLines();
  program.clear();
}

export function setCell(
  screen: BlessedScreen,
  x: number,
  y: number,
  attributes: number,
  glyph: string,
): void {
  const line = screen.lines[y];
  if (line[x] === UNTOUCHED) {
    line[x] = [attributes, glyph];
    screen.olines[y][x] = [screen.dattr, ' '];
  }
  line[x][0] = attributes;
  line[x][1] = glyph;
  line.dirty = true;
}
