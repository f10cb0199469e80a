import { emitKeypressEvents, type Key } from 'node:readline';
import { createInterface } from 'node:readline/promises';
import { PassThrough } from 'node:stream';
import { inert, widthOf } from '../../text/width';
import { waitForTurn, type Share } from '../share';
import { LONGEST_LINE } from './read-lines';

/** readline goes over the whole line for most keys, so only a few are taken in one turn. */
const BYTES_A_TURN = 16;

export interface RawTerminal {
  write(text: string): void;
  /** Ctrl-C. */
  interrupt(): void;
  readonly share: Share;
}

interface Typed {
  readonly line: string;
  readonly cursor: number;
}

const NOTHING: Typed = { line: '', cursor: 0 };

/**
 * Turns the raw keys of a remote terminal into lines, edited as in a shell. readline does the
 * editing but not the echo, since it redraws with escape codes, which plain mode never sends.
 */
export class LineEditor {
  readonly lines = new PassThrough();
  private readonly bytes = new PassThrough();
  private readonly readline = createInterface({ input: new PassThrough(), terminal: true });
  private shown = NOTHING;
  private unsent = '';
  private lastKey?: string;

  constructor(private readonly terminal: RawTerminal) {
    this.readline.on('line', (line) => {
      this.show({ line, cursor: line.length });
      this.unsent += '\n';
      this.shown = NOTHING;
      // Send the echo now: the answer to the line may be written by another route.
      this.flush();
      this.lines.write(`${line}\n`);
    });
    this.readline.on('close', () => this.lines.end());
    void this.readKeys();
  }

  get waitingBytes(): number {
    return this.bytes.writableLength + this.lines.writableLength;
  }

  feed(bytes: Buffer): void {
    this.bytes.write(bytes);
  }

  end(): void {
    this.bytes.end();
  }

  /** Takes no more keys, not even those that are waiting. */
  close(): void {
    this.readline.close();
  }

  /** Whole lines. They go under a half-typed one, which is then shown again. */
  write(text: string): void {
    this.unsent += this.shown.line === '' ? text : `\n${text}`;
    this.shown = NOTHING;
    this.flush();
  }

  private async readKeys(): Promise<void> {
    const keys = new PassThrough();
    emitKeypressEvents(keys);
    keys.on('keypress', (text: string | undefined, key: Key) => this.press(text ?? '', key));
    for await (const chunk of this.bytes as AsyncIterable<Buffer>) {
      for (let at = 0; at < chunk.length && !this.lines.writableEnded; at += BYTES_A_TURN) {
        await waitForTurn(this.terminal.share);
        keys.write(chunk.subarray(at, at + BYTES_A_TURN));
        this.flush();
      }
    }
    // A last line counts even without its Enter.
    if (this.readline.line !== '') this.press('', { name: 'return' });
    this.flush();
    this.close();
  }

  private press(text: string, key: Key): void {
    const { readline } = this;
    const name = key.ctrl ? `ctrl-${key.name}` : key.name;
    const isSecondHalf = name === 'enter' && this.lastKey === 'return';
    this.lastKey = name;
    // Ctrl-Z would stop the server itself, and Ctrl-Y could make a line of any length.
    if (this.lines.writableEnded || isSecondHalf || name === 'ctrl-z' || name === 'ctrl-y') return;
    if (name === 'ctrl-c') return this.terminal.interrupt();
    // It keeps one character too many, so that the line is refused and not quietly cut.
    const added = readline.line.length > LONGEST_LINE ? '' : inert(text);
    readline.write(added, key);
  }

  /** Keys that arrive together are echoed in one packet. */
  private flush(): void {
    this.show(this.readline);
    if (this.unsent !== '') this.terminal.write(this.unsent);
    this.unsent = '';
  }

  /** Goes back to the first change with backspaces, writes from there, and returns to the cursor. */
  private show({ line, cursor }: Typed): void {
    const old = this.shown;
    let from = 0;
    while (from < Math.min(cursor, old.cursor) && line[from] === old.line[from]) from++;
    const isInCharacter = (text: string): boolean => /^[\p{M}\p{Cs}]/u.test(text.slice(from));
    while (from > 0 && [line, old.line].some(isInCharacter)) from--;
    const rest = line === old.line ? '' : line.slice(cursor);
    const gap = ' '.repeat(Math.max(0, widthOf(old.line) - widthOf(line)));
    const back = (text: string): string => '\b'.repeat(widthOf(text));
    this.unsent += back(old.line.slice(from, old.cursor)) + line.slice(from, cursor);
    this.unsent += rest + gap + back(rest + gap);
    this.shown = { line, cursor };
  }
}
