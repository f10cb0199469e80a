import { Alarm, type Cancel } from '../../core/clock';
import type { Game } from '../../games/mode';
import { readInBatches } from '../../session/batches';
import { packsOffered, readPack, type OfferedPack } from '../../session/levels';
import { readClearedLevels } from '../../session/medal-count';
import { aloud, both, joined, phrase, type Words } from '../../text/phrase';
import { figuresAloud } from '../../text/spoken-figures';
import { labelAndValue } from '../../ui/columns';
import { CHOOSE } from '../../ui/hints';
import type { ClientContext } from '../context';
import { showList } from '../kit/list';
import { afterReading, holdKeys } from '../kit/waiting';
import { clearedOf, headingOf } from '../text/medals';
import { LEVELS } from '../text/titles';
import { showPack } from './pack';

/** How long plain mode waits for the counts before it reads out the list without them. */
const PATIENCE_MS = 1000;

const NONE = both('This game has no level packs yet.', 'Este juego aún no tiene packs de niveles.');
const HOW = both(
  'A pack is a folder of levels. Put yours in',
  'Un pack es una carpeta de niveles. Pon los tuyos en',
);
const ASK_HOST = both(
  'Whoever runs this server can add some.',
  'Quien administra este servidor puede agregarlos.',
);

/** The packs that have levels of one game. If there is only one, it opens at once. */
export function showPacks(context: ClientContext, game: Game): void {
  const { screens } = context;
  const from = screens.top;
  const release = holdKeys(context);
  findPacks(context, game, (packs) => {
    if (screens.top === from && packs.length === 1) openPack(context, packs[0]);
    else if (screens.top === from) listPacks(context, game, packs);
    release();
  });
}

/** Plays the first level of a game's first pack, or of another game's if it has none. */
export function playFirstLevel(context: ClientContext, game: Game): void {
  const release = holdKeys(context);
  const lookIn = ([one, ...others]: readonly Game[]): Cancel =>
    findPacks(context, one, (packs) => {
      if (packs.length === 0 && others.length > 0) return void lookIn(others);
      context.screens.home();
      if (packs.length > 0) openPack(context, packs[0], true);
      else listPacks(context, game, packs);
      release();
    });
  lookIn([...new Set([game, ...context.catalog.games])]);
}

function findPacks(
  context: ClientContext,
  game: Game,
  then: (packs: OfferedPack[]) => void,
): Cancel {
  const { tasks, storage, catalog: modes } = context;
  return readInBatches(
    tasks,
    packsOffered,
    [storage.packs.list(), { game, modes }],
    (packs, isAll) => {
      if (isAll) then(packs.filter((pack) => pack !== undefined));
    },
  );
}

function openPack(
  context: ClientContext,
  { folder, title }: OfferedPack,
  playsFirst = false,
): void {
  afterReading(context, readPack, [folder, context.catalog], (pack) => {
    if (pack.ok) showPack(context, pack.value, playsFirst);
    else context.messages.warn(phrase`${title}: ${pack.error}.`);
  });
}

function listPacks(context: ClientContext, game: Game, firstFound: readonly OfferedPack[]): void {
  const { catalog, member, storage } = context;
  /** The number of levels cleared, by pack folder. */
  const cleared = new Map<string, number>();
  const progress = ({ folder, paths }: OfferedPack): Words => {
    const shown = clearedOf(cleared.get(folder), paths.length);
    return cleared.has(folder) ? figuresAloud(shown) : aloud(shown, '');
  };
  let isFirstLoad = true;
  showList<OfferedPack>(context, {
    title: [game.title, catalog.uiOfGame(game).ink],
    heading: LEVELS,
    purpose: both(
      'Each line is a pack of levels. Every level keeps your best, and gives a medal against its par.',
      'Cada línea es un pack de niveles. Cada nivel guarda tu récord y da una medalla según su par.',
    ),
    load(show) {
      let stopCounting: Cancel | undefined;
      const count = (packs: readonly OfferedPack[]): void => {
        stopCounting = countCleared(context, packs, cleared, (isAll) => show(packs, isAll));
      };
      if (isFirstLoad) count(firstFound);
      const stopFinding = isFirstLoad ? undefined : findPacks(context, game, count);
      isFirstLoad = false;
      return () => {
        stopFinding?.();
        stopCounting?.();
      };
    },
    columns: labelAndValue((pack) => ({ label: headingOf(pack), value: progress(pack) }), 14),
    empty: phrase`${NONE} ${member ? ASK_HOST : joined([HOW, storage.saves.shownPath('packs')], ' ')}`,
    choose: (pack) => ({ label: CHOOSE[1], run: () => openPack(context, pack) }),
  });
}

/** Fills in `cleared` as the levels are read. The list is on show meanwhile. */
function countCleared(
  context: ClientContext,
  packs: readonly OfferedPack[],
  cleared: Map<string, number>,
  onChange: (isDone: boolean) => void,
): Cancel {
  const hasBests = context.storage.bests.names().size > 0;
  const pathsOf = ({ paths }: OfferedPack): readonly string[] => (hasBests ? paths : []);
  const files = packs.flatMap(pathsOf).map((path) => ({ path, isInPack: true }));
  const patience = new Alarm(context.tasks);
  patience.after(PATIENCE_MS, () => onChange(true));
  onChange(false);
  const stop = readClearedLevels(context, files, (results, isAll) => {
    let end = 0;
    for (const pack of packs) {
      const own = results.slice(end, (end += pathsOf(pack).length));
      if (end <= results.length)
        cleared.set(pack.folder, own.filter((one) => one !== undefined).length);
    }
    if (isAll) patience.cancel();
    onChange(!patience.isSet);
  });
  return () => {
    stop();
    patience.cancel();
  };
}
