import { orIfUnreadable } from '../../repository/disk/files';
import { PlayerRecord } from '../../session/record/player-record';
import type { ClientContext } from '../context';

/** Touches nothing on the disk. */
export function openRecord({
  storage,
  catalog,
  tasks,
  settings,
  member,
}: Pick<ClientContext, 'storage' | 'catalog' | 'tasks' | 'settings' | 'member'>): PlayerRecord {
  const names = (): readonly string[] => {
    if (member) return orIfUnreadable([], () => member.hub.folder.names.ownedBy(member.owner));
    const name = storage.playerName ?? settings.values.player;
    return name === undefined ? [] : [name];
  };
  return new PlayerRecord({
    storage,
    modes: catalog,
    tasks,
    names,
    language: () => settings.language,
  });
}
