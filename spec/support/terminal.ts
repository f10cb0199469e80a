import { Terminal as Emulator } from '@xterm/headless';
import { eastAsianWidth } from 'get-east-asian-width';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const ROOT = join(__dirname, '..', '..');
export const BINARY = join(ROOT, 'dist', 'bin', 'games.js');

/** Long enough for a loaded machine. It only bounds a failure: nothing asserts a time. */
const PATIENCE_MS = 30_000;

export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  // The focus report behind it means nothing, and keeps Esc from passing for Alt with the next key.
  escape: '\x1b\x1b[I',
  space: ' ',
  tab: '\t',
  backspace: '\x7f',
  'ctrl-c': '\x03',
  'ctrl-l': '\f',
  'ctrl-z': '\x1a',
};

/** Only what a program needs, so that the developer's own locale, zone and settings change nothing. */
export function plainEnv(extra = {}) {
  const env = {
    PATH: process.env.PATH,
    TERM: 'xterm-256color',
    LANG: 'C.UTF-8',
    TZ: 'UTC',
    ...extra,
  };
  return Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined));
}

/** Waits until `check` gives something truthy, and gives that. */
export async function until(check, describe = () => String(check)) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const value = await check();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${describe()}`);
    await sleep(10);
  }
}

/** As a terminal that is set up for Chinese, Japanese or Korean does. */
function drawAmbiguousWide({ unicode }) {
  const wcwidth = (code) => eastAsianWidth(code, { ambiguousAsWide: true });
  unicode.register({ version: 'wide', wcwidth, charProperties: (code) => wcwidth(code) << 1 });
  unicode.activeVersion = 'wide';
}

/** A program in a real pseudo-terminal, with an emulator to read its screen. */
export class RealTerminal {
  pty;
  emulator;
  /** Every byte received, as text. */
  output = '';
  /** `{ exitCode, signal }` once the program has ended. */
  ending;

  /** With `answers: false` the terminal never replies to a question. */
  constructor(command, args, options = {}) {
    const { cols = 80, rows = 24, env = {}, cwd = ROOT, answers = true } = options;
    const { background = '0000/0000/0000', ambiguousWide = false } = options;
    const whole = plainEnv(env);
    this.emulator = new Emulator({ cols, rows, allowProposedApi: true });
    if (ambiguousWide) drawAmbiguousWide(this.emulator);
    // Not imported, so that the specs that need no terminal run where it cannot be loaded.
    const { spawn } = require('node-pty');
    this.pty = spawn(command, args, { cols, rows, cwd, env: whole, name: whole.TERM });
    this.pty.onData((text) => {
      this.output += text;
      this.emulator.write(text);
    });
    this.pty.onExit((ending) => (this.ending = ending));
    if (!answers) return;
    this.emulator.onData((reply) => this.send(reply));
    this.emulator.parser.registerOscHandler(11, () => {
      this.send(`\x1b]11;rgb:${background}\x1b\\`);
      return true;
    });
  }

  /** The built binary, which is ended with the test `t`. */
  static games(t, args, options = {}) {
    return new RealTerminal(process.execPath, [BINARY, ...args], options).endWith(t);
  }

  endWith(t) {
    t?.teardown(() => this.kill());
    return this;
  }

  get lines() {
    const { active } = this.emulator.buffer;
    const line = (_, y) => active.getLine(active.baseY + y)?.translateToString(true) ?? '';
    return Array.from({ length: this.emulator.rows }, line);
  }

  get screen() {
    return this.lines.join('\n');
  }

  send(bytes) {
    if (!this.ending) this.pty.write(bytes);
  }

  /** Names from `KEYS`, or text to type. */
  async press(...keys) {
    for (const key of keys) {
      this.send(KEYS[key] ?? key);
      await sleep(5);
    }
  }

  shows(expected) {
    return typeof expected === 'string'
      ? this.screen.includes(expected)
      : expected.test(this.screen);
  }

  async waitFor(expected) {
    await until(
      () => this.shows(expected),
      () => `${expected} on:\n${this.screen}`,
    );
    return this.screen;
  }

  /** Launches the ship, on a terminal that answers. A busy machine may pause the flight at once. */
  async launchShip() {
    await this.press('right');
    // The game asks again only in flight and once answered, and pauses only if it has been answered.
    await until(() => this.output.split('\x1b[5n').length > 3 || this.shows('Paused'));
  }

  resize(cols, rows) {
    this.emulator.resize(cols, rows);
    this.pty.resize(cols, rows);
  }

  async exited() {
    await until(
      () => this.ending,
      () => `the program to end, on:\n${this.screen}`,
    );
    await new Promise((resolve) => this.emulator.write('', resolve));
    return this.ending;
  }

  async kill(signal = 'SIGKILL') {
    if (!this.ending) this.pty.kill(signal);
    return this.exited();
  }
}
