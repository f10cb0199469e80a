import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import './utc';

const folders = [];
process.on('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/**
 * For a spec that is still writing when it ends. tap removes a `t.testdir()` before it runs any
 * teardown; this is removed when the process ends.
 */
export function scratch() {
  folders.push(mkdtempSync(join(tmpdir(), 'games-spec-')));
  return folders.at(-1);
}
