import { fail, ok, type Result } from '../../core/result';
import { orIfUnreadable } from '../../repository/disk/files';
import { attempt, type Written } from '../../repository/disk/write';
import { both, phrase, type Phrase } from '../../text/phrase';
import { forgetPlayers } from '../admin/forget';
import { changeName } from '../admin/rename';
import type { Hub } from '../hub';
import { tidyPupilName } from './class-list-names';
import { ownerOfPupil, rollOf, shortNameIn, type Pupil, type SchoolClass } from './classes';

// What a teacher does to a class, from a command or from the menus.

const CODE_RESET = both(
  'Your teacher has given you a new code.',
  'Tu docente te dio un código nuevo.',
);
const REMOVED = both('You are no longer in this class.', 'Ya no estás en esta clase.');
const HALF_RENAMED = both(
  'The class has the new name, but the short one is not changed yet. Rename them again.',
  'La clase ya tiene el nombre nuevo, pero el corto aún no cambió. Vuelve a renombrar.',
);
const NO_SECRET = both(
  'The file class_secret is missing from the server. Restore it, or add pupils to any class, which gives everyone a new code.',
  'Falta el archivo class_secret del servidor. Restáuralo, o agrega alumnos a cualquier clase, y todos tendrán un código nuevo.',
);

export interface Card {
  readonly id: number;
  readonly name: string;
  readonly code: string;
}

export function cardsOf({ classes }: Hub, group: SchoolClass): Result<Card[], Phrase> {
  const cards = rollOf(group).map((pupil) => ({
    id: pupil.id,
    name: pupil.name,
    code: classes.codeOf(group, pupil) ?? '',
  }));
  return cards.every(({ code }) => code) ? ok(cards) : fail(NO_SECRET);
}

/** Gives the new code. Whoever is on with the old one is put out. */
export async function resetCode(
  hub: Hub,
  group: SchoolClass,
  pupil: Pupil,
): Promise<Result<string, Phrase>> {
  const changed = await hub.classes.changePupil(group, pupil, (one) => ({
    ...one,
    resets: one.resets + 1,
  }));
  const cards = changed.ok ? cardsOf(hub, changed.value) : changed;
  if (!cards.ok) return cards;
  await hub.disconnect(ownerOfPupil(group, pupil), CODE_RESET);
  const card = cards.value.find(({ id }) => id === pupil.id);
  return card ? ok(card.code) : fail(REMOVED);
}

/** Gives the name as it is stored. The short one changes with it, in every table. */
export async function renamePupil(
  hub: Hub,
  group: SchoolClass,
  pupil: Pupil,
  typed: string,
): Promise<Result<string, Phrase>> {
  const name = tidyPupilName(typed);
  if (!name.ok) return name;
  const changed = await hub.classes.changePupil(group, pupil, (one) => ({
    ...one,
    name: name.value,
    listedAs: one.listedAs ?? one.name,
  }));
  if (!changed.ok) return changed;
  const { names } = hub.folder;
  const owner = ownerOfPupil(group, pupil);
  const followed = await attempt('names', async () => {
    const from = names.lastUsedBy(owner);
    const to = names.offer(shortNameIn(changed.value, { ...pupil, name: name.value }), owner);
    return from === undefined || from === to ? ok(0) : changeName(hub, from, to, owner);
  });
  const renamed = followed.ok ? followed.value : followed;
  return renamed.ok ? name : fail(phrase`${renamed.error} ${HALF_RENAMED}`);
}

/** Their marks are kept, and come back if a later list has them. Someone who never came leaves no trace. */
export async function removePupil(hub: Hub, group: SchoolClass, pupil: Pupil): Promise<Written> {
  const owner = ownerOfPupil(group, pupil);
  const hasCome = orIfUnreadable(true, () => hub.folder.players.knows(owner));
  const changed = await hub.classes.changePupil(group, pupil, (one) =>
    hasCome ? { ...one, isRemoved: true } : undefined,
  );
  if (!changed.ok) return changed;
  await hub.disconnect(owner, REMOVED);
  return ok(undefined);
}

/** Erases its tasks, and its pupils with all that is theirs. It can be run again after a failure. */
export async function deleteClass(hub: Hub, given: SchoolClass): Promise<Written> {
  const { classes, contests, folder } = hub;
  // First the codes stop working, so that nobody comes in and writes more.
  const closed = await classes.change(given, (now) => ({
    ...now,
    pupils: now.pupils.map((pupil) => ({ ...pupil, isRemoved: true })),
  }));
  if (!closed.ok) return closed;
  const group = closed.value;
  const owners = group.pupils.map((pupil) => ownerOfPupil(group, pupil));
  await Promise.all(owners.map((owner) => hub.disconnect(owner, REMOVED)));
  for (const code of group.tasks) {
    const task = await contests.find(code);
    // A deleted task's code may since have gone to another contest. One that cannot be read is taken for ours.
    if (task ? task.classId !== group.id : !contests.has(code)) continue;
    const deleted = await contests.erase(code, { owner: group.teacher });
    if (!deleted.ok) return deleted;
  }
  const known = owners.filter((owner) => orIfUnreadable(true, () => folder.players.knows(owner)));
  const forgotten = known.length > 0 ? await forgetPlayers(hub, known) : undefined;
  if (forgotten?.ok === false) return forgotten;
  hub.log(`class ${group.id} deleted`);
  return classes.remove(group);
}
