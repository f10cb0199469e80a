import type { Size } from '../../core/grid';
import { messageRow } from '../../ui/chrome';
import type { Rect } from '../../ui/frame';
import { isLarge, isNarrow } from '../../ui/sizes';

// Where the editor's parts go. `end` is the first row that the message takes.

const PALETTE_WIDTH = 28;
const LIST_WIDTH = 43;
const BORDERS = 2;
/** In a narrow frame the message may take this many extra rows. */
const MESSAGE_GROWTH = 2;
const ROWS_FOR_TOOLS = 28;
const FEWEST_ROWS = { list: 8, board: 8 };

/** The columns that a brush takes in a strip. */
export function brushWidth(frame: Size): number {
  return isNarrow(frame) ? 4 : 5;
}

/** The tools are also in the menu, so they are left out where rows are scarce. */
export interface ToolsArea extends Rect {
  readonly hasBorder: boolean;
}

export interface MapLayout {
  readonly stage: Rect;
  readonly cell: Size;
  readonly palette: Rect;
  /** A list beside the map, or else a strip above or below it. */
  readonly isStrip: boolean;
  readonly tools?: ToolsArea;
}

export function mapLayout(
  frame: Size,
  end: number,
  map: Size,
  counts: { readonly brushes: number; readonly tools: number },
): MapLayout {
  const { width } = frame;
  const cell = isLarge(frame) ? { width: 4, height: 2 } : { width: 2, height: 1 };
  const toolRows = Math.ceil(counts.tools / 2);
  if (isNarrow(frame)) {
    const stripRows = Math.ceil(counts.brushes / Math.floor(width / brushWidth(frame)));
    const palette = { x: 0, y: 2, width, height: stripRows };
    const y = palette.y + stripRows;
    const tools = toolsAtFoot(frame, toolRows);
    // Room is kept for a long message, so that the map does not jump, unless the map needs it.
    const rows = Math.max(map.height, (tools?.y ?? steadyEnd(frame)) - y);
    const stage = { x: 0, y, width, height: Math.min(rows, (tools?.y ?? end) - y) };
    return { stage, cell, palette, isStrip: true, tools };
  }
  const rows = end - 1;
  const x = width - PALETTE_WIDTH;
  const spareRows = rows - counts.brushes - BORDERS;
  if (map.width * cell.width > x || spareRows < 0) {
    const palette = { x: 0, y: rows, width, height: 1 };
    return { stage: { x: 0, y: 1, width, height: rows - 1 }, cell, palette, isStrip: true };
  }
  const hasBorder = spareRows >= toolRows + BORDERS;
  const height = spareRows < toolRows ? 0 : toolRows + (hasBorder ? BORDERS : 0);
  const palette = {
    x,
    y: 1,
    width: PALETTE_WIDTH,
    height: isLarge(frame) ? counts.brushes + BORDERS : rows - height,
  };
  const tools = height > 0 ? { ...palette, y: 1 + palette.height, height, hasBorder } : undefined;
  return { stage: { x: 0, y: 1, width: x, height: rows }, cell, palette, isStrip: false, tools };
}

export interface ListLayout {
  readonly list: Rect;
  /** Absent where there is no room for a preview of the board. */
  readonly board?: Rect;
  readonly tools?: ToolsArea;
}

export function listLayout(frame: Size, end: number, toolCount: number): ListLayout {
  const { width } = frame;
  const toolRows = Math.ceil(toolCount / 2);
  if (!isNarrow(frame)) {
    const height = toolRows + BORDERS;
    return {
      list: { x: 0, y: 1, width: LIST_WIDTH, height: end - 1 - height },
      tools: { x: 0, y: end - height, width: LIST_WIDTH, height, hasBorder: true },
      board: { x: LIST_WIDTH, y: 1, width: width - LIST_WIDTH, height: end - 1 },
    };
  }
  const tools = toolsAtFoot(frame, toolRows);
  const rows = (tools?.y ?? steadyEnd(frame)) - 1;
  if (rows < FEWEST_ROWS.list + FEWEST_ROWS.board)
    return { list: { x: 0, y: 1, width, height: end - 1 } };
  const height = Math.max(FEWEST_ROWS.list, Math.floor(rows * 0.4));
  return {
    list: { x: 0, y: 1, width, height },
    board: { x: 0, y: 1 + height, width, height: rows - height },
    tools,
  };
}

/** The first row that the longest message would take. */
function steadyEnd(frame: Size): number {
  return messageRow(frame) - MESSAGE_GROWTH;
}

function toolsAtFoot(frame: Size, height: number): ToolsArea | undefined {
  if (frame.height < ROWS_FOR_TOOLS) return undefined;
  return { x: 0, y: steadyEnd(frame) - height, width: frame.width, height, hasBorder: false };
}
