import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { FrameClient } from '../../lib/client/frame-client';
import { Random } from '../../lib/core/random';
import { CATALOG } from '../../lib/games/catalog';
import { LANGUAGES, say } from '../../lib/text/phrase';
import { keyNamed } from '../../lib/ui/input';
import { modeNamed, openStorage } from './catalog';
import { FakeClock } from './fake-clock';
import { open } from './positions';

export { caseText } from './positions';

/** The opening of `games soup`, say. The request may also name a `mode`. */
export function playing(keyword, request?) {
  return { kind: 'game', mode: modeNamed(keyword, request?.mode), request };
}

/** The opening of `games load`. */
export function loading(text) {
  return { kind: 'load', save: open(text), notes: [] };
}

/** What either kind of client takes from outside, for the options of `TestClient.open`. */
export function clientParts({ saves, scores = saves, storage, language, seed = 1, ...given }) {
  const { ascii = false, clock = new FakeClock(), member, catalog = CATALOG } = given;
  const random = new Random(seed);
  return {
    ...{ ascii, member, clock, catalog, defaults: {}, overrides: { language } },
    storage: storage ?? openStorage({ saves, scores }),
    entropy: () => random.between(0, 2 ** 32 - 1),
  };
}

/** A whole client in this process: key names in, the frame's text out, and a clock that waits. */
export class TestClient {
  /** The real `FrameClient`. */
  inner;
  member;
  storage;
  clock;
  saves;
  scores;
  size;
  frame;
  presentation;
  framesShown = 0;
  rings = 0;
  hasPixels = true;
  /** Set once the client has ended. */
  ending;

  /**
   * Takes `saves` (a folder) or `storage`, and optionally `scores`, `opening`, `language`, `ascii`,
   * `size`, `clock`, `member`, `catalog`, and the `seed` from which all chance follows.
   */
  static async open(options) {
    const client = new TestClient(options);
    client.inner.open(options.opening ?? { kind: 'menu' });
    await client.settle();
    return client;
  }

  constructor(options) {
    const parts = clientParts(options);
    this.saves = options.saves;
    this.scores = options.scores ?? options.saves;
    this.size = options.size ?? { width: 80, height: 24 };
    this.clock = parts.clock;
    this.member = parts.member;
    this.storage = parts.storage;
    const onEnd = (ending) => (this.ending = ending);
    this.inner = new FrameClient({ ...parts, display: this, onEnd });
  }

  show(frame, presentation) {
    this.frame = frame;
    this.presentation = presentation;
    this.framesShown++;
    if (presentation.rings) this.rings++;
  }

  wipe() {}

  get settings() {
    return this.inner.settings;
  }

  get screen() {
    return this.frame.toString();
  }

  /** The screen's words as one line, so that a match does not depend on where text wraps. */
  get text() {
    return this.screen.replace(/[│╭╮╰╯─█▒\s]+/g, ' ');
  }

  /** Lets writes, sliced work and drawing finish. A bug that ended the client is thrown from here. */
  async settle() {
    for (let round = 0; round < 2; round++) {
      this.clock.advance(0);
      await this.inner.tasks.idle();
      await nextTurn();
    }
    if (this.ending?.error) throw this.ending.error;
  }

  async send(input) {
    this.inner.receive(input);
    await this.settle();
  }

  /** Each argument is a key's name, such as `up`, `enter` or `x`. */
  async press(...names) {
    for (const name of names) await this.send(keyNamed(name));
  }

  async type(text) {
    await this.press(...text);
  }

  /** Types each answer, and Enter after it. */
  async answer(...answers) {
    for (const answer of answers) await this.press(...String(answer), 'enter');
  }

  /**
   * Moves down the menu or list on top to the item with this label, in either language. If none
   * has it whole, the label is a pattern for how one begins.
   */
  async pointAt(label) {
    const { menu, picker = menu, list } = this.inner.screens.top;
    const nameOf = list?.columns.find(({ width }) => width === undefined).text;
    const labels = (picker?.rows() ?? []).map((row, at) => nameOf?.(row, at) ?? row.label);
    const indexOf = (pattern) =>
      labels.findIndex((words) => LANGUAGES.some((one) => RegExp(pattern).test(say(words, one))));
    const index = [`^(${label})$`, `^(${label})`].map(indexOf).find((found) => found >= 0);
    if (index === undefined) throw new Error(`No item "${label}" on:\n${this.screen}`);
    const steps = (index - picker.index + labels.length) % labels.length;
    await this.press(...Array(steps).fill('down'));
  }

  async choose(...labels) {
    for (const label of labels) {
      await this.pointAt(label);
      await this.press('enter');
    }
  }

  /** Clicks the first place where `text` is shown. */
  async click(text) {
    const lines = this.screen.split('\n');
    const y = lines.findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`No "${text}" on:\n${this.screen}`);
    await this.send({ kind: 'press', x: lines[y].indexOf(text), y });
  }

  async wait(ms) {
    this.clock.advance(ms);
    await this.settle();
  }

  async resize(width, height) {
    this.size = { width, height };
    this.inner.resized();
    await this.settle();
  }

  /** As Ctrl-C or a dropped link would. Gives whatever could not be saved. */
  async quit() {
    this.inner.end();
    return this.ending.unsaved;
  }

  file(name, folder = this.saves) {
    return readFileSync(join(folder, name), 'utf8');
  }

  files(subfolder, folder = this.saves) {
    const path = join(folder, subfolder);
    return existsSync(path) ? readdirSync(path).sort() : [];
  }
}
