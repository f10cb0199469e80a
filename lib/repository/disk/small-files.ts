import fs = require('node:fs');
import { dirname } from 'node:path';
import { readTextOrThrow, unlessMissing } from './files';

// The program's own notes, such as whose a name is. They are a few bytes, and are read and written
// at once, so that two logins cannot interleave. Both functions throw as `fs` does.

/** None for a file that does not exist. */
export function readLines(path: string): string[] {
  const text = unlessMissing(() => readTextOrThrow(path)) ?? '';
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '');
}

/** A failure, such as a full disk, leaves the old lines. */
export function writeLines(path: string, lines: readonly string[]): void {
  const draft = `${path}.draft`;
  fs.mkdirSync(dirname(path), { recursive: true });
  try {
    fs.writeFileSync(draft, lines.map((line) => `${line}\n`).join(''));
    fs.renameSync(draft, path);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}
