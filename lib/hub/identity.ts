import { isSameName } from '../repository/server/name-register';
import type { Owner, ServerFolder } from '../repository/server/server-folder';
import { both, type Phrase } from '../text/phrase';

/** Why a key that a client offered could not be used. */
export type KeyFault = 'unsupported' | 'unsigned' | 'barred';

/** Who has logged in. */
export interface Identity {
  readonly owner: Owner;
  /** For rate limits. An IPv6 address stands for its whole /64. */
  readonly address?: string;
  /** Only a suggestion for a first name. Absent when the login name was a guest's code. */
  readonly login?: string;
  /** The id of the key that they logged in with, in the form of an `Owner`. */
  readonly key?: string;
  /** A key that this server has not seen before. It may be a known player's other key. */
  readonly isNewKey?: boolean;
  /** The name that the host's list of keys gives them. */
  readonly fixedName?: string;
  readonly isAdmin?: boolean;
  /** They came with the code on their card, which is their only way in. */
  readonly isPupil?: boolean;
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

// What a player is told when they may not be who they meant to be. Each fits the message line.

const KEY_FAULTS: Readonly<Record<KeyFault, Phrase>> = {
  unsupported: both(
    'This server cannot use security keys or certificates: you are a new guest.',
    'Este servidor no admite llaves de seguridad ni certificados: eres un invitado.',
  ),
  unsigned: both(
    'Your key did not give a valid signature, so you are a new guest.',
    'Tu clave no dio una firma válida, así que entras como invitado nuevo.',
  ),
  barred: both(
    "The options on your key in the host's list keep it out: you are a new guest.",
    'Las opciones de tu clave en la lista la dejan fuera: eres un invitado nuevo.',
  ),
};

const UNKNOWN_CODE = both(
  'That code is unknown or has expired: you are a new guest.',
  'Ese código no existe o ha caducado: entras como invitado nuevo.',
);

export const OTHER_KEY = both(
  'Played here with another key? See Settings.',
  '¿Ya jugabas aquí con otra clave? Mira en Ajustes.',
);

export function whyGuest({ codeWasUnknown, keyFault }: Identity): Phrase | undefined {
  return codeWasUnknown ? UNKNOWN_CODE : keyFault && KEY_FAULTS[keyFault];
}

/** The keys that the host has listed, each with its fixed name if it has one. */
export type Roster = ReadonlyMap<string, { readonly name?: string }>;

/**
 * The player that a key logs in as. A key with a fixed name joins the player who has that name,
 * unless they are clearly two people. That lets a pupil add a second key or replace a lost one.
 */
export function ownerOfKey(folder: ServerFolder, key: string, roster: Roster | undefined): Owner {
  const { links, names, players } = folder;
  const own = links.ownerOf(key);
  const name = roster?.get(key)?.name;
  const holder = name === undefined ? undefined : names.ownerOf(name);
  if (!roster || !name || !holder || holder === own || !players.knows(holder)) return own;
  const holdersLines = [holder, ...links.keysLinkedTo(holder)].flatMap(
    (other) => roster.get(other) ?? [],
  );
  const isSamePerson =
    holdersLines.length > 0
      ? holdersLines.some((line) => line.name !== undefined && isSameName(line.name, name))
      : !players.knows(own);
  return isSamePerson ? holder : own;
}

/** The name that the host's list gives a player, through any of their keys. */
export function fixedNameOf(
  { links }: ServerFolder,
  owner: Owner,
  roster: Roster | undefined,
): string | undefined {
  if (!roster) return undefined;
  const keys = [owner, ...links.keysLinkedTo(owner)].filter((key) => links.ownerOf(key) === owner);
  return keys.map((key) => roster.get(key)?.name).find((name) => name !== undefined);
}
