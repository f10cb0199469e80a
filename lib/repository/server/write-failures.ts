import { MINUTE_MS } from '../../core/clock';
import { fail, ok, type Result } from '../../core/result';
import type { Phrase } from '../../text/phrase';
import { couldNotWrite, type Written } from '../disk/write';

/** An autosave is tried again at each move, and one full disk must not flood the log. */
const REPEAT_AFTER_MS = MINUTE_MS;

/** Counts the writes that fail anywhere in a server's folder, and passes them on to its log. */
export class WriteFailures {
  count = 0;
  log?: (line: string) => void;
  private readonly logged = new Set<string>();
  private loggedSince = 0;

  /** Gives the result of `write`, as it is. `whose` is for the log. */
  async watch<Value>(
    write: Promise<Result<Value, Phrase>>,
    whose?: string,
  ): Promise<Result<Value, Phrase>> {
    const result = await write;
    if (!result.ok) this.report(result.error, whose);
    return result;
  }

  /** Runs synchronous file operations, and reports their failure. */
  attempt(shownPath: string, operations: () => void, whose?: string): Written {
    try {
      return ok(operations());
    } catch (error) {
      const message = couldNotWrite(shownPath, error);
      this.report(message, whose);
      return fail(message);
    }
  }

  private report(message: Phrase, whose?: string): void {
    const line = `write failed: ${whose ? `${whose}: ` : ''}${message.en}`;
    this.count++;
    if (Date.now() - this.loggedSince > REPEAT_AFTER_MS) {
      this.logged.clear();
      this.loggedSince = Date.now();
    }
    if (!this.logged.has(line)) this.log?.(line);
    this.logged.add(line);
  }
}
