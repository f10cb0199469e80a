import { fail, ok, type Result } from '../../core/result';
import { BANNED } from '../../hub/admin/players';
import { looksLikePupilCode } from '../../hub/classes/pupil-code';
import { holdsGuestCode } from '../../hub/guest-code';
import type { Identity } from '../../hub/identity';
import { guestNameAskedFor } from '../../hub/names';
import { tryReading } from '../../repository/disk/files';
import { isName, NAME_RULE, tidyName } from '../../text/names';
import { both, phrase, type Phrase } from '../../text/phrase';
import { networkOf } from '../server/addresses';
import {
  CANNOT_LOOK_UP,
  isBanned,
  KeyTerms,
  newGuest,
  playerWithCode,
  rosterOf,
} from '../server/admission';
import type { ServerContext } from '../server/door';
import type { Credentials } from './messages';

const WRONG_CODE = both(
  'That code is not right, or no longer works. Check it, or ask your teacher or host.',
  'Ese código no es correcto o ya no sirve. Revísalo, o pregunta a tu docente o al anfitrión.',
);
const NEEDS_A_CODE = both('This server needs a code.', 'Este servidor pide un código.');
const NO_TERMINAL = both(
  "The host's list does not let that key play.",
  'La lista del anfitrión no permite jugar con esa clave.',
);
const NOT_A_NAME = phrase`${both('A name has', 'Un nombre tiene')} ${NAME_RULE}.`;
const guestsName = (name: string): Phrase =>
  both(
    `${name} has played here. If that is you, type your guest code, which begins with g-. If not, choose another name.`,
    `${name} ya jugó aquí. Si eres tú, escribe tu código de invitado, que empieza por g-. Si no, elige otro nombre.`,
  );

export interface Admitted {
  readonly identity: Identity;
  /** The new code of a teacher who has just used a link from `admin link`. */
  readonly teacherCode?: string;
}

/** A code in the name's box is taken for a code, so that it never becomes a public name. */
export function codeIn({ code, name = '' }: Credentials): string | undefined {
  return code ?? (holdsGuestCode(name) || looksLikePupilCode(name) ? name : undefined);
}

export function logIn(
  server: ServerContext,
  given: Credentials,
  address: string,
): Result<Admitted, Phrase> {
  const judged = tryReading((): Result<Admitted, Phrase> => {
    const admitted = judge(server, given, address);
    if (!admitted.ok) return admitted;
    const identity = { ...admitted.value.identity, address: networkOf(address) };
    return isBanned(server.hub.folder, identity)
      ? fail(BANNED)
      : ok({ ...admitted.value, identity });
  });
  return judged.ok ? judged.value : fail(phrase`${CANNOT_LOOK_UP}: ${judged.error}.`);
}

function judge(
  server: ServerContext,
  given: Credentials,
  address: string,
): Result<Admitted, Phrase> {
  const { hub, policy } = server;
  const code = codeIn(given);
  if (code !== undefined) {
    const known = playerWithCode(policy, code);
    return known ? ok({ identity: known }) : withLinkCode(server, code, address);
  }
  const name = tidyName(given.name ?? '');
  if (given.token !== undefined) {
    if (name !== '' && !isName(name)) return fail(NOT_A_NAME);
    const spent = hub.teachers.spend(given.token);
    if (!spent.ok) return spent;
    const { owner, code: teacherCode } = spent.value;
    const isAdmin = !hub.folder.players.isBanned(owner);
    return ok({ identity: { owner, isAdmin, login: name || undefined }, teacherCode });
  }
  if (rosterOf(policy)) return fail(NEEDS_A_CODE);
  if (!isName(name)) return fail(NOT_A_NAME);
  const identity = newGuest(name);
  return guestNameAskedFor(hub.folder, identity) ? fail(guestsName(name)) : ok({ identity });
}

/** The player comes in on the terms of the key that asked for the code, and no better. */
function withLinkCode(
  { hub, policy }: ServerContext,
  code: string,
  address: string,
): Result<Admitted, Phrase> {
  const { links, players } = hub.folder;
  const { owner, key } = links.askerOf(code, hub.clock.date()) ?? {};
  const terms = key === undefined ? undefined : new KeyTerms(policy, key, address);
  if (!owner || !players.knows(owner) || (rosterOf(policy) && !terms?.isListed)) {
    hub.codes.noteWrongAt(networkOf(address));
    return fail(WRONG_CODE);
  }
  const identity = terms?.identityOf(owner) ?? { owner };
  if (terms?.refusal || identity.mayNotHaveTerminal) return fail(terms?.refusal ?? NO_TERMINAL);
  links.withdrawCode(owner);
  return ok({ identity });
}
