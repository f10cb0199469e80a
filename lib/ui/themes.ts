import {
  Backdrop,
  BOLD,
  INK_BITS,
  INVERSE,
  PAPER_BITS,
  paperInkOf,
  UNDERLINE,
  type Ink,
  type Style,
} from './style';

/** `auto` is what is drawn until the terminal tells its background: legible on black and on white. */
export type Theme = 'auto' | 'dark' | 'light' | 'mono';
export type ColourCount = 256 | 16 | 0;

/** Palette indices. Undefined is the terminal's own colour, which is always the background. */
interface CellLook {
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
  rust: { 256: [95, 181, 95], 16: [4, 8, 12] },
  sea: { 256: [23, 109, 30], 16: [4, 8, 12] },
  stone: { 256: [241, 249, 242], 16: [4, 7, 12] },
  lamp: { 256: [144, 172, 136], 16: [7, 3, 1] },
  glow: { 256: [101, 180, 101], 16: [3, 3, 1] },
  white: { 256: [255, 245, 244], 16: [15, 0, 5] },
  skin: { 256: [223, 173, 137], 16: [7, 3, 1] },
  halo: { 256: [27, 117, 61], 16: [5, 14, 5] },
  gold: { 256: [221, 178, 136], 16: [11, 3, 1] },
  qrDark: { 256: [16, 16, 16], 16: [0, 0, 0] },
  qrLight: { 256: [231, 231, 231], 16: [15, 15, 15] },
};
const SHADES = Object.values(INKS);

const BACKDROPS: Partial<Record<number, { dark: number; light: number; standIn: Style }>> = {
  [Backdrop.guide]: { dark: 236, light: 254, standIn: BOLD },
  [Backdrop.marked]: { dark: 24, light: 153, standIn: INVERSE },
  [Backdrop.hinted]: { dark: 58, light: 229, standIn: UNDERLINE },
};

export function cellLookOf(style: Style, theme: Theme, colours: ColourCount): CellLook {
  const hasColour = theme !== 'mono' && colours !== 0;
  const shadeOf = (ink: Style): number | undefined =>
    hasColour ? SHADES[ink]?.[colours][SHADE[theme]] : undefined;
  const paper = paperInkOf(style);
  const backdrop = BACKDROPS[style & PAPER_BITS];
  // A tint could hide the terminal's own ink, so it needs a known background.
  const tint = hasColour && colours === 256 && theme !== 'auto' ? backdrop?.[theme] : undefined;
  const flags = style | (tint === undefined ? (backdrop?.standIn ?? 0) : 0);
  const inverse = (flags & INVERSE) !== 0;
  return {
    ink: shadeOf(style & INK_BITS),
    paper: paper !== undefined ? shadeOf(paper) : inverse ? undefined : tint,
    bold: (flags & BOLD) !== 0,
    underline: (flags & UNDERLINE) !== 0,
    inverse,
  };
}
