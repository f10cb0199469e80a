import fs = require('node:fs');
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';
import { promisify } from 'node:util';
import { fail, ok, type Result } from '../../core/result';
import { both, phrase, type Phrase } from '../../text/phrase';
import { isWindows } from '../platform';
import { whenFree, whenFreeSync } from './busy';
import {
  causeOf,
  codeOf,
  fileError,
  ignoreFileErrors,
  ignoreMissing,
  MAX_FILE_BYTES,
  unlessMissing,
} from './files';
import type { Hold } from './hold';
import { tempPathIn } from './temp-files';

const STICKY = 0o1000;
const OTHERS_MAY_WRITE = 0o022;

const ignore = (): undefined => undefined;

export type Written = Result<void, Phrase>;

/** Sees the result of a write on its way to whoever asked for it. A server logs those that fail. */
export type WatchWrite = (write: Promise<Written>) => Promise<Written>;

export const unwatched: WatchWrite = (write) => write;

/** An error that is not from a file operation is rethrown. */
export function couldNotWrite(shownPath: string, error: unknown): Phrase {
  const couldNot = both('Could not write', 'No se pudo escribir');
  return phrase`${couldNot} ${shownPath}: ${causeOf(error, shownPath)}.`;
}

/** Runs file operations, and turns their failure into a message about `shownPath`. */
export async function attempt<Value>(
  shownPath: string,
  operations: () => Promise<Value>,
): Promise<Result<Value, Phrase>> {
  try {
    return ok(await operations());
  } catch (error) {
    return fail(couldNotWrite(shownPath, error));
  }
}

/** Makes a subfolder with its parent's permissions, less the sticky bit. */
export async function makeSubfolder(path: string): Promise<void> {
  if (await fs.promises.stat(path).catch(ignoreMissing)) return;
  await fs.promises.mkdir(dirname(path), { recursive: true });
  // Its permissions are set before the rename, so no other account ever finds it closed.
  const temp = tempPathIn(dirname(path));
  await fs.promises.mkdir(temp, 0o700);
  try {
    await openLikeParent(temp);
    whenFreeSync(() => fs.existsSync(path) || fs.renameSync(temp, path));
  } catch (error) {
    if (!fs.existsSync(path)) throw error;
  } finally {
    await fs.promises.rmdir(temp).catch(ignore);
  }
}

export async function openLikeParent(folder: string): Promise<void> {
  // Windows passes permissions down by itself. Its only mode is a read-only mark, which folders such
  // as Documents have and must not pass on.
  if (isWindows()) return;
  const parent = await fs.promises.stat(dirname(folder));
  await fs.promises.chown(folder, -1, parent.gid).catch(ignore);
  await fs.promises.chmod(folder, parent.mode & 0o7777 & ~STICKY).catch(ignore);
}

interface WriteOptions {
  /** By default a file that is replaced keeps its mode. */
  readonly mode?: number;
  /** If another process has taken it over, the write fails with ENOENT and changes nothing. */
  readonly hold?: Hold;
}

/**
 * Atomic and synced: whatever happens, `path` holds all of its old text or all of the new.
 * write-file-atomic would cost a server of 400 ships a seventh more CPU, and it ignores the short
 * write that a nearly full disk gives.
 */
export async function writeText(path: string, text: string, options?: WriteOptions): Promise<void> {
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) throw fileError('ETOOBIG');
  await writeBytes(path, text, options);
}

/** As `writeText`, but of any size, for a file that the program never reads back. */
export async function writeBytes(
  path: string,
  bytes: Buffer | string,
  { mode, hold }: WriteOptions = {},
): Promise<void> {
  const existing = unlessMissing(() => fs.statSync(path));
  if (!existing) await fs.promises.mkdir(dirname(path), { recursive: true });
  else if (!existing.isFile()) throw fileError('EISDIR');
  const target = existing ? fs.realpathSync.native(path) : path;
  const temp = tempPathIn(hold?.path ?? dirname(target));
  try {
    await writeTempFile(temp, bytes, existing, mode);
    await whenFree(() => fs.promises.rename(temp, target));
  } catch (error) {
    await removeQuietly(temp);
    // The path is a link to another disk, and a rename cannot cross from the hold's.
    if (hold && codeOf(error) === 'EXDEV') return writeBytes(path, bytes, { mode });
    throw error;
  }
  await syncToDisk(dirname(target)).catch(ignore);
}

/** Makes a synced file with the owner and mode of `original`, as far as this account may. */
export async function writeTempFile(
  temp: string,
  bytes: Buffer | string,
  original: fs.Stats | undefined,
  mode = original?.mode,
): Promise<void> {
  const file = await promisify(fs.open)(temp, 'wx', mode);
  try {
    if (original) ignoreFileErrors(() => fs.fchownSync(file, original.uid, original.gid));
    // The umask may have narrowed the mode that `open` was given.
    if (mode !== undefined) ignoreFileErrors(() => fs.fchmodSync(file, mode));
    await promisify(fs.writeFile)(file, bytes);
    await promisify(fs.fsync)(file);
  } finally {
    fs.closeSync(file);
  }
}

/** As `writeText`, for a file that must stay open to every account that its folder is open to. */
export async function writeSharedText(path: string, text: string, hold?: Hold): Promise<void> {
  const folder = await fs.promises.stat(dirname(path));
  // As in `openLikeParent`.
  if (isWindows()) return writeText(path, text, { hold });
  const isShared = (folder.mode & OTHERS_MAY_WRITE) !== 0;
  // Another account could plant a link, to make us replace one of our files and open it to them.
  const existing = await fs.promises.lstat(path).catch(ignoreMissing);
  if (isShared && existing?.isSymbolicLink()) throw fileError('EISDIR');
  try {
    const mode = isShared || !existing ? folder.mode & 0o666 : undefined;
    await writeText(path, text, { mode, hold });
    if (isShared) await fs.promises.chown(path, -1, folder.gid).catch(ignore);
  } catch (error) {
    if (codeOf(error) !== 'EPERM' || (folder.mode & STICKY) === 0) throw error;
    await overwrite(path, text);
  }
}

/** In a sticky folder only a file's owner may replace it, so others write over it in place. */
async function overwrite(path: string, text: string): Promise<void> {
  const file = await fs.promises.open(path, fs.constants.O_RDWR | fs.constants.O_NOFOLLOW);
  try {
    const bytes = Buffer.from(text);
    await file.writeFile(paddedTo((await file.stat()).size, bytes));
    await file.truncate(bytes.length);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Adds empty lines, so that a write in place leaves nothing of a longer old text. */
export function paddedTo(size: number, bytes: Buffer): Buffer {
  return Buffer.concat([bytes, Buffer.alloc(Math.max(0, size - bytes.length), '\n')]);
}

export async function syncToDisk(path: string): Promise<void> {
  if (isWindows() && fs.statSync(path).isDirectory()) return;
  // Windows only syncs what is open for writing.
  const file = whenFreeSync(() => fs.openSync(path, isWindows() ? 'r+' : 'r'));
  try {
    // There it is done at once, since our own handle would stop a rename made meanwhile.
    if (isWindows()) fs.fsyncSync(file);
    else await promisify(fs.fsync)(file);
  } finally {
    fs.closeSync(file);
  }
}

/** For tidying up, where a failure does no harm. */
export async function removeQuietly(path: string): Promise<void> {
  await whenFree(() => fs.promises.unlink(path)).catch(ignore);
}

/** Deletes a file, or a folder if `recursive`. It need not exist. Throws as `fs` does. */
export function removePath(path: string, { recursive = false } = {}): Promise<void> {
  return whenFree(() => fs.promises.rm(path, { recursive, force: true }));
}

/** Writes to an open file from another thread, so that a write that blocks holds up nobody. */
export function backgroundWriter(fd: number): Writable {
  return fs.createWriteStream('', { fd, autoClose: false });
}

/** Runs jobs one at a time, in the order given. */
export class JobQueue {
  private last: Promise<unknown> = Promise.resolve();

  run<Value>(job: () => Promise<Value>): Promise<Value> {
    const result = this.last.then(job);
    this.last = result.catch(ignore);
    return result;
  }
}
