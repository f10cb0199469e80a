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

/** What is left of a name however it is spelt, and whatever a reader would drop from it. */
function lettersOf(text: string): string {
  if (!/[^\t-~]/.test(text)) return text.toLowerCase().replace(/[^a-z\d]+/g, '');
  const letters = text.replace(NOT_A_LETTER, '').normalize('NFKD').replace(NOT_A_LETTER, '');
  return letters.toLowerCase().replaceAll('ς', 'σ');
}

/** Gives a test that is false only for a text from which none of the names can be read. */
export function searchFor(names: readonly string[]): (text: string) => boolean {
  // Any name that cannot be read is taken for the same stand-in as a blank one.
  if (isOneOf(names)(personName.read(''))) return () => true;
  const wanted = names.map((name) => lettersOf(nameKey(name)));
  return (text) => {
    const letters = lettersOf(text);
    // An escape code has letters too, and may stand in the middle of a name.
    return text.includes('\x1b') || wanted.some((name) => letters.includes(name));
  };
}

/** A file that cannot be read is among them. */
export function filesNaming(paths: readonly string[], names: readonly string[]): string[] {
  const mayHoldName = searchFor(names);
  return paths.filter((path) => {
    const text = readText(path);
    return !text.ok || mayHoldName(text.value);
  });
}
