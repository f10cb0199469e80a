import { styleText } from 'node:util';
import { describeProblem, type Problem } from '../repository/syntax/problems';
import { toAscii } from '../text/ascii';
import { say, spokenForm, type Language, type Words } from '../text/phrase';

export interface Stream {
  readonly isTerminal: boolean;
  write(text: string): void;
}

export type Colour = 'bold' | 'dim' | 'red' | 'yellow' | 'green' | 'cyan';

export interface PrintOptions {
  readonly language: Language;
  readonly ascii: boolean;
  readonly colour: boolean;
  /** For a screen reader: sentences, with no columns or symbols. */
  readonly plain: boolean;
}

/** Results go to `out`; warnings and errors go to `err`. Only a terminal gets colour. */
export class Printer {
  constructor(
    private readonly out: Stream,
    private readonly err: Stream,
    readonly options: PrintOptions,
  ) {}

  get isTerminal(): boolean {
    return this.out.isTerminal;
  }

  say(words: Words): string {
    const text = say(this.options.plain ? spokenForm(words) : words, this.options.language);
    return this.options.ascii ? toAscii(text) : text;
  }

  /** Part of a line for `print`. */
  paint(words: Words, colour: Colour): string {
    return this.coloured(this.out, words, colour);
  }

  print(line: Words = ''): void {
    this.out.write(`${this.say(line)}\n`);
  }

  /** The text of a file. Redirected, it must lose nothing, whatever the locale. */
  printFile(text: string): void {
    this.out.write(this.out.isTerminal ? this.say(text) : text);
  }

  complain(line: Words, colour: Colour = 'red'): void {
    this.err.write(`${this.coloured(this.err, line, colour)}\n`);
  }

  listProblems(file: string, problems: readonly Problem[]): void {
    const line = (words: Words, colour: Colour): string =>
      `${this.coloured(this.err, words, colour)}\n`;
    const lines = problems.flatMap((problem) => [
      line(describeProblem(file, problem), problem.severity === 'error' ? 'red' : 'yellow'),
      problem.excerpt ? line(`    ${problem.excerpt}`, 'dim') : '',
    ]);
    // One write, since on a server each is a packet to encrypt.
    if (lines.length > 0) this.err.write(lines.join(''));
  }

  private coloured(stream: Stream, words: Words, colour: Colour): string {
    if (!this.options.colour || !stream.isTerminal) return this.say(words);
    return styleText(colour, this.say(words), { validateStream: false });
  }
}

/** A printer without its streams, for a job that lays out a long list on another thread. */
export interface PrintStyle {
  readonly options: PrintOptions;
  readonly isTerminal: boolean;
}

export function styleOf({ options, isTerminal }: Printer): PrintStyle {
  return { options, isTerminal };
}

/** Collects what `print` prints, for `Printer.printFile`. */
export function captureOutput(
  { options, isTerminal }: PrintStyle,
  print: (printer: Printer) => void,
): string {
  const parts: string[] = [];
  const stream = { isTerminal, write: (text: string) => void parts.push(text) };
  print(new Printer(stream, stream, options));
  return parts.join('');
}
