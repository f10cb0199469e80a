import fs = require('node:fs');
import { join } from 'node:path';
import { describeFile, orIfUnreadable } from '../disk/files';
import { removeQuietly } from '../disk/write';

/** No write takes this long, so a temporary file this old has lost its writer. */
export const ABANDONED_AFTER_MS = 60_000;

/** write-file-atomic adds a random 32-bit number to the name of the file that it replaces. */
const TEMPORARY = /^(?:.+\.txt|.+\.seats|host_key(?:_\w+)?)\.(\d{1,10})$/i;
/** fast-write-atomic's are a process and a count. The others are `writeLines`'s. */
const OWN_TEMPORARY = /^\.\d+\.\d+$|\.draft$/;
/** `makeSubfolder`'s. */
const TEMPORARY_FOLDER = /^\.new-\w{6}$/;
/** Nobody keeps a copy of this one. */
const UPTIME = 'uptime.txt.';
const DAY_SECONDS = 86_400;

/**
 * Removes the temporary files that a killed process left in `folder`, if they are older than
 * `before`. Where people keep files of their own, it spares whatever could be a numbered or dated
 * copy, such as Juego.txt.1 or Listado.txt.20261225.
 */
export async function sweepLeftovers(
  folder: string,
  before: number,
  whose: 'program' | 'people',
): Promise<void> {
  // Tidying up is never worth failing over.
  for (const name of await fs.promises.readdir(folder).catch(() => [])) {
    const number = TEMPORARY.exec(name)?.[1];
    const isFolder = TEMPORARY_FOLDER.test(name);
    if (number === undefined && !OWN_TEMPORARY.test(name) && !isFolder) continue;
    const file = orIfUnreadable(undefined, () => describeFile(join(folder, name)));
    // One from the future was made before the clock was set back.
    const isPast = (time: number): boolean =>
      time < before || time > Date.now() + ABANDONED_AFTER_MS * 60;
    if (!file || !isPast(file.modified)) continue;
    if (isFolder) await fs.promises.rmdir(file.path).catch(() => undefined);
    const isLeftover =
      whose === 'program' ||
      name.startsWith(UPTIME) ||
      (number && !mayBeCopy(number, file.modified));
    if (isLeftover) await removeQuietly(file.path);
  }
}

function mayBeCopy(number: string, modified: number): boolean {
  const seconds = Number(number);
  const isUnixTime =
    seconds > modified / 1000 - DAY_SECONDS && seconds < Date.now() / 1000 + DAY_SECONDS;
  const isDate = /^(20)?\d\d(0\d|1[0-2])[0-3]\d[0-2]\d/.test(number) && number.length === 10;
  return number.length < 9 || isUnixTime || isDate;
}
