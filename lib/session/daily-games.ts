import type { Result } from '../core/result';
import type { Mode } from '../games/mode';
import type { ModeList } from '../games/mode-list';
import { parseSave } from '../games/save';
import { tryReading } from '../repository/disk/files';
import { attempt, type Written } from '../repository/disk/write';
import { DailySecret } from '../repository/scores/daily-secret';
import { Days } from '../repository/scores/days';
import type { ScoreFolder } from '../repository/scores/score-folder';
import type { Phrase } from '../text/phrase';
import { addDays } from '../text/time';
import { inert } from '../text/width';
import { hasLiveSeed } from './fair-play';
import { tableOf } from './tables';

/** A server's own seed for a day. Undefined for a day before it had a secret, whose seed was its date. */
export function secretSeedOf(
  mode: Mode,
  date: string,
  scores: ScoreFolder,
  today: string,
): Result<number | undefined, Phrase> {
  return tryReading(() =>
    new DailySecret(scores.own).seedOf(date, tableOf(mode, date).fileName, today),
  );
}

/** Whether a replay holds a daily seed that is still secret, and so must stay out of a shared folder. */
function isLive(replay: string, scores: ScoreFolder, modes: ModeList, now: Date): boolean {
  const save = parseSave(replay, modes).value;
  return !save || hasLiveSeed({ scores }, save, now);
}

/** Gives the shared ten best the replays of the daily games whose day is over. */
export function publishReplays(scores: ScoreFolder, modes: ModeList, now: Date): Promise<Written> {
  return scores.publishReplays((replay) => !isLive(replay, scores, modes, now));
}

/**
 * Settles a server's zone and secret before it opens. A secret that an earlier release left in the
 * shared folder is used for today only, so that today's board does not change.
 */
export async function prepareDailyGames(
  scores: ScoreFolder,
  modes: ModeList,
  { zone, wasInUse, now }: { zone?: string; wasInUse: boolean; now: Date },
): Promise<Written> {
  if (!scores.isApart) return scores.days.keepZone(zone, now);
  const secret = new DailySecret(scores.own);
  const source = await attempt(inert(scores.own), async () =>
    secret.ownSince === undefined ? secret.inherit(scores.folder, wasInUse) : undefined,
  );
  if (!source.ok) return source;
  const kept = await scores.days.keepZone(zone, now, new Days(scores.folder).storedZone);
  if (!kept.ok) return kept;
  const today = scores.days.today(now);
  // There may be years of replays, and few are worth parsing.
  const recent = new RegExp(`${addDays(today, -1)}|${today}`);
  const moved = await attempt(inert(scores.folder), async () => {
    if (source.value === undefined) return;
    await scores.replays.takeFrom(
      source.value,
      (replay) => recent.test(replay) && isLive(replay, scores, modes, now),
    );
    if (source.value === scores.folder) await secret.removeFrom(scores.folder);
  });
  if (!moved.ok) return moved;
  return attempt(inert(scores.own), () => {
    if (secret.ownSince === undefined) secret.makeOwn(secret.exists ? addDays(today, 1) : today);
    return Promise.resolve();
  });
}
