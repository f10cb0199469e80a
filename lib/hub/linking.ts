import { fail, ok, type Result } from '../core/result';
import { LINK_LIMITS } from '../repository/server/key-links';
import { isSameName } from '../repository/server/name-register';
import type { Owner, ServerFolder } from '../repository/server/server-folder';
import { both, type Phrase } from '../text/phrase';
import type { Hub } from './hub';
import type { Identity } from './identity';
import { ROOM_LIMITS } from './rooms/limits';

const NO_KEY = both(
  'You came without a key, so there is none to link. Make one with ssh-keygen, and do not use your guest code as the login name.',
  'Entraste sin clave, así que no hay ninguna que vincular. Crea una con ssh-keygen y no uses tu código de invitado como usuario.',
);
const UNKNOWN_CODE = both(
  `That link code is unknown, used or over ${LINK_LIMITS.minutes} minutes old. Get another in Settings.`,
  `Ese código no existe, ya se usó o tiene más de ${LINK_LIMITS.minutes} minutos. Pide otro en Ajustes.`,
);
const TOO_MANY_KEYS = both(
  `A player may link at most ${LINK_LIMITS.keysAPlayer} keys.`,
  `Un jugador puede vincular como máximo ${LINK_LIMITS.keysAPlayer} claves.`,
);
const STILL_HERE = both(
  `This key is in use in another terminal, an open match or a room. Leave that first. A room holds your place for ${ROOM_LIMITS.heldMinutes} minutes after you disconnect.`,
  `Esta clave está en uso en otra terminal, una partida abierta o una sala. Sal de ella primero. Una sala guarda tu sitio ${ROOM_LIMITS.heldMinutes} minutos tras desconectarte.`,
);
const onRoster = (name: string): Phrase =>
  both(
    `The host has listed this key as ${name}, so it cannot lead to another player.`,
    `El anfitrión registró esta clave como ${name}: no puede llevar a otro jugador.`,
  );
const hasGames = (name: string): Phrase =>
  both(
    `This key already has games as ${name}, which it would no longer reach. To link it anyway, add --force.`,
    `Esta clave ya tiene partidas como ${name} y dejaría de tener acceso a ellas. Para vincularla de todos modos, agrega --force.`,
  );

/** What to do with a link code. */
export function linkSteps(
  code: string,
  url?: string,
): [how: Phrase, command: Phrase, warning: Phrase] {
  const { minutes } = LINK_LIMITS;
  return [
    url
      ? both(
          `Within ${minutes} minutes, type ${code} at ${url} or run this with the other key:`,
          `Antes de ${minutes} minutos, escribe ${code} en ${url} o ejecuta esto con la otra clave:`,
        )
      : both(
          `Within ${minutes} minutes, run this with the other key:`,
          `Antes de ${minutes} minutos, ejecuta esto con la otra clave:`,
        ),
    both(`ssh HOST link ${code}`, `ssh SERVIDOR link ${code}`),
    both(
      'Show it to nobody: whoever uses it can play as you.',
      'No se lo muestres a nadie: quien lo use podrá jugar en tu lugar.',
    ),
  ];
}

export function nameOf({ names }: ServerFolder, owner: Owner): string {
  return names.lastUsedBy(owner) ?? 'Anon';
}

/**
 * Makes the caller's key lead to the player who was given `code`, and gives that player's name.
 * The key's own player is removed if it has played nothing, and otherwise stays on disk.
 */
export function linkKey(
  hub: Hub,
  { key, owner: own, fixedName }: Identity,
  code: string,
  { force }: { force: boolean },
): Result<string, Phrase> {
  const { folder } = hub;
  const { links, players } = folder;
  if (key === undefined) return fail(NO_KEY);
  const owner = links.askerOf(code, hub.clock.date())?.owner;
  if (owner === undefined || !players.knows(owner) || players.isBanned(owner))
    return fail(UNKNOWN_CODE);
  const name = nameOf(folder, owner);
  if (owner === own) return ok(name);
  if (fixedName !== undefined && !isSameName(fixedName, name)) return fail(onRoster(fixedName));
  if (links.keysLinkedTo(owner).length >= LINK_LIMITS.keysAPlayer) return fail(TOO_MANY_KEYS);
  if (hub.isInUse(own)) return fail(STILL_HERE);
  const hasPlayed = players.hasPlayed(own) || hub.contests.needs(own);
  if (hasPlayed && !force) return fail(hasGames(nameOf(folder, own)));

  const merged = players.knows(own) ? players.copyTries(own, owner) : undefined;
  if (merged?.ok === false) return merged;
  const linked = links.link(key, owner);
  if (!linked.ok) return linked;
  links.withdrawCode(owner);
  hub.log(`linked: ${key} to ${owner}`);
  const isUnreachable = own === key && players.knows(own) && links.keysLinkedTo(own).length === 0;
  if (isUnreachable && !hasPlayed) hub.tasks.await(folder.discardEmpty(own));
  return ok(name);
}
