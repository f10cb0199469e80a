import { both, phrase, type Phrase } from '../text/phrase';
import type { Printer } from './printer';

/** Fewer are done before anyone wonders. */
const FEWEST_COUNTED = 20;

/** Counts the steps of `work` on one line of a terminal, which is wiped at the end. */
export function withProgress<Value>(
  printer: Printer,
  unit: Phrase,
  total: number,
  work: (onStep?: (done: number) => void) => Value,
): Value {
  // A screen reader would read out every count.
  if (total < FEWEST_COUNTED || !printer.isTerminal || printer.options.plain) return work();
  const line = (done: number): string =>
    printer.say(phrase`${unit} ${done} ${both('of', 'de')} ${total}`);
  const value = work((done) => printer.printFile(`\r${line(done)}`));
  printer.printFile(`\r${' '.repeat(line(total).length)}\r`);
  return value;
}
