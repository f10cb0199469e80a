import { generateKeyPair } from 'node:crypto';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Result } from '../../core/result';
import type { Phrase } from '../../text/phrase';
import { describeFile, readTextOrThrow } from '../disk/files';
import { attempt, writeText } from '../disk/write';

const generate = promisify(generateKeyPair);

/** Makes a new key of each kind, in a format that SSH programs read. */
const KINDS = {
  ecdsa: async () =>
    (await generate('ec', { namedCurve: 'P-256' })).privateKey.export({
      type: 'sec1',
      format: 'pem',
    }),
  rsa: async () =>
    (await generate('rsa', { modulusLength: 2048 })).privateKey.export({
      type: 'pkcs1',
      format: 'pem',
    }),
};

/** The host keys for clients that have no ed25519. Each is made once, and kept beside host_key. */
export function fallbackHostKeys(folder: string): Promise<Result<string, Phrase>[]> {
  return Promise.all(
    Object.entries(KINDS).map(([kind, newKey]) => {
      const name = `host_key_${kind}`;
      const path = join(folder, name);
      return attempt(name, async () => {
        if (!describeFile(path)) await writeText(path, String(await newKey()), { mode: 0o600 });
        return readTextOrThrow(path);
      });
    }),
  );
}
