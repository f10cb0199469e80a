import type { HeldSeat } from '../../arcade/member';
import { finish } from '../../core/work';
import type { Game } from '../../games/game';
import type { Mode } from '../../games/mode';
import type { ModeList } from '../../games/mode-list';
import { parseSave, type Save } from '../../games/save';
import { readText, spellingNotice, type FoundFile } from '../../repository/disk/files';
import { removeQuietly } from '../../repository/disk/write';
import { bestOf } from '../../session/level-bests';
import { tipOf } from '../../session/levels';
import { both, phrase, type Phrase } from '../../text/phrase';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { ask } from '../dialog';
import { openFile } from './open-file';
import { playersOf, summaryOf, type SavedItem } from './saved-item';
import { SavedList } from './saved-list';
import { CONTINUE, LOAD, shortTitle } from './titles';

type Needs = Pick<
  ClientContext,
  | 'screens'
  | 'navigator'
  | 'tasks'
  | 'settings'
  | 'messages'
  | 'catalog'
  | 'storage'
  | 'member'
  | 'say'
>;

const stemOf = (fileName: string): string => fileName.replace(/\.txt$/i, '');

export function peek(file: FoundFile, modes: ModeList): { game?: Game; save?: Save } {
  const text = readText(file.path);
  const reading = text.ok ? parseSave(text.value, modes) : undefined;
  return { game: reading?.game, save: reading?.value };
}

function blurbOf(path: string): Phrase {
  const text = readText(path);
  return tipOf(text.ok ? text.value : '');
}

function heldSeatItem({ navigator }: Needs, { id, save, lastPlayed }: HeldSeat): SavedItem {
  return {
    label: shortTitle(save.mode.game, save.mode),
    save,
    modified: lastPlayed,
    about: both(
      'A game with other people. Your seat is held.',
      'Una partida con otras personas. Tu puesto está reservado.',
    ),
    choose: () => navigator.takeSeat(id),
  };
}

function autosaveItem(context: Needs, file: FoundFile): SavedItem {
  const { game, save } = peek(file, context.catalog);
  return {
    label: game ? shortTitle(game, save?.mode) : stemOf(file.name),
    save,
    modified: file.modified,
    about: context.storage.show(file.path),
    choose: () => openFile(context, file, { isAutosave: true }),
    async remove() {
      const slot = context.storage.autosaves.reopen(file.path);
      await slot?.remove();
      await slot?.release();
    },
  };
}

/** Matches against other connections first, since someone may be waiting. Then newest first. */
export function unfinished(context: Needs, most = Infinity): SavedItem[] {
  const files = context.storage.autosaves.waiting().slice(0, most);
  const seats = context.member?.heldSeats() ?? [];
  return [
    ...seats.map((held) => heldSeatItem(context, held)),
    ...files.map((file) => autosaveItem(context, file)),
  ];
}

export function showUnfinished(context: Needs): void {
  const subtitle = both('Unfinished games', 'Partidas sin terminar');
  context.screens.push(
    new SavedList(context, [CONTINUE, Look.accent], subtitle, () => unfinished(context)),
  );
}

export function offerToContinue(context: Needs, mode: Mode): void {
  const { game } = mode;
  const startNew = (): void => context.navigator.startGame(mode, {});
  const item = unfinished(context).find(({ save }) => save?.mode.game === game);
  if (!item?.save) return startNew();
  const waiting = both('An unfinished game is waiting:', 'Tienes una partida sin terminar:');
  const players = playersOf(item.save);
  ask(context.screens, {
    title: game.title,
    text: [
      [waiting, Look.text],
      ...(players === '' ? [] : [[players, Look.strong] as const]),
      [summaryOf(context, item), Look.strong],
    ],
    answers: [
      { label: CONTINUE, choose: () => item.choose() },
      { label: both('New game', 'Nueva partida'), choose: startNew },
    ],
  });
}

/** The chosen save first, then the player's other files newest first, then the examples. */
function savesOf(context: Needs, game: Game): SavedItem[] {
  const { saves } = context.storage;
  const spellings = saves.spellings(game.saveFile);
  const itemOf = (file: FoundFile, save: Save | undefined, note?: Phrase): SavedItem => ({
    label: file.name,
    save,
    modified: file.modified,
    best: save && finish(bestOf(save, context.storage.bests)),
    about: context.storage.show(file.path),
    choose: () => openFile(context, file, { note }),
  });
  const found = (
    files: readonly FoundFile[],
    change: (file: FoundFile) => Partial<SavedItem>,
  ): SavedItem[] =>
    files.flatMap((file) => {
      const peeked = peek(file, context.catalog);
      // A file too broken to name its game is still listed under the game that it is named after.
      const isOurs = peeked.game
        ? peeked.game === game
        : file.name.startsWith(`${stemOf(game.saveFile)}-`);
      return isOurs ? { ...itemOf(file, peeked.save), ...change(file) } : [];
    });

  const chosen = spellings
    .slice(0, 1)
    .map((file) => itemOf(file, peek(file, context.catalog).save, spellingNotice(spellings)));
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

export function showSaves(context: Needs, game: Game): void {
  const { saves } = context.storage;
  const spellings = saves.spellings(game.saveFile);
  const none = phrase`${both('Nothing is saved yet in', 'Aún no hay nada guardado en')} ${saves.shownPath(game.saveFile)}`;
  const text = spellings.length === 0 ? none : spellingNotice(spellings);
  context.messages.notice = text && { text, tone: 'warning' };
  context.screens.push(
    new SavedList(context, [game.title, context.catalog.uiOfGame(game).ink], LOAD, () =>
      savesOf(context, game),
    ),
  );
}
