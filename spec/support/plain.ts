import { setImmediate as nextTurn } from 'node:timers/promises';
import { PlainClient } from '../../lib/client/plain/plain-client';
import { clientParts } from './client';

/** Longer than any answer of the computer's. */
const PATIENCE_MS = 120_000;
const STEP_MS = 200;

/** A player in plain mode, in this process: lines in, lines out, and a clock that waits. */
export class PlainTestClient {
  /** The real `PlainClient`. */
  inner;
  /** All that was said, with each typed line after a `> `. */
  transcript = [];
  /** The answer to the last line, or before any, what was said on opening. */
  said = '';
  ending;
  #read = 0;

  /** Takes the options of `TestClient.open`. */
  static async open(options) {
    const client = new PlainTestClient(options);
    client.inner.open(options.opening ?? { kind: 'menu' });
    await client.listen();
    return client;
  }

  constructor(options) {
    const parts = clientParts(options);
    Object.assign(this, { clock: parts.clock, storage: parts.storage, member: parts.member });
    this.inner = new PlainClient({
      ...parts,
      say: (line) => {
        if (/[\p{Cc}←-⇿─-◿✓·]/u.test(line)) throw new Error(`Not for a voice: ${line}`);
        this.transcript.push(line);
      },
      onEnd: (ending) => (this.ending = ending),
    });
  }

  /** Types each line, and gives all that was said in answer. The clock runs only while it is busy. */
  async enter(...lines) {
    const answers = [];
    for (const line of lines) {
      await this.listen();
      this.#read = this.transcript.push(`> ${line}`);
      void this.inner.hear(String(line));
      answers.push(await this.listen());
    }
    return (this.said = answers.filter((answer) => answer !== '').join('\n'));
  }

  /** Gives what has been said since the last call, as after another player's move. */
  async listen() {
    let isIdle = false;
    void this.inner.idle().then(() => (isIdle = true));
    for (let waited = 0; ; waited += STEP_MS) {
      for (let round = 0; round < 3; round++) {
        this.clock.advance(0);
        await this.inner.tasks.idle();
        await nextTurn();
      }
      if (isIdle) break;
      if (waited > PATIENCE_MS) throw new Error(`Still busy:\n${this.transcript.join('\n')}`);
      this.clock.advance(STEP_MS);
    }
    if (this.ending?.error) throw this.ending.error;
    this.said = this.transcript.slice(this.#read).join('\n');
    this.#read = this.transcript.length;
    return this.said;
  }

  async wait(ms) {
    this.clock.advance(ms);
    return this.listen();
  }

  /** As the end of input would. Gives whatever could not be saved. */
  async quit() {
    this.inner.end();
    return this.ending.unsaved;
  }
}
