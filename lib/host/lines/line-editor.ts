import { emitKeypressEvents, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';
import { inert, widthOf } from '../../text/width';
import { LONGEST_LINE } from './read-lines';

const RUB_OUT = '\b \b';

export interface RawTerminal {
  write(text: string): void;
  /** False for a terminal that shows what is typed by itself. */
  readonly needsEcho: boolean;
  /** Ctrl-C. */
  interrupt(): void;
}

/**
 * Turns keys into lines, as the kernel does for a local terminal. Over SSH the keys come raw, and
 * readline's own editing is no use, since it redraws with escape codes.
 */
export class LineEditor {
  readonly lines = new PassThrough();
  private readonly keys = new PassThrough();
  private typed = '';
  private unsent = '';
  private lastKey?: string;

  constructor(private readonly terminal: RawTerminal) {
    emitKeypressEvents(this.keys);
    this.keys.on('keypress', (text: string | undefined, key: Key) => this.press(text, key));
    this.keys.on('end', () => {
      // A last line counts even without its Enter.
      if (this.typed !== '') this.enter();
      this.lines.end();
    });
  }

  feed(bytes: Buffer): void {
    this.keys.write(bytes);
  }

  end(): void {
    this.keys.end();
  }

  /** Whole lines. They go under a half-typed one, which is then shown again. */
  write(text: string): void {
    const { typed, terminal } = this;
    this.unsent += typed !== '' && terminal.needsEcho ? `\n${text}${typed}` : text;
    this.flush();
  }

  private press(text: string | undefined, { name, ctrl }: Key): void {
    const key = ctrl ? `ctrl-${name}` : name;
    const isSecondHalf = key === 'enter' && this.lastKey === 'return';
    this.lastKey = key;
    if (key === 'ctrl-c') return this.terminal.interrupt();
    if (this.lines.writableEnded || isSecondHalf) return;
    if (key === 'return' || key === 'enter') this.enter();
    else if (key === 'backspace') this.rubOut(/\P{M}\p{M}*$|^\p{M}+$/u);
    else if (key === 'ctrl-u') this.rubOut(/.*/);
    else if (key === 'ctrl-d' && this.typed === '') this.lines.end();
    else this.type(text ?? '');
  }

  /** It keeps one character too many, so that the line is refused and not quietly cut. */
  private type(text: string): void {
    const added = inert(text).slice(0, LONGEST_LINE + 1 - this.typed.length);
    this.typed += added;
    this.echo(added);
  }

  private rubOut(ending: RegExp): void {
    const kept = this.typed.replace(ending, '');
    this.echo(RUB_OUT.repeat(widthOf(this.typed) - widthOf(kept)));
    this.typed = kept;
  }

  private enter(): void {
    this.echo('\n');
    this.lines.write(`${this.typed}\n`);
    this.typed = '';
  }

  /** Keys that arrive together are echoed in one packet. */
  private echo(text: string): void {
    if (!this.terminal.needsEcho) return;
    if (this.unsent === '' && text !== '') queueMicrotask(() => this.flush());
    this.unsent += text;
  }

  private flush(): void {
    if (this.unsent !== '') this.terminal.write(this.unsent);
    this.unsent = '';
  }
}
