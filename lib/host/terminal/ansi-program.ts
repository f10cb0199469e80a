import type { Size } from '../../core/grid';

const CSI = '\x1b[';

/* eslint-disable no-control-regex */
const MOVE_THEN_MOVE = /\x1b\[\d+;\d+H(?=\x1b\[\d+;\d+H)/g;
const MOVE_THEN_SKIP = /\x1b\[(\d+);(\d+)H\x1b\[(\d+)C/g;
/* eslint-enable no-control-regex */

const nothing = (): string => '';

/**
 * What blessed's screen writes through, in place of blessed's own `Program`. That one misreads
 * today's terminfo, opens TERM as a path, runs `tmux -V`, reads keys, and is slow to load. Every
 * terminal that the games run on takes the sequences here. The member names are blessed's.
 */
export class AnsiProgram {
  /** Where the screen's top left cell is in the window. */
  readonly origin = { x: 0, y: 0 };
  cols: number;
  rows: number;
  isAlt = false;
  readonly cursorHidden = true;
  readonly options = {};
  readonly put = { keypad_xmit: nothing, keypad_local: nothing };
  readonly tput = {
    ...{ unicode: true, brokenACS: true, bools: {}, numbers: {}, sc: nothing, rc: nothing },
    strings: { parm_right_cursor: true },
    cup: (y: number, x: number): string =>
      `${CSI}${this.origin.y + y + 1};${this.origin.x + x + 1}H`,
    cuf: (columns: number): string => `${CSI}${columns}C`,
  };
  private output = '';

  constructor({ width, height }: Size) {
    this.cols = width;
    this.rows = height;
  }

  /** blessed goes to the start of each changed row before it goes to the change. Once is enough. */
  takeOutput(): string {
    const { output } = this;
    this.output = '';
    return output
      .replace(MOVE_THEN_MOVE, '')
      .replace(
        MOVE_THEN_SKIP,
        (_, row, column, skip) => `${CSI}${row};${Number(column) + Number(skip)}H`,
      );
  }

  _write(text: string): void {
    this.output += text;
  }

  alternateBuffer(): void {
    this.isAlt = true;
    this._write(`${CSI}?1049h`);
  }

  normalBuffer(): void {
    this.isAlt = false;
    this._write(`${CSI}?1049l`);
  }

  hideCursor(): void {
    this._write(`${CSI}?25l`);
  }

  showCursor(): void {
    this._write(`${CSI}?25h`);
  }

  clear(): void {
    this._write(`${CSI}m${CSI}H${CSI}2J`);
  }

  // The screen also calls these, for things that the games do not use.
  setupTput(): void {}
  on(): void {}
  csr(): void {}
  cup(): void {}
  flush(): void {}
  destroy(): void {}
}
