import { clamp, range } from '../../../core/lists';
import { both, phrase, type Words } from '../../../text/phrase';
import { padEnd, shorten, widthOf } from '../../../text/width';
import { drawPanel } from '../../../ui/chrome';
import type { Frame, Rect, Span } from '../../../ui/frame';
import type { TextRow } from '../../../ui/scroller';
import { BOLD, INVERSE, Look, type Style } from '../../../ui/style';
import { inWords, squeeze } from '../format/arithmetic';
import { hasClues } from '../rules/classic';
import { LENGTHS, nameOfSpot } from '../rules/geometry';
import type { Listed, SoupView } from '../rules/view';
import { inkOf, ORIENTATION_GLYPHS } from '../ui/text';
import type { Figures } from '../ui/variant';
import { indentOf, type CompactLayout, type PanelLayout } from './layout';

/** In a wider list, operations would end far from their places in it. */
const WIDEST_OPERATION = 24;

export function drawList(
  frame: Frame,
  layout: PanelLayout,
  state: SoupView,
  chosen?: number,
): void {
  const isSums = state.numbers.some(({ operation }) => operation);
  const isWordy = isSums || hasClues(state);
  const title = isSums
    ? both('Work out and find', 'Calcula y busca')
    : isWordy
      ? both('Solve and find', 'Resuelve y busca')
      : both('Find', 'Busca');
  const area = drawPanel(frame, layout.list, [title, Look.strong]);
  const end = area.x + area.width;
  const longest = Math.max(
    LENGTHS.longest,
    ...state.numbers.map(({ digits = '' }) => digits.length),
  );
  let y = area.y + layout.lineGap;
  state.numbers.forEach((number, index) => {
    // Operations and clues need the panel's margins too, and a bracket to set them off from their place.
    const pointer = (index === chosen ? '►' : ' ').padEnd(isWordy ? 1 : 2);
    const place = String(index + 1).padStart(String(state.numbers.length).length);
    const x = frame.spans(area.x - (isWordy ? 1 : 0), y, [
      [pointer, Look.accent],
      [`${place}${isWordy ? ')' : ''} `, Look.quiet],
    ]);
    const style = inkOf(index) | BOLD | (number.found ? INVERSE : 0);
    const line = { x, y, width: end - x + (isWordy ? 1 : 0), height: layout.lineHeights[index] };
    if (isSums) drawOperation(frame, line, number, style);
    else if (isWordy) drawClue(frame, line, number, style);
    else drawNumber(frame, line, number, style, longest);
    y += line.height + layout.lineGap;
  });
}

function drawNumber(
  frame: Frame,
  { x, y, width }: Rect,
  number: Listed,
  style: Style,
  longest: number,
): void {
  const { digits = '', found, revealed } = number;
  const end = frame.spans(x, y, [
    [` ${digits.padEnd(longest)} `, style],
    [found ? ' ✓' : '', Look.good],
  ]);
  const shown = found ?? revealed;
  if (!shown) return;
  const where = `${nameOfSpot(shown)} ${ORIENTATION_GLYPHS[shown.orientation - 1]}`;
  if (end + where.length < x + width) frame.right(x + width, y, [[where, Look.quiet]]);
}

/** What does not fit is cut from the last row, which keeps room for the answer once it is found. */
function drawClue(frame: Frame, { x, y, width, height }: Rect, number: Listed, style: Style): void {
  const { digits, clue } = number;
  if (clue === undefined) return void frame.put(x, y, digits ?? '', style);
  const rows = frame.wrap(clue, width);
  const answer: Span[] = digits
    ? [
        [' = ', Look.quiet],
        [digits, style],
      ]
    : [];
  const ink = digits ? Look.quiet : style;
  rows.slice(0, height - 1).forEach((row, at) => frame.put(x, y + at, row, ink));
  const room = width - (digits ? ` = ${digits}`.length : 0);
  frame.spans(x, y + height - 1, [
    [shorten(rows.slice(height - 1).join(' '), room), ink],
    ...answer,
  ]);
}

/** A long operation loses its spaces, and is cut short only once its answer needs the room. */
function drawOperation(frame: Frame, { x, y, width }: Rect, number: Listed, style: Style): void {
  const { digits, operation = '' } = number;
  const room = Math.min(width - ' = '.length - LENGTHS.longest, WIDEST_OPERATION);
  const spaced = frame.say(inWords(operation));
  const text = spaced.length <= room ? spaced : frame.say(inWords(squeeze(operation)));
  if (digits === undefined && text.length > room) return void frame.put(x, y, text, style);
  frame.spans(x, y, [
    [shorten(text, room).padStart(room), digits ? Look.quiet : style],
    [' = ', Look.quiet],
    digits ? [digits, style] : ['?', Look.quiet],
  ]);
}

/** The border, the gauge's two rows, the counts, and a blank row around each part. */
export function figuresHeight({ counts }: Figures): number {
  return counts.length + 7;
}

/** Under a long list, it drops its blank rows first and then its last figures. */
export function drawFigures(frame: Frame, panel: Rect, { gauge, counts }: Figures): void {
  const area = drawPanel(frame, panel);
  const [x, length] = [area.x + 1, area.width - 3];
  const gap = area.height >= counts.length + 4 ? 1 : 0;
  const figure = (row: number, label: Words, value: Span): void => {
    if (row >= area.height) return;
    frame.put(x, area.y + row, label);
    frame.right(x + length, area.y + row, [value]);
  };
  const filled = clamp(Math.round(gauge.share * length), 0, length);
  figure(gap, gauge.label, gauge.value);
  frame.spans(x, area.y + gap + 1, [
    ['━'.repeat(filled), gauge.value[1]],
    ['·'.repeat(length - filled), Look.border],
  ]);
  counts.forEach(([label, count], row) =>
    figure(2 + 2 * gap + row, label, [String(count), Look.strong]),
  );
}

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
