import { fail, ok, type Result } from '../../core/result';
import { isOwner } from '../../repository/server/player-register';
import type { Owner, ServerFolder } from '../../repository/server/server-folder';
import { quoted } from '../../repository/syntax/problems';
import { both, type Phrase } from '../../text/phrase';
import type { ServerControl } from './control';
import { eraseRows, isOneOf, rowsOf } from './rows';

export const BANNED = both(
  'The host has banned you from this server.',
  'El anfitrión te ha prohibido entrar en este servidor.',
);
const KICKED = both('The host has disconnected you.', 'El anfitrión te ha desconectado.');
const FORGOTTEN = both(
  'The host is erasing your player, with its games and scores.',
  'El anfitrión está borrando tu jugador, con sus partidas y puntajes.',
);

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

/** By any of their names, or by the name of their folder. */
export function findPlayer({ names, players }: ServerFolder, name: string): Owner | undefined {
  const owner = isOwner(name) ? name : names.ownerOf(name);
  return owner !== undefined && isOwner(owner) && players.knows(owner) ? owner : undefined;
}

/** The names that a player's rows are under, or just `name` if it is no player's. */
export function namesInRows(folder: ServerFolder, name: string): string[] {
  const owner = findPlayer(folder, name);
  return owner ? folder.names.ownedBy(owner) : [name];
}

/** The latest visitor first. */
export async function knownPlayers({
  players,
  names,
  links,
}: ServerFolder): Promise<KnownPlayer[]> {
  const known: KnownPlayer[] = [];
  for await (const id of players.each()) {
    const [lastVisit, owned] = [players.lastVisit(id), names.ownedBy(id)];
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
  const banned = control.arcade.folder.players.setBanned(owner, true);
  if (banned.ok) await control.disconnect(owner, BANNED);
  return banned;
}

/** Gives how many rows went. `name` may be one that is only in the tables. */
export async function forget(
  control: ServerControl,
  name: string,
): Promise<Result<number, Phrase>> {
  const { folder } = control.arcade;
  const owner = findPlayer(folder, name);
  if (!owner) return forgetName(control, name);
  // Banned meanwhile, so that they cannot come back and write anything.
  const wasBanned = folder.players.isBanned(owner);
  const banned = folder.players.setBanned(owner, true);
  if (!banned.ok) return banned;
  await control.disconnect(owner, FORGOTTEN);
  await control.arcade.onForget(owner);
  const erased = await erase(control, folder.names.ownedBy(owner));
  const removed = erased.ok ? folder.removePlayer(owner) : erased;
  if (removed.ok) return erased;
  folder.players.setBanned(owner, wasBanned);
  return removed;
}

/** Such as that of a guest who has expired. */
async function forgetName(control: ServerControl, name: string): Promise<Result<number, Phrase>> {
  const { names } = control.arcade.folder;
  const wasTaken = names.ownerOf(name) !== undefined;
  const erased = await erase(control, [name]);
  if (erased.ok && erased.value === 0 && !wasTaken) return fail(unknownName(name));
  const freed = erased.ok ? names.free(name) : erased;
  return freed.ok ? erased : freed;
}

async function erase(
  { arcade }: ServerControl,
  names: readonly string[],
): Promise<Result<number, Phrase>> {
  const isTheirs = isOneOf(names);
  const rows = await rowsOf(arcade, isTheirs);
  if (!rows.ok) return rows;
  const erased = await eraseRows(arcade, rows.value, isTheirs);
  return erased.ok ? ok(rows.value.length) : erased;
}
