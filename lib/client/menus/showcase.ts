import type { ModeUi } from '../../games/mode-ui';
import { both, phrase, type Words } from '../../text/phrase';
import { BANNER_HEIGHT, drawBanner } from '../../ui/banner';
import { below, drawMessage, drawPanel } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import type { Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import type { Menu, MenuItem } from '../../ui/menu';
import { BOLD, Ink, Look } from '../../ui/style';
import type { ClientContext } from '../context';
import type { PlayerSettings } from '../player-settings';

const MENU_PANEL = { x: 1, y: 9, width: 36, height: 12 };
const POSTER_PANEL = { x: 38, y: 9, width: 41, height: 12 };
const POSTER_HEIGHT = 5;
const SUNSET = [Ink.cyan, Ink.blue, Ink.violet, Ink.pink, Ink.orange];

const COUNT_WORDS: Readonly<Record<number, Words>> = {
  2: both('two', 'dos'),
  3: both('three', 'tres'),
  4: both('four', 'cuatro'),
  5: both('five', 'cinco'),
};

/** Column, row, glyph and ink of each thing that has drifted out of the games and round the title. */
const DRIFT = [
  [3, 1, '7', Ink.faint],
  [7, 3, '◆', Ink.yellow],
  [2, 5, '·', Ink.faint],
  [5, 7, '•••', Ink.blue],
  [8, 7, '►', Ink.cyan | BOLD],
  [72, 1, '·', Ink.faint],
  [75, 2, '|►', Ink.yellow],
  [72, 4, '4', Ink.faint],
  [77, 5, '·', Ink.faint],
  [73, 7, '»»', Ink.green],
] as const;

/** A menu item that also says what the panel beside the menu shows for it. */
export interface ShowcaseItem extends MenuItem {
  readonly about: Words;
  /** Whose picture to show. */
  readonly ui?: ModeUi;
}

/** The title, a menu, and a picture of what is highlighted: the look of the front menus. */
export function drawShowcase(
  frame: Frame,
  { catalog, messages, member }: Pick<ClientContext, 'catalog' | 'messages' | 'member'>,
  title: Words,
  menu: Menu<ShowcaseItem>,
): void {
  drawBanner(frame, { x: 0, y: 1, width: frame.width, height: BANNER_HEIGHT }, 'GAMES', SUNSET);
  for (const [x, y, glyph, ink] of DRIFT) frame.put(x, y, glyph, ink);
  const count = COUNT_WORDS[catalog.games.length] ?? catalog.games.length;
  const motto = phrase`${count} ${both('games, one terminal', 'juegos, una terminal')}`;
  frame.centre(BANNER_HEIGHT + 2, [[motto, Look.quiet]]);

  const list = drawPanel(frame, MENU_PANEL, [title, Look.strong]);
  menu.draw(frame, below(list, list.y + 1));
  const { ui, label, about } = menu.highlighted ?? { label: '', about: '' };
  const area = drawPanel(frame, POSTER_PANEL, [label, (ui?.ink ?? Ink.plain) | BOLD]);
  ui?.drawPoster(frame, below(area, area.y + 1));
  const y = area.y + (ui ? POSTER_HEIGHT + 2 : 3);
  frame.paragraphs(below(area, y), [[about, Look.text]], 'centre');

  const greeting = member?.account.greeting;
  if (greeting) frame.put(1, MENU_PANEL.y + MENU_PANEL.height, greeting, Look.key);
  drawMessage(frame, messages.notice);
}

/** A row that the showcase leaves empty: under its panels, or over them if a greeting is there. */
export function freeRow({ member }: Pick<ClientContext, 'member'>): number {
  return member?.account.greeting ? MENU_PANEL.y - 1 : MENU_PANEL.y + MENU_PANEL.height;
}

/** Many SSH clients send no locale, so the other language is always one key away. */
export function languageHint(settings: PlayerSettings): Hint {
  return [settings.keys.choose('l', 'tab'), both('español', 'English')];
}

export function switchLanguageOn(settings: PlayerSettings, input: Input): void {
  if (nameOf(input) !== 'l' && nameOf(input) !== 'tab') return;
  settings.change({ language: settings.language === 'en' ? 'es' : 'en' });
}
