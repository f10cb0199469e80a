import { both, type Words } from '../text/phrase';
import { shorten } from '../text/width';
import { below, centred, drawPanel } from '../ui/chrome';
import type { Frame, Span } from '../ui/frame';
import { BACK, CHOOSE, MOVE, type Hint } from '../ui/hints';
import { nameOf, type Input } from '../ui/input';
import { Menu, type MenuItem } from '../ui/menu';
import type { Screen } from '../ui/screen';
import { Look } from '../ui/style';
import type { ScreenStack } from './screen-stack';

const WIDTH = { usual: 58, widest: 80 };
const PADDING = 4;
const LONGEST_PARAGRAPH = 380;

export const CANCEL = both('Cancel', 'Cancelar');

export interface Answer {
  readonly label: Words;
  readonly choose?: () => void;
  /** By default the dialog closes before `choose` runs. */
  readonly staysOpen?: boolean;
}

export interface Question {
  readonly title: Words;
  text: readonly Span[];
  readonly answers: readonly Answer[];
  /** The answer highlighted at first, from 0. */
  readonly first?: number;
  /** What Esc does, besides closing the dialog. */
  readonly onEscape?: () => void;
}

export class Dialog implements Screen {
  readonly overlay = 'dialog';
  /** Takes no keys while an answer is being carried out. */
  busy = false;
  private readonly menu: Menu;

  constructor(
    private readonly screens: ScreenStack,
    readonly question: Question,
  ) {
    const items = question.answers.map(({ label, choose, staysOpen }): MenuItem => ({
      label,
      choose: () => {
        if (this.busy) return;
        if (!staysOpen) screens.remove(this);
        choose?.();
      },
    }));
    this.menu = new Menu(() => items, question.first);
  }

  update(input: Input): void {
    if (this.busy) return;
    if (nameOf(input) !== 'escape') return this.menu.update(input);
    this.screens.remove(this);
    this.question.onEscape?.();
  }

  draw(frame: Frame): void {
    const { title, answers } = this.question;
    const text = this.question.text.map(([words, style]): Span => [
      shorten(frame.say(words), LONGEST_PARAGRAPH),
      style,
    ]);
    // Widened for a long path, which is easier to read and copy in one piece.
    const hasLongWord = text.some(([words]) => /\S{55}/.test(frame.say(words)));
    const width = hasLongWord ? WIDTH.widest : WIDTH.usual;
    const lines = text.flatMap(([words]) => frame.wrap(words, width - PADDING)).length;
    const box = centred(width, lines + (lines > 0 ? 1 : 0) + answers.length + PADDING);
    const area = drawPanel(frame, box, [title, Look.accent], Look.key);
    const end = frame.paragraphs(below(area, area.y + 1), text);
    this.menu.draw(frame, below(area, lines > 0 ? end + 1 : end));
  }

  hints(): Hint[] {
    return this.question.answers.length > 1 ? [MOVE, CHOOSE, BACK] : [CHOOSE, BACK];
  }
}

export function ask(screens: ScreenStack, question: Question): Dialog {
  const dialog = new Dialog(screens, question);
  screens.push(dialog);
  return dialog;
}

export function tell(screens: ScreenStack, title: Words, text: readonly Span[]): Dialog {
  return ask(screens, { title, text, answers: [{ label: both('OK', 'Aceptar') }] });
}

/** The highlight starts on no, so that a key still arriving does no harm. */
export function confirm(
  screens: ScreenStack,
  question: Words,
  yes: Words,
  onYes: () => void,
): void {
  ask(screens, {
    title: both('Are you sure?', '¿Seguro?'),
    text: [[question, Look.text]],
    answers: [{ label: yes, choose: onYes }, { label: CANCEL }],
    first: 1,
  });
}
