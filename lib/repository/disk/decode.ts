import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A byte-order mark decides. Without one, what is not UTF-8 comes from Excel or an old Notepad. */
export function decode(bytes: Buffer): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}
