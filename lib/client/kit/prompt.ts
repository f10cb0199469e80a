import { clamp, cycle } from '../../core/lists';
import { both, phrase, type Words } from '../../text/phrase';
import { below, centredIn, drawPanel, PANEL_INSET } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import type { Input } from '../../ui/input';
import type { Outline, Say } from '../../ui/outline';
import type { Actions, Screen } from '../../ui/screen';
import { isNarrow } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { ScreenStack } from '../screen-stack';
import { backFrom } from './actions';

/** A line that is typed into. */
export interface Field {
  /** How many columns of text it accepts. */
  readonly width?: number;
  /** Why its text cannot be taken yet, if it is too long. */
  readonly excess?: Words;
  update(input: Input): void;
  draw(frame: Frame, row: Rect, hasFocus: boolean): void;
  goToEnd?(): void;
  /** For plain mode: a copy of the field that holds this line. */
  withLine(line: string): Field;
}

/** An error to show, or the function to run after the prompt has closed. */
export type Verdict = Words | (() => void);

export interface Prompt<F extends Field> {
  readonly title: Words;
  readonly fields: readonly F[];
  /** One for each field, if the title does not say enough. */
  readonly labels?: readonly Words[];
  /** Shown under the fields. Plain mode asks it. */
  readonly advice?: Words;
  /** Whether `?`, `!` and the movement letters are passed on as they are. */
  readonly takesText?: boolean;
  /** Sees each input first. Returns the input for the field, or a function that closes the prompt. */
  intercept?(input: Input): Input | (() => void);
  check(fields: readonly F[]): Verdict;
}

export const ACCEPT = both('accept', 'aceptar');

const LEAST_WIDTH = 52;
const LABEL_WIDTH = 9;
/** The border, and a blank row above and below the fields. */
const MARGIN_ROWS = 4;
const FOOT_ROWS = { wide: 3, narrow: 5 };

export function showPrompt<F extends Field>(screens: ScreenStack, prompt: Prompt<F>): void {
  screens.push(new PromptScreen(screens, prompt));
}

class PromptScreen<F extends Field> implements Screen {
  readonly overlay = 'dialog';
  readonly hasField = true;
  readonly takesText?: boolean;
  private index = 0;
  private complaint?: Words;

  constructor(
    private readonly screens: ScreenStack,
    private readonly prompt: Prompt<F>,
  ) {
    this.takesText = prompt.takesText;
  }

  get purpose(): Words | undefined {
    return this.prompt.advice;
  }

  actions(): Actions {
    const { fields } = this.prompt;
    const next = both('next field', 'campo siguiente');
    const hasSeveral = fields.length > 1;
    return [
      { keys: ['enter'], label: ACCEPT, run: () => this.submit(fields) },
      hasSeveral && { keys: ['tab', 'down'], label: next, run: () => this.focus(this.index + 1) },
      hasSeveral && { keys: ['up'], run: () => this.focus(this.index - 1) },
      backFrom(this.screens, this),
    ];
  }

  update(input: Input): void {
    const meant = this.prompt.intercept?.(input) ?? input;
    if (typeof meant === 'function') this.finish(meant);
    else this.prompt.fields[this.index].update(meant);
  }

  draw(frame: Frame): void {
    const { title, fields, labels, advice = '' } = this.prompt;
    const complaint = this.complaint ?? this.excessIn(fields);
    const widest = Math.max(...fields.map(({ width = 0 }) => width));
    const width = clamp(LABEL_WIDTH + widest + 1 + PANEL_INSET, LEAST_WIDTH, frame.width);
    const footRows = Math.max(
      isNarrow(frame) ? FOOT_ROWS.narrow : FOOT_ROWS.wide,
      frame.wrap(complaint ?? advice, width - PANEL_INSET).length,
    );
    const box = centredIn(frame, width, fields.length + MARGIN_ROWS + footRows);
    const area = drawPanel(frame, box, [title, Look.accent], Look.key);
    fields.forEach((field, index) => {
      const row = { ...area, y: area.y + 1 + index, height: 1 };
      const hasFocus = index === this.index;
      const end = frame.put(
        row.x,
        row.y,
        labels?.[index] ?? '›',
        hasFocus ? Look.accent : Look.quiet,
      );
      const x = Math.max(end + 1, labels ? row.x + LABEL_WIDTH : 0);
      field.draw(frame, { ...row, x, width: row.x + row.width - x }, hasFocus);
      frame.onClick(row, () => this.focus(index));
    });
    frame.paragraphs(below(area, area.y + fields.length + 2), [
      complaint ? [complaint, Look.warning] : [advice, Look.quiet],
    ]);
  }

  /** Plain mode opens no prompt of several fields. */
  outline(): Outline {
    const { title, advice, fields } = this.prompt;
    const answer = (line: string, say: Say): boolean => {
      this.submit([fields[0].withLine(line) as F]);
      say(this.complaint ?? '');
      return true;
    };
    return { title, question: advice, answer };
  }

  private excessIn(fields: readonly F[]): Words | undefined {
    const index = fields.findIndex(({ excess }) => excess);
    const [excess, label] = [fields[index]?.excess, this.prompt.labels?.[index]];
    return excess && label ? phrase`${label}: ${excess}` : excess;
  }

  private focus(index: number): void {
    const { fields } = this.prompt;
    this.index = cycle(index, fields.length);
    fields[this.index].goToEnd?.();
  }

  private submit(fields: readonly F[]): void {
    const verdict = this.excessIn(fields) ?? this.prompt.check(fields);
    this.complaint = typeof verdict === 'function' ? undefined : verdict;
    if (typeof verdict === 'function') this.finish(verdict);
  }

  private finish(step: () => void): void {
    this.screens.remove(this);
    step();
  }
}
