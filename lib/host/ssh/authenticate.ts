import { createHash, randomInt } from 'node:crypto';
import type { AuthContext, AuthenticationType, PublicKeyAuthContext } from 'ssh2';
import { asGuestCode, holdsGuestCode, newGuestCode } from '../../arcade/guest-code';
import type { Identity } from '../../arcade/identity';
import type { Owner } from '../../repository/server/server-folder';
import { parseKey } from './keys';

export interface Policy {
  /** Undefined where anyone may come in, guests too. */
  listedKeys(): ReadonlySet<string> | undefined;
  knows(owner: Owner): boolean;
}

export type LoginDecision =
  | { readonly kind: 'admitted'; readonly identity: Identity }
  /** A client first asks whether a key would do, and only then signs with it. */
  | { readonly kind: 'key-would-do' }
  /** `fault` is for the log, where there is more to say than that another method is wanted. */
  | { readonly kind: 'refused'; readonly methods: AuthenticationType[]; readonly fault?: string };

/** Only the hash reaches the disk, so a backup holds no guest's code. */
function ownerOf(kind: 'key' | 'guest', secret: Buffer | string): Owner {
  return `${kind}-${createHash('sha256').update(secret).digest('hex').slice(0, 32)}`;
}

/** Judges one attempt to log in. */
export function authenticate(context: AuthContext, policy: Policy): LoginDecision {
  const { username } = context;
  const listed = policy.listedKeys();
  const code = asGuestCode(username);
  const isKnownCode = code !== undefined && policy.knows(ownerOf('guest', code));
  const login = isKnownCode || holdsGuestCode(username) ? undefined : username;
  const admit = (identity: Identity): LoginDecision => ({ kind: 'admitted', identity });
  const methods: AuthenticationType[] = ['publickey'];
  if (!listed) methods.push('keyboard-interactive');

  if (isKnownCode && !listed) {
    // The code is all that a returning guest needs, whatever keys their client also holds.
    if (context.method === 'publickey' && !context.signature) return { kind: 'key-would-do' };
    return admit({ owner: ownerOf('guest', code), guestCode: code });
  }
  if (context.method === 'publickey') {
    const fault = faultOfKey(context, listed);
    if (fault) return { kind: 'refused', methods, fault };
    if (!context.signature) return { kind: 'key-would-do' };
    return admit({ owner: ownerOf('key', context.key.data), login });
  }
  // `none` is refused too, or OpenSSH would never offer its keys.
  if (context.method !== 'keyboard-interactive' || listed) return { kind: 'refused', methods };
  const guestCode = newGuestCode(randomInt);
  const owner = ownerOf('guest', guestCode);
  return admit({ owner, guestCode, login, isNewGuest: true, codeWasUnknown: login === undefined });
}

function faultOfKey(
  { key: offered, blob, signature, hashAlgo }: PublicKeyAuthContext,
  listed: ReadonlySet<string> | undefined,
): string | undefined {
  const key = parseKey(offered.data);
  // ssh2 also parses key files, and one key must have one identity.
  if (!key?.getPublicSSH().equals(offered.data)) return 'a kind of key that is not supported';
  if (listed && !listed.has(offered.data.toString('base64'))) return 'a key that is not listed';
  if (!signature) return undefined;
  // `verify` can return an Error, which is truthy.
  const isSigned = blob && (key.verify(blob, signature, hashAlgo) as unknown) === true;
  return isSigned ? undefined : 'a wrong signature';
}
