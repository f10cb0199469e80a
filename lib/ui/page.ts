import { both, type Words } from '../text/phrase';
import { drawHeader, drawPanel, MESSAGE_ROW } from './chrome';
import type { Frame, Rect, Span } from './frame';
import { keyLabel, type Hint } from './hints';
import { Look } from './style';

/** A sample of something on the board, and what it is. */
export type LegendEntry = readonly [sample: Span, meaning: Words];

/** One screen of help. */
export interface Page {
  readonly title: Span;
  readonly paragraphs: readonly Words[];
  /** The left of two panels at the foot, if it is not the board's legend. */
  readonly legendTitle?: Words;
  readonly legend: readonly LegendEntry[];
  readonly keys: readonly Hint[];
}

export function keyEntries(hints: readonly Hint[]): LegendEntry[] {
  return hints.map(([key, does]) => [[keyLabel(key), Look.key], does]);
}

export function drawLegend(frame: Frame, area: Rect, entries: readonly LegendEntry[]): void {
  const indent = Math.max(...entries.map(([sample]) => frame.measure([sample]))) + 2;
  entries.forEach(([sample, meaning], row) => {
    frame.spans(area.x, area.y + row, [sample]);
    const rest = { x: area.x + indent, y: area.y + row, width: area.width - indent, height: 1 };
    frame.paragraphs(rest, [[meaning, Look.text]]);
  });
}

export function drawPage(frame: Frame, page: Page): void {
  drawHeader(frame, page.title, [], [[both('Help', 'Ayuda'), Look.quiet]]);
  const height = Math.max(page.legend.length, page.keys.length) + 2;
  const y = MESSAGE_ROW + 1 - height;
  const text = page.paragraphs.flatMap((words, index): Span[] => [
    ...(index > 0 ? [['', Look.text] as const] : []),
    [words, index === 0 ? Look.strong : Look.text],
  ]);
  frame.paragraphs({ x: 2, y: 2, width: frame.width - 4, height: y - 2 }, text);

  const panel = (x: number, title: Words): Rect =>
    drawPanel(frame, { x, y, width: frame.width / 2, height }, [title, Look.strong]);
  drawLegend(frame, panel(0, page.legendTitle ?? both('Legend', 'Leyenda')), page.legend);
  drawLegend(frame, panel(frame.width / 2, both('Keys', 'Teclas')), keyEntries(page.keys));
}
