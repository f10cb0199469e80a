import { humanSeatsIn, seatNames, type Game, type Mode } from '../games/mode';
import { readLevelLines, type LevelLines } from '../games/level-lines';
import type { ModeList } from '../games/mode-list';
import { gameField, isLevel, modeField, parseSave, type Save } from '../games/save';
import { orIfUnreadable, readTextOrThrow, type FoundFile } from '../repository/disk/files';
import { parseSheet } from '../repository/syntax/sheet';
import { SheetReader } from '../repository/syntax/sheet-reader';
import { joined, type Phrase, type Words } from '../text/phrase';
import { inert } from '../text/width';

/** What the keys at the top of a file say. */
export interface Heading extends LevelLines {
  readonly mode: Mode;
}

/** All that a list shows of a save. */
export interface SaveSummary extends Heading {
  /** Empty if nobody has been named. */
  readonly players: Words;
  /** A level's file shows its start, so it has none. */
  readonly progress?: Phrase;
}

/** Empty if the file cannot be read, so that a list shows it as having errors. */
export function textAt(path: string): string {
  return orIfUnreadable('', () => readTextOrThrow(path));
}

/** Far quicker than `parseSave`, since no board is read, checked or dealt. */
export function skim(
  text: string,
  modes: ModeList,
  usualTitle?: string,
): LevelLines & { readonly game?: Game; readonly mode?: Mode } {
  const sheet = new SheetReader(parseSheet(text));
  const game = sheet.value(gameField(modes));
  const mode = game && (sheet.value(modeField(modes, game)) ?? modes.classicOf(game));
  return { game, mode, ...readLevelLines(sheet, usualTitle) };
}

export function summarise(save: Save): SaveSummary {
  const { mode, state, title, author, par } = save;
  const progress = isLevel(save) ? undefined : mode.progress(state);
  return { mode, title, author, par, players: playersOf(save), progress };
}

/** A job. Undefined if the file has errors. */
export function summaryAt(path: string, modes: ModeList): SaveSummary | undefined {
  const { value } = parseSave(textAt(path), modes);
  return value && summarise(value);
}

function playersOf({ mode, state, names }: Save): Words {
  const seats = humanSeatsIn(mode, state);
  if (seats.every((seat) => names[seat - 1] === undefined)) return '';
  const shown = seatNames(mode, state, names);
  return joined(
    seats.map((seat) => shown[seat - 1]),
    ', ',
  );
}

/**
 * A job: the positions that a room or a contest can start from. Each keeps only its first move, to
 * show that it was played. Daily games are left out, since their boards are secret.
 */
export function boardsIn(
  files: readonly FoundFile[],
  modes: ModeList,
): { name: string; save: Save }[] {
  return files.flatMap(({ path, name }) => {
    const save = parseSave(textAt(path), modes).value;
    if (!save || save.daily !== undefined || save.mode.rules.outcome(save.state)) return [];
    return {
      name: inert(name),
      save: { ...save, moves: save.moves?.slice(0, 1), solution: undefined },
    };
  });
}
