import type { Size } from '../core/grid';

/** In a smaller window there is only a notice. */
export const SMALLEST: Size = { width: 40, height: 16 };
/** The size of a terminal that does not say, and the most that a menu takes of a wide window. */
export const USUAL: Size = { width: 80, height: 24 };
/** Room for boards at twice the size. */
export const LARGE: Size = { width: 160, height: 46 };
/** A side panel, such as a race's standings, in a wide window. */
export const ASIDE_WIDTH = 28;
const TALLEST = 48;
const TALLEST_SIDEWAYS_PHONE = 20;
const ROWS_ROUND_A_LIST = 12;
/** A resize redraws everything, so a live list grows by this many rows at a time. */
const LIST_GROWTH = 6;

export function holds(outer: Size, inner: Size): boolean {
  return outer.width >= inner.width && outer.height >= inner.height;
}

export function isNarrow({ width }: Size): boolean {
  return width < USUAL.width;
}

export function isShort({ height }: Size): boolean {
  return height < USUAL.height;
}

/** Upright or on its side. It is likely to have no Esc or arrows. */
export function isPhone(size: Size): boolean {
  return isNarrow(size) || size.height <= TALLEST_SIDEWAYS_PHONE;
}

export function isLarge(size: Size): boolean {
  return holds(size, LARGE);
}

// The frame that a screen takes of a window. What is left over is a margin around it.

/** For a screen that has a use for every row. */
export function listSize(window: Size): Size {
  return { width: Math.min(window.width, USUAL.width), height: Math.min(window.height, TALLEST) };
}

/** A narrow window makes up in rows for the columns that it lacks. */
export function usualSize(window: Size): Size {
  return isNarrow(window) || isShort(window) ? listSize(window) : USUAL;
}

export function boardSize(window: Size): Size {
  return isLarge(window) ? LARGE : usualSize(window);
}

/** In a wide window, a list's frame grows as its rows need. */
export function sizeForList(window: Size, rows: number): Size {
  const size = listSize(window);
  if (isNarrow(size)) return size;
  const steps = Math.max(0, Math.ceil((rows + ROWS_ROUND_A_LIST - USUAL.height) / LIST_GROWTH));
  return { ...size, height: Math.min(size.height, USUAL.height + steps * LIST_GROWTH) };
}

/** The columns that a legend takes beside a board, and the rows that it takes under one. */
const BESIDE = { least: 26, most: 40 };
const UNDER = { least: 2, most: 4 };

/** For a board and, where the window is short of `LARGE` but has room to spare, its legend. */
export function roomySize(window: Size): Size {
  const { width, height } = boardSize(window);
  if (width !== USUAL.width) return { width, height };
  const [across, down] = [window.width - width, window.height - height];
  if (across >= BESIDE.least) return { width: width + Math.min(across, BESIDE.most), height };
  return { width, height: height + (down >= UNDER.least ? Math.min(down, UNDER.most) : 0) };
}
