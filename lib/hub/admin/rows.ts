import type { Written } from '../../repository/disk/write';
import type { TableEdit } from '../../repository/scores/edit-table';
import { both } from '../../text/phrase';
import type { Hub } from '../hub';
import type { Progress } from './name-lines';

const CHANGING = both('Changing tables', 'Cambiando las tablas');

/** The host's change to the tables, and with `inNotes` to contests' titles. It can be run again after a failure. */
export async function editRows(
  { folder, contests }: Hub,
  edit: TableEdit,
  progress?: Progress,
): Promise<Written> {
  const tell = (done: number, total: number): void => progress?.(CHANGING, done, total);
  const edited = await folder.failures.watch(folder.scores.editTables(edit, tell));
  const { names, inNotes } = edit;
  return edited.ok && inNotes !== undefined ? contests.replaceNames(names, inNotes) : edited;
}
