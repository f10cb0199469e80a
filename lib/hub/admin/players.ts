import type { Result } from '../../core/result';
import { namesIn } from '../../repository/disk/files';
import { isOwner } from '../../repository/server/player-register';
import type { Owner, ServerFolder } from '../../repository/server/server-folder';
import { quoted } from '../../repository/syntax/problems';
import { both, type Phrase } from '../../text/phrase';
import type { Hub } from '../hub';
import type { ServerControl } from './control';

export const BANNED = both(
  'The host has banned you from this server.',
  'El anfitrión te ha prohibido entrar en este servidor.',
);
const KICKED = both('The host has disconnected you.', 'El anfitrión te ha desconectado.');

export interface KnownPlayer {
  readonly id: Owner;
  /** Null for someone who has never opened the menus or a game. */
  readonly name: string | null;
  readonly names: readonly string[];
  readonly guest: boolean;
  readonly banned: boolean;
  readonly lastVisit: Date;
  readonly games: number;
}

export function unknownName(name: string): Phrase {
  return both(`No player is called ${quoted(name)}.`, `Ningún jugador se llama ${quoted(name)}.`);
}

/** As `ssh-keygen -l` and the log show a key. A key's id is the first half of the same hash. */
const FINGERPRINT = /^SHA256:([A-Za-z\d+/]{43})$/;

/** Whether the host typed a player's id or a key's fingerprint, and not a name. */
export function isId(typed: string): boolean {
  return isOwner(typed) || FINGERPRINT.test(typed);
}

/** Finds an owner by a name, an id or a key's fingerprint. They may have been removed since. */
export function ownerNamed(folder: ServerFolder, typed: string): Owner | undefined {
  const { names, players, links } = folder;
  const hash = FINGERPRINT.exec(typed)?.[1];
  if (hash) return links.ownerOf(`key-${Buffer.from(hash, 'base64').toString('hex', 0, 16)}`);
  if (isOwner(typed)) return players.knows(typed) ? typed : links.ownerOf(typed);
  return [names.ownerOf(typed) ?? ''].find(isOwner);
}

export function findPlayer(folder: ServerFolder, typed: string): Owner | undefined {
  const owner = ownerNamed(folder, typed);
  return owner !== undefined && folder.players.knows(owner) ? owner : undefined;
}

/** Guests who have been removed, but still hold a name or have a row in a contest. */
export async function formerPlayersNamed(hub: Hub, typed: string): Promise<Owner[]> {
  const { folder, contests } = hub;
  const owner = ownerNamed(folder, typed);
  const isLeft =
    owner && (contests.needs(owner) || (await folder.names.everUsedBy(owner)).length > 0);
  const entrants = isId(typed) ? [] : await contests.entrantsNamed(typed);
  const owners = new Set([...(isLeft ? [owner] : []), ...entrants]);
  return [...owners].filter((one) => !folder.players.knows(one));
}

/** The names that a player's rows are under, or just `typed` if it is no player's. */
export async function namesInRows(folder: ServerFolder, typed: string): Promise<string[]> {
  const owner = ownerNamed(folder, typed);
  if (owner && folder.players.knows(owner)) return folder.names.ownedBy(owner);
  return owner && isId(typed) ? folder.names.everUsedBy(owner) : [typed];
}

/** The latest visitor first. It reads every player's folder, so it is for a job. */
export function knownPlayers({ players, names, links }: ServerFolder): KnownPlayer[] {
  const known: KnownPlayer[] = [];
  for (const id of namesIn(players.path).filter(isOwner)) {
    const lastVisit = players.lastVisit(id);
    const owned = names.ownedBy(id);
    if (lastVisit === undefined) continue;
    known.push({
      id,
      name: owned.at(-1) ?? null,
      names: owned,
      guest: id.startsWith('guest-') && links.keysLinkedTo(id).length === 0,
      banned: players.isBanned(id),
      lastVisit: new Date(lastVisit),
      games: players.gamesFinished(id),
    });
  }
  return known.sort((one, other) => other.lastVisit.getTime() - one.lastVisit.getTime());
}

/** False if they were not here. */
export async function kick(control: ServerControl, owner: Owner): Promise<boolean> {
  if (!control.visits().some(({ member }) => member.owner === owner)) return false;
  await control.disconnect(owner, KICKED);
  return true;
}

export async function ban(control: ServerControl, owner: Owner): Promise<Result<void, Phrase>> {
  const banned = control.hub.folder.players.setBanned(owner, true);
  if (banned.ok) await control.disconnect(owner, BANNED);
  return banned;
}
