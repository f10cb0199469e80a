import type { Blessed, Tput } from './engines';

/**
 * One terminfo entry for every player, with only what all terminals understand. blessed misreads
 * the system's entries and would open a client's TERM as a path. The entries that it ships draw
 * lines in the VT100 set, which PuTTY shows as letters, and limit scrolling to the screen's rows.
 */
const ENTRY = {
  name: 'games',
  names: ['games'],
  bools: {},
  // The theme has already chosen colours that the player's terminal has.
  numbers: { max_colors: 256 },
  strings: {
    enter_ca_mode: '\x1b[?1049h',
    exit_ca_mode: '\x1b[?1049l',
    cursor_invisible: '\x1b[?25l',
    cursor_normal: '\x1b[?25h',
    clear_screen: '\x1b[m\x1b[H\x1b[2J',
    cursor_address: '\x1b[%i%p1%d;%p2%dH',
    parm_left_cursor: '\x1b[%p1%dD',
    parm_right_cursor: '\x1b[%p1%dC',
  },
};

export function compileTerminfo({ Tput }: Blessed): Tput {
  const tput = new Tput({ forceUnicode: true });
  // blessed writes into the entry as it compiles it.
  tput.inject(tput.compile({ ...ENTRY }));
  return tput;
}
