import { isUtf8 } from 'node:buffer';
import { libraries } from './libraries';

/** Text from whichever encoding an editor saved it in. */
export function decode(bytes: Buffer): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return libraries.encodings().decode(bytes, utf16);
  const body = bytes.subarray(bytes.toString('hex', 0, 3) === 'efbbbf' ? 3 : 0);
  if (isUtf8(body)) return body.toString('utf8');
  // Line by line, since one Windows editor's line may have been added to a UTF-8 file.
  return body.toString('latin1').replace(/[^\r\n]+/g, (line) => {
    if (!/[\x80-\xff]/.test(line)) return line;
    const raw = Buffer.from(line, 'latin1');
    return isUtf8(raw) ? raw.toString('utf8') : libraries.encodings().decode(raw, 'windows-1252');
  });
}

/** By the byte-order mark, or else by the zero half of the first two characters. */
function utf16Order(bytes: Buffer): 'utf16le' | 'utf16be' | undefined {
  const start = bytes.toString('hex', 0, 4);
  if (/^(fffe|(?!00)..00..00)/.test(start)) return 'utf16le';
  return /^(feff|00(?!00)..00..)/.test(start) ? 'utf16be' : undefined;
}
