import { basename } from 'node:path';
import { fail, ok, type Result } from '../core/result';
import type { Game } from '../games/mode';
import { medalFor, type Medal } from '../games/level';
import { cleanLabel, TITLE_WIDTH } from '../games/level-lines';
import type { ModeList } from '../games/mode-list';
import { isLevel, parseSave } from '../games/save';
import { tryReading, type FoundFile } from '../repository/disk/files';
import { BestFolder } from '../repository/levels/best-folder';
import { filesOfPack } from '../repository/levels/pack-folders';
import { both, type Phrase, type Words } from '../text/phrase';
import { inert } from '../text/width';
import { readSome } from './batches';
import { bestOf, type Best } from './level-bests';
import { skim, summarise, textAt, type Heading, type SaveSummary } from './save-summary';

const MOST_LEVELS = 200;
/** For both languages together. */
const MOST_TIP_LENGTH = 1000;

export const HOLDS_NO_LEVEL = both(
  'it holds no level (.txt file)',
  'no contiene ningún nivel (archivo .txt)',
);

/** What a list shows of a file, once it has been parsed. */
export interface Listing {
  readonly game?: Game;
  /** Undefined if the file has errors. */
  readonly save?: SaveSummary;
  readonly tip: Phrase;
  readonly best?: Best;
}

export interface PackLevel {
  readonly file: FoundFile;
  readonly title: Words;
  readonly tip: Phrase;
  /** Undefined if the file is known to have errors. */
  readonly save?: Heading;
  readonly best?: Best;
  readonly medal?: Medal;
}

export interface PackCover {
  readonly folder: string;
  readonly title: Words;
  readonly author?: string;
}

export interface Pack extends PackCover {
  readonly levels: readonly PackLevel[];
}

export interface OfferedPack extends PackCover {
  readonly paths: readonly string[];
}

export type MedalCount = Record<Medal, number>;

/** The title of a level or a pack that gives none: its name on the disk. */
export function usualTitleOf(path: string): string {
  const name = basename(path).replace(/\.txt$/i, '');
  return cleanLabel(name.replaceAll('#', ''), TITLE_WIDTH) || '?';
}

/** A file's first comment is for readers of English, and its second, if any, for those of Spanish. */
export function tipOf(text: string): Phrase {
  const [top] = text.slice(0, MOST_TIP_LENGTH).split(/^[^#\s]/m);
  // The comment that the program starts its own files with says nothing about the level.
  const comments = top.replace(/^# .*games check\s+(# )?(FILE|ARCHIVO)/m, '');
  const [en = '', es = en] = comments.match(/(?<=^# ).*/gm) ?? [];
  return both(inert(en), inert(es));
}

export interface ListingOptions {
  readonly modes: ModeList;
  /** The saves folder whose bests to look up, if any. */
  readonly home?: string;
  /** Other games' files are skipped, unless one has the name of this game's save file. */
  readonly only?: Game;
  readonly isInPack?: boolean;
}

/** A job. */
export function listingsAt(
  paths: readonly string[],
  { modes, home, only, isInPack }: ListingOptions,
): Listing[] {
  const bests = home === undefined ? undefined : new BestFolder(home, inert);
  return readSome(paths, (path) => {
    const text = textAt(path);
    const tip = tipOf(text);
    const isChosen = basename(path).toLowerCase() === only?.saveFile.toLowerCase();
    const named = only && !isChosen ? skim(text, modes).game : only;
    if (named !== only) return { game: named, tip };
    const { game, value } = parseSave(text, modes, isInPack ? usualTitleOf(path) : undefined);
    const best = bests && value && isLevel(value) ? bestOf(value, bests) : undefined;
    return { game, tip, save: value && summarise(value), best };
  });
}

export function levelOf(
  file: FoundFile,
  { save, tip, best }: Pick<PackLevel, 'save' | 'tip' | 'best'>,
): PackLevel {
  const title = save?.title ?? usualTitleOf(file.name);
  return { file, title, tip, save, best, medal: best && medalFor(best.cost, save?.par) };
}

/** Fails with the reason why the folder is not a pack. */
function openPack(
  folder: string,
  modes: ModeList,
): Result<PackCover & { files: FoundFile[] }, Phrase> {
  const files = levelFilesIn(folder);
  if (!files.ok) return files;
  const { about, levels } = files.value;
  const { title = usualTitleOf(folder), author } = skim(about ? textAt(about.path) : '', modes);
  return ok({ folder, title, author, files: levels });
}

function levelFilesIn(folder: string): Result<ReturnType<typeof filesOfPack>, Phrase> {
  const files = tryReading(() => filesOfPack(folder));
  if (!files.ok) return files;
  const found = files.value.levels;
  if (found.length === 0) return fail(HOLDS_NO_LEVEL);
  if (found.length > MOST_LEVELS) {
    return fail(
      both(`it holds more than ${MOST_LEVELS} levels`, `contiene más de ${MOST_LEVELS} niveles`),
    );
  }
  return files;
}

/** A job. Its levels are only skimmed: `listingsAt` finds their errors and their bests. */
export function readPack(folder: string, modes: ModeList): Result<Pack, Phrase> {
  const pack = openPack(folder, modes);
  if (!pack.ok) return pack;
  const { files, ...cover } = pack.value;
  const levels = files.map((file) => {
    const text = textAt(file.path);
    const { mode, title, author, par } = skim(text, modes);
    return levelOf(file, { save: mode && { mode, title, author, par }, tip: tipOf(text) });
  });
  return ok({ ...cover, levels });
}

/** A job. Undefined for a folder that is not a pack, or has no level of the game. */
export function packsOffered(
  folders: readonly string[],
  { game, modes }: { game: Game; modes: ModeList },
): (OfferedPack | undefined)[] {
  return readSome(folders, (folder) => {
    const pack = openPack(folder, modes);
    if (!pack.ok) return undefined;
    const { files, ...cover } = pack.value;
    const offered = { ...cover, paths: files.map(({ path }) => path) };
    let isOfOtherGames = false;
    for (const path of offered.paths) {
      const named = skim(textAt(path), modes).game;
      if (named === game) return offered;
      isOfOtherGames ||= named !== undefined;
    }
    // Levels too broken to name their game are still shown somewhere.
    return isOfOtherGames ? undefined : offered;
  });
}

/** A job. */
export function levelPathsIn(folders: readonly string[]): string[] {
  return folders.flatMap((folder) => {
    const files = levelFilesIn(folder);
    return files.ok ? files.value.levels.map(({ path }) => path) : [];
  });
}

export function medalsIn(levels: readonly { medal?: Medal }[]): MedalCount {
  const count = (wanted: Medal): number => levels.filter(({ medal }) => medal === wanted).length;
  return { gold: count('gold'), silver: count('silver'), bronze: count('bronze') };
}
