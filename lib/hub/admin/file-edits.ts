import { nextTurn } from '../../core/clock';
import { batchesOf } from '../../core/lists';
import type { Result } from '../../core/result';
import { runJob } from '../../core/workers';
import { attempt, type Written } from '../../repository/disk/write';
import { isOneOf, type IsTheirs } from '../../repository/name-search';
import type { TableEdit } from '../../repository/scores/edit-table';
import { replayBundles, replaysNaming } from '../../repository/scores/table-files';
import { editSave, savesNaming } from '../../repository/server/edit-saves';
import { withLines, withValue, type LineEdits } from '../../repository/syntax/edit-sheet';
import { parseSheet, type KeyLine } from '../../repository/syntax/sheet';
import { fold } from '../../text/keywords';
import { both, type Phrase } from '../../text/phrase';
import type { Hub } from '../hub';

// Changes a name in saves, replays and tables. No move depends on a name, so games stay verified.

const PLAYERS_A_JOB = 500;

const SEARCHING = both('Searching replays', 'Buscando en las repeticiones');

/** Told how far each step of a change to the server's files has come. */
export type Progress = (step: Phrase, done: number, total: number) => void;

const NAME_KEY = /^(player\d*|jugador\d*|author|autor)$/;

function nameLinesIn(text: string): KeyLine[] {
  return parseSheet(text).entries.filter(({ key }) => NAME_KEY.test(fold(key)));
}

/** Replaces their names with `to` in a save or in settings. With no `to`, those lines are deleted. */
export function withNameChanged(text: string, isTheirs: IsTheirs, to?: string): string {
  const edits: LineEdits = new Map();
  for (const { line } of nameLinesIn(text).filter((entry) => isTheirs(entry.text)))
    edits.set(line, (old) => (to === undefined ? [] : [withValue(old, to)]));
  return withLines(text, edits);
}

/**
 * In every game that is open or stored, and in every replay. With no `to` the name is taken out,
 * and a replay that was theirs alone goes. Gives whether anything had the name.
 */
export async function changeNameInGames(
  hub: Hub,
  theirNames: readonly string[],
  to?: string,
  progress?: Progress,
): Promise<Result<boolean, Phrase>> {
  const { players, scores, failures, matches, workers } = hub.folder;
  const isTheirs = isOneOf(theirNames);
  let wasFound = false;
  const change = (text: string): string => {
    const changed = withNameChanged(text, isTheirs, to);
    wasFound ||= changed !== text;
    return changed;
  };
  const changeSaves = async (folders: string[]): Promise<void> => {
    for (const path of await runJob(workers, savesNaming, folders, theirNames))
      await editSave(path, change);
  };
  const changeInPlay = async (): Promise<void> => {
    const playing = [...hub.members].flatMap((member) => member.playing ?? []);
    for (const { session } of [...playing, ...hub.matches.values()])
      session.match.rename(isTheirs, to);
    await changeSaves([matches, ...[...hub.members].map(({ owner }) => players.folderOf(owner))]);
  };
  const changeReplay = async (id: string): Promise<void> => {
    await nextTurn();
    const text = scores.replays.readOrThrow(id) ?? '';
    const changed = change(text);
    if (changed === text) return;
    const hasPlayer = (save: string): boolean =>
      nameLinesIn(save).some(({ key }) => !/^aut/.test(fold(key)));
    if (hasPlayer(text) && !hasPlayer(changed)) await scores.replays.remove(id);
    else await scores.replays.write(id, changed);
  };
  const changeAll = async (): Promise<boolean> => {
    await changeInPlay();
    for (const owners of batchesOf(await players.list(), PLAYERS_A_JOB))
      await changeSaves(owners.map((owner) => players.folderOf(owner)));
    // Again, for a game that was opened before its file was reached.
    await changeInPlay();
    await scores.afterSubmissions();
    // A name that is being erased may be in a replay whose row the host has changed by hand.
    const narrowTo = to === undefined ? undefined : theirNames;
    const bundles = await runJob(workers, replayBundles, scores.place, narrowTo);
    for (const [done, bundle] of bundles.entries()) {
      const ids = await runJob(workers, replaysNaming, scores.place, bundle, theirNames);
      for (const [index, id] of ids.entries()) {
        await changeReplay(id);
        progress?.(SEARCHING, done + index / ids.length, bundles.length);
      }
      progress?.(SEARCHING, done + 1, bundles.length);
    }
    return wasFound;
  };
  return failures.watch(attempt('players', changeAll));
}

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
