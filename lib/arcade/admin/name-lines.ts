import type { Result } from '../../core/result';
import { nextTurn } from '../../core/work';
import { attempt } from '../../repository/disk/write';
import { editSaves } from '../../repository/server/edit-saves';
import { withLines, withValue, type LineEdits } from '../../repository/syntax/edit-sheet';
import { parseSheet, type KeyLine } from '../../repository/syntax/sheet';
import { fold } from '../../text/keywords';
import type { Phrase } from '../../text/phrase';
import type { Arcade } from '../arcade';
import type { IsTheirs } from './rows';

// A name is also in other people's games. No move depends on it, so those games stay verified.

const NAME_KEY = /^(player\d*|jugador\d*|author|autor)$/;

function nameLinesIn(text: string): KeyLine[] {
  return parseSheet(text).entries.filter(({ key }) => NAME_KEY.test(fold(key)));
}

/** A save or settings, with `to` on each line that has one of their names. With no `to`, it goes. */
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
  arcade: Arcade,
  isTheirs: IsTheirs,
  to?: string,
): Promise<Result<boolean, Phrase>> {
  const { players, scores, failures, matches } = arcade.folder;
  let wasFound = false;
  const change = (text: string): string => {
    const changed = withNameChanged(text, isTheirs, to);
    wasFound ||= changed !== text;
    return changed;
  };
  const changeInPlay = async (): Promise<void> => {
    const playing = [...arcade.members].flatMap((member) => member.playing ?? []);
    for (const { session } of [...playing, ...arcade.matches.values()]) {
      const names = session.match.header.names.map((name) => (isTheirs(name) ? to : name));
      session.match.amend({ names });
    }
    await editSaves(matches, change);
    for (const { owner } of [...arcade.members]) await editSaves(players.folderOf(owner), change);
  };
  const changeAll = async (): Promise<boolean> => {
    await changeInPlay();
    for await (const owner of players.each()) await editSaves(players.folderOf(owner), change);
    // Again, for a game that was opened before its file was reached.
    await changeInPlay();
    await scores.afterSubmissions();
    for (const id of await scores.replays.ids()) {
      await nextTurn();
      const text = scores.replays.readOrThrow(id) ?? '';
      const changed = change(text);
      if (changed === text) continue;
      const hasPlayer = (save: string): boolean =>
        nameLinesIn(save).some(({ key }) => !/^aut/.test(fold(key)));
      if (hasPlayer(text) && !hasPlayer(changed)) await scores.replays.remove(id);
      else await scores.replays.write(id, changed);
    }
    return wasFound;
  };
  return failures.watch(attempt('players', changeAll));
}
