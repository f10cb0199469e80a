import fs = require('node:fs');
import { dirname, join } from 'node:path';
import { readTextOrThrow, unlessMissing } from '../disk/files';
import { syncSoon, writeLines } from '../disk/small-files';

const MOST_LINES = 8000;
const KEYS_KEPT = 4000;

/**
 * A `key value` line for each step: in `.tries` of a player's ranked games, and in `.stuck` of the
 * levels that they have failed. Both methods throw as `fs` does.
 */
export class TryLog {
  private readonly path: string;

  constructor(saves: string, name = '.tries') {
    this.path = join(saves, name);
  }

  /** Every value that a key has been given, oldest first. */
  valuesOf(key: string): string[] {
    const [, ...after] = `\n${this.read()}`.split(`\n${key} `);
    return after.flatMap((rest) => /^\S+/.exec(rest)?.[0] ?? []);
  }

  add(key: string, value: string): void {
    const text = this.read();
    fs.mkdirSync(dirname(this.path), { recursive: true });
    if (text.trim().split('\n').length >= MOST_LINES) this.shorten(text);
    // The line end comes first, so that a line cut short by a full disk spoils no other.
    fs.appendFileSync(this.path, `\n${key} ${value}`);
    syncSoon(this.path);
  }

  /** Keeps the last value of the latest keys. */
  private shorten(text: string): void {
    const latest = new Map<string, string>();
    for (const [, key, value] of text.matchAll(/^(\S+) (\S+)/gm)) {
      latest.delete(key);
      latest.set(key, value);
    }
    const lines = [...latest].slice(-KEYS_KEPT).map((entry) => entry.join(' '));
    writeLines(this.path, lines);
  }

  private read(): string {
    return unlessMissing(() => readTextOrThrow(this.path)) ?? '';
  }
}
