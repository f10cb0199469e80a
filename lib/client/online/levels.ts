import type { Level } from '../../hub/rooms/plan';
import { describeFile, orIfUnreadable } from '../../repository/disk/files';
import { isAtStake, noteSecretsShown } from '../../session/fair-play';
import { boardsIn } from '../../session/save-summary';
import type { Phrase } from '../../text/phrase';
import type { ClientContext } from '../context';
import { afterReading } from '../kit/waiting';

type Needs = Pick<ClientContext, 'storage' | 'catalog'>;

/** A player's unfinished saves and own levels, then the examples. Call it once the form is on top. */
export function readLevels(
  context: Needs & Pick<ClientContext, 'screens' | 'tasks' | 'member'>,
  then: (levels: Level[]) => void,
): void {
  const { storage, catalog, member } = context;
  const { saves, levels } = storage;
  const drawn = catalog.games.flatMap(({ keyword }) =>
    orIfUnreadable([], () =>
      levels.own(keyword.en).flatMap(({ paths }) => describeFile(paths.file) ?? []),
    ),
  );
  // Pupils get only the examples, since a file of their own could show any text to the others.
  const isBarred = member?.hub.isClassesOnly && !member.isAdmin;
  const files = [
    ...(isBarred ? [] : [...saves.files('saved'), ...drawn]),
    ...saves.files('example'),
  ];
  afterReading(context, boardsIn, [files, context.catalog], then);
}

/** Whether playing it in a room would let the player rehearse a game that can still rank. */
export function spoilsOwnGame({ storage }: Needs, { save }: Level): boolean {
  return isAtStake(storage, save);
}

/** Makes the player's own copy practice, if need be. Gives the reason if that cannot be done. */
export function releaseLevel(context: Needs, level: Level): Phrase | undefined {
  if (!spoilsOwnGame(context, level)) return undefined;
  const noted = noteSecretsShown(context.storage, level.save);
  return noted.ok ? undefined : noted.error;
}
