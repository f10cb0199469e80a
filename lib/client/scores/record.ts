import { fail, ok, type Result } from '../../core/result';
import { formatSave, type Save } from '../../games/save';
import { isVerified } from '../../games/record';
import { compareRows, type ScoreRow } from '../../repository/scores/score-rows';
import type { Storage } from '../../repository/storage';
import { nameKey } from '../../text/names';
import { both, phrase, say, type Phrase } from '../../text/phrase';
import { utcDate } from '../../text/time';
import type { Span } from '../../ui/frame';
import { Look } from '../../ui/style';
import type { Client } from '../client';
import { rankedName, TABLE_LENGTH, tableOf } from '../../session/tables';

type Placing = Result<{ rows: readonly ScoreRow[]; rank: number }, Phrase>;

export function fallbackName(visit: Client): string {
  return (
    visit.member?.name ?? visit.settings.player ?? say(both('Player', 'Jugador'), visit.language)
  );
}

/** The score with which a game may try for a table, or why it may not. */
export function scoreToEnter(save: Save, { sharesScores }: Storage): Result<number, Phrase> {
  const score = save.game.score(save.state);
  const reason = save.game.practiceReason(save.state);
  if (!score.ok) return score;
  if (reason) return fail(phrase`${both('practice', 'práctica')} (${reason})`);
  if (sharesScores && !isVerified(save)) {
    return fail(
      both(
        'a shared table takes no edited game',
        'una tabla compartida no admite partidas editadas',
      ),
    );
  }
  return save.practice ? fail(both('a practice game', 'partida de práctica')) : score;
}

/** The table with `row` in it, or why it stays as it is. */
function place(rows: readonly ScoreRow[], row: ScoreRow, save: Save): Placing {
  const own = rows.find((other) => other.id === row.id);
  const isDaily = save.daily !== undefined;
  const flewOn = own !== undefined && save.game.encore?.follows(save.state, own.score);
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

function rowOf(save: Save, score: number): ScoreRow {
  return { name: rankedName(save) ?? '', score, seconds: save.seconds, id: save.id };
}

/** Whether the game has no name yet, and would enter a table if it had. */
export function needsName(save: Save, storage: Storage): boolean {
  const score = scoreToEnter(save, storage);
  if (!score.ok || rankedName(save) !== undefined) return false;
  const table = storage.scores.read(tableOf(save.game, save.daily));
  return !table.ok || place(table.value.rows, rowOf(save, score.value), save).ok;
}

/** Keeps the replay and enters the score. Gives the rank reached, or why there is none. */
export async function recordGame(visit: Client, save: Save): Promise<Result<Span[], Phrase>> {
  const { storage, language } = visit;
  const score = scoreToEnter(save, storage);
  let standing = score.ok ? [] : unranked(score.error);
  const enter = (points: number) => (rows: readonly ScoreRow[]) => {
    const row = { ...rowOf(save, points), date: utcDate(visit.tasks.date()) };
    const placing = place(rows, { ...row, name: row.name || fallbackName(visit) }, save);
    standing = placing.ok ? ranked(placing.value.rank, save) : unranked(placing.error);
    return placing.ok ? placing.value.rows : undefined;
  };
  const written = await storage.scores.submit({
    id: save.id ?? '',
    replay: formatSave(save, language),
    language,
    table: tableOf(save.game, save.daily),
    enter: score.ok ? enter(score.value) : undefined,
  });
  return written.ok ? ok(standing) : written;
}

function ranked(rank: number, save: Save): Span[] {
  const table = save.daily
    ? both('of the day', 'del día')
    : both('of the ten best', 'de los diez mejores');
  const mark: Span = isVerified(save)
    ? [both('✓ verified', '✓ verificada'), Look.good]
    : [both('not verified', 'sin verificar'), Look.quiet];
  return [[phrase`${both('Rank', 'Puesto')} ${rank} ${table}`, Look.accent], mark];
}

function unranked(reason: Phrase): Span[] {
  return [[phrase`${both('Not ranked:', 'No puntúa:')} ${reason}.`, Look.warning]];
}
