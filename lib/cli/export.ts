import Papa from 'papaparse';
import { fail, ok, type Result } from '../core/result';
import { runJob } from '../core/workers';
import type { Caller } from '../host/server/caller';
import { both, type Phrase } from '../text/phrase';
import { refuseBoth, type CommandContext, type Flag, type Invocation } from './command';
import type { Printer } from './printer';
import { workbookOf, type Cell } from './workbook';

// Results for programs and spreadsheets.

export const JSON_FLAG: Flag<true> = {
  name: 'json',
  help: both('Print JSON, best first.', 'Escribe JSON, de mejor a peor.'),
};
export const CSV_FLAG: Flag<true> = {
  name: 'csv',
  help: both('Print CSV, for a spreadsheet.', 'Escribe CSV, para una hoja de cálculo.'),
};

export const XLSX_FLAG: Flag<true> = {
  name: 'xlsx',
  help: both(
    'Write a workbook, for Excel or LibreOffice.',
    'Escribe un libro, para Excel o LibreOffice.',
  ),
};

export function formatAsked(invocation: Invocation): 'csv' | 'json' | 'text' {
  refuseBoth(invocation, CSV_FLAG, JSON_FLAG);
  if (invocation.value(CSV_FLAG)) return 'csv';
  return invocation.value(JSON_FLAG) ? 'json' : 'text';
}

/** For the commands that can write a workbook too. */
export function rowsFormatAsked(invocation: Invocation): 'csv' | 'json' | 'xlsx' | 'text' {
  for (const other of [CSV_FLAG, JSON_FLAG]) refuseBoth(invocation, XLSX_FLAG, other);
  return invocation.value(XLSX_FLAG) ? 'xlsx' : formatAsked(invocation);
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

const NOT_FOR_A_TERMINAL = both(
  'A workbook cannot be shown here. Leave out ssh -t, and add > FILE.xlsx',
  'Un libro no se puede mostrar aquí. Quita la -t de ssh y agrega > ARCHIVO.xlsx',
);

interface Sheet {
  readonly name: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

/** Prints a table as a JSON array of objects, as CSV, or as a workbook. */
export async function printRows(
  { printer, storage }: CommandContext,
  caller: Pick<Caller, 'sendFile'>,
  format: 'csv' | 'json' | 'xlsx',
  { name, columns, rows }: Sheet,
): Promise<Result<undefined, Phrase>> {
  const recordOf = (row: readonly Cell[]): object =>
    Object.fromEntries(row.map((cell, at) => [columns[at], cell]));
  if (format === 'json') printJson(printer, rows.map(recordOf));
  else if (format === 'csv') printCsv(printer, columns, rows);
  else if (printer.isTerminal) return fail(NOT_FOR_A_TERMINAL);
  else caller.sendFile(await runJob(storage.workers, workbookOf, name, [columns, ...rows]));
  return ok(undefined);
}
