import fs = require('node:fs');
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { isWindows } from '../platform';
import { ignoreFileErrors, namesIn, orIfUnreadable } from './files';

// What running someone's bot needs of the disk.

export function isFile(path: string): boolean {
  return orIfUnreadable(false, () => fs.statSync(path).isFile());
}

/** The whole path of a program that is named as a shell would name it. */
export function findProgram(name: string, { PATH = '' }: NodeJS.ProcessEnv): string | undefined {
  const folders = /[\\/]/.test(name)
    ? ['.']
    : PATH.split(delimiter).filter((folder) => folder !== '');
  const mayRun = (path: string): boolean =>
    isFile(path) &&
    orIfUnreadable(false, () => fs.accessSync(path, fs.constants.X_OK) === undefined);
  const spellings = isWindows() && !/\.exe$/i.test(name) ? [`${name}.exe`] : [name];
  return folders.flatMap((folder) => spellings.map((one) => resolve(folder, one))).find(mayRun);
}

/** A private folder that is deleted when `remove` is called. Throws as `fs` does. */
export function makeScratchFolder(): { path: string; remove(): void } {
  const path = fs.mkdtempSync(join(tmpdir(), 'games-'));
  return { path, remove: () => ignoreFileErrors(() => fs.rmSync(path, { recursive: true })) };
}

/** The processes whose environment has this variable, where the system has a /proc to tell. */
export function processesWith(variable: string): number[] {
  const has = (pid: string): boolean =>
    orIfUnreadable('', () => fs.readFileSync(`/proc/${pid}/environ`, 'latin1'))
      .split('\0')
      .includes(variable);
  return orIfUnreadable([], () => namesIn('/proc'))
    .filter((name) => /^\d+$/.test(name) && has(name))
    .map(Number);
}
