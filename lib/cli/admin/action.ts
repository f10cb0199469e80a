import { runJob, type Job } from '../../core/workers';
import type { ServerControl } from '../../hub/admin/control';
import { whenSynced } from '../../repository/disk/small-files';
import { both, type Phrase, type Words } from '../../text/phrase';
import type { Column } from '../../ui/columns';
import { Exit, type Flag, type Invocation } from '../command';
import { asJson, JSON_FLAG } from '../export';
import { styleOf, type Printer, type PrintStyle } from '../printer';
import { printTable } from '../table';

export const NAME = both('NAME', 'NOMBRE');
export const JSON_LIST: Flag<true> = {
  ...JSON_FLAG,
  help: both('Print a list as JSON.', 'Escribe una lista en JSON.'),
};

/** One use of `admin`, as it was typed. */
export interface Order {
  readonly control: ServerControl;
  /** Given on the server's own machine, and not over SSH. */
  readonly isLocal?: boolean;
  readonly printer: Printer;
  readonly flags: Invocation;
  /** What follows the action's name. */
  readonly words: readonly string[];
  /** The same as one text, since ssh drops the quotes round a name with a space. */
  readonly text: string;
}

/** One of the things that `admin` does. */
export interface Action {
  readonly name: string;
  /** How help shows its operands. Without them it takes none. */
  readonly operands?: Words;
  readonly mayStandAlone?: boolean;
  readonly summary: Phrase;
  readonly flags?: readonly Flag[];
  /** The player that an order is about, for the log. Not needed if `operands` is NAME. */
  readonly subject?: (order: Order) => string;
  run(order: Order): number | Promise<number>;
}

/** Prints `message` once the change has been synced to disk. */
export async function done({ printer }: Order, message: Words): Promise<number> {
  await whenSynced();
  printer.print(message);
  return Exit.done;
}

/** UTC, to the minute. */
export function shownTime(time: Date): string {
  return time.toISOString().slice(0, 16).replace('T', ' ');
}

export interface List<Item> {
  readonly items: readonly Item[];
  readonly columns: readonly Column<Item>[];
  readonly ifEmpty: Phrase;
}

/** As a table or as JSON. A list that may be long is printed by a job. */
export function printList<Item>(printer: Printer, isJson: boolean, list: List<Item>): void {
  const { items, columns, ifEmpty } = list;
  if (isJson) printer.print(jsonLines(printer, items).join('\n'));
  else if (items.length === 0) printer.print(ifEmpty);
  else printTable(printer, columns, items);
}

function jsonLines(printer: Printer, items: readonly unknown[]): string[] {
  const lines = items.map((item) => `  ${asJson(printer, item)}`);
  return lines.length > 0 ? ['[', lines.join(',\n'), ']'] : ['[]'];
}

/** Prints the list that `job` lays out. */
export async function printByJob<Args extends unknown[]>(
  { printer, flags, control }: Order,
  job: Job<[PrintStyle, boolean, ...Args], string>,
  ...args: Args
): Promise<number> {
  const { workers } = control.hub.folder;
  const isJson = flags.has(JSON_LIST.name);
  printer.printFile(await runJob(workers, job, styleOf(printer), isJson, ...args));
  return Exit.done;
}
