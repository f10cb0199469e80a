import type { Size } from '../../../core/grid';
import { both, phrase, type Words } from '../../../text/phrase';
import { widthOf } from '../../../text/width';
import { below, drawNotice, type Notice } from '../../../ui/chrome';
import type { Frame, Point, Rect, Span } from '../../../ui/frame';
import { isNarrow, isPhone } from '../../../ui/sizes';
import { Look } from '../../../ui/style';
import type { SoupView } from '../rules/view';
import { choicesFor, ORIENTATION_NAMES, QUESTION_NAMES } from '../ui/text';
import { QUESTIONS, type TypedGuess } from '../ui/typed-guess';

/** Does what Backspace does. */
export const ERASE_LETTER = 'c';
/** The second is for a player who moves with the first. */
export const LIGHT_KEYS = ['l', '*'] as const;
const GAP = '  ';

/** The question, and the longest of the game's messages. */
export function promptRows(frame: Size): number {
  return isNarrow(frame) ? 4 : 3;
}

/** The answers so far, and the question being asked. Gives where the next digit goes. */
export function drawEntry(frame: Frame, area: Rect, state: SoupView, entry: TypedGuess): Point {
  const line = (answers: readonly Words[]): Span[] => [
    ...answers.flatMap((answer): Span[] => [
      [answer, Look.text],
      [' › ', Look.border],
    ]),
    [phrase`${QUESTION_NAMES[entry.question]} `, Look.accent],
    [entry.typed, Look.strong],
    ['_', Look.accent],
  ];
  const named = line(entry.answers.map((value, step) => nameOfAnswer(state, step, value)));
  const spans = frame.measure(named) <= area.width ? named : line(entry.answers.map(String));
  return { x: frame.spans(area.x, area.y, spans) - 1, y: area.y };
}

/** Under the entry: what the question takes, and the notice. Where only one fits, it is the notice. */
export function drawGuidance(frame: Frame, area: Rect, entry: TypedGuess, notice: Notice): void {
  const mayErase = isPhone(frame) && entry.answers.length > 0;
  const wayOut = mayErase
    ? both(`(${ERASE_LETTER} to go back)`, `(${ERASE_LETTER}: corregir)`)
    : both('(-1 to leave)', '(-1: salir)');
  const toAnswer = both(
    `Enter for the next question, or 1–${entry.highest}`,
    `Enter: siguiente pregunta, o 1–${entry.highest}`,
  );
  const mayAnswer = entry.question === 'number' && entry.hasUnanswered;
  const choices = inRows(
    frame,
    mayAnswer ? [toAnswer] : [...choicesFor(entry), wayOut],
    area.width,
  );
  const noticeRows = notice.text === '' ? 0 : frame.wrap(notice.text, area.width).length;
  const shown = 1 + choices.length + noticeRows <= area.height ? choices : [];
  shown.forEach((row, at) => frame.put(area.x, area.y + 1 + at, row, Look.quiet));
  if (noticeRows > 0) drawNotice(frame, below(area, area.y + 1 + shown.length), notice);
}

function nameOfAnswer({ numbers }: SoupView, step: number, value: number): Words {
  const question = QUESTIONS[step];
  if (question === 'orientation') return ORIENTATION_NAMES[value - 1];
  const digits = question === 'number' ? numbers[value - 1].digits : undefined;
  return phrase`${QUESTION_NAMES[question]} ${value}${digits ? ` (${digits})` : ''}`;
}

/** Breaks between choices, and never inside one. */
function inRows(frame: Frame, choices: readonly Words[], width: number): string[] {
  const rows: string[] = [];
  for (const choice of choices.map((words) => frame.say(words))) {
    const longer = rows.length > 0 ? rows[rows.length - 1] + GAP + choice : undefined;
    if (longer !== undefined && widthOf(longer) <= width) rows[rows.length - 1] = longer;
    else rows.push(choice);
  }
  return rows;
}
