import type { Progress } from '../hub/admin/file-edits';
import { both, phrase, type Phrase } from '../text/phrase';
import type { Printer } from './printer';

/** Fewer steps end too soon to need a counter. */
const FEWEST_COUNTED = 20;
const QUIET_MS = 2000;

/** Counts the steps of `work` on one line of a terminal, which is wiped at the end. */
export function withProgress<Value>(
  printer: Printer,
  unit: Phrase,
  total: number,
  work: (onStep?: (done: number) => void) => Value,
  fewest = FEWEST_COUNTED,
): Value {
  // A screen reader would read out every count.
  if (total < fewest || !printer.isTerminal || printer.options.plain) return work();
  const line = (done: number): string =>
    printer.say(phrase`${unit} ${done} ${both('of', 'de')} ${total}`);
  const value = work((done) => printer.printFile(`\r${line(done)}`));
  printer.printFile(`\r${' '.repeat(line(total).length)}\r`);
  return value;
}

/** Gives a function that writes a line on stderr at most every `ms`, and not in the first `ms`. */
function throttled(printer: Printer, ms: number): (line: Phrase) => void {
  let last = performance.now();
  return (line) => {
    if (performance.now() - last < ms) return;
    last = performance.now();
    printer.complain(line, 'dim');
  };
}

/** For work on a server, where there is seldom a terminal: a line on stderr every two seconds. */
export function progressOn(printer: Printer): Progress {
  const tell = throttled(printer, QUIET_MS);
  return (step, done, total) => tell(phrase`${step}: ${Math.floor((100 * done) / total)}%`);
}

const PATIENCE_MS = 1000;

/** For work of unknown length. Gives a function that says `doing` on stderr at most once a second. */
export function stillWorking(printer: Printer, doing: Phrase): () => void {
  const tell = throttled(printer, PATIENCE_MS);
  return () => tell(doing);
}
