import { fail, ok, type Result } from '../core/result';
import { rankedSeatIn } from '../games/mode';
import { isVerified } from '../games/record';
import type { Save } from '../games/save';
import type { TableName } from '../repository/scores/score-folder';
import { compareRows, type ScoreRow } from '../repository/scores/score-rows';
import { nameKey } from '../text/names';
import { both, phrase, type Phrase } from '../text/phrase';
import { TABLE_LENGTH, tableOf } from './tables';

// What ranks, and where, is decided in this file alone.

/** What a game is played under. */
export interface Terms {
  /** Others play for the same tables. */
  readonly sharesScores: boolean;
  /** Its players are on several connections. It outlives each of them, and none can pause it. */
  readonly isRemote: boolean;
}

type TableTerms = Pick<Terms, 'sharesScores'>;

/** Where others play for the same table, a board that could be learnt beforehand is practice. */
export function isPracticeFromStart(seedWasChosen: boolean, terms: TableTerms): boolean {
  return seedWasChosen && terms.sharesScores;
}

/** The table that a game may try for and its score there, or why it may not. */
export function rankingOf(
  save: Save,
  terms: TableTerms,
): Result<{ table: TableName; score: number }, Phrase> {
  const score = save.mode.score(save.state);
  const reason = save.mode.practiceReason(save.state);
  if (!score.ok) return score;
  if (reason) return fail(phrase`${both('practice', 'práctica')} (${reason})`);
  if (terms.sharesScores && !isVerified(save)) {
    return fail(
      both(
        'a shared table takes no edited game',
        'una tabla compartida no admite partidas editadas',
      ),
    );
  }
  if (save.practice) return fail(both('a practice game', 'partida de práctica'));
  return ok({ table: tableOf(save.mode, save.daily), score: score.value });
}

export function rankedName({ mode, state, names }: Save): string | undefined {
  return names[rankedSeatIn(mode, state) - 1];
}

/** The table with `row` in it and that row's place from 1, or why the table stays as it is. */
export function placeRow(
  rows: readonly ScoreRow[],
  row: ScoreRow,
  save: Save,
): Result<{ rows: readonly ScoreRow[]; rank: number }, Phrase> {
  const own = rows.find((other) => other.id === row.id);
  const isDaily = save.daily !== undefined;
  const flewOn = own !== undefined && save.mode.encore?.follows(save.state, own.score);
  if (
    isDaily &&
    !flewOn &&
    (own || rows.some((other) => nameKey(other.name) === nameKey(row.name)))
  ) {
    return fail(both("the day's first result stands", 'vale el primer resultado del día'));
  }
  if (own && compareRows(row, own) >= 0) {
    return fail(
      both(
        'this game has already done as well',
        'esta partida ya tiene un resultado igual o mejor',
      ),
    );
  }
  const sorted = [...rows.filter((other) => other.id !== row.id), row].sort(compareRows);
  const rank = sorted.indexOf(row) + 1;
  if (isDaily) return ok({ rows: sorted, rank });
  if (rank <= TABLE_LENGTH) return ok({ rows: sorted.slice(0, TABLE_LENGTH), rank });
  return fail(both('outside the ten best', 'fuera de los diez mejores'));
}
