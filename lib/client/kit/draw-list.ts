import type { Size } from '../../core/grid';
import { clamp } from '../../core/lists';
import { joined, phrase, say, type Words } from '../../text/phrase';
import { shorten } from '../../text/width';
import {
  below,
  bodyOf,
  drawHeader,
  drawMessage,
  drawPanel,
  excerptOf,
  PANEL_INSET,
  type Notice,
} from '../../ui/chrome';
import { Table, type Column } from '../../ui/columns';
import type { Frame, Rect, Span } from '../../ui/frame';
import type { Picker } from '../../ui/picker';
import { textRows } from '../../ui/scroller';
import { isNarrow, isShort, USUAL } from '../../ui/sizes';
import { Look } from '../../ui/style';
import { READING } from './waiting';

/** What a list shows. */
export interface ListLook<Row> {
  /** Shown at the left of the top line. */
  readonly title: Span;
  readonly badges?: readonly Words[];
  /** At the right of the top line. */
  corner?(frame: Size): readonly Span[];
  /** Tabs above the panel, for switching to related lists. */
  tabs?(frame: Size): readonly Tab[];
  /** The panel's title. */
  readonly heading: Words;
  readonly columns: readonly Column<Row>[];
  /** In place of the rows, when there are none. */
  readonly empty?: Words;
  /** Under the list while the row is highlighted. Plain mode says it for `about`. */
  about?(row: Row): readonly Span[];
  /** Under the list, unless there is something to show about the row. */
  readonly advice?: Words;
  /** Rows reserved for `about` and `advice`, so that the panel seldom changes size. */
  readonly footRows?: number;
  /** Shown on the message line when there is no other notice. */
  readonly notice?: Notice;
}

export interface Tab {
  readonly label: Words;
  readonly isShown: boolean;
  readonly choose: () => void;
}

const USUAL_FOOT_ROWS = 2;
const LEAST_PANEL = 5;

export function drawList<Row>(
  frame: Frame,
  list: ListLook<Row>,
  picker: Picker<Row>,
  { isLoading, notice = list.notice }: { isLoading: boolean; notice?: Notice },
): void {
  const table = new Table(frame, list.columns, frame.width - PANEL_INSET);
  const body = bodyOf(frame, notice);
  let area = below(body, body.y + (isShort(frame) ? 0 : 1));
  drawHeader(frame, list.title, list.badges, list.corner?.(frame));
  if (list.tabs) {
    drawTabs(frame, area.y, list.tabs(frame));
    area = below(area, area.y + 1);
  }
  const footRows = drawFoot(frame, area, footOf(list, table, picker), list.footRows);
  drawMessage(frame, notice);
  area = drawPanel(frame, { ...area, height: area.height - footRows }, [list.heading, Look.strong]);

  const { length } = picker.rows();
  const rows = table.hasTitles ? drawTitles(frame, area, table) : padded(area, length);
  picker.layOut(frame, rows, (row, place) => table.drawRow(row, place));
  if (length > 0) return;
  const text = isLoading ? READING : (list.empty ?? '');
  const lines = excerptOf(frame, rows, text).filter((line) => line !== '');
  const y = rows.y + Math.floor((rows.height - lines.length) * 0.4);
  lines.forEach((line, row) => frame.centre(y + row, [[line, Look.quiet]]));
  frame.focus = { x: rows.x, y };
}

function footOf<Row>(list: ListLook<Row>, table: Table<Row>, picker: Picker<Row>): Span[] {
  const row = picker.highlighted;
  const leftOut = row === undefined ? [] : table.leftOut(row, picker.index);
  const foot: Span[] = [
    ...(leftOut.length > 0 ? [[joined(leftOut, ' · '), Look.strong] as const] : []),
    ...(row === undefined ? [] : (list.about?.(row) ?? [])),
  ];
  const shown = foot.filter(([words]) => say(words, 'en') !== '');
  return shown.length > 0 ? shown : [[list.advice ?? '', Look.quiet]];
}

/** Draws at the bottom of `area`, and returns the number of rows used. */
function drawFoot(
  frame: Frame,
  area: Rect,
  foot: readonly Span[],
  leastRows = USUAL_FOOT_ROWS,
): number {
  const x = isNarrow(frame) ? 1 : 2;
  const width = frame.width - 2 * x;
  const rows = textRows(frame, foot, width);
  const kept = clamp(rows.length, leastRows, area.height - LEAST_PANEL);
  rows.slice(0, kept).forEach(({ spans: [[line, style]] }, row) => {
    const isCut = row === kept - 1 && rows.length > kept;
    const text = isCut ? shorten(`${frame.say(line)}…`, width) : line;
    frame.put(x, area.y + area.height - kept + row, text, style);
  });
  return kept;
}

function drawTabs(frame: Frame, y: number, tabs: readonly Tab[]): void {
  let x = 1;
  for (const { label, isShown, choose } of tabs) {
    const end = frame.put(x, y, phrase` ${label} `, isShown ? Look.selected : Look.quiet);
    frame.onClick({ x, y, width: end - x, height: 1 }, choose);
    x = end + 2;
  }
}

/** Returns the area below the titles. */
function drawTitles<Row>(frame: Frame, area: Rect, table: Table<Row>): Rect {
  table.drawTitles(area);
  if (isShort(frame)) return below(area, area.y + 1);
  frame.fill({ ...area, y: area.y + 1, height: 1 }, '─', Look.border);
  return below(area, area.y + 2);
}

/** `area` less a blank row above and below, if the rows leave room for them. */
function padded(area: Rect, rows: number): Rect {
  const isRoomy = area.height >= Math.min(rows + 2, USUAL.height / 2);
  return isRoomy ? { ...area, y: area.y + 1, height: area.height - 2 } : area;
}
