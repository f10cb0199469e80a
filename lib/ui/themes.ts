import {
  Backdrop,
  BACKDROP_BITS,
  BOLD,
  INK_BITS,
  INVERSE,
  SOLID,
  UNDERLINE,
  type Ink,
  type Style,
} from './style';

/** `auto` is what is drawn until the terminal tells its background: legible on black and on white. */
export type Theme = 'auto' | 'dark' | 'light' | 'mono';
export type ColourCount = 256 | 16 | 0;

/** Palette indices. Undefined is the terminal's own colour, which is always the background. */
export interface CellLook {
  readonly ink?: number;
  readonly paper?: number;
  readonly bold: boolean;
  readonly underline: boolean;
  readonly inverse: boolean;
}

type Shades = readonly [dark?: number, light?: number, auto?: number];
const SHADE = { dark: 0, light: 1, auto: 2 };

/**
 * In the order of `Ink`. The maze's sides are cyan and orange, which stay apart for every eye.
 * The dark theme avoids colour 8, which several popular palettes make the same as the background.
 * None of the 16 colours is a yellow or green that shows on both black and white.
 */
const INKS: Readonly<Record<keyof typeof Ink, Record<256 | 16, Shades>>> = {
  plain: { 256: [], 16: [] },
  dim: { 256: [246, 241, 243], 16: [7, 8] },
  faint: { 256: [240, 247, 244], 16: [4, 8, 12] },
  red: { 256: [203, 160, 196], 16: [9, 1, 9] },
  orange: { 256: [215, 166, 166], 16: [3, 1, 1] },
  yellow: { 256: [221, 94, 136], 16: [11, 3] },
  green: { 256: [114, 28, 28], 16: [10, 2] },
  cyan: { 256: [81, 25, 32], 16: [14, 4, 12] },
  blue: { 256: [69, 30, 63], 16: [12, 6, 12] },
  violet: { 256: [141, 91, 98], 16: [13, 5, 5] },
  pink: { 256: [212, 162, 162], 16: [5, 5, 5] },
  wall: { 256: [60, 146, 60], 16: [4, 8, 12] },
  grass: { 256: [65, 151, 65], 16: [2, 2, 12] },
  ice: { 256: [67, 152, 67], 16: [6, 6, 12] },
  dusk: { 256: [96, 182, 96], 16: [5, 5, 5] },
};
const SHADES = Object.values(INKS);

const BACKDROPS: Readonly<Record<number, { dark: number; light: number; standIn: Style }>> = {
  [Backdrop.guide]: { dark: 236, light: 254, standIn: BOLD },
  [Backdrop.marked]: { dark: 24, light: 153, standIn: INVERSE },
  [Backdrop.hinted]: { dark: 58, light: 229, standIn: UNDERLINE },
};

export function cellLookOf(style: Style, theme: Theme, colours: ColourCount): CellLook {
  const hasColour = theme !== 'mono' && colours !== 0;
  const ink = hasColour ? SHADES[style & INK_BITS]?.[colours][SHADE[theme]] : undefined;
  const backdrop = style & BACKDROP_BITS ? BACKDROPS[style & BACKDROP_BITS] : undefined;
  // A tint could hide the terminal's own ink, so it needs a known background.
  const tint = hasColour && colours === 256 && theme !== 'auto' ? backdrop?.[theme] : undefined;
  const flags = style | (tint === undefined ? (backdrop?.standIn ?? 0) : 0);
  const inverse = (flags & INVERSE) !== 0;
  return {
    ink,
    paper: style & SOLID ? ink : inverse ? undefined : tint,
    bold: (flags & BOLD) !== 0,
    underline: (flags & UNDERLINE) !== 0,
    inverse,
  };
}
