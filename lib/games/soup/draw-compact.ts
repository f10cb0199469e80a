import { range } from '../../core/lists';
import { phrase } from '../../text/phrase';
import { padEnd, widthOf } from '../../text/width';
import type { Frame, Span } from '../../ui/frame';
import type { TextRow } from '../../ui/scroller';
import { BOLD, INVERSE, Look } from '../../ui/style';
import { indentOf, type CompactLayout } from './compact-layout';
import type { Figures } from './draw-panels';
import { inWords } from './sums/operation';
import { inkOf } from './text';
import type { SoupView } from './view';

/** The list, in as many columns as fit. An answer takes the place of its clue once it is found. */
export function listRows(
  frame: Frame,
  { list, lineWidth }: CompactLayout,
  state: SoupView,
  chosen?: number,
): TextRow[] {
  const indent = indentOf(state);
  const width = lineWidth - indent;
  const places = String(state.numbers.length).length;
  const lines = state.numbers.flatMap(({ digits, clue, operation = '', found }, index) => {
    const pointer: Span = found ? ['✓', Look.good] : [index === chosen ? '►' : ' ', Look.accent];
    const place = `${String(index + 1).padStart(places)})`.slice(0, indent - 2);
    const style = inkOf(index) | BOLD | (found ? INVERSE : 0);
    return frame
      .wrap(digits ?? clue ?? inWords(operation), width)
      .map((text, row): Span[] => [
        row === 0 ? pointer : [' ', Look.text],
        [padEnd(row === 0 ? place : '', indent - 1), Look.quiet],
        [text, style],
        [padEnd('', width - widthOf(text)), Look.text],
      ]);
  });
  const columns = list.x > 0 ? 1 : Math.floor(list.width / lineWidth);
  return range(Math.ceil(lines.length / columns)).map((row) => ({
    spans: lines.slice(row * columns, (row + 1) * columns).flat(),
  }));
}

/** The gauge's value, and as many counts as fit. */
export function drawFiguresLine(frame: Frame, y: number, { gauge, counts }: Figures): void {
  let x = frame.spans(1, y, [[phrase`${gauge.label} `, Look.quiet], gauge.value]);
  for (const [label, count] of counts) {
    const spans: Span[] = [
      [phrase`  ${label} `, Look.quiet],
      [String(count), Look.strong],
    ];
    if (x + frame.measure(spans) <= frame.width) x = frame.spans(x, y, spans);
  }
}
