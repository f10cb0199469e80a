import { KEYS } from '../../support/terminal';

/** The peers know only this form of the arrows, and ours takes both. */
export const ARROWS = { up: '\x1bOA', down: '\x1bOB', right: '\x1bOC', left: '\x1bOD' };

const STATUS_REQUEST = '\x1b[5n';
const STATUS_ANSWER = '\x1b[0n';

/** What shows that a first frame has come. Ours ends with this; a peer's may have more to follow. */
export const FIRST_FRAME = {
  games: STATUS_REQUEST,
  nsnake: 'Quit',
  nudoku: 'Quit',
  'moon-buggy': 'start game',
};

export const TICK_MS = 100;

/** Seed 7 leaves the ship's row empty, so once sent to the right it flies for ever. */
export const ENDLESS_FLIGHT = ['ship', '--wrap', '--seed', '7'];

/** The two players step aside and back, so every key is a real move. */
export const ENDLESS_MAZE = {
  command: ['maze', '--seed', '7'],
  keys: [KEYS.right, KEYS.left, KEYS.left, KEYS.right],
};

/** What a black terminal replies to the questions in `bytes`. */
export function answersTo(bytes) {
  const background = bytes.includes('\x1b]11;?') ? '\x1b]11;rgb:0000/0000/0000\x1b\\' : '';
  return background + (bytes.includes(STATUS_REQUEST) ? STATUS_ANSWER : '');
}
