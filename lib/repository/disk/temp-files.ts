import { randomUUID } from 'node:crypto';
import fs = require('node:fs');
import { join } from 'node:path';
import { HOUR_MS, MINUTE_MS } from '../../core/clock';
import { describeFile, orIfUnreadable } from './files';

/** No write takes this long, so an older temporary file was left by a killed process. */
const ABANDONED_AFTER_MS = MINUTE_MS;

/** A new path in `folder`, for a file or a folder that is renamed once it is complete. */
export function tempPathIn(folder: string): string {
  return join(folder, `.${randomUUID()}.tmp`);
}

export function isTempName(name: string): boolean {
  return /^\.[\da-f-]{36}\.tmp$/.test(name);
}

/** Removes the temporary files in `folder` that were last written `before`. It never fails. */
export async function sweepTempFiles(
  folder: string,
  before = Date.now() - ABANDONED_AFTER_MS,
): Promise<void> {
  const names = await fs.promises.readdir(folder).catch(() => []);
  for (const path of names.filter(isTempName).map((name) => join(folder, name))) {
    const modified = orIfUnreadable(undefined, () => describeFile(path))?.modified;
    // One from the future was made before the clock was set back.
    const isOld = modified !== undefined && (modified < before || modified > Date.now() + HOUR_MS);
    if (isOld) await fs.promises.rm(path, { recursive: true }).catch(() => undefined);
  }
}
