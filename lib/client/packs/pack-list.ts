import { runSliced, type Cancel } from '../../core/clock';
import type { Game } from '../../games/game';
import { byline } from '../../games/level-text';
import { readPacks, type Pack } from '../../session/levels';
import { both, joined, say } from '../../text/phrase';
import { shorten } from '../../text/width';
import { below, drawExcerpt, drawHeader, drawMessage, drawPanel } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import { BACK, CHOOSE, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { Menu, type MenuItem } from '../../ui/menu';
import type { Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { LEVELS } from '../menus/titles';
import { progressIn } from './medals';
import { PackScreen } from './pack-screen';

const PANEL = { x: 0, y: 2, width: 80, height: 19 };
const HEADING_WIDTH = 50;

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
    screens.push(
      packs.length === 1 ? new PackScreen(context, packs[0]) : new PackList(context, game, packs),
    );
  });
}

function findPacks(context: ClientContext, game: Game, then: (packs: Pack[]) => void): Cancel {
  // A level too broken to name its game is still shown somewhere.
  const isOffered = ({ levels }: Pack): boolean =>
    levels.some((level) => level.game === game) || levels.every((level) => !level.game);
  return runSliced(context.tasks, readPacks(context.storage, context.catalog), (packs) =>
    then(packs.filter(isOffered)),
  );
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

  draw(frame: Frame): void {
    const { catalog, messages, member, storage } = this.context;
    drawHeader(frame, [this.game.title, catalog.uiOfGame(this.game).ink]);
    const area = drawPanel(frame, PANEL, [LEVELS, Look.strong]);
    this.menu.draw(frame, below(area, area.y + 1));
    if (this.packs.length === 0) {
      const advice = member ? ASK_HOST : joined([HOW, storage.saves.shownPath('packs')], ' ');
      drawExcerpt(frame, below(area, area.y + 1), [NONE, Look.text]);
      drawExcerpt(frame, below(area, area.y + 3), [advice, Look.quiet]);
    }
    drawMessage(frame, messages.notice);
  }

  hints(): Hint[] {
    return this.packs.length > 0 ? [MOVE, CHOOSE, BACK] : [BACK];
  }

  setActive(isActive: boolean): void {
    this.stopReading?.();
    if (!isActive) this.isStale = true;
    if (!isActive || !this.isStale) return;
    this.stopReading = findPacks(this.context, this.game, (packs) => {
      this.packs = packs;
      this.context.screens.redraw();
    });
  }

  private itemOf(pack: Pack): MenuItem {
    const { context } = this;
    const { title, author, levels } = pack;
    const heading = author === undefined ? title : joined([title, byline(author)], ', ');
    return {
      label: shorten(say(heading, context.settings.language), HEADING_WIDTH),
      value: progressIn(levels).at(-1)?.[0],
      choose: () => context.screens.push(new PackScreen(context, pack)),
    };
  }
}
