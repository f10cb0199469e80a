import type { Result } from '../core/result';
import type { Mode } from '../games/mode';
import { tryReading } from '../repository/disk/files';
import { DailySecret } from '../repository/scores/daily-secret';
import type { ScoreFolder } from '../repository/scores/score-folder';
import type { Phrase } from '../text/phrase';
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
