import { Terminal } from '@xterm/headless';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { WebSocket } from 'ws';
import { SCREEN_SEQUENCE } from '../../lib/host/web/messages';
import { Program, Served } from './ssh';
import { until } from './terminal';

export const LAPTOP = { viewport: { width: 1366, height: 650 } };
export const PHONE = {
  viewport: { width: 390, height: 700 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

const QUIET = ['--disable-quic', '--disable-background-networking', '--disable-component-update'];

/** `games serve --web`, with the page's address as `url`. */
export async function serveWeb(t, flags = [], options = {}) {
  const served = await Served.open(t, ['--web', '0', ...flags], options);
  const [url] = await until(() => /https?:\S+/.exec(served.server.stdout));
  const [, port] = await until(() => /web: listening on \S+:(\d+)/.exec(served.log));
  const admin = (...words) =>
    Program.games(t, ['admin', ...words, '--saves', served.folder]).ended();
  const adminLink = async (...name) => /http\S+/.exec((await admin('link', ...name)).stdout)[0];
  return Object.assign(served, { url, webPort: Number(port), admin, adminLink });
}

export async function launchChromium(t) {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);
  const browser = await chromium.launch({ executablePath, args: QUIET });
  t.teardown(() => browser.close());
  return browser;
}

/** What a page is sent, drawn by a terminal of its own, since the page's is a canvas. */
class Mirror {
  terminal = new Terminal({ allowProposedApi: true });
  messages = [];
  description;

  constructor() {
    this.terminal.parser.registerOscHandler(SCREEN_SEQUENCE, (json) => {
      this.description = JSON.parse(json);
      this.terminal.resize(this.description.width, this.description.height);
      return true;
    });
  }

  take(message) {
    if (typeof message === 'string') this.messages.push(JSON.parse(message));
    else this.terminal.write(message);
  }

  get rows() {
    const { rows, buffer } = this.terminal;
    return Array.from({ length: rows }, (_, y) => buffer.active.getLine(y).translateToString());
  }

  get screen() {
    return this.rows.join('\n');
  }

  waitFor(expected) {
    return until(
      () =>
        expected instanceof RegExp ? expected.exec(this.screen) : this.screen.includes(expected),
      () => `${expected} in:\n${this.screen}\n${JSON.stringify(this.messages.slice(-2))}`,
    );
  }

  /** The first message of that kind. */
  told(kind) {
    return until(
      () => this.messages.find((message) => message.kind === kind),
      () => `${kind} in ${JSON.stringify(this.messages)}`,
    );
  }
}

/** A tab of Chromium. */
export class Tab extends Mirror {
  page;
  /** Errors, refusals by the content security policy, and requests to any other site. */
  faults = [];

  static async open(browser, url, device = LAPTOP) {
    const tab = new Tab();
    const page = await (await browser.newContext({ ignoreHTTPSErrors: true, ...device })).newPage();
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => tab.faults.push(error.message));
    page.on('console', (line) => line.type() === 'error' && tab.faults.push(line.text()));
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) tab.faults.push(request.url());
    });
    page.on('websocket', (socket) => {
      tab.terminal.reset();
      socket.on('framereceived', ({ payload }) => tab.take(payload));
    });
    await page.goto(url);
    return Object.assign(tab, { page });
  }

  /** `box` is name, code, teacher or line. */
  async submit(box, text) {
    await this.page.fill(`#${box}-input`, text);
    await this.page.press(`#${box}-input`, 'Enter');
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Clicks the middle of some text on the screen, or taps it. */
  async point(text, by = 'mouse') {
    await this.waitFor(text);
    const { cols, rows } = this.terminal;
    const y = this.rows.findLastIndex((row) => row.includes(text));
    const x = this.rows[y].indexOf(text) + text.length / 2;
    // The page draws a moment after it is sent a frame.
    await this.page.evaluate(
      'new Promise((done) => setTimeout(() => requestAnimationFrame(done)))',
    );
    const box = await this.page.locator('.xterm-screen').boundingBox();
    const at = [box.x + (box.width * x) / cols, box.y + (box.height * (y + 0.5)) / rows];
    await (by === 'mouse' ? this.page.mouse.click(...at) : this.page.touchscreen.tap(...at));
  }

  async swipe(across, down) {
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: 190, y: 250 });
    await touch('touchMove', { x: 190 + across, y: 250 + down });
    await touch('touchEnd');
  }

  /** Clicks or taps items of the menus, one after another. */
  async choose(labels, by = 'mouse') {
    for (const label of labels) {
      const pattern = new RegExp(`│ [► ] ?[\\d ]  ?(${label})`);
      await this.point((await this.waitFor(pattern))[0], by);
    }
  }

  /** The name and bytes of the file that `act` downloads. */
  async downloaded(act) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), act()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async upload(text) {
    await this.page.waitForSelector('#file-dialog[open]');
    await this.page.setInputFiles('#file', {
      name: 'any.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    });
  }

  /** The rules of axe-core that the page breaks, as it stands. */
  async accessibilityFaults() {
    await this.page.evaluate(require('axe-core').source);
    const { violations } = await this.page.evaluate('axe.run()');
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
  }
}

/** A page's socket with no browser, for what a page would not do. */
export class BareSocket extends Mirror {
  socket;

  /** Rejects with the HTTP status if the server refuses the socket. */
  static async open(t, { webPort }, hello, options = {}) {
    const bare = new BareSocket();
    const origin = `http://127.0.0.1:${webPort}`;
    const socket = new WebSocket(`ws://127.0.0.1:${webPort}/socket`, { origin, ...options });
    t.teardown(() => socket.terminate());
    socket.on('message', (bytes, isBinary) => bare.take(isBinary ? bytes : bytes.toString()));
    await new Promise((resolve, reject) => socket.on('open', resolve).on('error', reject));
    bare.socket = socket;
    if (hello)
      bare.send({ kind: 'hello', language: 'en', size: { width: 80, height: 24 }, ...hello });
    return bare;
  }

  send(message) {
    this.socket.send(typeof message === 'string' ? Buffer.from(message) : JSON.stringify(message));
  }

  async farewell() {
    return (await this.told('goodbye')).text;
  }
}
