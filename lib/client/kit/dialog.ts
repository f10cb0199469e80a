import { yesOrNo } from '../../repository/syntax/fields';
import { both, type Words } from '../../text/phrase';
import { shorten } from '../../text/width';
import { below, centredIn, drawPanel } from '../../ui/chrome';
import type { Frame, Span } from '../../ui/frame';
import { CHOOSE, MOVE } from '../../ui/hints';
import type { Input } from '../../ui/input';
import { Menu, type MenuItem } from '../../ui/menu';
import type { Outline } from '../../ui/outline';
import type { Actions, Screen } from '../../ui/screen';
import { Scroller, textRows } from '../../ui/scroller';
import { Look } from '../../ui/style';
import type { ScreenStack } from '../screen-stack';
import { back } from './actions';

const WIDTH = { usual: 58, widest: 80 };
const PADDING = 4;
const LEAST_TEXT_ROWS = 4;
const LONGEST_PARAGRAPH = 380;

export const CANCEL = both('Cancel', 'Cancelar');
export const SAVE_AND_LEAVE = both('Save and leave', 'Guardar y salir');
export const LEAVE_UNSAVED = both('Leave without saving', 'Salir sin guardar');

export interface Answer {
  readonly label: Words;
  /** For a narrow frame. */
  readonly shortLabel?: Words;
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
  /** Whether plain mode also takes yes for the first answer, and no for the second. */
  readonly isYesOrNo?: boolean;
  /** What Esc does, besides closing the dialog. */
  readonly onEscape?: () => void;
}

export class Dialog implements Screen {
  readonly overlay = 'dialog';
  /** Takes no keys while an answer is being carried out. */
  busy = false;
  private readonly menu: Menu;
  private readonly scroller = new Scroller();

  constructor(
    private readonly screens: ScreenStack,
    readonly question: Question,
  ) {
    const items = question.answers.map(({ label, shortLabel, choose, staysOpen }): MenuItem => ({
      label,
      shortLabel,
      choose: () => {
        if (this.busy) return;
        if (!staysOpen) screens.remove(this);
        choose?.();
      },
    }));
    this.menu = new Menu(() => items, question.first);
  }

  actions(): Actions {
    const leave = (): void => {
      if (this.busy) return;
      this.screens.remove(this);
      this.question.onEscape?.();
    };
    return [this.question.answers.length > 1 && MOVE, CHOOSE, back(leave)];
  }

  update(input: Input): void {
    if (!this.busy && !this.scroller.turnPage(input)) this.menu.update(input);
  }

  draw(frame: Frame): void {
    const { title, answers } = this.question;
    const text = this.question.text.map(([words, style]): Span => [
      shorten(frame.say(words), LONGEST_PARAGRAPH),
      style,
    ]);
    // Widened for a long path, which is easier to read and copy in one piece.
    const hasLongWord = text.some(([words]) => /\S{55}/.test(frame.say(words)));
    const width = Math.min(frame.width, hasLongWord ? WIDTH.widest : WIDTH.usual);
    const rows = textRows(frame, text, width - PADDING);
    const gap = rows.length > 0 ? 1 : 0;
    const box = centredIn(frame, width, rows.length + gap + answers.length + PADDING);
    const area = drawPanel(frame, box, [title, Look.accent], Look.key);
    // In a short frame the margins go first. Then the text scrolls, and last of all the answers.
    const spare = area.height - rows.length - answers.length;
    const y = area.y + (spare > gap ? 1 : 0);
    const height = Math.min(rows.length, Math.max(LEAST_TEXT_ROWS, area.height - answers.length));
    const end = this.scroller.draw(frame, { ...area, y, height }, rows);
    this.menu.draw(frame, below(area, end + (spare > 0 ? gap : 0)));
  }

  outline(): Outline {
    const { title, text } = this.question;
    const lines = text.map(([words]) => words);
    const answer = (line: string): boolean => {
      const isYes = this.question.isYesOrNo ? yesOrNo.read(line) : undefined;
      if (isYes !== undefined) this.menu.rows()[isYes ? 0 : 1].choose?.();
      return isYes !== undefined;
    };
    return { title, lines, choices: this.menu.rows(), answer, isBusy: this.busy };
  }
}

export function ask(screens: ScreenStack, question: Question): Dialog {
  const dialog = new Dialog(screens, question);
  screens.push(dialog);
  return dialog;
}

export function tell(screens: ScreenStack, title: Words, text: readonly Span[]): void {
  ask(screens, { title, text, answers: [{ label: both('OK', 'Aceptar') }] });
}

/** The highlight starts on no, so that a key still arriving does no harm. */
export function confirm(
  screens: ScreenStack,
  question: Words,
  yes: Words,
  onYes: () => void,
): void {
  ask(screens, {
    isYesOrNo: true,
    title: both('Are you sure?', '¿Seguro?'),
    text: [[question, Look.text]],
    answers: [{ label: yes, choose: onYes }, { label: CANCEL }],
    first: 1,
  });
}
