import { orIfUnreadable } from '../repository/disk/files';
import { NAMES_A_PLAYER, type NameRegister } from '../repository/server/name-register';
import type { ServerFolder } from '../repository/server/server-folder';
import { cleanName, isName } from '../text/names';
import { both, type Phrase } from '../text/phrase';
import { looksLikePupilCode } from './classes/pupil-code';
import { asGuestCode, holdsGuestCode } from './guest-code';
import type { Identity } from './identity';

export const NAME_IS_FIXED = both(
  'The host has set your name, so it cannot be changed here.',
  'El anfitrión ha fijado tu nombre, así que no se puede cambiar aquí.',
);

/** Why a valid name is refused, and a free one to offer instead. */
export interface Objection {
  readonly reason: Phrase;
  readonly instead?: string;
}

/**
 * The name that a player arrives under, and a note if it is not what they would expect. The login
 * name counts only for someone who has had no name here.
 */
export function nameOnArrival(
  names: NameRegister,
  { owner, login, fixedName, isPupil }: Identity,
  chosen: string | undefined,
): { name: string; note?: Phrase } {
  if (fixedName !== undefined) {
    // Another pupil may have taken it since they logged in.
    const name = isPupil ? names.offer(fixedName, owner) : fixedName;
    names.give(name, owner);
    return { name };
  }
  const latest = orIfUnreadable(undefined, () => names.lastUsedBy(owner));
  const usual = latest ?? chosen;
  const wanted = usual ?? cleanName(login ?? '') ?? 'Anon';
  const offered = names.offer(wanted, owner);
  const name = names.claim(offered, owner) ? offered : (latest ?? offered);
  if (name !== wanted) {
    return {
      name,
      note: both(`${wanted} is taken: you are ${name}.`, `${wanted} ya está en uso: eres ${name}.`),
    };
  }
  if (login === undefined || isName(login) || usual !== undefined) return { name };
  const note = both(
    `Your login is no valid name: you are ${name}.`,
    `Tu usuario no sirve como nombre: eres ${name}.`,
  );
  return { name, note };
}

/** The name of a known guest, if someone who has just become a new guest logged in under it. */
export function guestNameAskedFor(
  { names, players }: ServerFolder,
  { owner, login, isNewGuest }: Identity,
): string | undefined {
  const name = cleanName(login ?? '');
  if (!isNewGuest || name === undefined) return undefined;
  return orIfUnreadable(undefined, () => {
    const holder = names.ownerOf(name);
    const isGuests = holder?.startsWith('guest-') && players.knows(holder);
    return isGuests && !players.knows(owner) ? name : undefined;
  });
}

/** Takes the name, unless there is an objection to it. */
export function takeName(
  names: NameRegister,
  { owner, guestCode, fixedName }: Identity,
  name: string,
): Objection | undefined {
  if (fixedName !== undefined && name !== fixedName) return { reason: NAME_IS_FIXED };
  if (holdsGuestCode(name) || looksLikePupilCode(name) || asGuestCode(name) === (guestCode ?? '')) {
    const reason = both(
      'That looks like a guest code, which is a secret. Everyone sees your name.',
      'Eso parece un código de invitado, que es secreto. Tu nombre lo ve todo el mundo.',
    );
    return { reason };
  }
  const instead = names.offer(name, owner);
  if (instead !== name) {
    const reason = both(
      'That name belongs to someone else. This one is free.',
      'Ese nombre es de otra persona. Este está libre.',
    );
    return { reason, instead };
  }
  if (!names.claim(name, owner)) {
    const reason = both(
      `You already have ${NAMES_A_PLAYER} names here. Use one of them.`,
      `Ya tienes ${NAMES_A_PLAYER} nombres aquí. Usa uno de ellos.`,
    );
    return { reason };
  }
  return undefined;
}
