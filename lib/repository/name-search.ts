import { nameKey } from '../text/names';
import { readText } from './disk/files';
import { personName } from './syntax/fields';

export type IsTheirs = (name: string | undefined) => boolean;

export function isOneOf(names: readonly string[]): IsTheirs {
  const keys = new Set(names.map(nameKey));
  return (name) => name !== undefined && keys.has(nameKey(name));
}

// Parsing a file costs many times more than searching it, so a scan for a name searches first.

const NOT_A_LETTER = /[^\p{L}\p{N}]+|\p{Default_Ignorable_Code_Point}/gu;

/** Only the letters and digits, in lower case, so that every spelling of a name matches. */
function lettersOf(text: string): string {
  if (!/[^\t-~]/.test(text)) return text.toLowerCase().replace(/[^a-z\d]+/g, '');
  const letters = text.replace(NOT_A_LETTER, '').normalize('NFKD').replace(NOT_A_LETTER, '');
  return letters.toLowerCase().replaceAll('ς', 'σ');
}

/** Gives a quick test for whether a text may contain one of the names. It never misses one. */
export function searchFor(names: readonly string[]): (text: string) => boolean {
  // A blank or invalid name is read as the placeholder, which a search would not find.
  if (isOneOf(names)(personName.read(''))) return () => true;
  const wanted = names.map((name) => lettersOf(nameKey(name)));
  return (text) => {
    const letters = lettersOf(text);
    // An escape code has letters too, and may stand in the middle of a name.
    return text.includes('\x1b') || wanted.some((name) => letters.includes(name));
  };
}

/** A job: the files that may contain one of the names, and any that cannot be read. */
export function filesNaming(paths: readonly string[], names: readonly string[]): string[] {
  const mayHoldName = searchFor(names);
  return paths.filter((path) => {
    const text = readText(path);
    return !text.ok || mayHoldName(text.value);
  });
}
