import fs = require('node:fs');
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { fail, ok, type Result } from '../../core/result';
import { both, phrase, type Phrase } from '../../text/phrase';
import { causeOf, codeOf, fileError, ignoreMissing, MAX_FILE_BYTES, unlessMissing } from './files';
import type { Hold } from './hold';
import { libraries } from './libraries';

const STICKY = 0o1000;
const OTHERS_MAY_WRITE = 0o022;

const ignore = (): undefined => undefined;

export type Written = Result<void, Phrase>;

/** Sees the result of a write on its way to whoever asked for it. A server logs those that fail. */
export type WatchWrite = (write: Promise<Written>) => Promise<Written>;

export const unwatched: WatchWrite = (write) => write;

/** Any other error than a file operation's is thrown on. */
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

/** A subfolder that is open to whoever its parent is open to, and in which they may replace files. */
export async function makeSubfolder(path: string): Promise<void> {
  if (await fs.promises.stat(path).catch(ignoreMissing)) return;
  await fs.promises.mkdir(dirname(path), { recursive: true });
  // Opened up under another name, so that no other account ever finds it closed.
  const draft = await fs.promises.mkdtemp(join(dirname(path), '.new-'));
  try {
    await openLikeParent(draft);
    if (!fs.existsSync(path)) fs.renameSync(draft, path);
  } catch (error) {
    if (!fs.existsSync(path)) throw error;
  } finally {
    await fs.promises.rmdir(draft).catch(ignore);
  }
}

export async function openLikeParent(folder: string): Promise<void> {
  const parent = await fs.promises.stat(dirname(folder));
  await fs.promises.chown(folder, -1, parent.gid).catch(ignore);
  await fs.promises.chmod(folder, parent.mode & 0o7777 & ~STICKY).catch(ignore);
}

/** Atomic and synced: whatever happens, `path` holds all of its old text or all of the new. */
export async function writeText(path: string, text: string, mode?: number): Promise<void> {
  await writeBytes(path, bytesOf(text), mode);
}

/** As `writeText`, but it fails with ENOENT, and changes nothing, once `hold` has been taken over. */
export async function writeHeldText(path: string, text: string, hold?: Hold): Promise<void> {
  await writeBytes(path, bytesOf(text), undefined, hold);
}

/**
 * As safe as `writeText`, in half the CPU time, but the file's mode, owner and any link to it are
 * not kept. It is for what a server rewrites all the time, in folders that no other process writes to.
 */
export async function writeOwnText(path: string, text: string): Promise<void> {
  const bytes = bytesOf(text);
  // Opening it also fails if no more files can be opened, which the library would retry in a spin.
  const folder = unlessMissing(() => fs.openSync(dirname(path), 'r'));
  if (folder === undefined) await fs.promises.mkdir(dirname(path), { recursive: true });
  else fs.closeSync(folder);
  await libraries.quickWrite().promise(path, bytes);
  await syncToDisk(dirname(path)).catch(ignore);
}

function bytesOf(text: string): Buffer {
  const bytes = Buffer.from(text);
  if (bytes.length > MAX_FILE_BYTES) throw fileError('ETOOBIG');
  return bytes;
}

/** As `writeText`, and of any size, for a file that the program never reads back. */
export async function writeBytes(
  path: string,
  bytes: Buffer | string,
  mode?: number,
  hold?: Hold,
): Promise<void> {
  const existing = unlessMissing(() => fs.statSync(path));
  if (!existing) await fs.promises.mkdir(dirname(path), { recursive: true });
  else if (!existing.isFile()) throw fileError('EISDIR');
  const staged = hold && join(hold.path, `${basename(path)}.new`);
  await libraries.atomicWrite()(staged ?? path, '', {
    // The library would look these up again.
    mode: mode ?? existing?.mode,
    chown: existing && { uid: existing.uid, gid: existing.gid },
    // The library writes once and ignores a short count, as a nearly full disk gives. This does not.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- it does await the hook
    tmpfileCreated: (temporary) => promisify(fs.writeFile)(temporary, bytes),
  });
  try {
    if (staged) await fs.promises.rename(staged, existing ? fs.realpathSync(path) : path);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
    // A link has led to another disk, which no rename can reach.
    await writeBytes(path, bytes, mode);
  }
  await syncToDisk(dirname(path)).catch(ignore);
}

/** Like `writeHeldText`, for a file that every account with a right to its folder must keep a right to. */
export async function writeSharedText(path: string, text: string, hold?: Hold): Promise<void> {
  const folder = await fs.promises.stat(dirname(path));
  const isShared = (folder.mode & OTHERS_MAY_WRITE) !== 0;
  // Another account's link would have us replace one of our own files, and open it to them.
  const existing = await fs.promises.lstat(path).catch(ignoreMissing);
  if (isShared && existing?.isSymbolicLink()) throw fileError('EISDIR');
  try {
    const mode = isShared || !existing ? folder.mode & 0o666 : undefined;
    await writeBytes(path, bytesOf(text), mode, hold);
    if (isShared) await fs.promises.chown(path, -1, folder.gid).catch(ignore);
  } catch (error) {
    if (codeOf(error) !== 'EPERM' || (folder.mode & STICKY) === 0) throw error;
    await overwrite(path, text);
  }
}

/** A sticky folder lets only a file's owner replace it. Others can do no better than one write. */
async function overwrite(path: string, text: string): Promise<void> {
  const file = await fs.promises.open(path, fs.constants.O_RDWR | fs.constants.O_NOFOLLOW);
  try {
    const bytes = Buffer.from(text);
    const padding = Buffer.alloc(Math.max(0, (await file.stat()).size - bytes.length), '\n');
    await file.writeFile(Buffer.concat([bytes, padding]));
    await file.truncate(bytes.length);
    await file.sync();
  } finally {
    await file.close();
  }
}

export async function syncToDisk(path: string): Promise<void> {
  const file = fs.openSync(path, 'r');
  try {
    await promisify(fs.fsync)(file);
  } finally {
    fs.closeSync(file);
  }
}

/** For tidying up, which is never worth failing over. */
export async function removeQuietly(path: string): Promise<void> {
  await fs.promises.unlink(path).catch(ignore);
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
