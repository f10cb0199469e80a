import { basename, join } from 'node:path';
import type { Result } from '../../core/result';
import { nextTurn } from '../../core/work';
import type { Phrase } from '../../text/phrase';
import { isTextFile, namesIn, readText, tryReading } from '../disk/files';

// Finds every table in a scores folder, for the work that must miss none.

export const DAILY_FOLDER = 'daily';

/** Whether `name` starts as one of these tables does. A copy, such as TABLE-2025.txt, counts too. */
export function isNamedAfter(name: string, tableFiles: readonly string[]): boolean {
  return tableFiles.some((table) =>
    name.toLowerCase().startsWith(basename(table, '.txt').toLowerCase()),
  );
}

/** Throws if the folder cannot be listed. */
export function tenBestPaths(folder: string, tableFiles: readonly string[]): string[] {
  return namesIn(folder)
    .filter((name) => isTextFile(name) && isNamedAfter(name, tableFiles))
    .map((name) => join(folder, name));
}

/** Throws if the folder cannot be listed. */
export function dailyPaths(folder: string): string[] {
  const daily = join(folder, DAILY_FOLDER);
  return namesIn(daily)
    .filter(isTextFile)
    .map((name) => join(daily, name));
}

/** One a turn of the event loop: there are more each day, and games are ticking meanwhile. */
export async function* tableTexts(
  list: () => string[],
): AsyncGenerator<Result<string, Phrase>, void, void> {
  const paths = tryReading(list);
  if (!paths.ok) return yield paths;
  for (const path of paths.value) {
    await nextTurn();
    yield readText(path);
  }
}

/**
 * Every replay's id that a table mentions, or undefined if one cannot be read. It is a plain
 * search, so that an id on a damaged line keeps its replay too.
 */
export async function idsIn(
  tables: AsyncIterable<Result<string, Phrase>>,
): Promise<Set<string> | undefined> {
  const ids = new Set<string>();
  for await (const text of tables) {
    if (!text.ok) return undefined;
    for (const [id] of text.value.matchAll(/\b[\da-f]{12}\b/gi)) ids.add(id.toLowerCase());
  }
  return ids;
}
