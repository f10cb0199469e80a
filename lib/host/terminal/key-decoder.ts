import { StringDecoder } from 'node:string_decoder';
import { Alarm, type Cancel, type Clock } from '../../core/clock';
import { keyNamed, type Input } from '../../ui/input';
import {
  ESC,
  LONGEST_SEQUENCE,
  readToken,
  STATUS,
  type Answer,
  type Meaning,
} from './key-sequences';

/** An Esc with nothing after it for this long is the key itself. */
const ESCAPE_WAIT_MS = 50;
/** A slow link can split a sequence. Its tail is still recognised if it comes within this time. */
const LATE_TAIL_MS = 1000;

/* eslint-disable no-control-regex -- terminals speak in control characters */
/** Whole keys, unless more follows at once: Esc, Esc twice, and Alt with `[`, `O`, `]`, `P`… */
const MAY_BE_KEYS = /^\x1b(\x1b|.)?$/;
/** An Esc, and what may come late after it. */
const LATE_AFTER_ESCAPE = /^\x1b(\[|O([A-DFHMa-dj-y]|$)|\]\d|P[\d>!$+].|_G.)/;
/** Esc and one character, then a late tail: an arrow's last letter, or more than one key would send. */
const LATE_AFTER_TWO = /^\x1b([[O][A-D]|.[ -~][^])/;
/* eslint-enable no-control-regex */

const STATUS_REPORT = `${ESC}[0n`;
const PASTE_END = `${ESC}[201~`;
const PASTE_KEPT = 8192;
/** More plain text than this in one read is a paste, on a terminal without bracketed paste. */
const PASTE_CHUNK = 512;
/** So are two lines like `7 x 8 = 56`, whose letters would otherwise act as the editor's keys. */
const LIST_LINES = /\S ?[=\t] ?\d+ *[\r\n]+.*\S ?[=\t] ?\d/;
const PASTE_SILENCE_MS = { bracketed: 1000, guessed: 100 };

/** Also true of the tail of a bracketed paste that timed out because the link stalled. */
function looksPasted(text: string): boolean {
  const [head] = text.replaceAll(STATUS_REPORT, '').split(PASTE_END, 1);
  return (head.length > PASTE_CHUNK || LIST_LINES.test(head)) && !head.includes(ESC);
}

/** Turns a terminal's bytes into input and answers, however they are split between reads. */
export class KeyDecoder {
  private readonly utf8 = new StringDecoder('utf8');
  private readonly alarm: Alarm;
  private cancelGiveUp?: Cancel;
  /** The start of a sequence whose end has not come. */
  private pending = '';
  private paste?: { kind: keyof typeof PASTE_SILENCE_MS; text: string };
  /** What was last taken for a whole key, though it may have been the start of a sequence. */
  private givenUp?: { text: string; at: number; wasSent: boolean };
  /** The Esc that begins `pending` has already been sent as a key. */
  private isLateTail = false;
  private afterReturn = false;

  constructor(
    private readonly clock: Clock,
    private readonly onInput: (input: Input) => void,
    private readonly onAnswer: (answer: Answer) => void,
  ) {
    this.alarm = new Alarm(clock);
  }

  /** A long read comes in pieces. Only the first, which is not `isRest`, can start a guessed paste. */
  feed(bytes: Buffer, isRest = false): void {
    const text = this.utf8.write(bytes);
    this.resumeIfLate(text);
    if (!isRest && this.pending === '' && looksPasted(text))
      this.paste ??= { kind: 'guessed', text: '' };
    for (const character of text) {
      if (this.paste) this.takePasted(character, this.paste);
      else this.take(character);
    }

    this.stopWaiting();
    if (this.paste) this.waitForMore(PASTE_SILENCE_MS[this.paste.kind]);
    else if (MAY_BE_KEYS.test(this.pending)) this.waitForMore(ESCAPE_WAIT_MS);
    else if (this.pending !== '') this.waitForMore(LATE_TAIL_MS);
  }

  close(): void {
    this.stopWaiting();
  }

  private resumeIfLate(text: string): void {
    const { givenUp } = this;
    this.givenUp = undefined;
    if (!givenUp || this.clock.now() - givenUp.at >= LATE_TAIL_MS) return;
    const late = givenUp.text === ESC ? LATE_AFTER_ESCAPE : LATE_AFTER_TWO;
    if (!late.test(givenUp.text + text)) return;
    this.pending = givenUp.text;
    this.isLateTail = givenUp.wasSent;
  }

  /** After a busy spell timers run before reads do, so the rest may have come and not been seen. */
  private waitForMore(delay: number): void {
    this.alarm.after(delay, () => (this.cancelGiveUp = this.clock.soon(() => this.giveUp())));
  }

  private stopWaiting(): void {
    this.alarm.cancel();
    this.cancelGiveUp?.();
  }

  private take(character: string): void {
    // Of a sequence too long to mean anything, only the two ends are kept.
    if (this.pending.length > 2 * LONGEST_SEQUENCE) {
      this.pending = this.pending.slice(0, LONGEST_SEQUENCE + 1) + this.pending.slice(-1);
    }
    this.pending += character;
    while (this.pending !== '') {
      const token = readToken(this.pending);
      if (!token) return;
      const first = this.pending[0];
      // CR LF is one Enter.
      const isSkipped = this.isLateTail || (this.afterReturn && first === '\n');
      this.pending = this.pending.slice(token.length);
      this.afterReturn = first === '\r';
      this.isLateTail = false;
      this.send(token.meaning, isSkipped);
    }
  }

  private send(meaning: Meaning, isSkipped: boolean): void {
    if (meaning?.kind === 'answer') this.onAnswer(meaning);
    else if (meaning?.kind === 'paste-start') this.paste = { kind: 'bracketed', text: '' };
    else if (meaning && !isSkipped) this.onInput(meaning);
  }

  /** A status answer is picked out of a paste, since losing it would look like a stalled link. */
  private takePasted(character: string, paste: { text: string }): void {
    this.pending += character;
    while (!PASTE_END.startsWith(this.pending) && !STATUS_REPORT.startsWith(this.pending)) {
      if (paste.text.length <= PASTE_KEPT) paste.text += this.pending[0];
      this.pending = this.pending.slice(1);
    }
    const marker = this.pending;
    if (marker !== PASTE_END && marker !== STATUS_REPORT) return;
    this.pending = '';
    if (marker === PASTE_END) this.endPaste(paste.text);
    else this.onAnswer(STATUS);
  }

  private endPaste(text: string): void {
    this.paste = undefined;
    this.onInput({
      kind: 'paste',
      text: text.slice(0, PASTE_KEPT),
      ...(text.length > PASTE_KEPT && { isCut: true }),
    });
  }

  /** Nothing more has come. */
  private giveUp(): void {
    const { pending, isLateTail } = this;
    this.pending = '';
    this.isLateTail = false;
    if (this.paste) return this.endPaste(this.paste.text + pending);
    if (!MAY_BE_KEYS.test(pending)) return;
    const isEscape = pending.endsWith(ESC);
    const text = isEscape ? ESC : pending;
    this.givenUp = { text, at: this.clock.now(), wasSent: isEscape || isLateTail };
    for (let count = isEscape ? pending.length : 0; count > 0; count--) {
      this.onInput(keyNamed('escape'));
    }
  }
}
