import type { Words } from '../../text/phrase';
import { cut } from '../../text/width';
import { below, centredIn, drawPanel } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import { BACK, type Hint } from '../../ui/hints';
import { nameOf, type Input, type Key } from '../../ui/input';
import type { Outline } from '../../ui/outline';
import type { Screen } from '../../ui/screen';
import { isNarrow } from '../../ui/sizes';
import { BOLD, INVERSE, Look, UNDERLINE } from '../../ui/style';
import { ACCEPT } from '../name-prompt';
import type { ScreenStack } from '../screen-stack';

const BOX = { width: 52, height: 8, narrowHeight: 10 };

export interface TextRequest {
  readonly title: Words;
  readonly advice: Words;
  readonly text?: string;
  /** Whether `?` and `!` are typed too. */
  readonly takesText?: boolean;
  /** What the field holds once this has been typed or pasted. */
  tidy(text: string): string;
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
  private text: string;
  private complaint?: Words;

  constructor(
    private readonly screens: ScreenStack,
    private readonly request: TextRequest,
  ) {
    this.text = request.text ?? '';
    this.takesText = request.takesText;
  }

  update(input: Input): void {
    const name = nameOf(input);
    if (input.kind === 'paste') this.type(input.text);
    else if (name === 'escape') this.screens.remove(this);
    else if (name === 'enter') this.accept(this.text);
    else if (name === 'backspace') this.text = [...this.text].slice(0, -1).join('');
    else if (name === 'ctrl-u') this.text = '';
    else if (input.kind === 'key' && input.char !== undefined)
      this.type(this.request.typedBy?.(input) ?? input.char);
  }

  draw(frame: Frame): void {
    const { title, advice } = this.request;
    const box = centredIn(frame, BOX.width, isNarrow(frame) ? BOX.narrowHeight : BOX.height);
    const area = drawPanel(frame, box, [title, Look.accent], Look.key);
    const x = frame.put(area.x, area.y + 1, '› ', Look.accent);
    // What does not fit on the field's row runs on to the next.
    const head = cut(this.text, area.x + area.width - x - 1);
    const rows = head === this.text ? [head] : [head, this.text.slice(head.length)];
    const ends = rows.map((row, index) => frame.put(x, area.y + 1 + index, row, BOLD | UNDERLINE));
    frame.focus = { x: ends[rows.length - 1], y: area.y + rows.length };
    frame.put(frame.focus.x, frame.focus.y, ' ', INVERSE);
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
        this.accept(request.tidy(line));
        say(this.complaint ?? '');
        return true;
      },
    };
  }

  hints(): Hint[] {
    return [ACCEPT, BACK];
  }

  private type(typed: string): void {
    this.text = this.request.tidy(this.text + typed);
  }

  private accept(text: string): void {
    const next = this.request.check(text);
    this.complaint = typeof next === 'function' ? undefined : next;
    if (typeof next !== 'function') return;
    this.screens.remove(this);
    next();
  }
}
