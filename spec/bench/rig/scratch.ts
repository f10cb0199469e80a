// Whatever a section makes or starts is noted here, and is gone before the next one begins.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const undoings = [];

export function undoLater(undo) {
  undoings.push(undo);
}

export async function tidyUp() {
  while (undoings.length > 0) await undoings.pop()();
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'games-bench-'));
  undoLater(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function killLater(child) {
  undoLater(() => child.kill('SIGKILL') && once(child, 'exit'));
  return child;
}
