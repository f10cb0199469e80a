import { isSameName } from '../repository/server/name-register';
import type { Owner, ServerFolder } from '../repository/server/server-folder';

/** The keys that the host has listed, each with its fixed name if it has one. */
export type Roster = ReadonlyMap<string, { readonly name?: string }>;

/**
 * Whom a key leads to. A key with a fixed name joins the player who has that name, as a pupil's
 * second key or the replacement of a lost one should, unless they are clearly two people.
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
