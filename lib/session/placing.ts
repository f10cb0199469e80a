import { fail, ok, type Result } from '../core/result';
import { continues } from '../games/game-record';
import type { Save } from '../games/save';
import type { TableName } from '../repository/scores/score-folder';
import { compareRows, type ScoreRow } from '../repository/scores/score-rows';
import { nameKey } from '../text/names';
import { both, type Phrase } from '../text/phrase';
import { rankedName } from './ranking';
import { TABLE_LENGTH } from './tables';

// Where a game that may rank goes in a table, and which earlier row it replaces.

const FIRST_STANDS = both(
  'only your first result today counts',
  'solo cuenta tu primer resultado de hoy',
);
const NO_BETTER = both(
  'you have an equal or better score on this board',
  'ya tienes un resultado igual o mejor en este tablero',
);
const OUTSIDE = both('outside the ten best', 'fuera de los diez mejores');

/** A game that tries for a table, and what is known of the rows that are there. */
export interface Candidate {
  readonly save: Save;
  readonly row: ScoreRow;
  /** Every name that its player has had. */
  readonly names: readonly string[];
  replayOf(row: ScoreRow): Save | undefined;
}

/** The table with the game in it and its place from 1, or why the table stays as it is. */
export function placeRow(
  table: TableName,
  rows: readonly ScoreRow[],
  candidate: Candidate,
): Result<{ rows: readonly ScoreRow[]; place: number }, Phrase> {
  const { row } = candidate;
  const earlier = earlierRow(table, rows, candidate);
  // A write that is tried again may find that its first half was done.
  const isRepeat = earlier?.id === row.id && earlier && compareRows(row, earlier) === 0;
  if (isRepeat) return ok({ rows, place: rows.indexOf(earlier) + 1 });
  if (earlier && table.isDaily && !playsOn(earlier, candidate)) return fail(FIRST_STANDS);
  if (earlier && compareRows(row, earlier) >= 0) return fail(NO_BETTER);

  const others = rows.filter((other) => other !== earlier);
  const index = others.findLastIndex((other) => compareRows(other, row) <= 0) + 1;
  const placed = others.toSpliced(index, 0, row);
  if (table.isDaily) return ok({ rows: placed, place: index + 1 });
  return index < TABLE_LENGTH
    ? ok({ rows: placed.slice(0, TABLE_LENGTH), place: index + 1 })
    : fail(OUTSIDE);
}

/** A game has one row. So has a player in a day's table, and a player on one seed in the ten best. */
function earlierRow(
  table: TableName,
  rows: readonly ScoreRow[],
  candidate: Candidate,
): ScoreRow | undefined {
  const { save, row } = candidate;
  const keys = [row.name, ...candidate.names].map(nameKey);
  const isOwn = ({ name }: ScoreRow): boolean => keys.includes(nameKey(name));
  const hasSameSeed = (other: ScoreRow): boolean => {
    const replay = save.edited ? undefined : candidate.replayOf(other);
    return replay?.edited === false && replay.seed === save.seed;
  };
  const isSameGame = (other: ScoreRow): boolean => {
    if (other.id !== row.id) return false;
    // A game that was left unsigned has its row under a stand-in's name.
    const replay = isOwn(other) ? undefined : candidate.replayOf(other);
    return replay === undefined || rankedName(replay) === undefined;
  };
  return (
    rows.find(isSameGame) ??
    (table.isDaily ? rows.find(isOwn) : rows.slice(0, TABLE_LENGTH).filter(isOwn).find(hasSameSeed))
  );
}

/** Whether this is the very game of an earlier row, played further. */
function playsOn(earlier: ScoreRow, candidate: Candidate): boolean {
  const { mode, id, moves, state } = candidate.save;
  if (earlier.id !== id) return false;
  const before = candidate.replayOf(earlier)?.moves;
  if (moves && before?.length) return continues(mode.notation, before, moves);
  return mode.encore?.follows(state, earlier.score) ?? false;
}
