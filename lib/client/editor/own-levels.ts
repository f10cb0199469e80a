import type { Cancel } from '../../core/clock';
import type { Game } from '../../games/mode';
import { tryReading } from '../../repository/disk/files';
import { MOST_OWN_LEVELS, type LevelFile } from '../../repository/levels/level-files';
import { NO_ROOM } from '../../repository/storage';
import { readInBatches } from '../../session/batches';
import { ownTitlesAt } from '../../session/level-check';
import { usualTitleOf } from '../../session/levels';
import { both, phrase, type Words } from '../../text/phrase';
import { labelAndValue } from '../../ui/columns';
import { CHOOSE } from '../../ui/hints';
import type { MenuItem } from '../../ui/menu';
import type { Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { deleteAction } from '../kit/actions';
import { confirm, tell } from '../kit/dialog';
import { showList, type ListScreen } from '../kit/list';
import { afterWaiting } from '../kit/waiting';
import { tryLevel } from '../play/play-level';
import { askWhichGame, editableModes, openEditor, startLevel, type Editable } from './open';
import { NO_CANVAS, whereToEdit } from './outline';
import { EDITOR, UNSAVED } from './text';

const TITLE = both('My levels', 'Mis niveles');
const WHERE = both(
  "What you save here is played under Levels, in its game's menu.",
  'Lo que guardes aquí se juega en Niveles, en el menú de su juego.',
);
const TOO_MANY = both(
  `You have ${MOST_OWN_LEVELS} levels of this game already. Delete one to make another.`,
  `Ya tienes ${MOST_OWN_LEVELS} niveles de este juego. Borra uno para crear otro.`,
);

const NUMBERED = both(
  'The number of a level plays it, and file with its number tells where it is.',
  'Con el número de un nivel lo juegas, y con archivo y su número sabes dónde está.',
);

interface Row extends Pick<MenuItem, 'label' | 'value'> {
  /** Undefined for the row that starts a new level. */
  readonly file?: LevelFile;
}

/** The levels that a player has made from the menus, for one game or for all. */
export function showOwnLevels(context: ClientContext, game?: Game): void {
  const { screens, catalog, say } = context;
  const kinds = editableModes(catalog).filter(({ mode }) => !game || mode.game === game);
  const create = (): void => askWhichGame(context, kinds, (kind) => createLevel(context, kind));
  const askToRemove = (file: LevelFile, title: Words): void => {
    const question = phrase`${both('This deletes the level for good:', 'El nivel se borrará para siempre:')} ${title}`;
    confirm(screens, question, both('Delete it', 'Borrarlo'), () =>
      afterWaiting(context, file.remove(), () => list.reload()),
    );
  };
  const list: ListScreen<Row> = showList<Row>(context, {
    title: game ? [game.title, catalog.uiOfGame(game).ink] : [EDITOR, Look.accent],
    heading: TITLE,
    purpose: phrase`${both('Choose a level to change, or start a new one.', 'Elige un nivel para cambiarlo, o empieza uno nuevo.')} ${WHERE}`,
    load: (show) => readRows(context, kinds, show),
    columns: labelAndValue((row) => row, UNSAVED.es.length),
    about: ({ file }) => [[file?.shownPath ?? WHERE, Look.quiet]],
    footRows: 3,
    choose: ({ file }) => ({
      label: CHOOSE[1],
      run: file ? () => openEditor(context, file) : create,
    }),
    rowActions: ({ file, label }) => [
      file && {
        command: {
          name: both('file', 'archivo'),
          does: both('tell which file to edit', 'decir qué archivo hay que editar'),
        },
        run: () => say(whereToEdit(context, file)),
      },
      file &&
        deleteAction(both('delete that level', 'borrar ese nivel'), () => askToRemove(file, label)),
    ],
    plain: {
      get lines() {
        return [NO_CANVAS, list.picker.rows().length > 1 ? NUMBERED : ''];
      },
      choose: ({ file }) => (file ? play(context, file, list) : create()),
    },
  });
}

function readRows(
  { storage, tasks, catalog, messages }: ClientContext,
  kinds: readonly Editable[],
  show: (rows: readonly Row[]) => void,
): Cancel {
  const games = [...new Set(kinds.map(({ mode }) => mode.game))];
  const found = tryReading(() => games.flatMap(({ keyword }) => storage.levels.own(keyword.en)));
  if (!found.ok) messages.notice = { text: found.error, tone: 'bad' };
  const files = found.ok ? found.value : [];
  const paths = files.map((file) => file.paths);
  return readInBatches(tasks, ownTitlesAt, [paths, catalog], (titles, isAll) => {
    if (!isAll) return;
    const rows = files.map((file, index) => ({
      file,
      label: titles[index].title ?? usualTitleOf(file.name),
      value: titles[index].hasDraft ? UNSAVED : undefined,
    }));
    show([{ label: both('New level', 'Nivel nuevo') }, ...rows]);
  });
}

/** A level with errors opens in the editor, which lists them. */
function play(context: ClientContext, file: LevelFile, from: Screen): void {
  const stored = file.read();
  const text = (stored.ok && stored.value.saved) || '';
  tryLevel(
    context,
    text,
    from,
    () => undefined,
    () => openEditor(context, file),
  );
}

function createLevel(context: ClientContext, kind: Editable): void {
  const { screens, storage } = context;
  const refuse = (reason: Words): void => tell(screens, EDITOR, [[reason, Look.warning]]);
  if (!storage.hasRoom()) return refuse(NO_ROOM);
  const file = tryReading(() => storage.levels.nextOwn(kind.mode.game.keyword.en));
  if (!file.ok) refuse(file.error);
  else if (file.value) startLevel(context, file.value, kind);
  else refuse(TOO_MANY);
}
