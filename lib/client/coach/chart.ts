import { range } from '../../core/lists';
import type { Report, Turn } from '../../session/analysis';
import type { Frame, Rect, Span } from '../../ui/frame';
import { Ink, Look } from '../../ui/style';
import { chanceFor } from './text';

export const LUCK_MARK: Span = ['@', Ink.violet];
const PRAISE_MARK: Span = ['!', Look.good];

/**
 * The seat's chances are filled in from below, and so its rival's from above. The last row marks the
 * turns that are worth a look, and the one at `current`. A tap calls `goTo` with a turn's index.
 */
export function drawChances(
  frame: Frame,
  area: Rect,
  turns: readonly Turn[],
  { seat, mistakes, praised }: Report,
  current: number,
  goTo: (index: number) => void,
): void {
  const { width } = area;
  const height = area.height - 1;
  // The end of the game is one more position, after the last turn.
  const chances = [...turns.map(({ before }) => before), turns[turns.length - 1].after];
  const columnOf = (index: number): number => Math.round((index * (width - 1)) / turns.length);
  const lucky = turns.flatMap(({ luck }, index) => (luck ? columnOf(index + 1) : []));
  for (const column of range(width)) {
    const isCurrent = column === columnOf(current);
    const index = isCurrent ? current : Math.round((column * turns.length) / (width - 1));
    const halves = Math.round(chanceFor(seat, chances[index]) * height * 2);
    const ink = isCurrent ? Ink.yellow : lucky.includes(column) ? LUCK_MARK[1] : Ink.cyan;
    for (const row of range(height)) {
      const filled = halves - 2 * row;
      const empty: Span = isCurrent ? ['│', ink] : ['░', Look.border];
      const [glyph, style] = filled > 0 ? [filled > 1 ? '█' : '▄', ink] : empty;
      frame.put(area.x + column, area.y + height - 1 - row, glyph, style);
    }
    frame.onClick({ ...area, x: area.x + column, width: 1 }, () => goTo(index));
  }
  const mark = (column: number, span: Span): unknown =>
    frame.spans(area.x + column, area.y + height, [span]);
  turns.forEach(({ match }, index) => {
    if (index > 0 && match !== turns[index - 1].match) mark(columnOf(index), ['|', Look.quiet]);
  });
  for (const column of lucky) mark(column, LUCK_MARK);
  mark(columnOf(current), ['▲', Ink.yellow]);
  if (praised) mark(columnOf(turns.indexOf(praised)), PRAISE_MARK);
  let taken = -1;
  mistakes.forEach((turn, index) => {
    // Two in one column are set side by side.
    taken = Math.max(
      taken + 1,
      Math.min(columnOf(turns.indexOf(turn)), width - mistakes.length + index),
    );
    mark(taken, [String(index + 1), Look.bad]);
  });
}
