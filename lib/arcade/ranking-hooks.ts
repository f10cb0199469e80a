import { orIfUnreadable } from '../repository/disk/files';
import type { SessionOptions } from '../session/session';
import type { Member } from './member';

/** What a server adds to a player's own game: rows are theirs under any name, and scores are logged. */
export function rankingHooks(member: Member): Pick<SessionOptions, 'ownNames' | 'onRanked'> {
  const { arcade, owner } = member;
  return {
    ownNames: () => orIfUnreadable([], () => arcade.folder.names.ownedBy(owner)),
    onRanked({ score, places }) {
      const where = places.map(({ table, place }) => `rank ${place} in ${table.fileName}`);
      arcade.log(`score: ${member.name} ${score}, ${where.join(', ')}`);
    },
  };
}
