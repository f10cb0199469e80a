import { sum } from '../../core/lists';
import type { Mode } from '../../games/mode';
import type { ModeList } from '../../games/mode-list';
import type { Language } from '../../text/phrase';
import { formatEntry, parseEntry, type RecordEntry } from './lines';

// What the lines of a record add up to.

function isBetter(one: RecordEntry, other: RecordEntry): boolean {
  if (one.score === undefined || other.score === undefined) return one.score !== undefined;
  if (one.score !== other.score) return one.score > other.score;
  return (one.seconds ?? Infinity) < (other.seconds ?? Infinity);
}

/** A game that was played on after a win, or finished twice from one save, is one game at its best. */
export function distinct(entries: readonly RecordEntry[]): RecordEntry[] {
  const games = new Map<unknown, RecordEntry>();
  for (const entry of entries) {
    const earlier = games.get(entry.id ?? entry) ?? entry;
    const best = isBetter(entry, earlier) ? entry : earlier;
    const isWon = entry.result === 'won' || earlier.result === 'won';
    games.set(entry.id ?? entry, isWon ? { ...best, result: 'won' } : best);
  }
  return [...games.values()];
}

export function totalOf(
  mode: Mode,
  entries: readonly RecordEntry[],
): RecordEntry & { games: number; wins: number } {
  const own = entries.filter((entry) => entry.mode === mode);
  const { score, seconds } = own.reduce((best, entry) => (isBetter(entry, best) ? entry : best), {
    mode,
  });
  return {
    mode,
    games: sum(own.map(({ games = 1 }) => games)),
    wins: sum(own.map(({ wins, result }) => wins ?? (result === 'won' ? 1 : 0))),
    score,
    seconds,
  };
}

/** Oldest first. A total's score is only the best of many, and is left out. */
export function scoresOf(mode: Mode, entries: readonly RecordEntry[]): number[] {
  return entries.flatMap((one) =>
    one.mode === mode && one.games === undefined ? (one.score ?? []) : [],
  );
}

/** All but the last `kept` lines become a total for each mode. A line with handiwork in it stays. */
export function shortened(
  lines: readonly string[],
  kept: number,
  modes: ModeList,
  language: Language,
): string[] {
  const entries = lines.map((line) => parseEntry(line, modes));
  const recent = new Set(entries.slice(-kept).map((entry) => entry?.id));
  const old: RecordEntry[] = [];
  const rest = lines.slice(0, -kept).filter((line, index) => {
    const entry = entries[index];
    if (!entry || line.includes('#') || (entry.id && recent.has(entry.id))) return true;
    old.push(entry);
    return false;
  });
  const games = distinct(old);
  const totals = modes.modes.map((mode) => totalOf(mode, games)).filter((total) => total.games > 0);
  return [...rest, ...totals.map((total) => formatEntry(total, language)), ...lines.slice(-kept)];
}
