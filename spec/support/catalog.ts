import { localGrammar as grammarOf } from '../../lib/cli/grammars';
import { CATALOG } from '../../lib/games/catalog';
import * as saves from '../../lib/games/save';
import { ServerFolder } from '../../lib/repository/server/server-folder';
import { openStorage as storageOf } from '../../lib/repository/storage';

// The functions that take a catalog, given the product's own.

export const CLASSICS = CATALOG.games.map((game) => CATALOG.classicOf(game));
export const [soup, maze, ship] = CLASSICS;

export function modeNamed(game, mode = 'classic', catalog = CATALOG) {
  return catalog.modeKeyword(catalog.gameKeyword.read(game)).read(mode);
}

export const parseSave = (text) => saves.parseSave(text, CATALOG);
export const readSave = (text) => saves.readSave(text, CATALOG);
export const isUntouched = (text) => saves.isUntouched(text, CATALOG);
export const looksLikeSave = (text) => saves.looksLikeSave(text, CATALOG);
export const localGrammar = () => grammarOf(CATALOG);
export const openStorage = (folders) => storageOf(folders, CATALOG.tableFiles);
export const serverFolderIn = (saves) =>
  new ServerFolder({ saves, scores: saves }, CATALOG.tableFiles);
