/** An ink, any of the flags and a backdrop, joined with `|`. A theme says what each looks like. */
export type Style = number;

export const Ink = {
  plain: 0,
  dim: 1,
  faint: 2,
  red: 3,
  orange: 4,
  yellow: 5,
  green: 6,
  cyan: 7,
  blue: 8,
  violet: 9,
  pink: 10,
  wall: 11,
  grass: 12,
  ice: 13,
  dusk: 14,
} as const;
export const INK_BITS = 0b1111;

export const BOLD = 1 << 4;
export const UNDERLINE = 1 << 5;
export const INVERSE = 1 << 6;
/** Paper of the same colour as the ink, so that blocks join with no seam in any font. */
export const SOLID = 1 << 7;

/** A tint behind the text. Where there are too few colours, a flag stands in for it. */
export const Backdrop = { guide: 1 << 8, marked: 2 << 8, hinted: 3 << 8 } as const;
export const BACKDROP_BITS = 3 << 8;

export const STYLE_COUNT = 1 << 10;

/** Solid in colour. Without colour it is a shade, so that inverse cells stand out against it. */
export const WALL = ['▒▒', Ink.wall | SOLID] as const;

/** The same job has the same look on every screen. */
export const Look = {
  text: Ink.plain,
  strong: Ink.plain | BOLD,
  quiet: Ink.dim,
  border: Ink.faint,
  accent: Ink.cyan | BOLD,
  key: Ink.cyan,
  selected: Ink.cyan | BOLD | INVERSE,
  good: Ink.green | BOLD,
  bad: Ink.red | BOLD,
  warning: Ink.yellow,
} as const;
