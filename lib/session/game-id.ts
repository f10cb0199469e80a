import { createHash } from 'node:crypto';
import { continues } from '../games/game-record';
import { ModeList } from '../games/mode-list';
import { formatSave, parseSave, type Save } from '../games/save';
import type { ScoreFolder } from '../repository/scores/score-folder';
import type { ScoreRow } from '../repository/scores/score-rows';
import { nameKey } from '../text/names';
import type { Match } from './match';
import { rankedName, withRankedName } from './ranking';

export function newId(entropy: () => number): string {
  const sixDigits = (): string => (entropy() >>> 8).toString(16).padStart(6, '0');
  return sixDigits() + sixDigits();
}

export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}

/**
 * A file with no id gets one from its text and its player. Winning it again then cannot fill a
 * table, and two people who play one level do not take each other's row.
 */
export function identify(save: Save, entropy: () => number): Save & { id: string } {
  if (save.id !== undefined) return { ...save, id: save.id };
  const digest = digestOf(formatSave(save, 'en'));
  if (rankedName(save) !== undefined) return { ...save, id: digest };
  return { ...save, id: newId(entropy), sourceDigest: digest };
}

/** Names the seat that ranks, in a game that began without asking. */
export function signScore(match: Match, name: string): void {
  const { names, sourceDigest } = withRankedName(match.snapshot(), name);
  match.amend({ names });
  if (sourceDigest !== undefined) match.amend({ id: digestOf(sourceDigest + nameKey(name)) });
}

/**
 * The id for a finished game's row, replay and line in the record. It is the game's own id, unless
 * another player or board has used that, as happens when a save is copied. A second id is then
 * derived, the same each time, so that the game still has one row. Throws as `fs` does.
 *
 * `otherNames` are the player's other names, and `rows` are from the table that the game would enter.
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
