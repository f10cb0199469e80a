import { randomInt } from 'node:crypto';
import type { AuthContext, AuthenticationType, PublicKeyAuthContext } from 'ssh2';
import { BANNED } from '../../hub/admin/players';
import { asGuestCode, holdsGuestCode, newGuestCode } from '../../hub/guest-code';
import { fixedNameOf, ownerOfKey, type Identity, type KeyFault } from '../../hub/identity';
import type { ServerFolder } from '../../repository/server/server-folder';
import { both, phrase, type Phrase } from '../../text/phrase';
import { networkOf } from './addresses';
import type { ListedKeys } from './key-list';
import { fingerprintOf, idOf, isSignedBy, parsePublicKey } from './keys';
import { LOGIN_ATTEMPTS } from './limits';

const TOO_MANY_ATTEMPTS = both('Too many attempts to log in.', 'Demasiados intentos de entrar.');
const UNSUPPORTED = both(
  'This server cannot use security keys or certificates.',
  'Este servidor no admite llaves de seguridad ni certificados.',
);
const WRONG_SIGNATURE = both(
  'Your key did not give a valid signature.',
  'Tu clave no dio una firma válida.',
);

export interface Policy {
  readonly folder: ServerFolder;
  /** Undefined where anyone may come in, guests too. */
  listedKeys(): ListedKeys | undefined;
  adminKeys(): ListedKeys | undefined;
}

export type LoginDecision =
  | { readonly kind: 'admitted'; readonly identity: Identity }
  /** A client first asks whether a key would do, and only then signs with it. */
  | { readonly kind: 'key-would-do' }
  /** The client may try one of `methods`. `notice` is for its user. */
  | { readonly kind: 'refused'; readonly methods: AuthenticationType[]; readonly notice?: Phrase }
  | { readonly kind: 'turned-away'; readonly reason: Phrase };

/** Judges one connection's attempts to log in. */
export class Login {
  private attempts = 0;
  private keyFault?: KeyFault;

  constructor(
    private readonly policy: Policy,
    private readonly address: string,
    private readonly log: (line: string) => void,
  ) {}

  /** Throws if the server's folder cannot be read. */
  judge(context: AuthContext): LoginDecision {
    if (++this.attempts > LOGIN_ATTEMPTS) return { kind: 'turned-away', reason: TOO_MANY_ATTEMPTS };
    const listed = this.policy.listedKeys();
    const { username, method } = context;
    const typed = [username, ...(context.method === 'password' ? [context.password] : [])];
    const guest = typed.map((text) => guestWithCode(this.policy.folder, text)).find((one) => one);
    const login = guest || holdsGuestCode(username) ? undefined : username;

    if (guest && !listed) {
      // The code is all that a returning guest needs, whatever keys their client also holds.
      if (context.method === 'publickey' && !context.signature) return { kind: 'key-would-do' };
      return this.admit(guest);
    }
    if (context.method === 'publickey') return this.judgeKey(context, listed, login);
    // `none` is refused too, or OpenSSH would never offer its keys. Any password will do for a
    // guest, since some libraries know no other way to come without a key.
    if (listed || (method !== 'keyboard-interactive' && method !== 'password'))
      return refusal(listed);
    const guestCode = newGuestCode(randomInt);
    return this.admit({
      owner: idOf('guest', guestCode),
      guestCode,
      login,
      keyFault: this.keyFault,
      isNewGuest: true,
      codeWasUnknown: login === undefined,
    });
  }

  private judgeKey(
    { key: { data }, blob, signature, hashAlgo }: PublicKeyAuthContext,
    listed: ListedKeys | undefined,
    login: string | undefined,
  ): LoginDecision {
    const { folder } = this.policy;
    const [id, key] = [idOf('key', data), parsePublicKey(data)];
    const adminLine = this.policy.adminKeys()?.get(id);
    const lines = [adminLine, listed?.get(id)].filter((line) => line !== undefined);
    const refusals = lines.map((line) => line.refusal(this.address, new Date()));
    const admitting = lines.filter((_, index) => !refusals[index]);
    const refuse = (cause: string, notice?: Phrase): LoginDecision => {
      this.log(`refused: ${cause}: ${fingerprintOf(data)}`);
      return refusal(listed, notice);
    };
    if (!key) {
      this.keyFault ??= 'unsupported';
      return refuse('a kind of key that is not supported', UNSUPPORTED);
    }
    if (listed && lines.length === 0) return refuse('a key that is not listed');
    // Refused on an open server too, or a barred admin key would still reach the admin's files.
    if (refusals[0] && admitting.length === 0) {
      this.keyFault = 'barred';
      return refuse(refusals[0].en.slice(0, -1), refusals[0]);
    }
    // Set in advance: a client that cannot sign tries its next method without telling us.
    this.keyFault = 'unsigned';
    if (!signature || !blob) return { kind: 'key-would-do' };
    if (!isSignedBy(key, { blob, signature, hashAlgo }))
      return refuse('a wrong signature', WRONG_SIGNATURE);

    this.log(`key accepted: ${key.type} ${fingerprintOf(data)}`);
    const owner = ownerOfKey(folder, id, listed);
    // Linked, so that the key keeps its player if the host later changes its `name=`.
    if (owner !== folder.links.ownerOf(id)) folder.links.link(id, owner);
    const fixedName = listed?.get(id)?.name ?? fixedNameOf(folder, owner, listed);
    const isNewKey = fixedName === undefined && !folder.players.knows(owner);
    const isAdmin = admitting.some((line) => line === adminLine);
    const mayNotHaveTerminal = admitting.some((line) => !line.allowsTerminal);
    const whyNotAdmin =
      this.policy.adminKeys() && !isAdmin
        ? notAnAdminKey(data, adminLine && refusals[0])
        : undefined;
    return this.admit({
      owner,
      key: id,
      login,
      isNewKey,
      fixedName,
      isAdmin,
      whyNotAdmin,
      mayNotHaveTerminal,
    });
  }

  private admit(identity: Identity): LoginDecision {
    if (!identity.isAdmin && this.policy.folder.players.isBanned(identity.owner)) {
      this.log(`refused: banned: ${identity.owner}`);
      return { kind: 'turned-away', reason: BANNED };
    }
    return { kind: 'admitted', identity: { ...identity, address: networkOf(this.address) } };
  }
}

/** The known guest whose code `text` is. Throws if the server's folder cannot be read. */
export function guestWithCode({ players }: ServerFolder, text: unknown): Identity | undefined {
  // For a request to change the password, ssh2 gives an object.
  const guestCode = typeof text === 'string' ? asGuestCode(text) : undefined;
  if (!guestCode) return undefined;
  const owner = idOf('guest', guestCode);
  return players.knows(owner) ? { owner, guestCode } : undefined;
}

/** A client offers its keys one by one, and stops at the first that lets it in as anybody. */
function notAnAdminKey(key: Buffer, refusal: Phrase | undefined): Phrase {
  const fingerprint = fingerprintOf(key);
  if (refusal) return phrase`--admin-keys, ${fingerprint}: ${refusal}`;
  return both(
    `You came in with the key ${fingerprint}, which is not an admin's. If you have one that is, your SSH client or agent offered this one first. To choose: ssh -o IdentitiesOnly=yes -i KEY`,
    `Has entrado con la clave ${fingerprint}, que no es de un administrador. Si tienes una que sí lo es, tu cliente o agente de SSH ofreció antes esta. Para elegir: ssh -o IdentitiesOnly=yes -i CLAVE`,
  );
}

/** On an open server the player gets in as a guest, and is told of their key then. */
function refusal(listed: ListedKeys | undefined, notice?: Phrase): LoginDecision {
  if (listed) return { kind: 'refused', methods: ['publickey'], notice };
  return { kind: 'refused', methods: ['publickey', 'keyboard-interactive', 'password'] };
}
