import { orIfUnreadable } from '../repository/disk/files';
import { NAMES_A_PLAYER, type NameRegister } from '../repository/server/name-register';
import { cleanName, isName } from '../text/names';
import { both, type Phrase } from '../text/phrase';
import { asGuestCode, holdsGuestCode } from './guest-code';
import type { Identity } from './identity';

/** Why a valid name cannot be had, and one that can. */
export interface Objection {
  readonly reason: Phrase;
  readonly instead?: string;
}

/** The name that a player arrives under, and a note if it is not what they would expect. */
export function nameOnArrival(
  names: NameRegister,
  { owner, login }: Identity,
  chosen: string | undefined,
): { name: string; note?: Phrase } {
  const latest = orIfUnreadable([], () => names.ownedBy(owner)).at(-1);
  const wanted = chosen ?? (login === undefined ? latest : cleanName(login)) ?? 'Anon';
  const offered = names.offer(wanted, owner);
  const name = names.claim(offered, owner) ? offered : (latest ?? offered);
  if (offered !== wanted && name !== latest) {
    return {
      name,
      note: both(`${wanted} is taken: you are ${name}.`, `${wanted} ya existe: eres ${name}.`),
    };
  }
  if (login === undefined || isName(login) || chosen !== undefined) return { name };
  const note = both(
    `Your login is no valid name: you are ${name}.`,
    `Tu usuario no vale como nombre: eres ${name}.`,
  );
  return { name, note };
}

/** Takes the name, unless there is an objection to it. */
export function takeName(
  names: NameRegister,
  { owner, guestCode }: Identity,
  name: string,
): Objection | undefined {
  if (holdsGuestCode(name) || asGuestCode(name) === (guestCode ?? '')) {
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
