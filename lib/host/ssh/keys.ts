import { createHash, createPublicKey } from 'node:crypto';
import type { ParsedKey } from 'ssh2';

/** Loaded on first use, since only a server needs it and it would double the time of a launch. */
export const loadSsh2 = (): typeof import('ssh2') => require('ssh2') as typeof import('ssh2');

/** Undefined for anything that is not a key. ssh2 returns some errors and throws others. */
export function parseKey(data: Buffer | string): ParsedKey | undefined {
  try {
    const key = loadSsh2().utils.parseKey(data);
    return key instanceof Error ? undefined : key;
  } catch {
    return undefined;
  }
}

/** Only SSH's wire format. ssh2 would take other formats too, which would give one key several ids. */
export function parsePublicKey(data: Buffer): ParsedKey | undefined {
  const key = parseKey(data);
  return key?.getPublicSSH().equals(data) ? key : undefined;
}

export function generateHostKey(): string {
  return loadSsh2().utils.generateKeyPairSync('ed25519').private;
}

/** As `ssh-keygen -l` shows it. */
export function fingerprintOf(data: Buffer): string {
  return `SHA256:${createHash('sha256').update(data).digest('base64').replace(/=+$/, '')}`;
}

export function isSignedBy(
  key: ParsedKey,
  { blob, signature, hashAlgo }: { blob: Buffer; signature: Buffer; hashAlgo?: string },
): boolean {
  const whole = key.type === 'ssh-rsa' ? withLeadingZeros(signature, key) : signature;
  // `verify` can return an Error, which is truthy.
  return (key.verify(blob, whole, hashAlgo) as unknown) === true;
}

/** PuTTY drops an RSA signature's leading zeros, and OpenSSL needs it as long as the key. */
function withLeadingZeros(signature: Buffer, key: ParsedKey): Buffer {
  const bits = createPublicKey(key.getPublicPEM()).asymmetricKeyDetails?.modulusLength ?? 0;
  const missing = Math.max(0, Math.ceil(bits / 8) - signature.length);
  return Buffer.concat([Buffer.alloc(missing), signature]);
}
