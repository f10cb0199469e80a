import type { AuthContext, AuthenticationType, PublicKeyAuthContext } from 'ssh2';
import { BANNED } from '../../hub/admin/players';
import { looksLikePupilCode } from '../../hub/classes/pupil-code';
import { holdsGuestCode } from '../../hub/guest-code';
import { ownerOfKey, type Identity, type KeyFault } from '../../hub/identity';
import { idOf } from '../../repository/server/player-register';
import { both, phrase, type Phrase } from '../../text/phrase';
import {
  guestWithCode,
  isBanned,
  KeyTerms,
  newGuest,
  playerWithCode,
  rosterOf,
  type Policy,
} from '../server/admission';
import { networkOf } from '../server/addresses';
import type { ListedKeys } from './key-list';
import { fingerprintOf, isSignedBy, parsePublicKey } from './keys';
import { LOGIN_ATTEMPTS } from '../server/limits';

const TOO_MANY_ATTEMPTS = both('Too many attempts to log in.', 'Demasiados intentos de entrar.');
const UNSUPPORTED = both(
  'This server cannot use security keys or certificates.',
  'Este servidor no admite llaves de seguridad ni certificados.',
);
const WRONG_SIGNATURE = both(
  'Your key did not give a valid signature.',
  'Tu clave no dio una firma válida.',
);

const WRONG_CODE = both(
  'That code is not right. Check it against your card, or ask your teacher.',
  'Ese código no es correcto. Compáralo con tu tarjeta o pregunta a tu docente.',
);
const USE_YOUR_CARD = both(
  'This server is for classes. Connect with the code on your card: ssh CODE@HOST',
  'Este servidor es para clases. Conéctate con el código de tu tarjeta: ssh CODIGO@SERVIDOR',
);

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

  /**
   * How long to wait before judging. After many wrong codes from an address, every code from it
   * waits, or a guesser would only hang up on the slow ones.
   */
  delayFor(context: AuthContext): number {
    const { codes } = this.policy.hub;
    return typedIn(context).some(looksLikePupilCode) ? codes.delayAt(networkOf(this.address)) : 0;
  }

  /** Throws if the server's folder cannot be read. */
  judge(context: AuthContext): LoginDecision {
    if (++this.attempts > LOGIN_ATTEMPTS) return { kind: 'turned-away', reason: TOO_MANY_ATTEMPTS };
    const { hub, folder } = this.policy;
    const { username, method } = context;
    const typed = typedIn(context);
    const known = typed.map((text) => playerWithCode(this.policy, text)).find((one) => one);
    if (!known && typed.some(looksLikePupilCode) && (hub.classes.exist || hub.isClassesOnly)) {
      hub.codes.noteWrongAt(networkOf(this.address));
      return { kind: 'turned-away', reason: WRONG_CODE };
    }
    const listed = rosterOf(this.policy);
    const login =
      guestWithCode(folder, username) || holdsGuestCode(username) ? undefined : username;

    if (known) {
      // The code is all that its owner needs, whatever keys their client also holds.
      if (context.method === 'publickey' && !context.signature) return { kind: 'key-would-do' };
      return this.admit(known);
    }
    if (hub.isClassesOnly && context.method !== 'publickey') {
      // OpenSSH offers a teacher's keys after `none`, and tries this only when they have all failed.
      const isLast = method !== 'none';
      return isLast ? { kind: 'turned-away', reason: USE_YOUR_CARD } : refusal(undefined);
    }
    if (context.method === 'publickey') return this.judgeKey(context, listed, login);
    // `none` is refused too, or OpenSSH would never offer its keys. Any password will do for a
    // guest, since some libraries know no other way to come without a key.
    if (listed || (method !== 'keyboard-interactive' && method !== 'password'))
      return refusal(listed);
    const { keyFault } = this;
    return this.admit({ ...newGuest(login), keyFault, codeWasUnknown: login === undefined });
  }

  private judgeKey(
    { key: { data }, blob, signature, hashAlgo }: PublicKeyAuthContext,
    listed: ListedKeys | undefined,
    login: string | undefined,
  ): LoginDecision {
    const { folder } = this.policy;
    const [id, key] = [idOf('key', data), parsePublicKey(data)];
    const terms = new KeyTerms(this.policy, id, this.address);
    const refuse = (cause: string, notice?: Phrase): LoginDecision => {
      this.log(`refused: ${cause}: ${fingerprintOf(data)}`);
      return refusal(this.policy.hub.isClassesOnly ? undefined : listed, notice);
    };
    if (!key) {
      this.keyFault ??= 'unsupported';
      return refuse('a kind of key that is not supported', UNSUPPORTED);
    }
    if (listed && !terms.isListed) return refuse('a key that is not listed');
    // Refused on an open server too, or a barred admin key would still reach the admin's files.
    if (terms.refusal) {
      this.keyFault = 'barred';
      return refuse(terms.refusal.en.slice(0, -1), terms.refusal);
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
    const identity = terms.identityOf(owner);
    const isNewKey = identity.fixedName === undefined && !folder.players.knows(owner);
    const whyNotAdmin =
      this.policy.adminKeys() && !identity.isAdmin
        ? notAnAdminKey(data, terms.adminRefusal)
        : undefined;
    return this.admit({ ...identity, login, isNewKey, whyNotAdmin });
  }

  private admit(identity: Identity): LoginDecision {
    if (isBanned(this.policy.folder, identity)) {
      this.log(`refused: banned: ${identity.owner}`);
      return { kind: 'turned-away', reason: BANNED };
    }
    return { kind: 'admitted', identity: { ...identity, address: networkOf(this.address) } };
  }
}

/** For a request to change the password, ssh2 gives an object in place of one. */
function typedIn(context: AuthContext): string[] {
  const password: unknown = context.method === 'password' && context.password;
  return [context.username, ...(typeof password === 'string' ? [password] : [])];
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
