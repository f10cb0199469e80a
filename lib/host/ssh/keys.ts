import { utils, type ParsedKey } from 'ssh2';

/** Undefined for anything that is not a key. ssh2 returns some errors and throws others. */
export function parseKey(data: Buffer | string): ParsedKey | undefined {
  try {
    const key = utils.parseKey(data);
    return key instanceof Error ? undefined : key;
  } catch {
    return undefined;
  }
}

/** About one in 250 of the keys that ssh2 generates is malformed. */
export function generateHostKey(): string {
  for (;;) {
    const key = utils.generateKeyPairSync('ed25519').private;
    if (parseKey(key)) return key;
  }
}

/** The keys of an authorized_keys file, in base64. Options before a key are skipped, not applied. */
export function listedKeys(text: string): Set<string> {
  const lines = text.split(/[\r\n]+/).filter((line) => !/^\s*#|\bcert-authority\b/.test(line));
  return new Set(
    lines.flatMap((line) => /(?:^|\s)(?:ssh|ecdsa)-\S+\s+(AAAA\S+)/.exec(line)?.[1] ?? []),
  );
}
