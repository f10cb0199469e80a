import type { Owner } from '../repository/server/server-folder';
import type { Phrase } from '../text/phrase';

/** Why a key that a client offered could not be used. */
export type KeyFault = 'unsupported' | 'unsigned' | 'barred';

/** Who has logged in. */
export interface Identity {
  readonly owner: Owner;
  /** As limits count it: an IPv6 address stands for its whole /64. */
  readonly address?: string;
  /** Only a suggestion for a first name. Absent when the login name was a guest's code. */
  readonly login?: string;
  /** The key that they came with, by the name that its own folder would have. */
  readonly key?: string;
  /** A key that this server has not seen before. It may be a known player's other key. */
  readonly isNewKey?: boolean;
  /** The name that the host's list of keys gives them. */
  readonly fixedName?: string;
  readonly isAdmin?: boolean;
  /** For someone with a key, on a server that has admins. */
  readonly whyNotAdmin?: Phrase;
  /** Their key is listed with `restrict` or `no-pty`. */
  readonly mayNotHaveTerminal?: boolean;
  readonly guestCode?: string;
  /** A guest who has not been here before, and has nothing stored. */
  readonly isNewGuest?: boolean;
  readonly codeWasUnknown?: boolean;
  /** For someone who became a guest after their key failed. */
  readonly keyFault?: KeyFault;
}
