import type { Cancel } from '../../core/clock';
import { labelsOf } from '../../games/level';
import type { Game, Mode } from '../../games/mode';
import type { HeldSeat } from '../../hub/member';
import { spellingNotice, type FoundFile } from '../../repository/disk/files';
import { removeQuietly } from '../../repository/disk/write';
import { readInBatches } from '../../session/batches';
import { listingsAt, type Listing, type ListingOptions } from '../../session/levels';
import type { GameRequest } from '../../session/new-save';
import { summarise } from '../../session/save-summary';
import { NAME_WIDTH } from '../../text/names';
import { both, joined, phrase, type Phrase, type Words } from '../../text/phrase';
import type { Span } from '../../ui/frame';
import type { Action, Actions } from '../../ui/screen';
import { Look, type Style } from '../../ui/style';
import type { ClientContext } from '../context';
import { deleteAction } from '../kit/actions';
import { ask, confirm } from '../kit/dialog';
import { DOWNLOAD, downloadOutput, UPLOAD, uploadInput } from '../kit/files';
import { showList, type Load } from '../kit/list';
import { afterWaiting, holdKeys } from '../kit/waiting';
import { openFile } from '../play/open-file';
import { replayBest } from '../play/replay-screen';
import { ageOf, progressOf, summaryOf, type SavedGame } from '../text/saves';
import { CONTINUE, LOAD, shortTitle } from '../text/titles';

interface SavedItem extends SavedGame {
  readonly label: Words;
  /** Shown under the list while it is highlighted: its full path, above all. */
  readonly about: Words;
  readonly choose: () => void;
  remove?(): Promise<void>;
}

/** Receives the items read so far. It returns 'stop' to end the reading. */
type OnItems = (items: readonly SavedItem[], isAll: boolean) => unknown;

/** Load and Continue: each game's player, score and age. */
function showSavedList(
  context: ClientContext,
  title: Span,
  heading: Words,
  load: Load<SavedItem>,
  actions: Actions = [],
): void {
  const { screens, tasks } = context;
  const look = ({ save }: SavedItem): Style => (save ? Look.text : Look.warning);
  const askToRemove = (item: SavedItem): void => {
    const question = phrase`${both('This deletes the game for good:', 'La partida se borrará para siempre:')} ${item.about}`;
    confirm(screens, question, both('Delete it', 'Borrarla'), () =>
      afterWaiting(context, item.remove?.() ?? Promise.resolve(), () => list.reload()),
    );
  };
  const list = showList(context, {
    title,
    heading,
    purpose: both(
      'Each line is a game that you can pick up where it was left. The file of the highlighted one is shown below the list.',
      'Cada línea es una partida que puedes retomar donde quedó. Bajo la lista aparece el archivo de la que está resaltada.',
    ),
    load,
    columns: [
      { text: ({ save, label }) => save?.title ?? label, look },
      // A level is named by its title alone.
      {
        text: ({ save }) => (save && !save.title ? save.players : ''),
        width: NAME_WIDTH,
        only: 'wide',
      },
      { text: progressOf, width: 21, only: 'wide', look },
      {
        text: (item) => ageOf(tasks, item.modified),
        width: 11,
        align: 'right',
        look: () => Look.quiet,
      },
    ],
    empty: both('Nothing here.', 'Aquí no hay nada.'),
    about: ({ save, about }) => [
      [save ? joined(labelsOf(save.mode, save), ', ') : '', Look.text],
      [about, Look.quiet],
    ],
    footRows: 4,
    choose: (item) => ({ label: both('play', 'jugar'), run: item.choose }),
    actions: () => actions,
    rowActions: (item) => [
      item.best && replayBest(context, item.best, both('your best', 'tu récord')),
      item.remove &&
        deleteAction(both('delete a game for good', 'borrar una partida para siempre'), () =>
          askToRemove(item),
        ),
    ],
  });
}

const stemOf = (fileName: string): string => fileName.replace(/\.txt$/i, '');

/** A file, and the row that it makes, if any, once it is read. */
type Entry = readonly [file: FoundFile, itemOf: (listing: Listing) => SavedItem | undefined];

function readEntries(
  { tasks, catalog }: ClientContext,
  entries: readonly Entry[],
  how: Omit<ListingOptions, 'modes'>,
  onItems: OnItems,
): Cancel {
  const paths = entries.map(([{ path }]) => path);
  const items: (SavedItem | undefined)[] = [];
  return readInBatches(tasks, listingsAt, [paths, { ...how, modes: catalog }], (all, isAll) => {
    for (const listing of all.slice(items.length)) items.push(entries[items.length][1](listing));
    return onItems(
      items.filter((item) => item !== undefined),
      isAll,
    );
  });
}

function heldSeatItem({ navigator }: ClientContext, { id, save, lastPlayed }: HeldSeat): SavedItem {
  return {
    label: shortTitle(save.mode.game, save.mode),
    save: summarise(save),
    modified: lastPlayed,
    about: both(
      'A game with other people. Your seat is held.',
      'Una partida con otras personas. Tu puesto está reservado.',
    ),
    choose: () => navigator.takeSeat(id),
  };
}

function autosaveItem(context: ClientContext, file: FoundFile, { game, save }: Listing): SavedItem {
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
function readUnfinished(context: ClientContext, onItems: OnItems, only?: Game): Cancel {
  const seats = (context.member?.heldSeats() ?? []).map((held) => heldSeatItem(context, held));
  const entries = context.storage.autosaves
    .waiting()
    .map((file): Entry => [file, (listing) => autosaveItem(context, file, listing)]);
  return readEntries(context, entries, { only }, (items, isAll) =>
    onItems([...seats, ...items], isAll),
  );
}

export function showUnfinished(context: ClientContext): void {
  const subtitle = both('Unfinished games', 'Partidas sin terminar');
  showSavedList(context, [CONTINUE, Look.accent], subtitle, (show) =>
    readUnfinished(context, show),
  );
}

/** Any game of the mode's game will do, unless a `request` has asked for this mode. */
export function offerToContinue(context: ClientContext, mode: Mode, request?: GameRequest): void {
  const release = holdKeys(context);
  const look = (items: readonly SavedItem[], isAll: boolean): 'stop' | undefined => {
    const item = items.find(({ save }) =>
      request ? save?.mode === mode : save?.mode.game === mode.game,
    );
    if (!item && !isAll) return undefined;
    release();
    askToContinue(context, mode, request ?? {}, item);
    return 'stop';
  };
  readUnfinished(context, look, mode.game);
}

function askToContinue(
  context: ClientContext,
  mode: Mode,
  request: GameRequest,
  item: SavedItem | undefined,
): void {
  const { game } = mode;
  const startNew = (): void => context.navigator.startGame(mode, request);
  if (!item?.save) return startNew();
  const waiting = both('An unfinished game is waiting:', 'Tienes una partida sin terminar:');
  const { players } = item.save;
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
function savesOf(context: ClientContext, game: Game): Entry[] {
  const { saves } = context.storage;
  const spellings = saves.spellings(game.saveFile);
  const itemOf = (file: FoundFile, { save, best }: Listing, note?: Phrase): SavedItem => ({
    label: file.name,
    save,
    modified: file.modified,
    best,
    about: context.storage.show(file.path),
    choose: () => openFile(context, file, { note }),
  });
  const found = (
    files: readonly FoundFile[],
    change: (file: FoundFile, listing: Listing) => Partial<SavedItem>,
  ): Entry[] =>
    files.map((file) => [
      file,
      (listing) => {
        // A file too broken to name its game is still listed under the game that it is named after.
        const isOurs = listing.game
          ? listing.game === game
          : file.name.startsWith(`${stemOf(game.saveFile)}-`);
        return isOurs ? { ...itemOf(file, listing), ...change(file, listing) } : undefined;
      },
    ]);

  const chosen = spellings
    .slice(0, 1)
    .map((file): Entry => [file, (listing) => itemOf(file, listing, spellingNotice(spellings))]);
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
    ...[...others, ...earlier].sort(([one], [other]) => other.modified - one.modified),
    ...found(examples, ({ name }, { tip }) => ({
      label: stemOf(name),
      modified: undefined,
      about: tip,
    })),
  ];
}

export function showSaves(context: ClientContext, game: Game): void {
  const { saves, bests } = context.storage;
  const spellings = saves.spellings(game.saveFile);
  const none = phrase`${both('Nothing is saved yet in', 'Aún no hay nada guardado en')} ${saves.shownPath(game.saveFile)}`;
  const text = spellings.length === 0 ? none : spellingNotice(spellings);
  context.messages.notice = text && { text, tone: 'warning' };
  showSavedList(
    context,
    [game.title, context.catalog.uiOfGame(game).ink],
    LOAD,
    (show) => readEntries(context, savesOf(context, game), { only: game, home: bests.home }, show),
    transferActions(context, game),
  );
}

/** `get` and `put`, for a browser. */
function transferActions(context: ClientContext, { saveFile }: Game): Actions {
  const { browser } = context;
  if (!browser) return [];
  const action = (key: string, name: Phrase, run: () => void): Action => ({
    keys: [key],
    label: name,
    command: { name, does: phrase`${name} ${saveFile}` },
    run,
  });
  const title = both(`Replace ${saveFile}`, `Reemplazar ${saveFile}`);
  return [
    action('g', DOWNLOAD, () => downloadOutput(context, browser, saveFile, ['get', saveFile])),
    action('u', UPLOAD, () => uploadInput(context, browser, title, ['put', saveFile])),
  ];
}
