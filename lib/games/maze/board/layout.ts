import type { Size } from '../../../core/grid';
import { below, messageRow } from '../../../ui/chrome';
import type { Frame, Rect } from '../../../ui/frame';
import { holds, isLarge, isNarrow } from '../../../ui/sizes';
import { LARGE_CELL } from '../../../ui/sprite';
import { MAZE_SIZE } from '../rules/classic-deal';

const CELL: Size = { width: 2, height: 1 };
const HUGE_CELL: Size = { width: 6, height: 3 };
const MAP_WIDTH = MAZE_SIZE.width * CELL.width;
const PANEL_WIDTH = 36;
const LEGEND_WIDTH = 34;
const LONG_MESSAGE_ROWS = 3;
const LEAST_RESULT_ROWS = 12;

export interface Layout {
  readonly map: Rect;
  readonly cell: Size;
  /** Beside the maze, or whatever rows a narrow frame has to spare under it. */
  readonly panels: Rect;
  /** In a narrow frame: the lines above the maze that replace the panels. */
  readonly status?: Rect;
  /** In a large frame: a second column. */
  readonly legend?: Rect;
  /** Where the message goes if the maze has taken its row. */
  readonly message?: Rect;
}

/** What a narrow frame must find rows for, besides the maze. */
export interface Rows {
  readonly status: number;
  readonly panels: number;
  readonly message: number;
}

export function layoutOf(frame: Size, map: Size, rows: Rows): Layout {
  if (isLarge(frame)) return largeLayout(frame);
  return isNarrow(frame) ? narrowLayout(frame, map, rows) : usualLayout(frame, map);
}

function columnIn(frame: Size): Rect {
  const height = isLarge(frame) ? MAZE_SIZE.height * LARGE_CELL.height : messageRow(frame) - 1;
  return { x: frame.width - PANEL_WIDTH, y: 1, width: PANEL_WIDTH, height };
}

function largeLayout(frame: Size): Layout {
  const panels = columnIn(frame);
  const map = { ...panels, x: 0, width: frame.width };
  return { map, cell: LARGE_CELL, panels, legend: { ...panels, x: 0, width: LEGEND_WIDTH } };
}

function usualLayout(frame: Size, size: Size): Layout {
  const panels = columnIn(frame);
  const map = { ...panels, x: 1, width: MAP_WIDTH };
  if (size.height !== map.height + 1) return { map, cell: CELL, panels };
  // One row short, as under tmux's status line. That is not worth scrolling for.
  const height = size.height - LONG_MESSAGE_ROWS;
  return {
    map: { ...map, height: size.height },
    cell: CELL,
    panels: { ...panels, height },
    message: { x: panels.x + 1, y: 1 + height, width: PANEL_WIDTH - 2, height: LONG_MESSAGE_ROWS },
  };
}

/**
 * Cells stay two columns wide, since a piece needs both for its side and its number. The maze
 * still fits in 40 columns, because its two outer walls may each hang a column over the edge.
 */
function narrowLayout(frame: Size, size: Size, rows: Rows): Layout {
  const width = Math.min(frame.width, MAP_WIDTH + 2);
  const across = { x: (frame.width - width) >> 1, width };
  const y = 1 + rows.status;
  const end = messageRow(frame) + 1;
  const height = Math.min(size.height, end - rows.message - rows.panels - y);
  // Room is kept for a long message, so that the panels do not come and go with it.
  const spare = Math.max(rows.panels, end - LONG_MESSAGE_ROWS - y - height);
  return {
    status: { x: across.x + 1, y: 1, width: width - 2, height: rows.status },
    map: { x: (frame.width - MAP_WIDTH) >> 1, y, width: MAP_WIDTH, height },
    cell: CELL,
    panels: { ...across, y: y + height, height: spare },
  };
}

/** Under the `kept` rows of the scores, if the result fits there. */
export function resultAreaIn(frame: Size, kept: number): Rect {
  if (isNarrow(frame)) {
    const width = Math.min(frame.width, MAP_WIDTH + 2);
    const y = Math.max(2, messageRow(frame) - LEAST_RESULT_ROWS - 1);
    return { x: (frame.width - width) >> 1, y, width, height: messageRow(frame) + 1 - y };
  }
  const column = columnIn(frame);
  const area = column.height - kept > LEAST_RESULT_ROWS ? below(column, column.y + kept) : column;
  // It ends level with the maze, which may have taken the message's row.
  const extra = column.height === MAZE_SIZE.height - 1 ? 1 : 0;
  return { ...area, height: area.height + extra };
}

/** The first `height` rows of `area`, and the rest of it. */
export function split(area: Rect, height: number): [top: Rect, rest: Rect] {
  return [{ ...area, height }, below(area, area.y + height)];
}

/** With cells of the next size, if the whole maze still fits. In a large frame the legend may give way. */
export function zoomed(frame: Frame, layout: Layout, map: Size): Layout {
  const { panels, legend } = layout;
  const cell = legend && frame.hasPixels ? HUGE_CELL : LARGE_CELL;
  const size = { width: map.width * cell.width, height: map.height * cell.height };
  if (!legend) return holds(layout.map, size) ? { ...layout, cell } : layout;
  const between = { ...layout.map, x: legend.width, width: panels.x - legend.width };
  if (holds(between, size)) return { ...layout, cell, map: between };
  const beside = { ...layout.map, width: panels.x };
  return holds(beside, size) ? { panels, cell, map: beside } : layout;
}
