import { isUtf8 } from 'node:buffer';
import fs = require('node:fs');
import { basename, dirname, join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { fail, ok, type Result } from '../../core/result';
import { both, phrase, type Phrase } from '../../text/phrase';
import { inert } from '../../text/width';
import { isWindows, ownUserId } from '../platform';

export const MAX_FILE_BYTES = 1024 * 1024;

const NOT_REGULAR = both('it is not a regular file', 'no es un archivo normal');
const DISK_FULL = both('the disk is full', 'el disco está lleno');
const TOO_MANY_FILES = both('too many files are open', 'hay demasiados archivos abiertos');
const IN_USE = both(
  'it is open in another program, or read-only',
  'está abierto en otro programa o es de solo lectura',
);
const NOT_ALLOWED = both('permission denied', 'permiso denegado');

const CAUSES: Readonly<Record<string, Phrase>> = {
  ENOENT: both('there is no such file or folder', 'no existe ese archivo o carpeta'),
  ENOTDIR: both('part of the path is not a folder', 'parte de la ruta no es una carpeta'),
  EEXIST: both(
    'there is a file where a folder should be',
    'hay un archivo donde debería haber una carpeta',
  ),
  EROFS: both('the disk is read-only', 'el disco es de solo lectura'),
  EFBIG: both('the file would be too large', 'el archivo sería demasiado grande'),
  ETOOBIG: both('it is larger than 1 MiB', 'ocupa más de 1 MiB'),
  ELOCKED: both('another program has locked it', 'otro programa lo tiene bloqueado'),
  EPUBLIC: both(
    'it cannot be closed to other accounts; give the server a folder of its own with --saves',
    'no se puede cerrar a otras cuentas; dale al servidor una carpeta propia con --saves',
  ),
  EMFILE: TOO_MANY_FILES,
  ENFILE: TOO_MANY_FILES,
  ENAMETOOLONG: both('the name is too long', 'el nombre es demasiado largo'),
  ELOOP: NOT_REGULAR,
  EISDIR: NOT_REGULAR,
  ENXIO: NOT_REGULAR,
  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
  EBUSY: IN_USE,
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/**
 * Why a file operation failed. It names no path, except for another user's folder on the way to
 * `shownPath`. Any other kind of error is a bug, and is thrown on.
 */
export function causeOf(error: unknown, shownPath = ''): Phrase {
  const { code, path, syscall } = (error ?? {}) as NodeJS.ErrnoException;
  // A DOMException's code is a number.
  if (typeof code !== 'string') throw error;
  const owner = code === 'EACCES' && path && foreignOwner(path, shownPath);
  if (owner) return phrase`${NOT_ALLOWED}: ${owner}`;
  if (isWindows() && code === 'EPERM' && syscall === 'rename') return IN_USE;
  return CAUSES[code] ?? both(`system error ${code}`, `error del sistema ${code}`);
}

export function couldNotRead(shownPath: string, cause: Phrase): Phrase {
  return phrase`${both('Could not read', 'No se pudo leer')} ${shownPath}: ${cause}.`;
}

export function fileError(code: 'EISDIR' | 'ETOOBIG' | 'ELOCKED' | 'EPUBLIC'): Error {
  return Object.assign(new Error(CAUSES[code].en), { code });
}

/** Throws as `fs` does. Only a regular file within the limit is read at all. */
export function readTextOrThrow(path: string): string {
  // Opening a FIFO would otherwise wait for a writer.
  const file = fs.openSync(
    path,
    fs.constants.O_RDONLY | fs.constants.O_NONBLOCK | fs.constants.O_NOCTTY,
  );
  try {
    const stats = fs.fstatSync(file);
    if (!stats.isFile()) throw fileError('EISDIR');
    if (stats.size > MAX_FILE_BYTES) throw fileError('ETOOBIG');
    return decode(fs.readFileSync(file));
  } finally {
    fs.closeSync(file);
  }
}

export function readText(path: string, shownPath?: string): Result<string, Phrase> {
  return tryReading(() => readTextOrThrow(path), shownPath);
}

export function tryReading<Value>(read: () => Value, shownPath?: string): Result<Value, Phrase> {
  try {
    return ok(read());
  } catch (error) {
    return fail(causeOf(error, shownPath));
  }
}

/** Only for what is shown to a player. A read that decides a write or a deletion must throw. */
export function orIfUnreadable<Value>(fallback: Value, read: () => Value): Value {
  const result = tryReading(read);
  return result.ok ? result.value : fallback;
}

/** For file operations that may fail with no harm done, such as tidying up. */
export function ignoreFileErrors(operations: () => unknown): void {
  tryReading(operations);
}

/** For a `catch`: undefined if the file does not exist. Any other failure is thrown on. */
export function ignoreMissing(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'ENOTDIR') throw error;
}

export function unlessMissing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    return ignoreMissing(error);
  }
}

export interface FoundFile {
  readonly path: string;
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly modified: number;
  readonly bytes: number;
}

/** Throws unless the folder is listed or does not exist: one that cannot be read is not empty. */
export function namesIn(folder: string): string[] {
  return unlessMissing(() => fs.readdirSync(folder)) ?? [];
}

/**
 * The path for a name of letters and digits that a player chose. Windows keeps some for devices, so
 * those end in `_` on every system, unless an earlier release stored them. Throws as `fs` does.
 */
export function pathForName(folder: string, name: string): string {
  const isDevice = /^(con|prn|aux|nul|(com|lpt)\d)$/.test(name);
  return join(folder, isDevice && !namesIn(folder).includes(name) ? `${name}_` : name);
}

/** Undefined only if there is no such file. */
export function describeFile(path: string): FoundFile | undefined {
  const stats = unlessMissing(() => fs.statSync(path));
  return stats && { path, name: basename(path), modified: stats.mtimeMs, bytes: stats.size };
}

/** Newest first. */
export function filesIn(folder: string, wanted: (name: string) => boolean): FoundFile[] {
  return namesIn(folder)
    .filter(wanted)
    .flatMap((name) => describeFile(join(folder, name)) ?? [])
    .sort((one, other) => other.modified - one.modified || other.name.localeCompare(one.name));
}

export function isSamePath(one: string, other: string): boolean {
  return isWindows() ? one.toLowerCase() === other.toLowerCase() : one === other;
}

export function isTextFile(name: string): boolean {
  return /^[^.].*\.txt$/i.test(name);
}

/** The file in each letter case in which it exists, newest first. The first is the one in use. */
export function spellingsOf(path: string): FoundFile[] {
  const wanted = basename(path).toLowerCase();
  return filesIn(dirname(path), (name) => name.toLowerCase() === wanted);
}

export function spellingNotice([used, other]: readonly FoundFile[]): Phrase | undefined {
  return (
    other &&
    both(
      `Both ${used.name} and ${other.name} exist: the newer, ${used.name}, is used.`,
      `Existen ${used.name} y ${other.name}: se usa el más reciente, ${used.name}.`,
    )
  );
}

/** A byte-order mark decides. Without one, what is not UTF-8 comes from Excel or an old Notepad. */
export function decode(bytes: Buffer): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

/**
 * Says whose file or folder stood in the way of `path`, if it is another user's, as after
 * `sudo games`. It tells nothing to a remote player, whose `shownPath` is never a whole path.
 */
export function foreignOwner(path: string, shownPath: string): Phrase | undefined {
  const stats = orNothing(() => fs.statSync(path));
  if (!stats) return dirname(path) === path ? undefined : foreignOwner(dirname(path), shownPath);
  const shown = inert(path);
  // Compared by its parent, since a hidden folder such as .lock is not part of the shown path.
  const isShown = shownPath.startsWith(dirname(shown));
  if (!isShown || stats.uid === ownUserId()) return undefined;
  const user = userName(stats.uid);
  const what = stats.isDirectory() ? both('folder', 'la carpeta') : both('file', 'el archivo');
  return both(
    `the ${what.en} ${shown} belongs to the user ${user}`,
    `${what.es} ${shown} pertenece al usuario ${user}`,
  );
}

/** Node can only look up the current user. */
function userName(uid: number): string {
  const users = orNothing(() => fs.readFileSync('/etc/passwd', 'utf8')) ?? '';
  return inert(new RegExp(`^([^:\\n]+):[^:\\n]*:${uid}:`, 'm').exec(users)?.[1] ?? String(uid));
}

function orNothing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
