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

/** The file as typed. Failing that, in any letter case; and a bare name, wherever the games keep files. */
export function locate(
  typed: string,
  { folders }: CommandContext,
): { path: string; note?: Phrase } {
  // If it cannot be told whether the file is there, reading it will say why.
  if (orIfUnreadable(true, () => describeFile(typed) !== undefined)) return { path: typed };
  const homes = folders && basename(typed) === typed ? usualHomes(folders) : [];
  const spellings = [typed, ...homes.map((home) => join(home, typed))]
    .map((path) => orIfUnreadable([], () => spellingsOf(path)))
    .find((found) => found.length > 0);
  return spellings ? { path: spellings[0].path, note: spellingNotice(spellings) } : { path: typed };
}

/** Finds the file, reads it with `parse`, and lists all its problems, warnings too. */
export function readAndReport<Value>(
  typed: string,
  context: CommandContext,
  parse: (text: string, path: string) => Reading<Value>,
): { path: string; value?: Value } {
  const { path, note } = locate(typed, context);
  const text = readText(path, path);
  const { value, problems } = text.ok ? parse(text.value, path) : unreadable(text.error);
  context.printer.listProblems(
    path,
    note ? [{ severity: 'warning', message: note }, ...problems] : problems,
  );
  return { path, value };
}
