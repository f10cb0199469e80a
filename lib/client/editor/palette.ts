import type { Brush } from '../../games/editing';
import { both } from '../../text/phrase';
import { drawPanel } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import { isNarrow } from '../../ui/sizes';
import { Look } from '../../ui/style';
import { brushWidth, type ToolsArea } from './layout';
import type { Tool } from './pane';

/** The keys of the first ten brushes. Tab reaches the rest. */
export const BRUSH_KEYS = '1234567890';

export interface Palette {
  readonly brushes: readonly Brush[];
  readonly chosen: Brush;
  choose(brush: Brush): void;
}

export function drawBrushList(frame: Frame, box: Rect, palette: Palette): void {
  const area = drawPanel(frame, box, [both('Brushes', 'Pinceles'), Look.strong]);
  palette.brushes.forEach((brush, index) => {
    const row = { ...area, y: area.y + index, height: 1 };
    const isChosen = brush === palette.chosen;
    frame.put(row.x, row.y, `${isChosen ? '►' : ' '} ${BRUSH_KEYS[index] ?? ''}`, Look.key);
    frame.spans(row.x + 4, row.y, [brush.look]);
    frame.put(row.x + 7, row.y, brush.name, isChosen ? Look.selected : Look.text);
    frame.onClick(row, () => palette.choose(brush));
  });
}

/** Only the chosen brush is named: at the end of the strip, or above it in a narrow frame. */
export function drawBrushStrip(frame: Frame, area: Rect, palette: Palette): void {
  const width = brushWidth(frame);
  const perRow = Math.floor(area.width / width);
  palette.brushes.forEach((brush, index) => {
    const [x, y] = [area.x + (index % perRow) * width, area.y + Math.floor(index / perRow)];
    const isChosen = brush === palette.chosen;
    const [key, mark] = [BRUSH_KEYS[index] ?? ' ', isChosen ? '►' : ' '];
    const lead = isNarrow(frame) ? mark + key : key + mark;
    frame.spans(x, y, [[lead, isChosen ? Look.selected : Look.key], brush.look]);
    frame.onClick({ x, y, width, height: 1 }, () => palette.choose(brush));
  });
  if (isNarrow(frame)) frame.put(1, area.y - 1, palette.chosen.name, Look.strong);
  else frame.right(frame.width, area.y, [[palette.chosen.name, Look.strong]]);
}

/** In two columns. */
export function drawTools(frame: Frame, box: ToolsArea, tools: readonly Tool[]): void {
  const area = box.hasBorder
    ? drawPanel(frame, box)
    : { ...box, x: box.x + 2, width: box.width - 4 };
  const width = Math.floor(area.width / 2);
  tools.forEach((tool, index) => {
    const [x, y] = [area.x + (index % 2) * width, area.y + Math.floor(index / 2)];
    frame.put(frame.put(x, y, tool.key, Look.key) + 1, y, tool.label, Look.quiet);
    frame.onClick({ x, y, width, height: 1 }, () => tool.run());
  });
}
