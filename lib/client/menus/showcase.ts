import type { ModeUi } from '../../games/mode-ui';
import { both, type Words } from '../../text/phrase';
import { below, drawMessage, drawPanel } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import type { Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import type { Menu } from '../../ui/menu';
import type { PlainCommand } from '../../ui/outline';
import { isLarge } from '../../ui/sizes';
import { BOLD, Ink, Look } from '../../ui/style';
import type { ClientContext } from '../context';
import type { PlayerSettings } from '../player-settings';
import type { TodayLine } from '../record/today';
import type { FormItem } from './form';
import { drawMasthead } from './masthead';
import { aboutWidth, layOutShowcase, POSTER_HEIGHT } from './showcase-layout';

type Needs = Pick<ClientContext, 'catalog' | 'messages' | 'member' | 'settings'>;

/** A menu item that also says what the panel beside the menu shows for it. */
export interface ShowcaseItem extends FormItem {
  /** Whose picture to show. */
  readonly ui?: ModeUi;
}

/** The title, a menu, and a picture of what is highlighted: the look of the front menus. */
export function drawShowcase(
  frame: Frame,
  { catalog, messages, member, settings }: Needs,
  title: Words,
  menu: Menu<ShowcaseItem>,
  today?: TodayLine,
): void {
  const items = menu.items();
  const greeting = member ? frame.wrap(member.account.greeting, frame.width - 2) : [];
  const todayRows = today?.rows(frame) ?? [];
  const layout = layOutShowcase(frame, {
    items: items.length,
    // The longest, so that nothing jumps as the highlight moves.
    about: () => Math.max(...items.map(({ about }) => frame.wrap(about, aboutWidth(frame)).length)),
    today: todayRows.length,
    greeting: greeting.length,
  });
  drawMasthead(frame, layout.masthead, catalog.games.length);
  const list = drawPanel(frame, layout.menu, [title, Look.strong]);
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

/** Many SSH clients send no locale, so the other language is always one key away. */
export function languageHint(settings: PlayerSettings): Hint {
  return [settings.keys.choose('l', 'tab'), both('español', 'English')];
}

export function switchLanguageOn(settings: PlayerSettings, input: Input): void {
  if (nameOf(input) === 'l' || nameOf(input) === 'tab') switchLanguage(settings);
}

/** It is explained in the other language, for whoever does not understand this one. */
export function languageCommand(settings: PlayerSettings): PlainCommand {
  const [name, does, done] =
    settings.language === 'en'
      ? [
          'español',
          'cambiar el idioma a español',
          'Idioma: español. Escribe mirar para oír el menú.',
        ]
      : [
          'english',
          'change the language to English',
          'Language: English. Type look to hear the menu.',
        ];
  return {
    name: both(name, name),
    does,
    run(_, say) {
      switchLanguage(settings);
      say(done);
    },
  };
}

function switchLanguage(settings: PlayerSettings): void {
  settings.change({ language: settings.language === 'en' ? 'es' : 'en' });
}
