import { Alarm, type Cancel } from '../../core/clock';
import type { Size } from '../../core/grid';
import type { Game } from '../../games/mode';
import { readInBatches } from '../../session/batches';
import { packsOffered, readPack, type OfferedPack } from '../../session/levels';
import { readStandings } from '../../session/medal-count';
import { both, joined, phrase, type Words } from '../../text/phrase';
import { figuresAloud } from '../../text/spoken-figures';
import { padEnd, shorten } from '../../text/width';
import { below, drawExcerpt, drawHeader } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import { BACK, CHOOSE, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { drawListPanel, padded, sizeForList } from '../../ui/list-panel';
import { Menu, type MenuItem, type MenuRow } from '../../ui/menu';
import type { Outline } from '../../ui/outline';
import type { Screen } from '../../ui/screen';
import { isNarrow } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { LEVELS } from '../menus/titles';
import { afterReading, holdKeys } from '../menus/waiting';
import { clearedOf, headingOf } from './medals';
import { PackScreen } from './pack-screen';

/** How long plain mode waits for the counts, before it tells the list with those that there are. */
const PATIENCE_MS = 1000;

const NONE = both('This game has no level packs yet.', 'Este juego aún no tiene packs de niveles.');
const HOW = both(
  'A pack is a folder of levels. Put yours in',
  'Un pack es una carpeta de niveles. Pon los tuyos en',
);
const ASK_HOST = both(
  'Whoever runs this server can add some.',
  'Quien administra este servidor puede añadirlos.',
);

/** The packs that have levels of one game. If there is only one, it opens at once. */
export function showPacks(context: ClientContext, game: Game): void {
  const { screens } = context;
  const from = screens.top;
  findPacks(context, game, (packs) => {
    if (screens.top !== from) return;
    if (packs.length === 1) openPack(context, packs[0]);
    else screens.push(new PackList(context, game, packs));
  });
}

function findPacks(context: ClientContext, game: Game, then: (packs: OfferedPack[]) => void): void {
  const { tasks, storage, catalog: modes } = context;
  const release = holdKeys(context);
  readInBatches(tasks, packsOffered, [storage.packs.list(), { game, modes }], (packs, isAll) => {
    if (!isAll) return;
    then(packs.filter((pack) => pack !== undefined));
    release();
  });
}

function openPack(context: ClientContext, { folder, title }: OfferedPack): void {
  afterReading(context, readPack, [folder, context.catalog], (pack) => {
    if (pack.ok) context.screens.push(new PackScreen(context, pack.value));
    else context.messages.notice = { text: phrase`${title}: ${pack.error}.`, tone: 'warning' };
  });
}

interface Item extends MenuItem {
  readonly pack: OfferedPack;
  readonly cleared?: number;
}

class PackList implements Screen {
  readonly purpose = both(
    'Each line is a pack of levels. Every level keeps your best, and gives a medal against its par.',
    'Cada línea es un pack de niveles. Cada nivel guarda tu récord y da una medalla según su par.',
  );
  private readonly menu = new Menu(() => this.packs.map((pack) => this.itemOf(pack)));
  private stopReading?: Cancel;
  private isStale = false;
  /** For plain mode, which would tell the whole list again at each change. */
  private choices?: readonly Item[];
  private readonly patience: Alarm;
  /** By folder. */
  private readonly cleared = new Map<string, number>();

  constructor(
    private readonly context: ClientContext,
    private readonly game: Game,
    private packs: readonly OfferedPack[],
  ) {
    this.patience = new Alarm(context.tasks);
  }

  update(input: Input): void {
    if (nameOf(input) === 'escape') this.context.screens.remove(this);
    else this.menu.update(input);
  }

  sizeIn(window: Size): Size {
    return sizeForList(window, this.packs.length);
  }

  draw(frame: Frame): void {
    const { catalog, messages } = this.context;
    const pack = this.menu.highlighted?.pack;
    drawHeader(frame, [this.game.title, catalog.uiOfGame(this.game).ink]);
    const area = drawListPanel(frame, {
      title: [LEVELS, Look.strong],
      foot: pack && isNarrow(frame) ? [[headingOf(pack), Look.text]] : [],
      footRows: 1,
      notice: messages.notice,
    });
    const rows = padded(area, this.packs.length);
    if (pack) return this.menu.layOut(frame, rows, (item, row) => drawRow(frame, item, row));
    const end = frame.paragraphs(rows, [[NONE, Look.text]]);
    drawExcerpt(frame, below(rows, end + 1), [this.advice(), Look.quiet]);
    frame.focus = rows;
  }

  outline(): Outline {
    if (!this.choices) return { title: LEVELS, isBusy: true };
    const lines = this.packs.length === 0 ? [NONE, this.advice()] : [];
    return { title: LEVELS, lines, choices: this.choices };
  }

  hints(): Hint[] {
    return this.packs.length > 0 ? [MOVE, CHOOSE, BACK] : [BACK];
  }

  setActive(isActive: boolean): void {
    this.stopReading?.();
    this.patience.cancel();
    this.choices = undefined;
    if (!isActive) this.isStale = true;
    else if (!this.isStale) this.count();
    else
      findPacks(this.context, this.game, (packs) => {
        this.packs = packs;
        if (this.context.screens.top === this) this.count();
      });
  }

  /** The list is shown meanwhile, and each pack's figure appears as its levels are read. */
  private count(): void {
    const { context, packs } = this;
    const hasBests = context.storage.bests.names().size > 0;
    const pathsOf = ({ paths }: OfferedPack): readonly string[] => (hasBests ? paths : []);
    const files = packs.flatMap(pathsOf).map((path) => ({ path, isInPack: true }));
    const tell = (): void => {
      this.choices ??= this.menu.items();
      context.screens.redraw();
    };
    this.patience.after(PATIENCE_MS, tell);
    this.stopReading?.();
    this.stopReading = readStandings(context, files, (standings, isAll) => {
      let end = 0;
      for (const pack of packs) {
        const own = standings.slice(end, (end += pathsOf(pack).length));
        if (end <= standings.length)
          this.cleared.set(pack.folder, own.filter((one) => one !== undefined).length);
      }
      if (isAll) tell();
      else context.screens.redraw();
    });
  }

  private advice(): Words {
    const { member, storage } = this.context;
    return member ? ASK_HOST : joined([HOW, storage.saves.shownPath('packs')], ' ');
  }

  private itemOf(pack: OfferedPack): Item {
    const cleared = this.cleared.get(pack.folder);
    return {
      pack,
      cleared,
      label: headingOf(pack),
      value:
        cleared === undefined ? undefined : figuresAloud(clearedOf(cleared, pack.paths.length)),
      choose: () => openPack(this.context, pack),
    };
  }
}

/** Like a menu's row, but a pack's title may be of any length. */
function drawRow(frame: Frame, { pack, cleared }: Item, row: MenuRow): void {
  const { x, y, width, index, isHighlighted } = row;
  const lead = `${isHighlighted ? '►' : ' '} ${index < 9 ? index + 1 : ' '}  `;
  const progress = ` ${frame.say(clearedOf(cleared, pack.paths.length, isNarrow(frame)))} `;
  const room = width - lead.length - progress.length;
  const title = frame.say(isNarrow(frame) ? pack.title : headingOf(pack));
  frame.spans(x, y, [
    [lead, isHighlighted ? Look.selected : Look.quiet],
    [padEnd(shorten(title, room), room), isHighlighted ? Look.selected : Look.text],
    [progress, isHighlighted ? Look.selected : Look.quiet],
  ]);
}
