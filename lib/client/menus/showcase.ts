import type { Size } from '../../core/grid';
import type { ModeUi } from '../../games/mode-ui';
import { both, type Words } from '../../text/phrase';
import { below, drawMessage, drawPanel, POSTER_HEIGHT } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import type { Input } from '../../ui/input';
import { Menu } from '../../ui/menu';
import type { Outline } from '../../ui/outline';
import type { Action, Actions, Screen } from '../../ui/screen';
import { boardSize, isLarge, usualSize } from '../../ui/sizes';
import { BOLD, Ink, Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { explained, type FormItem } from '../kit/form';
import { drawMasthead } from './masthead';
import { aboutWidth, layOutShowcase } from './showcase-layout';
import type { TodayLine } from './today-line';

/** A menu item that also says what the panel beside the menu shows for it. */
export interface ShowcaseItem extends FormItem {
  /** Whose picture to show. */
  readonly ui?: ModeUi;
}

type Needs = Pick<ClientContext, 'catalog' | 'messages' | 'member' | 'settings' | 'browser'>;

/** The front menus: the program's name, the items, and a picture of the highlighted one. */
export abstract class Showcase<Context extends Needs> implements Screen {
  /** A page sizes its type to the frame, and a menu is easier to read in large type. */
  readonly sizeIn = (window: Size): Size => (this.context.browser ? usualSize : boardSize)(window);
  protected readonly menu = new Menu(() => this.items);
  protected items: readonly ShowcaseItem[] = [];
  protected readonly today?: TodayLine;

  constructor(
    protected readonly context: Context,
    private readonly title: Words,
  ) {}

  abstract actions(): Actions;

  update(input: Input): void {
    this.menu.update(input);
  }

  draw(frame: Frame): void {
    const { catalog, messages, member, settings } = this.context;
    const { menu, items, today } = this;
    const greeting = member ? frame.wrap(member.account.greeting, frame.width - 2) : [];
    const todayRows = today?.rows(frame) ?? [];
    const layout = layOutShowcase(frame, {
      items: items.length,
      // The longest, so that nothing jumps as the highlight moves.
      about: Math.max(...items.map(({ about }) => frame.wrap(about, aboutWidth(frame)).length)),
      today: todayRows.length,
      greeting: greeting.length,
    });
    drawMasthead(frame, layout.masthead, catalog.games.length);
    const list = drawPanel(frame, layout.menu, [this.title, Look.strong]);
    menu.draw(frame, below(list, list.y + (list.height > items.length ? 1 : 0)));
    const item = menu.highlighted;
    const goal = isLarge(frame) ? item?.ui?.guide(settings.keys).paragraphs[0] : undefined;
    if (item && layout.hasPoster) drawCard(frame, layout.card, item, goal);
    else if (item) frame.paragraphs(layout.card, [[item.about, Look.text]], 'centre');
    today?.draw(frame, layout.todayRow, todayRows);
    greeting.forEach((line, row) =>
      frame.put(isLarge(frame) ? layout.menu.x : 1, layout.greetingRow + row, line, Look.key),
    );
    drawMessage(frame, messages.notice);
  }

  outline(): Outline {
    return { title: this.title, choices: explained(this.items) };
  }
}

/** A large window has room to tell the game's `goal` too. */
function drawCard(frame: Frame, box: Rect, { ui, label, about }: ShowcaseItem, goal?: Words): void {
  const area = drawPanel(frame, box, [label, (ui?.ink ?? Ink.plain) | BOLD]);
  const spare = area.height - POSTER_HEIGHT - frame.wrap(about, area.width).length;
  const top = area.y + (spare > 1 ? 1 : 0);
  const hasPoster = ui !== undefined && spare >= 0;
  if (hasPoster) ui.drawPoster(frame, below(area, top));
  const y = hasPoster ? top + POSTER_HEIGHT + (spare > 0 ? 1 : 0) : top + 2;
  const end = frame.paragraphs(below(area, y), [[about, Look.text]], 'centre');
  if (goal) frame.paragraphs(below(area, end + 1), [[goal, Look.quiet]], 'centre');
}

/**
 * Many SSH clients send no locale, so the other language is always one key away. It is named and
 * explained in that language, for whoever does not understand this one.
 */
export function switchLanguage({ settings, say }: Pick<ClientContext, 'settings' | 'say'>): Action {
  const name = settings.language === 'en' ? 'español' : 'english';
  return {
    keys: ['l', 'tab'],
    label: both('español', 'English'),
    command: {
      name: both(name, name),
      does: both('cambiar el idioma a español', 'change the language to English'),
    },
    run() {
      settings.change({ language: settings.language === 'en' ? 'es' : 'en' });
      say(
        both(
          'Language: English. Type look to hear the menu.',
          'Idioma: español. Escribe mirar para oír el menú.',
        ),
      );
    },
  };
}
