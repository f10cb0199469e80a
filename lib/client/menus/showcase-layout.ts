import type { Size } from '../../core/grid';
import { messageRow, POSTER_HEIGHT } from '../../ui/chrome';
import type { Rect } from '../../ui/frame';
import { isLarge } from '../../ui/sizes';

const BORDERS = 2;
const PANEL_HEIGHT = 12;
const SIDE_BY_SIDE_FROM = 76;
const WIDEST_COLUMN = 50;

/** The rows above the panels. */
export interface Masthead {
  readonly height: number;
  /** Where the large letters go. Without it the name shares the motto's row. */
  readonly banner?: { readonly y: number; readonly height: number };
  readonly mottoRow?: number;
}

const LARGE_MASTHEAD: Masthead = { height: 20, banner: { y: 4, height: 10 }, mottoRow: 16 };
/** The first that fits is used. */
const MASTHEADS: readonly Masthead[] = [
  { height: 9, banner: { y: 1, height: 5 }, mottoRow: 7 },
  { height: 8, banner: { y: 0, height: 5 }, mottoRow: 6 },
  { height: 7, banner: { y: 1, height: 5 }, mottoRow: 6 },
  { height: 6, banner: { y: 0, height: 5 }, mottoRow: 5 },
  { height: 4, banner: { y: 0, height: 3 }, mottoRow: 3 },
  { height: 3, banner: { y: 0, height: 3 } },
  { height: 1, mottoRow: 0 },
];
const LEAST_MASTHEAD = MASTHEADS[MASTHEADS.length - 1];

/** How many rows each part would like. */
export interface ShowcaseRows {
  readonly items: number;
  readonly about: number;
  readonly today: number;
  readonly greeting: number;
}

export interface ShowcaseLayout {
  readonly masthead: Masthead;
  readonly menu: Rect;
  /** For the highlighted item: a panel with its picture, or else only the words about it. */
  readonly card: Rect;
  readonly hasPoster: boolean;
  readonly todayRow: number;
  readonly greetingRow: number;
}

/** The width of the words about the highlighted item. */
export function aboutWidth(size: Size): number {
  return size.width < SIDE_BY_SIDE_FROM ? columnWidth(size) - 4 : Math.min(37, size.width - 42);
}

export function layOutShowcase(size: Size, rows: ShowcaseRows): ShowcaseLayout {
  if (isLarge(size)) return large();
  return size.width < SIDE_BY_SIDE_FROM ? stacked(size, rows) : sideBySide(size, rows);
}

function columnWidth({ width }: Size): number {
  return Math.min(width - 2, WIDEST_COLUMN);
}

function mastheadIn(rows: number): Masthead {
  return MASTHEADS.find(({ height }) => height <= rows) ?? LEAST_MASTHEAD;
}

function large(): ShowcaseLayout {
  const panel = { y: LARGE_MASTHEAD.height, height: 18 };
  return {
    masthead: LARGE_MASTHEAD,
    menu: { ...panel, x: 22, width: 40 },
    card: { ...panel, x: 64, width: 74 },
    hasPoster: true,
    todayRow: panel.y + panel.height + 1,
    greetingRow: panel.y + panel.height + 3,
  };
}

function sideBySide(size: Size, { items, today, greeting }: ShowcaseRows): ShowcaseLayout {
  const room = messageRow(size) - Math.max(1, greeting);
  const wanted = Math.max(PANEL_HEIGHT, items + BORDERS);
  const masthead = mastheadIn(room - wanted);
  // A greeting takes the row of today's games, which then go in the gap under the motto.
  const isTodayAbove = greeting > 0 && masthead.height - 1 > (masthead.mottoRow ?? Infinity);
  const under = greeting > 0 && !isTodayAbove ? today : 0;
  const panel = {
    y: masthead.height,
    height: Math.min(wanted, room - under - masthead.height),
  };
  const width = aboutWidth(size) + 4;
  const end = panel.y + panel.height;
  return {
    masthead,
    menu: { ...panel, x: 1, width: size.width - width - 3 },
    card: { ...panel, x: size.width - width - 1, width },
    hasPoster: true,
    todayRow: isTodayAbove ? panel.y - 1 : end,
    greetingRow: end + under,
  };
}

/** As the rows run out the title shrinks, then the picture goes, and last the menu scrolls. */
function stacked(size: Size, rows: ShowcaseRows): ShowcaseLayout {
  const { items, about, today, greeting } = rows;
  const room = messageRow(size) - today - greeting;
  const withPoster = POSTER_HEIGHT + about + BORDERS;
  const hasPoster = room - (items + BORDERS) - withPoster >= 3;
  const leastCard = hasPoster ? withPoster : about;
  const masthead = mastheadIn(room - (items + BORDERS) - leastCard);
  const spare = room - masthead.height - (items + BORDERS) - leastCard;
  const padding = spare >= 4 ? 2 : 0;
  const width = columnWidth(size);
  const column = { x: Math.floor((size.width - width) / 2), width };
  const menu = {
    ...column,
    y: masthead.height,
    height: items + BORDERS + Math.min(spare, padding),
  };
  const card = { ...column, y: menu.y + menu.height, height: leastCard + padding };
  const todayRow = card.y + card.height + (spare > 2 * padding ? 1 : 0);
  return { masthead, menu, card, hasPoster, todayRow, greetingRow: todayRow + today };
}
