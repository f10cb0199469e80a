import { runSliced, type Cancel } from '../../core/clock';
import type { Size } from '../../core/grid';
import type { Work } from '../../core/work';
import type { Game } from '../../games/game';
import { readPacks, type Pack } from '../../session/levels';
import { both, joined, type Words } from '../../text/phrase';
import { spokenFigures } from '../../text/spoken-figures';
import { padEnd, shorten } from '../../text/width';
import { below, drawExcerpt, drawHeader } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import { BACK, CHOOSE, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { Menu, type MenuItem, type MenuRow } from '../../ui/menu';
import type { Outline } from '../../ui/outline';
import type { Screen } from '../../ui/screen';
import { isNarrow } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { drawListPanel, padded, sizeForList } from '../../ui/list-panel';
import { LEVELS } from '../menus/titles';
import { afterSlices } from '../menus/waiting';
import { clearedIn, headingOf } from './medals';
import { PackScreen } from './pack-screen';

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
  afterSlices(context, packsOf(context, game), (packs) =>
    screens.push(
      packs.length === 1 ? new PackScreen(context, packs[0]) : new PackList(context, game, packs),
    ),
  );
}

function* packsOf({ storage, catalog }: ClientContext, game: Game): Work<Pack[]> {
  // A level too broken to name its game is still shown somewhere.
  const isOffered = ({ levels }: Pack): boolean =>
    levels.some((level) => level.game === game) || levels.every((level) => !level.game);
  return (yield* readPacks(storage, catalog)).filter(isOffered);
}

class PackList implements Screen {
  readonly purpose = both(
    'Each line is a pack of levels. Every level keeps your best, and gives a medal against its par.',
    'Cada línea es un pack de niveles. Cada nivel guarda tu récord y da una medalla según su par.',
  );
  private readonly menu = new Menu(() => this.packs.map((pack) => this.itemOf(pack)));
  private stopReading?: Cancel;
  private isStale = false;

  constructor(
    private readonly context: ClientContext,
    private readonly game: Game,
    private packs: readonly Pack[],
  ) {}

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
    if (pack) return this.menu.layOut(frame, rows, (item, row) => drawRow(frame, item.pack, row));
    const end = frame.paragraphs(rows, [[NONE, Look.text]]);
    drawExcerpt(frame, below(rows, end + 1), [this.advice(), Look.quiet]);
    frame.focus = rows;
  }

  outline(): Outline {
    if (this.isStale) return { title: LEVELS, isBusy: true };
    const lines = this.packs.length === 0 ? [NONE, this.advice()] : [];
    return { title: LEVELS, lines, choices: this.menu.items() };
  }

  hints(): Hint[] {
    return this.packs.length > 0 ? [MOVE, CHOOSE, BACK] : [BACK];
  }

  setActive(isActive: boolean): void {
    this.stopReading?.();
    if (!isActive) this.isStale = true;
    if (!isActive || !this.isStale) return;
    this.stopReading = runSliced(this.context.tasks, packsOf(this.context, this.game), (packs) => {
      this.isStale = false;
      this.packs = packs;
      this.context.screens.redraw();
    });
  }

  private advice(): Words {
    const { member, storage } = this.context;
    return member ? ASK_HOST : joined([HOW, storage.saves.shownPath('packs')], ' ');
  }

  private itemOf(pack: Pack): MenuItem & { pack: Pack } {
    const { context } = this;
    return {
      pack,
      label: headingOf(pack),
      value: spokenFigures(clearedIn(pack.levels, false)),
      choose: () => context.screens.push(new PackScreen(context, pack)),
    };
  }
}

/** Like a menu's row, but a pack's title may be of any length. */
function drawRow(frame: Frame, pack: Pack, { x, y, width, index, isHighlighted }: MenuRow): void {
  const lead = `${isHighlighted ? '►' : ' '} ${index < 9 ? index + 1 : ' '}  `;
  const progress = ` ${frame.say(clearedIn(pack.levels, isNarrow(frame)))} `;
  const room = width - lead.length - progress.length;
  const title = frame.say(isNarrow(frame) ? pack.title : headingOf(pack));
  frame.spans(x, y, [
    [lead, isHighlighted ? Look.selected : Look.quiet],
    [padEnd(shorten(title, room), room), isHighlighted ? Look.selected : Look.text],
    [progress, isHighlighted ? Look.selected : Look.quiet],
  ]);
}
