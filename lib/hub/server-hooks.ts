import { orIfUnreadable } from '../repository/disk/files';
import type { ServerHooks } from '../session/session';
import type { Member } from './member';

/** What a server adds to the games of one of its players. */
export function serverHooks({ hub, owner }: Member): ServerHooks {
  return {
    uptime: hub.uptime,
    ownNames: () => orIfUnreadable([], () => hub.folder.names.ownedBy(owner)),
    onRanked({ score, places }) {
      const where = places.map(({ table, place }) => `rank ${place} in ${table.fileName}`);
      hub.log(`score: ${owner} ${score}, ${where.join(', ')}`);
    },
  };
}
