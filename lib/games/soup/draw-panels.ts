import { placeOf } from '../../core/grid';
import { clamp } from '../../core/lists';
import { both, phrase, type Words } from '../../text/phrase';
import { drawPanel } from '../../ui/chrome';
import type { Frame, Span } from '../../ui/frame';
import { BOLD, INVERSE, Look } from '../../ui/style';
import { QUESTIONS, type TypedGuess } from './typed-guess';
import { BOARD, copiesOf } from './geometry';
import { foundCount, MISS_COST, START_SCORE, type SoupState } from './rules';
import {
  choicesFor,
  NUMBER_INKS,
  ORIENTATION_GLYPHS,
  ORIENTATION_NAMES,
  QUESTION_NAMES,
} from './text';

const LIST_PANEL = { x: 53, y: 1, width: 27, height: 9 };
export const SCORE_PANEL = { x: 53, y: 10, width: 27, height: 9 };
export const ENTRY_ROW = 19;

const GAUGE_LENGTH = 20;

export function drawList(frame: Frame, state: SoupState, chosen: number | undefined): void {
  const area = drawPanel(frame, LIST_PANEL, [both('Find', 'Busca'), Look.strong]);
  state.numbers.forEach(({ digits, found }, index) => {
    const y = area.y + index;
    frame.spans(area.x, y, [
      [index === chosen ? '► ' : '  ', Look.accent],
      [`${index + 1} `, Look.quiet],
      [` ${digits.padEnd(4)} `, NUMBER_INKS[index] | BOLD | (found ? INVERSE : 0)],
      [found ? ' ✓' : '', Look.good],
    ]);
    const shown = found ?? (state.score < 0 ? copiesOf(state.board, digits)[0] : undefined);
    if (!shown) return;
    const where = `${placeOf(BOARD, shown.cell)} ${ORIENTATION_GLYPHS[shown.orientation - 1]}`;
    frame.right(area.x + area.width, y, [[where, Look.quiet]]);
  });
}

export function drawScore(frame: Frame, state: SoupState): void {
  const area = drawPanel(frame, SCORE_PANEL);
  const tone = state.score < MISS_COST ? Look.bad : Look.good;
  const figure = (row: number, label: Words, value: Span): void => {
    frame.put(area.x + 1, area.y + row, label);
    frame.right(area.x + 1 + GAUGE_LENGTH, area.y + row, [value]);
  };
  const filled = clamp(Math.round((state.score / START_SCORE) * GAUGE_LENGTH), 0, GAUGE_LENGTH);
  figure(1, both('Score', 'Puntaje'), [String(state.score), tone]);
  frame.spans(area.x + 1, area.y + 2, [
    ['━'.repeat(filled), tone],
    ['·'.repeat(GAUGE_LENGTH - filled), Look.border],
  ]);
  figure(4, both('Hits', 'Aciertos'), [String(state.hits), Look.strong]);
  figure(5, both('Misses', 'Fallos'), [String(state.misses), Look.strong]);
  const left = state.numbers.length - foundCount(state);
  figure(6, both('To find', 'Por encontrar'), [String(left), Look.strong]);
}

/** The answers so far, the question being asked, and what it takes. */
export function drawEntry(frame: Frame, state: SoupState, entry: TypedGuess): void {
  const given = entry.answers.flatMap((value, step): Span[] => {
    const question = QUESTIONS[step];
    const digits = question === 'number' ? ` (${state.numbers[value - 1].digits})` : '';
    const named = phrase`${QUESTION_NAMES[question]} ${value}${digits}`;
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
    [choicesFor(entry.question, entry.answers[1]), Look.quiet],
    [both('  (-1 to leave)', '  (-1: salir)'), Look.quiet],
  ]);
}
