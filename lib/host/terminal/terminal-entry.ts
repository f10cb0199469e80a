/** Gives the bytes that have a terminal do something. */
export type Capability = (...parameters: number[]) => string;

const nothing = (): string => '';

/** To a cell of the window, counted from 0. */
export const moveTo = (x: number, y: number): string => `\x1b[${y + 1};${x + 1}H`;

/** All that a blessed screen asks of a terminal, by terminfo's names. */
export const CAPABILITIES = {
  smcup: () => '\x1b[?1049h',
  rmcup: () => '\x1b[?1049l',
  civis: () => '\x1b[?25l',
  cnorm: () => '\x1b[?25h',
  clear: () => '\x1b[m\x1b[H\x1b[2J',
  cup: (y, x) => moveTo(x, y),
  cuf: (columns) => `\x1b[${columns}C`,
  sc: nothing,
  rc: nothing,
  csr: nothing,
  keypad_xmit: nothing,
  keypad_local: nothing,
} satisfies Record<string, Capability>;

/**
 * One entry for every player, with only what all terminals understand. blessed misreads the system's
 * entries and would open a client's TERM as a path. The entries that it ships draw lines in the
 * VT100 set, which PuTTY shows as letters, and limit scrolling to the screen's rows. This one is in
 * compiled form, since compiling terminfo takes 4 ms of a launch.
 */
export const TERMINAL_ENTRY = {
  name: 'games',
  names: ['games'],
  bools: {},
  numbers: {},
  // With this, blessed skips cells by `cuf`, which is shorter than `cup`.
  strings: { parm_right_cursor: '\x1b[%p1%dC' },
  features: { unicode: true },
  // The theme has already chosen colours that the player's terminal has.
  methods: { colors: 256 },
};

/* eslint-disable no-control-regex -- terminals speak in control characters */
const MOVE_BEFORE_MOVE = /\x1b\[\d+;\d+H(?=\x1b\[\d+;\d+H)/g;
const FIRST_MOVE_THEN_RIGHT = /^\x1b\[(\d+);(\d+)H\x1b\[(\d+)C/;
/* eslint-enable no-control-regex */

/** blessed goes to the start of each row, and then to its first changed cell. One move will do. */
export function joinMoves(text: string): string {
  const joined = text.replace(MOVE_BEFORE_MOVE, '');
  const first = FIRST_MOVE_THEN_RIGHT.exec(joined);
  if (!first) return joined;
  return `\x1b[${first[1]};${Number(first[2]) + Number(first[3])}H${joined.slice(first[0].length)}`;
}
