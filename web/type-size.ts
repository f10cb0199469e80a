import type { Hello } from '../lib/host/web/messages';
import { LARGE, SMALLEST, USUAL } from '../lib/ui/sizes';

type Size = NonNullable<Hello['size']>;

export const FONT = '"DejaVu Sans Mono", Menlo, Consolas, "Noto Sans Mono", Cousine, monospace';

/** In CSS pixels. The large boards are mostly pictures, so their type may be smaller. */
const TYPE = { least: 5, forLargeBoards: 10, legible: 13, most: 40 };

const ruler = document.createElement('canvas').getContext('2d');

/** How many cells fit in `area`, with each rounded to whole device pixels as xterm.js may. */
function cellsIn(area: Size, type: number): Size {
  if (!ruler) return SMALLEST;
  ruler.font = `${type}px ${FONT}`;
  const {
    width,
    fontBoundingBoxAscent: above,
    fontBoundingBoxDescent: below,
  } = ruler.measureText('W');
  const height = Math.ceil((above + below) * devicePixelRatio) / devicePixelRatio;
  return { width: Math.floor(area.width / width), height: Math.floor(area.height / height) };
}

/** The largest type in which a frame fits. */
export function typeFor(frame: Size, area: Size): number {
  for (let type = TYPE.most; type > TYPE.least; type -= 0.5) {
    const { width, height } = cellsIn(area, type);
    if (width >= frame.width && height >= frame.height) return type;
  }
  return TYPE.least;
}

/** The window that the server may lay its screens out for. */
export function windowIn(area: Size): Size {
  const large = typeFor(LARGE, area);
  // Larger type serves a tablet better than a legend beside the board.
  const usual = Math.max(typeFor(USUAL, area), Math.min(TYPE.legible, typeFor(SMALLEST, area)));
  const { width, height } = cellsIn(area, large >= TYPE.forLargeBoards ? large : usual);
  return { width: Math.max(1, width), height: Math.max(1, height) };
}
