import { BANNED } from '../../hub/admin/players';
import type { Hub } from '../../hub/hub';
import type { Identity } from '../../hub/identity';
import { clearFixedName } from '../../hub/admin/rename';
import type { Owner } from '../../repository/server/server-folder';
import { both, type Phrase } from '../../text/phrase';

const NO_NEW_PLAYERS = both(
  'This server has no room for new players.',
  'Este servidor no tiene sitio para más jugadores.',
);
const DRAINING = both(
  'The server is about to stop, and admits nobody new. Try again later.',
  'El servidor está a punto de detenerse y no admite a nadie más. Inténtalo más tarde.',
);

export interface EntryHost {
  readonly hub: Hub;
  isInUse(owner: Owner): boolean;
}

/** Gives a player who has logged in a folder and their name, or else the reason why not. */
export async function enter(host: EntryHost, identity: Identity): Promise<Phrase | undefined> {
  const { hub } = host;
  const { owner, fixedName, isAdmin } = identity;
  // Someone who dropped out of a match, a race or a contest may still come back to finish it.
  const isNew = hub.noNewGames && !hub.isInUse(owner);
  if (isNew && !(await hub.contests.hasOpenTry(owner))) return DRAINING;
  const { hasPlace, evicted } = await hub.folder.admit(owner, hub.clock.date(), (other) =>
    host.isInUse(other),
  );
  if (evicted) hub.log(`guest removed to make room: ${evicted}`);
  if (!hasPlace) return NO_NEW_PLAYERS;
  // A connection can outlast its login, and open further sessions.
  if (!isAdmin && hub.folder.players.isBanned(owner)) return BANNED;
  return fixedName === undefined ? undefined : clearFixedName(hub, fixedName, owner);
}
