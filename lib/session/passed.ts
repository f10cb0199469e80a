import type { Mode } from '../games/mode';
import { orIfUnreadable } from '../repository/disk/files';
import { scoresAt } from '../repository/scores/score-folder';
import type { ScoreRow } from '../repository/scores/score-rows';
import type { ScorePlace } from '../repository/scores/table-files';
import { nameKey } from '../text/names';
import { earlierDays, TABLE_LENGTH, tableOf } from './tables';

/** Someone who has gone above a player in a table. */
export interface Passing {
  readonly mode: Mode;
  readonly daily?: string;
  /** The nearest of their rows. */
  readonly row: ScoreRow;
  /** How many more have done the same. */
  readonly others: number;
  /** Of the latest of their rows. */
  readonly stamp: string;
}

interface Asked {
  readonly place: ScorePlace;
  readonly today: string;
  /** Every name that the player has had. */
  readonly names: readonly string[];
  /** The latest stamp that they have been told of. */
  readonly since: string;
}

/** A job: who has passed the player in a mode's ten best, and in its latest daily tables. */
export function passingsIn(mode: Mode, { place, today, names, since }: Asked): Passing[] {
  const scores = scoresAt(place);
  const keys = names.map(nameKey);
  /** Sorts as text. A row has only a day, so its replay's time orders those of one day. */
  const stampOf = ({ date = '', id }: ScoreRow): string => {
    if (!/^\d{4}-\d\d-\d\d$/.test(date) || date > today) return '';
    const written = id === undefined ? 0 : orIfUnreadable(0, () => scores.replays.writtenAt(id));
    return `${date}T${String(Math.floor(written)).padStart(15, '0')}`;
  };
  return [undefined, today, ...earlierDays(mode, place, today).slice(0, 1)].flatMap((daily) => {
    const table = scores.read(tableOf(mode, daily));
    const rows = table.ok ? table.value.rows.slice(0, daily ? Infinity : TABLE_LENGTH) : [];
    const own = rows.findIndex(({ name }) => keys.includes(nameKey(name)));
    if (own < 1) return [];
    const known = [since, stampOf(rows[own])].sort()[1];
    const above = rows
      .slice(0, own)
      .map((row) => ({ row, key: nameKey(row.name), stamp: stampOf(row) }));
    // Whoever has an older row above the player's was ahead already.
    const ahead = new Set(above.filter(({ stamp }) => stamp <= known).map(({ key }) => key));
    const passing = above.filter(({ key }) => !ahead.has(key));
    const rivals = new Set(passing.map(({ key }) => key));
    const [stamp] = passing
      .map(({ stamp }) => stamp)
      .sort()
      .slice(-1);
    const row = passing.at(-1)?.row;
    return row ? { mode, daily, row, others: rivals.size - 1, stamp } : [];
  });
}
