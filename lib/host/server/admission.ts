import { randomInt } from 'node:crypto';
import { BANNED } from '../../hub/admin/players';
import { clearFixedName } from '../../hub/admin/rename';
import { NO_NEW_PLAYERS } from '../../hub/admin/teachers';
import { shortNameIn } from '../../hub/classes/classes';
import { asGuestCode, newGuestCode } from '../../hub/guest-code';
import type { Hub } from '../../hub/hub';
import { fixedNameOf, type Identity } from '../../hub/identity';
import type { IsInUse } from '../../repository/server/guests';
import { idOf } from '../../repository/server/player-register';
import type { Owner, ServerFolder } from '../../repository/server/server-folder';
import { both, type Phrase } from '../../text/phrase';
import type { ListedKeys } from '../ssh/key-list';

// Who may come in, by SSH or by browser. The look-ups throw if the server's folder cannot be read.

export const CANNOT_LOOK_UP = both(
  'The server cannot read its list of players',
  'El servidor no puede leer los datos de sus jugadores',
);
const DRAINING = both(
  'The server is about to stop, and admits nobody new. Try again later.',
  'El servidor está a punto de detenerse y no admite a nadie más. Inténtalo más tarde.',
);
const NO_LONGER_A_PUPIL = both('You are no longer in this class.', 'Ya no estás en esta clase.');

export interface Policy {
  readonly folder: ServerFolder;
  readonly hub: Pick<Hub, 'classes' | 'teachers' | 'codes' | 'isClassesOnly'>;
  /** Both are asked at each login, so that a key can be added or withdrawn while the server runs. */
  readonly listedKeys: () => ListedKeys | undefined;
  readonly adminKeys: () => ListedKeys | undefined;
}

/** The keys that may come in. Undefined on an open server, which admits guests too. */
export function rosterOf({ hub, listedKeys }: Policy): ListedKeys | undefined {
  return hub.isClassesOnly ? new Map() : listedKeys();
}

/** The pupil, teacher or guest whose code `text` is. A guest's counts only on an open server. */
export function playerWithCode(policy: Policy, text: string): Identity | undefined {
  const { hub, folder } = policy;
  const teacher = hub.teachers.ownerOfCode(text);
  // There is no list to take a teacher's code from, so a ban must stop it.
  if (teacher) return { owner: teacher, isAdmin: !folder.players.isBanned(teacher) };
  const guest = guestWithCode(folder, text);
  return pupilWithCode(policy, text) ?? (guest && !rosterOf(policy) ? guest : undefined);
}

/** The pupil whose code `text` is. They play under their short name, numbered if it is taken. */
export function pupilWithCode(
  { hub, folder: { names } }: Pick<Policy, 'hub' | 'folder'>,
  text: string,
): Identity | undefined {
  const enrolment = hub.classes.pupilWithCode(text);
  if (!enrolment) return undefined;
  const { owner, group, pupil } = enrolment;
  const fixedName = names.ownedBy(owner).at(-1) ?? names.offer(shortNameIn(group, pupil), owner);
  return { owner, fixedName, isPupil: true };
}

/** The known guest whose code `text` is. */
export function guestWithCode({ players }: ServerFolder, text: string): Identity | undefined {
  const guestCode = asGuestCode(text);
  if (!guestCode) return undefined;
  const owner = idOf('guest', guestCode);
  return players.knows(owner) ? { owner, guestCode } : undefined;
}

export function newGuest(login: string | undefined): Identity {
  const guestCode = newGuestCode(randomInt);
  return { owner: idOf('guest', guestCode), guestCode, login, isNewGuest: true };
}

/** What the host's lists say of one key, when it comes from `address`. */
export class KeyTerms {
  readonly isListed: boolean;
  /** Set if it is listed, and no line admits it. */
  readonly refusal?: Phrase;
  readonly adminRefusal?: Phrase;
  private readonly isAdmin: boolean;
  private readonly mayNotHaveTerminal: boolean;

  constructor(
    private readonly policy: Policy,
    private readonly key: string,
    address: string,
  ) {
    const adminLine = policy.adminKeys()?.get(key);
    const lines = [adminLine, rosterOf(policy)?.get(key)].filter((line) => line !== undefined);
    const refusals = lines.map((line) => line.refusal(address, new Date()));
    const admitting = lines.filter((_, index) => !refusals[index]);
    this.isListed = lines.length > 0;
    this.refusal = admitting.length === 0 ? refusals[0] : undefined;
    this.adminRefusal = adminLine && refusals[0];
    this.isAdmin = admitting.some((line) => line === adminLine);
    this.mayNotHaveTerminal = admitting.some((line) => !line.allowsTerminal);
  }

  identityOf(owner: Owner): Identity {
    const { policy, key, isAdmin, mayNotHaveTerminal } = this;
    const roster = rosterOf(policy);
    const fixedName = roster?.get(key)?.name ?? fixedNameOf(policy.folder, owner, roster);
    return { owner, key, fixedName, isAdmin, mayNotHaveTerminal };
  }
}

export function isBanned({ players }: ServerFolder, { owner, isAdmin }: Identity): boolean {
  return !isAdmin && players.isBanned(owner);
}

/** Gives a player who has logged in a folder and their name, or else the reason for refusing them. */
export async function enter(
  hub: Hub,
  identity: Identity,
  isInUse: IsInUse,
): Promise<Phrase | undefined> {
  const { owner, fixedName, isPupil } = identity;
  // Someone who dropped out of a match, a race or a contest may still come back to finish it.
  const isNew = hub.noNewGames && !hub.isInUse(owner);
  if (isNew && !(await hub.contests.hasOpenTry(owner))) return DRAINING;
  const { hasPlace, evicted } = await hub.folder.admit(owner, hub.clock.date(), isInUse);
  if (evicted) hub.log(`guest removed to make room: ${evicted}`);
  if (!hasPlace) return NO_NEW_PLAYERS;
  // A connection can outlast its login, and open further sessions.
  if (isBanned(hub.folder, identity)) return BANNED;
  if (isPupil && !hub.classes.enrolmentOf(owner)) return NO_LONGER_A_PUPIL;
  return fixedName === undefined || isPupil ? undefined : clearFixedName(hub, fixedName, owner);
}
