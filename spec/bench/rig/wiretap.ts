import { spawn } from 'node-pty';
import { writeSync } from 'node:fs';
import { plainEnv, until } from '../../support/terminal';
import { undoLater } from './scratch';
import { answersTo } from './sequences';

/** Forking this large process is slow, so a shell waits in the terminal to become the program. */
const STARTING_GATE = ['-c', 'echo at the gate; read go; exec "$@"', 'sh'];

/** A program in a real 80×24 pseudo-terminal. It notes when each read came, and emulates nothing. */
export class Wiretap {
  reads = [];
  /** From the program's start to its first frame, in milliseconds. */
  launchTime;
  private pty;
  private exit;
  isOver = false;

  private constructor(command, env) {
    const options = { cols: 80, rows: 24, env: plainEnv(env), encoding: null };
    this.pty = spawn('/bin/sh', [...STARTING_GATE, ...command], options);
    this.pty.onData((bytes) => {
      this.reads.push({ at: performance.now(), bytes });
      const answers = answersTo(bytes);
      if (answers) this.send(answers);
    });
    this.exit = new Promise((resolve) => this.pty.onExit(resolve)).then(() => (this.isOver = true));
    undoLater(() => this.close());
  }

  /** Resolves once `firstFrame` has been received. */
  static async open(command, firstFrame, env = {}) {
    const tap = new Wiretap(command, env);
    await tap.arrivalOf('at the gate');
    const start = performance.now();
    tap.send('\n');
    tap.launchTime = (await tap.arrivalOf(firstFrame)) - start;
    return tap;
  }

  get pid() {
    return this.pty.pid;
  }

  /** node-pty's own write goes by the thread pool, which would add to every time measured. */
  send(keys) {
    if (!this.isOver) writeSync(this.pty.fd, keys);
  }

  /** Everything received from the read numbered `first` on. */
  output(first = 0) {
    return Buffer.concat(this.reads.slice(first).map(({ bytes }) => bytes));
  }

  /** The time of the read that completed `text`. Reads carry their own times, so this may poll. */
  async arrivalOf(text) {
    await until(
      () => this.output().includes(text),
      () => `${JSON.stringify(text)} in ${JSON.stringify(String(this.output()).slice(-500))}`,
    );
    let left = this.output().indexOf(text) + Buffer.byteLength(text);
    return this.reads.find(({ bytes }) => (left -= bytes.length) <= 0).at;
  }

  /** Milliseconds from a key to the first read after it, or undefined if none came within `limit`. */
  async timeKey(key, limit = Infinity) {
    const next = this.reads.length;
    const start = performance.now();
    this.send(key);
    const reply = await until(
      () => this.reads[next] ?? performance.now() - start > limit,
      () =>
        `an answer to ${JSON.stringify(key)} after ${JSON.stringify(String(this.output()).slice(-300))}`,
    );
    return reply === true ? undefined : reply.at - start;
  }

  async close() {
    if (!this.isOver) this.pty.kill('SIGKILL');
    this.isOver = true;
    await this.exit;
  }
}

/** Opens a program only to see how long that takes. */
export async function launchTimeOf(opening) {
  const tap = await opening;
  await tap.close();
  return tap.launchTime;
}
