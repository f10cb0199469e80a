import { fail, ok, type Result } from '../../core/result';
import { attempt } from '../../repository/disk/write';
import type { Owner, ServerFolder } from '../../repository/server/server-folder';
import { both, type Phrase } from '../../text/phrase';
import type { Hub } from '../hub';
import type { ServerControl } from './control';
import { changeNameInGames, editRows, type Progress } from './file-edits';
import { findPlayer, formerPlayersNamed, isId, unknownName } from './players';

const FORGOTTEN = both(
  'The host is erasing your player, with its games and scores.',
  'El anfitrión está borrando tu jugador, con sus partidas y puntajes.',
);

type Eraser = Pick<ServerControl, 'hub' | 'disconnect'>;

/** Gives the number of rows deleted. `typed` may be a name left only in tables, games or contests. */
export async function forget(
  control: Eraser,
  typed: string,
  progress?: Progress,
): Promise<Result<number, Phrase>> {
  const { hub } = control;
  const player = findPlayer(hub.folder, typed);
  // The player comes last, so that after a failure their name still leads to the rest.
  const owners = player
    ? [...earlierPlayersOf(hub.folder, player), player]
    : await formerPlayersNamed(hub, typed);
  return lockOutAndErase(control, owners, typed, progress);
}

/** The same for players who are known, with one pass through the tables for them all. */
export function forgetPlayers(hub: Hub, owners: readonly Owner[]): Promise<Result<number, Phrase>> {
  return lockOutAndErase({ hub, disconnect: hub.disconnect }, owners, owners[0]);
}

async function lockOutAndErase(
  control: Eraser,
  owners: readonly Owner[],
  typed: string,
  progress?: Progress,
): Promise<Result<number, Phrase>> {
  const { players } = control.hub.folder;
  for (const owner of owners) players.lockedOut.add(owner);
  try {
    const erased = await attempt('names', () => erase(control, owners, typed, progress));
    return erased.ok ? erased.value : erased;
  } finally {
    for (const owner of owners) players.lockedOut.delete(owner);
  }
}

/** The players that their keys led to before `link --force`, and that no other key leads to. */
function earlierPlayersOf({ links, players }: ServerFolder, owner: Owner): Owner[] {
  const isLeftBehind = (key: string): boolean =>
    players.knows(key) && links.keysLinkedTo(key).length === 0;
  return links.keysLinkedTo(owner).filter(isLeftBehind);
}

/** It can be run again after a failure. */
async function erase(
  control: Eraser,
  owners: readonly Owner[],
  typed: string,
  progress?: Progress,
): Promise<Result<number, Phrase>> {
  const { hub } = control;
  const { folder } = hub;
  for (const owner of owners) await control.disconnect(owner, FORGOTTEN);
  const names = [...(isId(typed) ? [] : [typed]), ...(await folder.names.everUsedBy(...owners))];
  const forgotten = await hub.onForget(...owners);
  if (!forgotten.ok) return forgotten;
  const inGames = await changeNameInGames(hub, names, undefined, progress);
  if (!inGames.ok) return inGames;
  const rows = await folder.scores.rowsOf(names);
  if (!rows.ok) return rows;
  const removed = await editRows(hub, { names, inNotes: '…' }, progress);
  if (!removed.ok) return removed;

  const isKnown = owners.length > 0 || rows.value.length > 0 || inGames.value;
  // A name can have a file and no player, as when the host has forbidden it.
  const holder = isId(typed) ? undefined : folder.names.ownerOf(typed);
  if (!isKnown && holder === undefined) return fail(unknownName(typed));
  const freed = holder && !owners.includes(holder) ? folder.names.free(typed) : undefined;
  if (freed?.ok === false) return freed;
  for (const owner of owners) {
    const gone = folder.removePlayer(owner, names);
    if (!gone.ok) return gone;
    const left = await hub.classes.forget(owner);
    if (!left.ok) return left;
  }
  return ok(rows.value.length);
}
