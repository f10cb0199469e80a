import { basename } from 'node:path';
import { fail, ok, type Result } from '../core/result';
import type { Work } from '../core/work';
import type { Game } from '../games/game';
import { medalFor, type Medal } from '../games/level';
import { cleanLabel, readLevelLines, TITLE_WIDTH } from '../games/level-lines';
import type { ModeList } from '../games/mode-list';
import { isLevel, parseSave, type Save } from '../games/save';
import { readText, tryReading, type FoundFile } from '../repository/disk/files';
import { filesOfPack } from '../repository/levels/pack-folders';
import type { Storage } from '../repository/storage';
import { parseSheet } from '../repository/syntax/sheet';
import { SheetReader } from '../repository/syntax/sheet-reader';
import { both, type Phrase, type Words } from '../text/phrase';
import { inert } from '../text/width';
import { bestNameOf, bestOf, type Best } from './level-bests';

const MOST_LEVELS = 200;
/** Of both languages together. */
const MOST_TIP_LENGTH = 1000;

type Shelves = Pick<Storage, 'bests' | 'packs' | 'saves'>;

export interface PackLevel {
  readonly file: FoundFile;
  readonly title: Words;
  readonly tip: Phrase;
  readonly game?: Game;
  /** Undefined if the file has errors. */
  readonly save?: Save;
  readonly best?: Best;
  readonly medal?: Medal;
}

export interface Pack {
  readonly folder: string;
  readonly title: Words;
  readonly author?: string;
  readonly levels: readonly PackLevel[];
}

/** `levels` counts those that have a par, and so a medal to win. */
export type MedalCount = Record<Medal | 'levels', number>;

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

function* readLevel(
  file: FoundFile,
  { bests }: Shelves,
  modes: ModeList,
  usualTitle?: string,
): Work<PackLevel> {
  const read = readText(file.path);
  const text = read.ok ? read.value : '';
  const { game, value: save } = parseSave(text, modes, usualTitle);
  yield;
  const best = save && (yield* bestOf(save, bests));
  const title = save?.title ?? usualTitleOf(file.name);
  return {
    file,
    title,
    tip: tipOf(text),
    game,
    save,
    best,
    medal: best && medalFor(best.cost, save?.par),
  };
}

/** Fails with the reason why a folder is no pack. */
export function* readPack(
  folder: string,
  storage: Shelves,
  modes: ModeList,
): Work<Result<Pack, Phrase>> {
  const files = tryReading(() => filesOfPack(folder));
  if (!files.ok) return files;
  const { about, levels: found } = files.value;
  if (found.length === 0)
    return fail(both('it holds no level (.txt file)', 'no contiene ningún nivel (archivo .txt)'));
  if (found.length > MOST_LEVELS) {
    return fail(
      both(`it holds more than ${MOST_LEVELS} levels`, `contiene más de ${MOST_LEVELS} niveles`),
    );
  }
  const text = about && readText(about.path);
  const { title, author } = readLevelLines(new SheetReader(parseSheet(text?.ok ? text.value : '')));
  const levels = [];
  for (const file of found)
    levels.push(yield* readLevel(file, storage, modes, usualTitleOf(file.name)));
  return ok({ folder, title: title ?? usualTitleOf(folder), author, levels });
}

export function* readPacks(storage: Shelves, modes: ModeList): Work<Pack[]> {
  const packs = [];
  for (const folder of storage.packs.list()) {
    const pack = yield* readPack(folder, storage, modes);
    if (pack.ok) packs.push(pack.value);
  }
  return packs;
}

export function medalsIn(levels: readonly PackLevel[]): MedalCount {
  const count = (wanted: Medal): number => levels.filter(({ medal }) => medal === wanted).length;
  return {
    gold: count('gold'),
    silver: count('silver'),
    bronze: count('bronze'),
    levels: levels.filter(({ save }) => save?.par !== undefined).length,
  };
}

/** Over every level that the menus offer, in a pack or under Load. Copies of a level count once. */
export function* countMedals(storage: Shelves, modes: ModeList): Work<MedalCount> {
  const levels = (yield* readPacks(storage, modes)).flatMap((pack) => pack.levels);
  for (const file of [...storage.saves.files('saved'), ...storage.saves.files('example')])
    levels.push(yield* readLevel(file, storage, modes));
  const distinct = new Map<string, PackLevel>();
  for (const level of levels.reverse()) {
    if (level.save && isLevel(level.save)) distinct.set(bestNameOf(level.save), level);
    yield;
  }
  return medalsIn([...distinct.values()]);
}
