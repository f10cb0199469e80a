import type { Game } from '../../games/game';
import { parseSave, type Save } from '../../games/save';
import { readText, spellingNotice, type FoundFile } from '../../repository/disk/files';
import { removeQuietly } from '../../repository/disk/write';
import { both, phrase, type Phrase } from '../../text/phrase';
import { Look } from '../../ui/style';
import { ask } from '../dialog';
import type { Client } from '../client';
import { openFile } from './open-file';
import { ageOf, playersOf, SavedList, type SavedItem } from './saved-list';

export const CONTINUE = both('Continue', 'Continuar');
export const LOAD = both('Load', 'Cargar');

const stemOf = (fileName: string): string => fileName.replace(/\.txt$/i, '');

export function peek(file: FoundFile): { game?: Game; save?: Save } {
  const text = readText(file.path);
  const reading = text.ok ? parseSave(text.value) : undefined;
  return { game: reading?.game, save: reading?.value };
}

/** An example begins with a comment in English, and the same in Spanish. */
function blurbOf(path: string): Phrase {
  const text = readText(path);
  const [en = '', es = en] = (text.ok && text.value.match(/(?<=^# ).*/gm)) || [];
  return both(en, es);
}

/** A game's name in one word. */
export function shortTitle({ keyword }: Game): Phrase {
  const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);
  return both(capitalised(keyword.en), capitalised(keyword.es));
}

function autosaveItem(visit: Client, file: FoundFile): SavedItem {
  const { game, save } = peek(file);
  return {
    label: game ? shortTitle(game) : stemOf(file.name),
    save,
    modified: file.modified,
    about: visit.storage.show(file.path),
    choose: () => openFile(visit, file, { isAutosave: true }),
    async remove() {
      const slot = visit.storage.autosaves.reopen(file.path);
      await slot?.remove();
      await slot?.release();
    },
  };
}

/** Matches against other connections first, since someone may be waiting. Then newest first. */
export function unfinished(visit: Client, most = Infinity): SavedItem[] {
  const files = visit.storage.autosaves.waiting().slice(0, most);
  return [...(visit.member?.heldSeats() ?? []), ...files.map((file) => autosaveItem(visit, file))];
}

/** "40 points, 1/7 · 2 h ago" */
export function summaryOf(visit: Client, { save, modified = 0 }: SavedItem): Phrase {
  const age = ageOf(visit, modified);
  return save ? phrase`${save.game.progress(save.state)} · ${age}` : age;
}

export function showUnfinished(visit: Client): void {
  const subtitle = both('Unfinished games', 'Partidas sin terminar');
  visit.screens.push(
    new SavedList(visit, [CONTINUE, Look.accent], subtitle, () => unfinished(visit)),
  );
}

export function offerToContinue(visit: Client, game: Game, startNew: () => void): void {
  const item = unfinished(visit).find(({ save }) => save?.game === game);
  if (!item?.save) return startNew();
  const waiting = both('An unfinished game is waiting:', 'Tienes una partida sin terminar:');
  const players = playersOf(item.save);
  ask(visit, {
    title: game.title,
    text: [
      [waiting, Look.text],
      ...(players === '' ? [] : [[players, Look.strong] as const]),
      [summaryOf(visit, item), Look.strong],
    ],
    answers: [
      { label: CONTINUE, choose: () => item.choose() },
      { label: both('New game', 'Nueva partida'), choose: startNew },
    ],
  });
}

/** The chosen save first, then the player's other files newest first, then the examples. */
function savesOf(visit: Client, game: Game): SavedItem[] {
  const { saves } = visit.storage;
  const spellings = saves.spellings(game.saveFile);
  const itemOf = (file: FoundFile, save: Save | undefined, note?: Phrase): SavedItem => ({
    label: file.name,
    save,
    modified: file.modified,
    about: visit.storage.show(file.path),
    choose: () => openFile(visit, file, { note }),
  });
  const found = (
    files: readonly FoundFile[],
    change: (file: FoundFile) => Partial<SavedItem>,
  ): SavedItem[] =>
    files.flatMap((file) => {
      const peeked = peek(file);
      // A file too broken to name its game is still listed under the game that it is named after.
      const isOurs = peeked.game
        ? peeked.game === game
        : file.name.startsWith(`${stemOf(game.saveFile)}-`);
      return isOurs ? { ...itemOf(file, peeked.save), ...change(file) } : [];
    });

  const chosen = spellings
    .slice(0, 1)
    .map((file) => itemOf(file, peek(file).save, spellingNotice(spellings)));
  const others = found(
    saves.files('saved').filter(({ path }) => path !== spellings[0]?.path),
    () => ({}),
  );
  const earlier = found(saves.files('old'), ({ path }) => ({
    label: both('earlier save', 'anterior'),
    remove: () => removeQuietly(path),
  }));
  const examples = saves.files('example').sort((one, other) => one.name.localeCompare(other.name));
  return [
    ...chosen,
    ...[...others, ...earlier].sort((one, other) => (other.modified ?? 0) - (one.modified ?? 0)),
    ...found(examples, ({ name, path }) => ({
      label: stemOf(name),
      modified: undefined,
      about: blurbOf(path),
    })),
  ];
}

export function showSaves(visit: Client, game: Game): void {
  const { saves } = visit.storage;
  const spellings = saves.spellings(game.saveFile);
  const none = phrase`${both('Nothing is saved yet in', 'Aún no hay nada guardado en')} ${saves.shownPath(game.saveFile)}`;
  const text = spellings.length === 0 ? none : spellingNotice(spellings);
  visit.notice = text && { text, tone: 'warning' };
  visit.screens.push(
    new SavedList(visit, [game.title, game.ink], LOAD, () => savesOf(visit, game)),
  );
}
