import { join } from 'node:path';
import { orIfUnreadable, pathForName } from '../repository/disk/files';
import { openStorage, type Folders, type Storage } from '../repository/storage';
import { nameKey } from '../text/names';
import { both } from '../text/phrase';
import type { Flag } from './command';
import { NAME } from './game-flags';

export const PROFILE: Flag<string> = {
  ...NAME,
  name: 'profile',
  help: both(
    'Play under this name, with saves and settings of its own.',
    'Juega con este nombre, con partidas y ajustes propios.',
  ),
};

/**
 * A profile is one of several people who use one account. They share its score tables. The name
 * of its folder has no dot or slash, so it stays inside profiles/.
 */
export function openProfile(
  account: Folders,
  playerName: string | undefined,
  tableFiles: readonly string[],
): { folders: Folders; storage: Storage } {
  const profiles = join(account.saves, 'profiles');
  const key = playerName && nameKey(playerName).replaceAll('/', '');
  const saves = key && orIfUnreadable(join(profiles, key), () => pathForName(profiles, key));
  const folders = { ...account, saves: saves ?? account.saves };
  return { folders, storage: { ...openStorage(folders, tableFiles), playerName } };
}
