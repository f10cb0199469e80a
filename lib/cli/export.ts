import Papa from 'papaparse';
import { both } from '../text/phrase';
import { refuseBoth, type Flag, type Invocation } from './command';
import type { Printer } from './printer';

// Results for programs and spreadsheets.

export type Cell = string | number | boolean | null;

export const JSON_FLAG: Flag<true> = {
  name: 'json',
  help: both('Print JSON, best first.', 'Escribe JSON, de mejor a peor.'),
};
export const CSV_FLAG: Flag<true> = {
  name: 'csv',
  help: both('Print CSV, for a spreadsheet.', 'Escribe CSV, para una hoja de cálculo.'),
};

export function formatAsked(invocation: Invocation): 'csv' | 'json' | 'text' {
  refuseBoth(invocation, CSV_FLAG, JSON_FLAG);
  if (invocation.value(CSV_FLAG)) return 'csv';
  return invocation.value(JSON_FLAG) ? 'json' : 'text';
}

export function asJson(printer: Printer, value: unknown, indent?: number): string {
  const json = JSON.stringify(value, undefined, indent);
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return printer.options.ascii ? json.replace(/[^\n -~]/g, escaped) : json;
}

export function printJson(printer: Printer, value: unknown): void {
  printer.print(asJson(printer, value, 2));
}

/** Without the byte-order mark, Excel takes UTF-8 for the system's own encoding and spoils accents. */
export function printCsv(
  printer: Printer,
  columns: readonly string[],
  rows: readonly (readonly Cell[])[],
): void {
  const csv = Papa.unparse([columns, ...rows], { escapeFormulae: true });
  printer.printFile(`${printer.isTerminal ? '' : '\ufeff'}${csv}\r\n`);
}
