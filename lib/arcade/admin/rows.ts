import type { Written } from '../../repository/disk/write';
import type { TableEdit } from '../../repository/scores/edit-table';
import type { Arcade } from '../arcade';

/** The host's change to the tables, and with `inNotes` to contests' titles. It can be run again after a failure. */
export async function editRows({ folder, contests }: Arcade, edit: TableEdit): Promise<Written> {
  const edited = await folder.failures.watch(folder.scores.editTables(edit));
  const { names, inNotes } = edit;
  return edited.ok && inNotes !== undefined ? contests.replaceNames(names, inNotes) : edited;
}
