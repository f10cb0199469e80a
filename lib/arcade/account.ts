import type { Clock } from '../core/clock';
import { both, phrase, type Phrase } from '../text/phrase';
import type { ServerFolder } from '../repository/server/server-folder';
import { guestCodeNote } from './guest-code';
import type { Identity } from './identity';
import { nameOnArrival, takeName, type Objection } from './names';

const UNKNOWN_CODE = both(
  'That code is unknown or has expired: you are a new guest.',
  'Ese código no existe o ha caducado: entras con uno nuevo.',
);

/** What an account needs of the arcade. */
export interface AccountHost {
  readonly folder: ServerFolder;
  readonly clock: Clock;
  /** Tells the lobby that something in it has changed. */
  announce(): void;
}

/** Who a connected player is on this server: their name, and their ways of coming back. */
export class Account {
  name = '';

  constructor(
    private readonly host: AccountHost,
    private readonly identity: Identity,
  ) {}

  /** For the front menus. */
  get greeting(): Phrase {
    const { guestCode } = this.identity;
    if (guestCode) return phrase`${this.name} · ${guestCodeNote(guestCode)}`;
    return both(`Welcome, ${this.name}.`, `Hola, ${this.name}.`);
  }

  /** Settles the player's name, and gives what they should be told. */
  arrive(chosenName: string | undefined, seesMenu: boolean): Phrase[] {
    const { identity } = this;
    const { name, note } = nameOnArrival(this.host.folder.names, identity, chosenName);
    this.name = name;
    const code = identity.guestCode && !seesMenu ? guestCodeNote(identity.guestCode) : undefined;
    return [code, identity.codeWasUnknown ? UNKNOWN_CODE : note].flatMap((one) => one ?? []);
  }

  rename(name: string): Objection | undefined {
    const objection = takeName(this.host.folder.names, this.identity, name);
    if (objection) return objection;
    this.name = name;
    this.host.announce();
    return undefined;
  }
}
