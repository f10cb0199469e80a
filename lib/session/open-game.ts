import type { Save } from '../games/save';
import type { TryLog } from '../repository/saves/try-log';
import { Session, type SessionOptions } from './session';
import { termsOf, type Kind } from './terms';
import { Tries } from './tries';

/** `chosen` is a board that its player could have learnt: their own seed, or a file never played. */
export type Origin = 'dealt' | 'chosen' | 'continued';

export interface Setting extends Omit<SessionOptions, 'terms' | 'tries'> {
  /** The player's log of tries at shared tables, in which stops are counted too. */
  readonly tryLog?: TryLog;
}

/** The one way to open a game. A `shared` game is `daily` if it is its player's try of the day. */
export function openGame(
  given: Save & { id: string },
  wanted: Exclude<Kind, 'daily'>,
  origin: Origin,
  setting: Setting,
): Session {
  const { tryLog, ...options } = setting;
  const tries = tryLog && termsOf(wanted).stops === 'counted' ? new Tries(tryLog) : undefined;
  const isShared = wanted === 'shared';
  const isFair = !isShared || (tries !== undefined && beginTry(given, origin, tries, setting));
  const save = { ...given, practice: given.practice || !isFair };
  const terms = termsOf(isShared && save.daily !== undefined && !save.practice ? 'daily' : wanted);
  const isTimedAway = terms.clock === 'from first sight' && isGameOfTurns(save);
  const timed = isTimedAway ? withTimeAway(save, setting) : { ...save, firstSeen: undefined };
  // Opening a saved try has made its file an earlier copy, so only an autosave can still rank.
  const isTryResumed = tries !== undefined && origin === 'continued';
  // A fresh start would give the same board with the clock at zero.
  const isTimedDaily = save.daily !== undefined && !save.practice && !save.mode.ticks;
  const isBegun = options.isBegun === true || isTryResumed || isTimedDaily;
  return new Session(timed, { ...options, terms, tries, isBegun });
}

/** Notes that a game for a shared table is being played, and gives whether it may rank. */
function beginTry(
  save: Save & { id: string },
  origin: Origin,
  tries: Tries,
  { server, scores, tasks }: Setting,
): boolean {
  // A game with no history can never enter a shared table, so it uses up no try.
  if (save.edited) return true;
  // Only a server deals secret seeds, so anywhere else a file that claims one has chosen its board.
  if (save.hasSecretSeed && !server) return false;
  const isUnfinished = !save.mode.rules.outcome(save.state);
  const isLate = save.daily !== undefined && !scores.days.isOpen(save.daily, tasks.date());
  if (isLate && isUnfinished) tries.forfeit(save.id);
  return tries.begin(save) && origin !== 'chosen';
}

function isGameOfTurns({ mode, state }: Save): boolean {
  return !mode.ticks && !mode.timeLimit && !mode.rules.outcome(state);
}

/** On a server, time passes only while it is up. */
function withTimeAway<One extends Save>(save: One, { server, tasks }: Setting): One {
  const now = server ? server.uptime.mark() : tasks.date().getTime();
  const seconds = secondsAt(save, now);
  return { ...save, seconds, firstSeen: Math.round(now - seconds * 1000) };
}

/** A game's time at `now`, including time away. Setting the clock back never reduces it. */
export function secondsAt(
  { seconds, firstSeen }: Pick<Save, 'seconds' | 'firstSeen'>,
  now: number,
): number {
  return Math.max(seconds, firstSeen === undefined ? 0 : Math.round(now - firstSeen) / 1000);
}
