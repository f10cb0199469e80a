import { rankedSeatIn, fullTitleOf, type Mode } from '../../games/mode';
import { readLevelLines } from '../../games/level-lines';
import { FULL_MARK } from '../../games/marking';
import { ModeList } from '../../games/mode-list';
import { isLevel, parseSave, verify, type Save } from '../../games/save';
import { playThrough } from '../../games/timeline';
import type { ContestFile, MarkedTry } from '../../repository/contests/contest-file';
import { ContestFolder } from '../../repository/contests/contest-folder';
import { orIfUnreadable } from '../../repository/disk/files';
import { replacingNames } from '../../repository/scores/edit-table';
import { isSameName } from '../../repository/server/name-register';
import type { Owner } from '../../repository/server/server-folder';
import { parseSheet } from '../../repository/syntax/sheet';
import { SheetReader } from '../../repository/syntax/sheet-reader';
import { statusOf, tallyOf, type Entrant } from '../../session/standings';
import type { Words } from '../../text/phrase';

// The jobs that read contests' files on a worker. `saves` is the server's folder.

export interface StoredContest {
  readonly file: ContestFile;
  readonly level: Save;
  /** Everyone who has begun. */
  readonly players: readonly Owner[];
}

/** Enough of a contest to list it. */
export interface Listed extends Pick<ContestFile, 'owner' | 'opened' | 'closes' | 'closed'> {
  readonly code: string;
  readonly title: Words;
  readonly mode: Mode;
  readonly playerCount: number;
}

/** A try's figures. `firstSeen` is left out once its clock has stopped. */
export interface TryFigures extends Entrant, Pick<Save, 'firstSeen'>, Omit<MarkedTry, 'player'> {
  readonly isOver: boolean;
}

/** The lines of a level or a try that its author wrote. */
export const LABEL_LINES = /(?<=^(?:title|titulo|author|autor):).*/gm;
/** The line of a try that has its player's name. */
export const NAME_LINE = /(?<=^player\d*: ).*/m;

/** What `read` gives for each code. One that cannot be read is left out. */
function eachOf<Value>(
  saves: string,
  codes: readonly string[],
  read: (folder: ContestFolder, code: string) => Value | readonly Value[] | undefined,
): Value[] {
  const folder = new ContestFolder(saves);
  return codes.flatMap((code) => orIfUnreadable(undefined, () => read(folder, code)) ?? []);
}

/** Undefined if it is damaged. */
export function readContest(
  saves: string,
  code: string,
  modes: ModeList,
): StoredContest | undefined {
  const read = (folder: ContestFolder): StoredContest | undefined => {
    const file = folder.read(code);
    const level = parseSave(folder.readLevel(code), modes).value;
    const players = folder.entrantsOf(code);
    return file && level && { file, level: { ...level, solution: undefined }, players };
  };
  return eachOf(saves, [code], read).at(0);
}

export function listContests(saves: string, codes: readonly string[], modes: ModeList): Listed[] {
  return eachOf(saves, codes, (folder, code) => {
    const file = folder.readKeys(code);
    const [keys] = folder.readLevel(code).split(/^\[/m, 1);
    const { mode } = parseSave(keys, modes);
    if (!file || !mode) return undefined;
    const { owner, opened, closes, closed } = file;
    const title =
      file.title ?? readLevelLines(new SheetReader(parseSheet(keys))).title ?? fullTitleOf(mode);
    return {
      code,
      title,
      mode,
      owner,
      opened,
      closes,
      closed,
      playerCount: folder.entrantsOf(code).length,
    };
  });
}

export interface ContestPeople {
  readonly code: string;
  readonly owner?: Owner;
  readonly players: readonly Owner[];
}

/** For building the index. A damaged contest's entrants are still listed. */
export function peopleOfContests(saves: string, codes: readonly string[]): ContestPeople[] {
  return eachOf(saves, codes, (folder, code) => {
    const file = orIfUnreadable(undefined, () => folder.readKeys(code));
    // A task counts against its class, and not against its teacher.
    const owner = file?.classId === undefined ? file?.owner : undefined;
    return { code, owner, players: folder.entrantsOf(code) };
  });
}

/** The closing time of each contest that is not marked closed. */
export function closingTimes(
  saves: string,
  codes: readonly string[],
): { code: string; closes: number }[] {
  return eachOf(saves, codes, (folder, code) => {
    const file = folder.readKeys(code);
    return file && file.closed === undefined ? { code, closes: file.closes } : undefined;
  });
}

/** The contests that any of the players has opened or entered, found without the index. Throws as `fs` does. */
export function contestsOf(
  saves: string,
  codes: readonly string[],
  players: readonly Owner[],
): string[] {
  const folder = new ContestFolder(saves);
  return codes.filter((code) => {
    const text = `${folder.readText(code)} ${folder.entrantsOf(code).join(' ')}`;
    return players.some((player) => text.includes(player));
  });
}

/** The contests that have one of the names in a title or as an author. */
export function contestsNaming(
  saves: string,
  codes: readonly string[],
  names: readonly string[],
): string[] {
  const replace = replacingNames(names, '') ?? String;
  return eachOf(saves, codes, (folder, code) => {
    const labels = `${folder.readText(code)}\n${folder.readLevel(code)}`.match(LABEL_LINES) ?? [];
    return labels.some((label) => replace(label) !== label) ? code : undefined;
  });
}

/** Whose tries have the name, among those who are no longer players. */
export function formerEntrants(saves: string, codes: readonly string[], name: string): Owner[] {
  return eachOf(saves, codes, (folder, code) =>
    folder
      .entrantsOf(code)
      .filter((player) => !folder.isKnown(player))
      .filter((player) =>
        isSameName(NAME_LINE.exec(folder.readTry(code, player))?.[0] ?? '', name),
      ),
  );
}

/** Undefined if it is damaged. Its history starts at the contest's level, and may not have been checked. */
export function parseTry(text: string, mode: Mode): Save | undefined {
  const save = parseSave(text, new ModeList([mode])).value;
  // A titled level's file holds its start and its moves, and any other holds its position.
  return save && { ...(isLevel(save) ? verify(save) : save), solution: undefined };
}

/** A pupil who keeps guessing is not worth a longer line. */
const WRONG_ANSWERS_KEPT = 3;

export function figuresOf(
  { mode, state, names, seconds, firstSeen }: Save,
  level: Save,
): TryFigures {
  const status = statusOf(mode, state);
  const mark = mode.marking?.mark(state, level.state) ?? (status === 'won' ? FULL_MARK : 0);
  const answers = (mode.marking?.questions?.(state) ?? []).map(({ wrong, isAnswered }) => ({
    wrong: wrong.slice(0, WRONG_ANSWERS_KEPT),
    isAnswered,
  }));
  const name = names[rankedSeatIn(mode, state) - 1] ?? '';
  const isOver = mode.rules.outcome(state) !== undefined;
  const clock = isOver ? {} : { firstSeen };
  return {
    ...tallyOf(mode, state),
    name,
    seconds,
    status,
    mark,
    answers,
    isOver,
    ...clock,
  };
}

/** A try that cannot be read is left out. */
export function readFigures(
  saves: string,
  players: readonly Owner[],
  code: string,
  level: Save,
): { player: Owner; figures: TryFigures; lastWrite?: number }[] {
  return eachOf(saves, players, (folder, player) => {
    const save = parseTry(folder.readTry(code, player), level.mode);
    return (
      save && {
        player,
        figures: figuresOf(save, level),
        lastWrite: folder.fileOfTry(code, player)?.modified,
      }
    );
  });
}

/** A task, with all that its marks need. */
export interface TaskRecord extends Pick<ContestFile, 'classId' | 'opened' | 'closes' | 'closed'> {
  readonly code: string;
  readonly title: Words;
  readonly questions: readonly Words[];
  readonly tries: readonly MarkedTry[];
  /** The players whose latest try cannot be read. */
  readonly unreadable: readonly Owner[];
}

/** A player's tries that count: those that have ended, and the one in their file unless it is among them. */
export function triesIn(
  file: ContestFile,
  player: Owner,
  latest: () => TryFigures | undefined,
): MarkedTry[] {
  const ended = file.marks.filter((one) => one.player === player);
  const isNoted = file.classId !== undefined && file.ended.has(player);
  const figures = isNoted || file.struck.includes(player) ? undefined : latest();
  return figures ? [...ended, { player, mark: figures.mark, answers: figures.answers }] : ended;
}

/** A try that was struck out for good leaves a 0. `latestOf` is asked only for unfinished ones. */
export function taskRecordOf(
  code: string,
  { file, level, players }: StoredContest,
  latestOf: (player: Owner) => TryFigures | undefined,
): TaskRecord {
  const { mode, state } = level;
  const unreadable: Owner[] = [];
  const tries = players.flatMap((player) => {
    const own = triesIn(file, player, () => latestOf(player) ?? void unreadable.push(player));
    const isZero = own.length === 0 && file.ended.has(player) && !unreadable.includes(player);
    return isZero ? { player, mark: 0, answers: [] } : own;
  });
  const questions = (mode.marking?.questions?.(state) ?? []).map(({ text }) => text);
  const { classId, opened, closes, closed } = file;
  const title = file.title ?? level.title ?? fullTitleOf(mode);
  return { code, classId, title, opened, closes, closed, questions, tries, unreadable };
}

export function readTasks(saves: string, codes: readonly string[], modes: ModeList): TaskRecord[] {
  return codes.flatMap((code) => {
    const stored = readContest(saves, code, modes);
    if (!stored) return [];
    return taskRecordOf(
      code,
      stored,
      (player) => readFigures(saves, [player], code, stored.level).at(0)?.figures,
    );
  });
}

/** A replay needs a history that the rules accept, and a try's file may have been edited. */
export function withCheckedHistory(save: Save): Save {
  const end = playThrough(save.mode, save.opening, save.moves ?? []);
  return end === undefined ? { ...save, moves: undefined } : save;
}
