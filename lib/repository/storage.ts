import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { THIS_THREAD, type Workers } from '../core/workers';
import { both } from '../text/phrase';
import { inert } from '../text/width';
import { unwatched } from './disk/write';
import { BestFolder } from './levels/best-folder';
import { LevelFiles } from './levels/level-files';
import { isFolder, PackFolders } from './levels/pack-folders';
import { isWindows } from './platform';
import { RecordFolder } from './record-folder';
import { Autosaves } from './saves/autosaves';
import { SaveFolder } from './saves/save-folder';
import { TryLog } from './saves/try-log';
import { isSameFolder, ScoreFolder } from './scores/score-folder';
import { SettingsFile } from './settings/settings-file';

/** This file runs two folders below the package's root, from lib/ and from dist/ alike. */
export const PACKAGE_FOLDER = join(__dirname, '..', '..');
const SHIPPED_FOLDER = join(PACKAGE_FOLDER, 'saves');
export const EXAMPLES_FOLDER = join(SHIPPED_FOLDER, 'examples');

export const NO_ROOM = both(
  'Your space on this server is full. Delete some games under Continue or Load, or some of your contests.',
  'Tu espacio en este servidor está lleno. Borra partidas en Continuar o Cargar, o algunos de tus concursos.',
);

export interface Folders {
  readonly saves: string;
  readonly scores: string;
}

/** Everything that one player keeps. */
export interface Storage {
  readonly saves: SaveFolder;
  readonly autosaves: Autosaves;
  readonly settings: SettingsFile;
  readonly tryLog: TryLog;
  readonly helpLog: TryLog;
  readonly bests: BestFolder;
  readonly packs: PackFolders;
  readonly record: RecordFolder;
  readonly levels: LevelFiles;
  readonly scores: ScoreFolder;
  /** For reading and checking whatever may be large. */
  readonly workers: Workers;
  /** Whether others play for the same tables, which then take only verified games. */
  readonly sharesScores: boolean;
  /** The one name that this player plays under, where `--profile` has fixed it. */
  readonly playerName?: string;
  /** A path as this player may see it. */
  show(path: string): string;
  /** False once a player with a quota has used it up. */
  hasRoom(): boolean;
}

export function locateFolders(flags: Partial<Folders>, env: NodeJS.ProcessEnv): Folders {
  const saves = resolve(flags.saves || env.GAMES_SAVES || usualFolder(env));
  return { saves, scores: resolve(flags.scores || env.GAMES_SCORES || saves) };
}

/** The folders to search for a file that is given without a path. */
export function usualHomes({ saves, scores }: Folders): string[] {
  return [saves, scores, join(scores, 'replays'), EXAMPLES_FOLDER];
}

function usualFolder(env: NodeJS.ProcessEnv): string {
  if (env.XDG_DATA_HOME && isAbsolute(env.XDG_DATA_HOME)) return join(env.XDG_DATA_HOME, 'games');
  const home = env.HOME || homedir();
  const unix = join(home, '.local', 'share', 'games');
  // Earlier releases used it on every system.
  if (isFolder(unix)) return unix;
  if (isWindows()) return join(env.LOCALAPPDATA || join(home, 'AppData', 'Local'), 'games');
  return process.platform === 'darwin'
    ? join(home, 'Library', 'Application Support', 'games')
    : unix;
}

/** The part of a player's storage that is theirs alone. `shared` is where a host publishes packs. */
export function openOwnFiles(
  saves: string,
  show: (path: string) => string,
  shared = saves,
  watch = unwatched,
): Pick<
  Storage,
  | 'saves'
  | 'autosaves'
  | 'settings'
  | 'tryLog'
  | 'helpLog'
  | 'bests'
  | 'packs'
  | 'levels'
  | 'record'
  | 'show'
> {
  return {
    saves: new SaveFolder(saves, EXAMPLES_FOLDER, show, watch),
    autosaves: new Autosaves(saves, show, watch),
    settings: new SettingsFile(saves, show, watch),
    tryLog: new TryLog(saves),
    helpLog: new TryLog(saves, '.stuck'),
    bests: new BestFolder(saves, show, watch),
    packs: new PackFolders([saves, shared, SHIPPED_FOLDER]),
    record: new RecordFolder(saves, show, watch),
    levels: new LevelFiles(saves, show, watch),
    show,
  };
}

/** Touches nothing: folders are made when there is something to put in them. */
export function openStorage({ saves, scores }: Folders, tableFiles: readonly string[]): Storage {
  const sharesScores = !isSameFolder(saves, scores);
  return {
    ...openOwnFiles(saves, inert, scores),
    scores: new ScoreFolder(scores, inert, tableFiles, unwatched, scores, sharesScores),
    sharesScores,
    workers: THIS_THREAD,
    hasRoom: () => true,
  };
}
