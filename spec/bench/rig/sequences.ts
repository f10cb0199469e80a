/** The peers know only this form of the arrows, and ours takes both. */
export const ARROWS = { up: '\x1bOA', down: '\x1bOB', right: '\x1bOC', left: '\x1bOD' };

export const STATUS_REQUEST = '\x1b[5n';
export const STATUS_ANSWER = '\x1b[0n';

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
