import { placeOf } from '../../core/grid';
import { clamp } from '../../core/lists';
import { both, phrase, type Words } from '../../text/phrase';
import { shorten } from '../../text/width';
import { drawPanel } from '../../ui/chrome';
import type { Frame, Rect, Span } from '../../ui/frame';
import { BOLD, INVERSE, Look, type Style } from '../../ui/style';
import { BOARD_PANEL } from './draw-board';
import { BOARD, LENGTHS } from './geometry';
import { inWords, squeeze } from './sums/operation';
import { choicesFor, inkOf, ORIENTATION_GLYPHS, ORIENTATION_NAMES, QUESTION_NAMES } from './text';
import { QUESTIONS, type TypedGuess } from './typed-guess';
import type { Listed, SoupView } from './view';

const SIDE_PANELS = { x: BOARD_PANEL.x + BOARD_PANEL.width, y: BOARD_PANEL.y, width: 27 };
export const ENTRY_ROW = BOARD_PANEL.y + BOARD_PANEL.height;

const GAUGE_LENGTH = 20;

/** What stands under the list: a gauge of what is left to spend, and some counts. */
export interface Figures {
  readonly gauge: { readonly label: Words; readonly value: Span; readonly share: number };
  readonly counts: readonly (readonly [label: Words, count: number])[];
}

function listPanel({ numbers }: SoupView): Rect {
  return { ...SIDE_PANELS, height: numbers.length + 2 };
}

export function figuresPanel(state: SoupView): Rect {
  const { y, height } = listPanel(state);
  return { ...SIDE_PANELS, y: y + height, height: BOARD_PANEL.height - height };
}

export function drawList(frame: Frame, state: SoupView, chosen: number | undefined): void {
  const isSums = state.numbers.some(({ operation }) => operation);
  const title = isSums ? both('Work out and find', 'Calcula y busca') : both('Find', 'Busca');
  const area = drawPanel(frame, listPanel(state), [title, Look.strong]);
  const end = area.x + area.width;
  state.numbers.forEach((number, index) => {
    const y = area.y + index;
    // Operations need the panel's margins too, and a bracket to set them off from their place.
    const pointer = (index === chosen ? '►' : ' ').padEnd(isSums ? 1 : 2);
    const x = frame.spans(area.x - (isSums ? 1 : 0), y, [
      [pointer, Look.accent],
      [`${index + 1}${isSums ? ')' : ''} `, Look.quiet],
    ]);
    const style = inkOf(index) | BOLD | (number.found ? INVERSE : 0);
    if (isSums) drawOperation(frame, { x, y, width: end + 1 - x, height: 1 }, number, style);
    else drawNumber(frame, { x, y, width: end - x, height: 1 }, number, style);
  });
}

function drawNumber(frame: Frame, { x, y, width }: Rect, number: Listed, style: Style): void {
  const { digits = '', found, revealed } = number;
  frame.spans(x, y, [
    [` ${digits.padEnd(LENGTHS.longest)} `, style],
    [found ? ' ✓' : '', Look.good],
  ]);
  const shown = found ?? revealed;
  if (!shown) return;
  const where = `${placeOf(BOARD, shown.cell)} ${ORIENTATION_GLYPHS[shown.orientation - 1]}`;
  frame.right(x + width, y, [[where, Look.quiet]]);
}

/** A long operation loses its spaces, and is cut short only once its answer needs the room. */
function drawOperation(frame: Frame, { x, y, width }: Rect, number: Listed, style: Style): void {
  const { digits, operation = '' } = number;
  const room = width - ' = '.length - LENGTHS.longest;
  const spaced = frame.say(inWords(operation));
  const text = spaced.length <= room ? spaced : frame.say(inWords(squeeze(operation)));
  if (digits === undefined && text.length > room) return void frame.put(x, y, text, style);
  frame.spans(x, y, [
    [shorten(text, room).padStart(room), digits ? Look.quiet : style],
    [' = ', Look.quiet],
    digits ? [digits, style] : ['?', Look.quiet],
  ]);
}

export function drawFigures(frame: Frame, panel: Rect, { gauge, counts }: Figures): void {
  const area = drawPanel(frame, panel);
  const figure = (row: number, label: Words, value: Span): void => {
    frame.put(area.x + 1, area.y + row, label);
    frame.right(area.x + 1 + GAUGE_LENGTH, area.y + row, [value]);
  };
  const filled = clamp(Math.round(gauge.share * GAUGE_LENGTH), 0, GAUGE_LENGTH);
  figure(1, gauge.label, gauge.value);
  frame.spans(area.x + 1, area.y + 2, [
    ['━'.repeat(filled), gauge.value[1]],
    ['·'.repeat(GAUGE_LENGTH - filled), Look.border],
  ]);
  counts.forEach(([label, count], row) => figure(4 + row, label, [String(count), Look.strong]));
}

/** The answers so far, the question being asked, and what it takes. */
export function drawEntry(frame: Frame, state: SoupView, entry: TypedGuess): void {
  const given = entry.answers.flatMap((value, step): Span[] => {
    const question = QUESTIONS[step];
    const digits = question === 'number' ? state.numbers[value - 1].digits : undefined;
    const named = phrase`${QUESTION_NAMES[question]} ${value}${digits ? ` (${digits})` : ''}`;
    return [
      [question === 'orientation' ? ORIENTATION_NAMES[value - 1] : named, Look.text],
      [' › ', Look.border],
    ];
  });
  frame.spans(1, ENTRY_ROW, [
    ...given,
    [phrase`${QUESTION_NAMES[entry.question]} `, Look.accent],
    [entry.typed, Look.strong],
    ['_', Look.accent],
  ]);
  frame.spans(1, ENTRY_ROW + 1, [
    [choicesFor(entry), Look.quiet],
    [both('  (-1 to leave)', '  (-1: salir)'), Look.quiet],
  ]);
}
