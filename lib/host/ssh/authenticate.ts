import { createHash, randomInt } from 'node:crypto';
import type { AuthContext, PublicKeyAuthContext } from 'ssh2';
import type { Identity } from '../../app/online/member';
import { range } from '../../core/lists';
import type { Owner } from '../../repository/server-folder';
import { parseKey } from './keys';

/** 16 of 32 signs that are hard to mistake for each other: 80 bits. */
const CODE_SIGNS = '0123456789abcdefghjkmnpqrstvwxyz';
const CODE_LENGTH = 16;
/** Generous, so that a mistyped code does not become a name for all to see. */
const LOOKS_LIKE_CODE = /^g-\w{12,}$/i;

export interface Policy {
  /** Undefined where anyone may come in, guests too. */
  listedKeys(): ReadonlySet<string> | undefined;
  knows(owner: Owner): boolean;
}

/** Only the hash reaches the disk, so a backup holds no guest's code. */
function ownerOf(kind: 'key' | 'guest', secret: Buffer | string): Owner {
  return `${kind}-${createHash('sha256').update(secret).digest('hex').slice(0, 32)}`;
}

/** Answers one attempt to log in, and gives the player's identity if it lets them in. */
export function authenticate(context: AuthContext, policy: Policy): Identity | undefined {
  const listed = policy.listedKeys();
  const typedCode = LOOKS_LIKE_CODE.test(context.username)
    ? context.username.toLowerCase()
    : undefined;
  const login = typedCode === undefined ? context.username : undefined;
  let verdict: Identity | 'key-would-do' | undefined;

  if (!listed && typedCode && policy.knows(ownerOf('guest', typedCode))) {
    // The code is all that a returning guest needs, whatever keys their client also holds.
    verdict = { owner: ownerOf('guest', typedCode), guestCode: typedCode };
  } else if (context.method === 'publickey') {
    verdict = judgeKey(context, listed, login);
  } else if (context.method === 'keyboard-interactive' && !listed) {
    const guestCode = `g-${range(CODE_LENGTH)
      .map(() => CODE_SIGNS[randomInt(CODE_SIGNS.length)])
      .join('')}`;
    verdict = {
      owner: ownerOf('guest', guestCode),
      guestCode,
      login,
      isNewGuest: true,
      codeWasUnknown: typedCode !== undefined,
    };
  }

  // `none` is refused too, or OpenSSH would never offer its keys.
  if (verdict) context.accept();
  else context.reject(listed ? ['publickey'] : ['publickey', 'keyboard-interactive']);
  return verdict === 'key-would-do' ? undefined : verdict;
}

function judgeKey(
  { key: offered, blob, signature, hashAlgo }: PublicKeyAuthContext,
  listed: ReadonlySet<string> | undefined,
  login: string | undefined,
): Identity | 'key-would-do' | undefined {
  const key = parseKey(offered.data);
  if (!key || (listed && !listed.has(key.getPublicSSH().toString('base64')))) return undefined;
  // A client first asks whether a key would do, and only then signs with it.
  if (!signature || !blob) return 'key-would-do';
  // `verify` can return an Error, which is truthy.
  if ((key.verify(blob, signature, hashAlgo) as unknown) !== true) return undefined;
  return { owner: ownerOf('key', key.getPublicSSH()), login };
}
