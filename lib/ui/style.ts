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
  rust: 15,
  sea: 16,
  stone: 17,
  /** Walls in lamplight, near and further off. */
  lamp: 18,
  glow: 19,
  /** For sprites. */
  white: 20,
  skin: 21,
  halo: 22,
  gold: 23,
  /** For a QR code, which a camera must read in any theme. */
  qrDark: 24,
  qrLight: 25,
} as const;
export const INK_BITS = 0b11111;

export const BOLD = 1 << 5;
export const UNDERLINE = 1 << 6;
export const INVERSE = 1 << 7;

// The paper is the terminal's own, a backdrop, an ink, or solid.
const PAPER_SHIFT = 8;
const FIRST_PAPER_INK = 4;
export const PAPER_BITS = INK_BITS << PAPER_SHIFT;

/** A tint behind the text. Where there are too few colours, a flag stands in for it. */
export const Backdrop = { guide: 1 << 8, marked: 2 << 8, hinted: 3 << 8 } as const;
/** Paper of the same colour as the ink, so that blocks join with no seam in any font. */
export const SOLID = PAPER_BITS;

export function paperOf(ink: Style): Style {
  return (ink + FIRST_PAPER_INK) << PAPER_SHIFT;
}

/** Undefined for a backdrop, or the terminal's own paper. */
export function paperInkOf(style: Style): Style | undefined {
  const paper = style & PAPER_BITS;
  if (paper === SOLID) return style & INK_BITS;
  return paper < paperOf(0) ? undefined : (paper >> PAPER_SHIFT) - FIRST_PAPER_INK;
}

export const STYLE_COUNT = 1 << 13;

/** Solid in colour. Without colour it is a shade, so that inverse cells stand out against it. */
export const wallOf = (ink: Style): readonly [string, Style] => ['▒▒', ink | SOLID];
export const WALL = wallOf(Ink.wall);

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
