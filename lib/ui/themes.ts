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

export type Theme = 'dark' | 'light' | 'mono';
export type ColourCount = 256 | 16 | 0;

/** Palette indices. Undefined is the terminal's own colour, which is always the background. */
export interface CellLook {
  readonly ink?: number;
  readonly paper?: number;
  readonly bold: boolean;
  readonly underline: boolean;
  readonly inverse: boolean;
}

type Shades = readonly [dark256?: number, light256?: number, dark16?: number, light16?: number];

/**
 * In the order of `Ink`. The maze's sides are cyan and orange, which stay apart for every eye.
 * The dark theme avoids colour 8, which several popular palettes make the same as the background.
 */
const INKS: Readonly<Record<keyof typeof Ink, Shades>> = {
  plain: [],
  dim: [246, 241, 7, 8],
  faint: [240, 247, 4, 8],
  red: [203, 160, 9, 1],
  orange: [215, 166, 3, 1],
  yellow: [221, 94, 11, 3],
  green: [114, 28, 10, 2],
  cyan: [81, 25, 14, 4],
  blue: [69, 30, 12, 6],
  violet: [141, 91, 13, 5],
  pink: [212, 162, 5, 5],
  wall: [60, 146, 4, 8],
};
const SHADES = Object.values(INKS);

const BACKDROPS: Readonly<Record<number, { dark: number; light: number; standIn: Style }>> = {
  [Backdrop.guide]: { dark: 236, light: 254, standIn: BOLD },
  [Backdrop.marked]: { dark: 24, light: 153, standIn: INVERSE },
  [Backdrop.hinted]: { dark: 58, light: 229, standIn: UNDERLINE },
};

export function cellLookOf(style: Style, theme: Theme, colours: ColourCount): CellLook {
  const hasColour = theme !== 'mono' && colours > 0;
  const shade = (colours === 256 ? 0 : 2) + (theme === 'light' ? 1 : 0);
  const ink = hasColour ? SHADES[style & INK_BITS]?.[shade] : undefined;
  const backdrop = style & BACKDROP_BITS ? BACKDROPS[style & BACKDROP_BITS] : undefined;
  const tint = hasColour && colours === 256 ? backdrop?.[theme] : undefined;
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
