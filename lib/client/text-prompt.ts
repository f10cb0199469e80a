import type { Words } from '../text/phrase';
import { below, centredIn, drawPanel } from '../ui/chrome';
import type { Frame } from '../ui/frame';
import { BACK, type Hint } from '../ui/hints';
import { nameOf, type Input, type Key } from '../ui/input';
import type { Outline } from '../ui/outline';
import type { Screen } from '../ui/screen';
import { isNarrow } from '../ui/sizes';
import { Look } from '../ui/style';
import { TextField } from '../ui/text-field';
import { ACCEPT } from './name-prompt';
import type { ScreenStack } from './screen-stack';

const BOX = { width: 52, height: 8, narrowHeight: 10 };

export interface TextRequest {
  readonly title: Words;
  readonly advice: Words;
  readonly text?: string;
  /** Whether `?` and `!` are typed too. */
  readonly takesText?: boolean;
  /** The columns that the field holds. */
  readonly width: number;
  /** What is kept of anything typed or pasted, if not all that can be shown. */
  readonly clean?: (typed: string) => string;
  /** What a key types, if not its character. */
  typedBy?(key: Key): string | undefined;
  /** Gives a complaint, or else the next step, which is taken once the prompt has closed. */
  check(text: string): Words | (() => void);
}

/** Asks for one short line that is not a player's name. */
export class TextPrompt implements Screen {
  readonly overlay = 'dialog';
  readonly hasField = true;
  readonly takesText?: boolean;
  private readonly field: TextField;
  private complaint?: Words;

  constructor(
    private readonly screens: ScreenStack,
    private readonly request: TextRequest,
  ) {
    this.field = new TextField(request.text ?? '', request.width, request.clean);
    this.takesText = request.takesText;
  }

  update(input: Input): void {
    const name = nameOf(input);
    const typed = input.kind === 'key' && input.char ? this.request.typedBy?.(input) : undefined;
    if (name === 'escape') this.screens.remove(this);
    else if (name === 'enter') this.accept(this.field);
    else if (typed) this.field.type(typed);
    else this.field.update(input);
  }

  draw(frame: Frame): void {
    const { title, advice } = this.request;
    const box = centredIn(frame, BOX.width, isNarrow(frame) ? BOX.narrowHeight : BOX.height);
    const area = drawPanel(frame, box, [title, Look.accent], Look.key);
    const x = frame.put(area.x, area.y + 1, '› ', Look.accent);
    this.field.draw(frame, { x, y: area.y + 1, width: area.x + area.width - x, height: 1 });
    frame.paragraphs(below(area, area.y + 3), [
      this.complaint ? [this.complaint, Look.warning] : [advice, Look.quiet],
    ]);
  }

  outline(): Outline {
    const { request } = this;
    return {
      title: request.title,
      question: request.advice,
      answer: (line, say) => {
        this.accept(new TextField(line, request.width, request.clean));
        say(this.complaint ?? '');
        return true;
      },
    };
  }

  hints(): Hint[] {
    return [ACCEPT, BACK];
  }

  private accept({ text, excess }: TextField): void {
    // The request's own complaint says more, if it has one.
    const checked = this.request.check(text);
    const next = typeof checked === 'function' ? (excess ?? checked) : checked;
    this.complaint = typeof next === 'function' ? undefined : next;
    if (typeof next !== 'function') return;
    this.screens.remove(this);
    next();
  }
}
