import type { Size } from '../core/grid';
import { range } from '../core/lists';
import {
  loadEngine,
  type BlessedCell,
  type BlessedProgram,
  type BlessedScreen,
  type Engine,
} from './engines';

const CSI = '\x1b[';

/** Where the frame's top left cell is in the window. */
export interface Origin {
  x: number;
  y: number;
}

/**
 * A blessed screen of `size`, drawn at `origin` in the window, whose output goes to `write`.
 *
 * It is given its control sequences and reads no terminfo: blessed misreads today's entries, opens
 * TERM as a path, and takes longer to compile one than the rest of a launch. Every terminal that
 * the games run on takes these. Being only the frame's size, it costs the same in any window.
 */
export function openScreen(
  engine: Engine,
  size: Size,
  origin: Origin,
  write: (text: string) => void,
): { screen: BlessedScreen; program: BlessedProgram } {
  const { Program, Screen } = loadEngine(engine);
  // The counts tell blessed that it already listens to these, so it reads no keys of its own.
  const input = { _blessedInput: 1 };
  const output = {
    _blessedOutput: 1,
    writable: true,
    columns: size.width,
    rows: size.height,
    write,
  };
  const program = withoutTmux(() => new Program({ input, output, terminal: 'xterm', tput: false }));

  const send = (sequence: string) => (): void => program._write(sequence);
  const nothing = (): string => '';
  program.setupTput = nothing;
  program.tput = {
    ...{ unicode: true, brokenACS: true, bools: {}, numbers: {} },
    strings: { parm_right_cursor: true },
    cup: (y: number, x: number) => `${CSI}${origin.y + y + 1};${origin.x + x + 1}H`,
    cuf: (columns: number) => `${CSI}${columns}C`,
    ...{ sc: nothing, rc: nothing },
  };
  program.put = {
    smcup: send(`${CSI}?1049h`),
    rmcup: send(`${CSI}?1049l`),
    civis: send(`${CSI}?25l`),
    cnorm: send(`${CSI}?25h`),
    clear: send(`${CSI}m${CSI}H${CSI}2J`),
    ...{ cup: nothing, csr: nothing, keypad_xmit: nothing, keypad_local: nothing },
  };
  // Told that it is on the alternate screen already, blessed waits to be adjusted.
  program.isAlt = true;
  const screen = new Screen({ program });
  screen.alloc = () => allocate(screen, program);
  // The theme has already chosen colours that this terminal has.
  screen._reduceColor = (colour) => colour;
  program.isAlt = false;
  screen.enter();
  return { program, screen };
}

/** Stands for every cell not yet drawn on. blessed's own 3,840 are most of what a visit allocates. */
const UNTOUCHED: BlessedCell = [0, ' '];

function allocate(screen: BlessedScreen, program: BlessedProgram): void {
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

/** Inside tmux blessed would run `tmux -V` for every screen, to learn something we do not use. */
function withoutTmux<Value>(make: () => Value): Value {
  const { TMUX } = process.env;
  if (TMUX === undefined) return make();
  delete process.env.TMUX;
  try {
    return make();
  } finally {
    process.env.TMUX = TMUX;
  }
}

/* eslint-disable no-control-regex */
const MOVE_THEN_MOVE = /\x1b\[\d+;\d+H(?=\x1b\[\d+;\d+H)/g;
const MOVE_THEN_SKIP = /\x1b\[(\d+);(\d+)H\x1b\[(\d+)C/g;
/* eslint-enable no-control-regex */

/** blessed goes to the start of each changed row before it goes to the change. Once is enough. */
export function withShortMoves(output: string): string {
  return output
    .replace(MOVE_THEN_MOVE, '')
    .replace(
      MOVE_THEN_SKIP,
      (_, row, column, skip) => `${CSI}${row};${Number(column) + Number(skip)}H`,
    );
}
