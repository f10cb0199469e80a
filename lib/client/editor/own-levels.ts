import type { Game } from '../../games/mode';
import { tryReading } from '../../repository/disk/files';
import { MOST_OWN_LEVELS, type LevelFile } from '../../repository/levels/level-files';
import { NO_ROOM } from '../../repository/storage';
import { readInBatches } from '../../session/batches';
import { ownTitlesAt } from '../../session/level-check';
import { usualTitleOf } from '../../session/levels';
import { both, phrase, say, type Phrase, type Words } from '../../text/phrase';
import { shorten } from '../../text/width';
import { drawExcerpt, drawHeader, drawMessage, drawPanel, messageRow } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import { BACK, CHOOSE, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { Menu, type MenuItem } from '../../ui/menu';
import type { Choice, Outline } from '../../ui/outline';
import type { Screen } from '../../ui/screen';
import { isNarrow, isShort, USUAL } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { confirm, tell } from '../dialog';
import { holdKeys } from '../menus/waiting';
import { tryLevel } from '../packs/play-level';
import { askWhichGame, editableModes, openEditor, startLevel, type Editable } from './open';
import { NO_CANVAS, whereToEdit } from './outline';
import { EDITOR, UNSAVED } from './text';

const FOOT_ROWS = 3;
/** Of the panel and of a row's number and value, which leave the rest to its title. */
const TITLE_MARGIN = 24;

const TITLE = both('My levels', 'Mis niveles');
const WHERE = both(
  "What you save here is played under Levels, in its game's menu.",
  'Lo que guardes aquí se juega en Niveles, en el menú de su juego.',
);
const TOO_MANY = both(
  `You have ${MOST_OWN_LEVELS} levels of this game already. Delete one to make another.`,
  `Ya tienes ${MOST_OWN_LEVELS} niveles de este juego. Borra uno para crear otro.`,
);

interface Item extends MenuItem {
  readonly file?: LevelFile;
}

/** The levels that a player has made from the menus, for one game or for all. */
export class OwnLevels implements Screen {
  readonly purpose = phrase`${both('Choose a level to change, or start a new one.', 'Elige un nivel para cambiarlo, o empieza uno nuevo.')} ${WHERE}`;
  private readonly menu = new Menu<Item>(() => this.items.map((item) => this.fitted(item)));
  private readonly kinds: readonly Editable[];
  private items: readonly Item[] = [];
  private isListed = false;
  private width = USUAL.width;

  constructor(
    private readonly context: ClientContext,
    private readonly game?: Game,
  ) {
    this.kinds = editableModes(context.catalog).filter(({ mode }) => !game || mode.game === game);
  }

  update(input: Input): void {
    const name = nameOf(input);
    const { file } = this.menu.highlighted ?? {};
    const label = this.items.find((item) => item.file === file)?.label ?? '';
    if (name === 'escape') this.context.screens.remove(this);
    else if ((name === 'x' || name === 'delete') && file) this.askToRemove(file, label);
    else this.menu.update(input);
  }

  draw(frame: Frame): void {
    const { game, context } = this;
    drawHeader(
      frame,
      game ? [game.title, context.catalog.uiOfGame(game).ink] : [EDITOR, Look.accent],
    );
    const { width } = frame;
    const [y, padding] = isNarrow(frame) || isShort(frame) ? [1, 0] : [2, 1];
    const foot = { x: 2, y: messageRow(frame) - FOOT_ROWS, width: width - 4, height: FOOT_ROWS };
    const area = drawPanel(frame, { x: 0, y, width, height: foot.y - y }, [TITLE, Look.strong]);
    this.width = width;
    this.menu.draw(frame, { ...area, y: area.y + padding, height: area.height - 2 * padding });
    drawExcerpt(frame, foot, [this.menu.highlighted?.file?.shownPath ?? WHERE, Look.quiet]);
    drawMessage(frame, context.messages.notice);
  }

  outline(): Outline {
    const numbered = both(
      'The number of a level plays it, and file with its number tells where it is.',
      'Con el número de un nivel lo juegas, y con archivo y su número sabes dónde está.',
    );
    return {
      title: TITLE,
      isBusy: !this.isListed,
      lines: this.items.length > 1 ? [NO_CANVAS, numbered] : [NO_CANVAS],
      choices: this.items.map((item) => (item.file ? this.choiceOf(item, item.file) : item)),
    };
  }

  hints(): Hint[] {
    const remove: Hint = [
      this.context.settings.keys.choose('x', 'delete'),
      both('delete', 'borrar'),
    ];
    return [MOVE, CHOOSE, ...(this.menu.highlighted?.file ? [remove] : []), BACK];
  }

  setActive(isActive: boolean): void {
    if (isActive) this.list();
  }

  private list(): void {
    const { context, kinds } = this;
    const games = [...new Set(kinds.map(({ mode }) => mode.game))];
    const files = tryReading(() =>
      games.flatMap(({ keyword }) => context.storage.levels.own(keyword.en)),
    );
    if (!files.ok) context.messages.notice = { text: files.error, tone: 'bad' };
    const own = files.ok ? files.value : [];
    const create = {
      label: both('New level', 'Nivel nuevo'),
      choose: () => askWhichGame(context, kinds, (kind) => this.create(kind)),
    };
    const release = holdKeys(context);
    const paths = own.map((file) => file.paths);
    this.isListed = false;
    readInBatches(context.tasks, ownTitlesAt, [paths, context.catalog], (titles, isAll) => {
      if (!isAll) return;
      this.items = [create, ...own.map((file, index) => this.itemOf(file, titles[index]))];
      this.isListed = true;
      release();
    });
  }

  private itemOf(
    file: LevelFile,
    { title, hasDraft }: { title?: Phrase; hasDraft: boolean },
  ): Item {
    return {
      file,
      label: say(title ?? usualTitleOf(file.name), this.context.settings.language),
      value: hasDraft ? UNSAVED : undefined,
      choose: () => openEditor(this.context, file),
    };
  }

  private fitted(item: Item): Item {
    const { label, value } = item;
    const room = this.width - TITLE_MARGIN + (value ? 0 : UNSAVED.es.length + 2);
    return typeof label === 'string' ? { ...item, label: shorten(label, room) } : item;
  }

  private choiceOf(item: Item, file: LevelFile): Choice {
    const { context } = this;
    const play = (): void => {
      const stored = file.read();
      const text = (stored.ok && stored.value.saved) || '';
      // The editor tells what keeps a level from being played.
      tryLevel(
        context,
        text,
        this,
        () => undefined,
        () => openEditor(context, file),
      );
    };
    return {
      ...item,
      choose: play,
      actions: [
        {
          name: both('file', 'archivo'),
          does: both('tell which file to edit', 'dice qué archivo hay que editar'),
          run: (_, speak) => speak(whereToEdit(context, file)),
        },
        {
          name: both('delete', 'borrar'),
          does: both('delete that level', 'borra ese nivel'),
          run: () => this.askToRemove(file, item.label),
        },
      ],
    };
  }

  private create(kind: Editable): void {
    const { screens, storage } = this.context;
    const refuse = (reason: Words): void => void tell(screens, EDITOR, [[reason, Look.warning]]);
    if (!storage.hasRoom()) return refuse(NO_ROOM);
    const file = tryReading(() => storage.levels.nextOwn(kind.mode.game.keyword.en));
    if (!file.ok) refuse(file.error);
    else if (file.value) startLevel(this.context, file.value, kind);
    else refuse(TOO_MANY);
  }

  private askToRemove(file: LevelFile, title: Words): void {
    const { screens, tasks } = this.context;
    const question = phrase`${both('This deletes the level for good:', 'El nivel se borrará para siempre:')} ${title}`;
    confirm(screens, question, both('Delete it', 'Borrarlo'), () =>
      tasks.await(file.remove(), () => {
        this.list();
        screens.redraw();
      }),
    );
  }
}
