/** Everything that differs between the kinds of play. docs/fair-play.md says it for players. */
export interface Terms {
  readonly kind: Kind;
  /** An undo or a hint that is allowed makes the game practice. */
  readonly undo: boolean;
  readonly hints: boolean;
  /** Whether a game may be played on after a win. */
  readonly encore: boolean;
  /** Pauses in a flight or a rush. With `none` the game runs on the server, even with nobody there. */
  readonly stops: 'any' | 'counted' | 'none';
  /** When the clock runs in a game of turns. */
  readonly clock: 'while playing' | 'from first sight';
  /** Where nobody may watch, the seed is not shown either. */
  readonly watchers: 'anyone' | 'nobody';
  /** From when it has an autosave, and so is under Continue. */
  readonly kept: 'once begun' | 'at once';
  readonly result: 'own tables' | 'shared tables' | 'level best' | 'standings' | 'nowhere';
}

/** `shared` is a player's own game for a shared table, and `daily` their one try at its daily game. */
export type Kind =
  'own' | 'shared' | 'daily' | 'level' | 'match' | 'race' | 'contest' | 'task' | 'bot';

type Row = [
  Terms['undo'],
  Terms['hints'],
  Terms['encore'],
  Terms['stops'],
  Terms['clock'],
  Terms['watchers'],
  Terms['kept'],
  Terms['result'],
];

// prettier-ignore
const TERMS: Readonly<Record<Kind, Row>> = {
  //        undo   hints  encore stops      clock               watchers  kept          result
  own:     [true,  true,  true,  'any',     'while playing',    'anyone', 'once begun', 'own tables'],
  level:   [true,  true,  false, 'any',     'while playing',    'anyone', 'once begun', 'level best'],
  shared:  [true,  true,  true,  'counted', 'while playing',    'anyone', 'once begun', 'shared tables'],
  daily:   [false, true,  true,  'counted', 'from first sight', 'anyone', 'at once',    'shared tables'],
  match:   [false, true,  true,  'none',    'while playing',    'anyone', 'at once',    'shared tables'],
  race:    [false, false, false, 'none',    'from first sight', 'nobody', 'at once',    'standings'],
  contest: [false, false, false, 'counted', 'from first sight', 'nobody', 'at once',    'standings'],
  task:    [false, false, false, 'any',     'while playing',    'nobody', 'at once',    'standings'],
  bot:     [false, false, false, 'any',     'while playing',    'anyone', 'once begun', 'nowhere'],
};

export function termsOf(kind: Kind): Terms {
  const [undo, hints, encore, stops, clock, watchers, kept, result] = TERMS[kind];
  return { kind, undo, hints, encore, stops, clock, watchers, kept, result };
}
