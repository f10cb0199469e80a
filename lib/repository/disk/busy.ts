import { setTimeout as sleep } from 'node:timers/promises';
import { isWindows } from '../platform';
import { codeOf } from './files';

// Windows will not replace or delete a file that is open, and a virus scanner opens each new one.

const BUSY = ['EBUSY', 'EPERM', 'EACCES', 'ENOTEMPTY'];
const FIRST_PAUSE_MS = 10;
const LONGEST_PAUSE_MS = 640;
/** Shorter, since every player waits. */
const LONGEST_BLOCK_MS = 80;

function isBusy(error: unknown): boolean {
  return isWindows() && BUSY.includes(codeOf(error) ?? '');
}

/** Tries a file operation again, for about a second, while another program is in its way. */
export async function whenFree<Value>(operation: () => Promise<Value>): Promise<Value> {
  for (let pause = FIRST_PAUSE_MS; ; pause *= 2) {
    try {
      return await operation();
    } catch (error) {
      if (pause > LONGEST_PAUSE_MS || !isBusy(error)) throw error;
      await sleep(pause);
    }
  }
}

export function whenFreeSync<Value>(operation: () => Value): Value {
  for (let pause = FIRST_PAUSE_MS; ; pause *= 2) {
    try {
      return operation();
    } catch (error) {
      if (pause > LONGEST_BLOCK_MS || !isBusy(error)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}
