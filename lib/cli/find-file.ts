import { basename, join } from 'node:path';
import {
  describeFile,
  orIfUnreadable,
  readText,
  spellingNotice,
  spellingsOf,
} from '../repository/disk/files';
import { usualHomes } from '../repository/storage';
import { unreadable, type Reading } from '../repository/syntax/problems';
import { both, type Phrase } from '../text/phrase';
import type { CommandContext } from './command';

export const FILE = both('FILE', 'ARCHIVO');

/** Looks for the path as typed, then in any letter case. A bare name is also tried in the games' folders. */
export function locate(
  typed: string,
  { folders }: CommandContext,
): { path: string; note?: Phrase } {
  // A path that cannot be checked is kept, so that reading it reports the real error.
  if (orIfUnreadable(true, () => describeFile(typed) !== undefined)) return { path: typed };
  const homes = folders && basename(typed) === typed ? usualHomes(folders) : [];
  const spellings = [typed, ...homes.map((home) => join(home, typed))]
    .map((path) => orIfUnreadable([], () => spellingsOf(path)))
    .find((found) => found.length > 0);
  return spellings ? { path: spellings[0].path, note: spellingNotice(spellings) } : { path: typed };
}

type Parser<Value> = (text: string, path: string) => Reading<Value>;

/** Finds the file and parses it. `note` tells of other files with that name in another letter case. */
export function findAndRead<Value>(
  typed: string,
  context: CommandContext,
  parse: Parser<Value>,
): Reading<Value> & { path: string; note?: Phrase } {
  const { path, note } = locate(typed, context);
  const text = readText(path, path);
  const reading = text.ok ? parse(text.value, path) : unreadable(text.error);
  return { ...reading, path, note };
}

/** The same, and lists all its problems, warnings too. */
export function readAndReport<Value>(
  typed: string,
  context: CommandContext,
  parse: Parser<Value>,
): { path: string; value?: Value } {
  const { path, note, value, problems } = findAndRead(typed, context, parse);
  context.printer.listProblems(
    path,
    note ? [{ severity: 'warning', message: note }, ...problems] : problems,
  );
  return { path, value };
}
