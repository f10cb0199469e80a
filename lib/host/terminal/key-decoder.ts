import { StringDecoder } from 'node:string_decoder';
import { Alarm, type Cancel, type Clock } from '../../core/clock';
import { keyNamed, type Input } from '../../ui/input';
import { ESC, readToken } from './key-sequences';

/** An Esc with nothing after it for this long is the key itself. */
const ESCAPE_WAIT_MS = 50;
/** For this long afterwards, what looks like the rest of a sequence is taken to be that. */
const LATE_TAIL_MS = 1000;

const LATE_TAIL = /^(\[|O([A-DFHMj-y]|$))/;

const STATUS_REPORT = `${ESC}[0n`;
const PASTE_END = `${ESC}[201~`;
const PASTE_KEPT = 256;
/** More plain text in one read than any typist gives: a paste, on a terminal that does not say so. */
const PASTE_CHUNK = 512;
const PASTE_SILENCE_MS = { bracketed: 1000, guessed: 100 };

const LONGEST_SEQUENCE = 48;

/** Also true of the rest of a marked paste that was given up on, when the link stalled within it. */
function looksPasted(text: string): boolean {
  const [head] = text.replaceAll(STATUS_REPORT, '').split(PASTE_END, 1);
  return head.length > PASTE_CHUNK && !head.includes(ESC);
}

/** Turns a terminal's bytes into input, however they are split between reads. */
export class KeyDecoder {
  private readonly utf8 = new StringDecoder('utf8');
  private readonly alarm: Alarm;
  private cancelLastLook?: Cancel;
  private pending = '';
  private paste?: { kind: keyof typeof PASTE_SILENCE_MS; text: string };
  private escapedAt = -Infinity;
  /** The Esc that begins `pending` has already been sent as a key. */
  private isLateTail = false;
  private afterReturn = false;

  constructor(
    private readonly clock: Clock,
    private readonly onInput: (input: Input) => void,
    private readonly onStatusReport: () => void,
  ) {
    this.alarm = new Alarm(clock);
  }

  feed(bytes: Buffer): void {
    const text = this.utf8.write(bytes);
    if (this.clock.now() - this.escapedAt < LATE_TAIL_MS && LATE_TAIL.test(text)) {
      this.pending = ESC;
      this.isLateTail = true;
    }
    this.escapedAt = -Infinity;
    if (looksPasted(text)) this.paste ??= { kind: 'guessed', text: '' };
    this.pending += text;
    this.drain();

    this.stopWaiting();
    if (this.paste) this.waitForMore(PASTE_SILENCE_MS[this.paste.kind]);
    else if (this.pending === ESC) this.waitForMore(ESCAPE_WAIT_MS);
    else if (this.pending !== '') this.waitForMore(LATE_TAIL_MS);
  }

  close(): void {
    this.stopWaiting();
  }

  /** After a busy spell timers run before reads do, so the rest may have come and not been seen. */
  private waitForMore(delay: number): void {
    this.alarm.after(delay, () => (this.cancelLastLook = this.clock.soon(() => this.giveUp())));
  }

  private stopWaiting(): void {
    this.alarm.cancel();
    this.cancelLastLook?.();
  }

  private drain(): void {
    while (this.pending !== '') {
      if (this.paste && !this.takePaste(this.paste)) return;
      const token =
        this.pending === '' ? undefined : readToken(this.pending.slice(0, LONGEST_SEQUENCE));
      if (!token) return;
      const first = this.pending[0];
      // CR LF is one Enter.
      const isSkipped = this.isLateTail || (this.afterReturn && first === '\n');
      this.pending = this.pending.slice(token.length);
      this.afterReturn = first === '\r';
      this.isLateTail = false;
      if (token.meaning === 'status-report') this.onStatusReport();
      else if (token.meaning === 'paste-start') this.paste = { kind: 'bracketed', text: '' };
      else if (token.meaning && !isSkipped) this.onInput(token.meaning);
    }
  }

  /** Whether the paste has ended. */
  private takePaste(paste: { text: string }): boolean {
    // An answer lost among the text would look like a stalled link.
    const [inside] = this.pending.split(PASTE_END, 1);
    const parts = inside.split(STATUS_REPORT);
    this.pending = parts.join('') + this.pending.slice(inside.length);
    for (let count = 1; count < parts.length; count++) this.onStatusReport();

    const end = this.pending.indexOf(PASTE_END);
    // The end marker may itself be split, so the last few characters wait for the next read.
    const taken = end >= 0 ? end : Math.max(0, this.pending.length - PASTE_END.length);
    paste.text = (paste.text + this.pending.slice(0, taken)).slice(0, PASTE_KEPT);
    this.pending = this.pending.slice(end >= 0 ? end + PASTE_END.length : taken);
    if (end >= 0) this.endPaste();
    return end >= 0;
  }

  private endPaste(): void {
    const text = this.paste?.text ?? '';
    this.paste = undefined;
    this.onInput({ kind: 'paste', text });
  }

  /** Nothing more has come. */
  private giveUp(): void {
    const { pending } = this;
    this.pending = '';
    this.isLateTail = false;
    if (this.paste) {
      this.paste.text = (this.paste.text + pending).slice(0, PASTE_KEPT);
      this.endPaste();
    } else if (pending === ESC) {
      this.escapedAt = this.clock.now();
      this.onInput(keyNamed('escape'));
    }
  }
}
