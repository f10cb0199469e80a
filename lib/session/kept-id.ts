import { continues } from '../games/game-record';
import { ModeList } from '../games/mode-list';
import { parseSave, type Save } from '../games/save';
import type { ScoreFolder } from '../repository/scores/score-folder';
import type { ScoreRow } from '../repository/scores/score-rows';
import { nameKey } from '../text/names';
import { digestOf } from './game-id';
import { rankedName } from './ranking';

/**
 * The id of a finished game's row, replay and line in the record. It is the game's own, unless
 * another player or board has that already, as when a save was copied. The one that it then gets
 * is the same each time, so a game still has one row. Throws as `fs` does.
 *
 * `otherNames` are its player's, and `rows` those of the table that it tries for.
 */
export function keptId(
  save: Save,
  { replays }: ScoreFolder,
  otherNames: readonly string[],
  rows: readonly ScoreRow[] = [],
): string {
  const { id = '', mode, seed = 0, daily } = save;
  const name = rankedName(save);
  const keys = [name ?? '', ...otherNames].map(nameKey);
  const other = digestOf([id, mode.tableFile, seed, daily, keys[0]].join(' '));
  if (replays.readOrThrow(other) !== undefined) return other;

  const text = replays.readOrThrow(id);
  const kept = text === undefined ? undefined : parseSave(text, new ModeList([mode])).value;
  if (!kept) {
    const row = rows.find((one) => one.id === id);
    return (row ? keys.includes(nameKey(row.name)) : text === undefined) ? id : other;
  }
  const keptName = rankedName(kept);
  const isSamePlayer =
    keptName === undefined
      ? name === undefined || continues(mode.notation, kept.moves ?? [], save.moves ?? [])
      : keys.includes(nameKey(keptName));
  return isSamePlayer && (kept.seed ?? 0) === seed && kept.daily === daily ? id : other;
}
