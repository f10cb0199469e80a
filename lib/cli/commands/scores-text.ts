import {
  describeScore,
  MARK_LEGEND,
  NO_SCORES,
  SCORE_COLUMNS,
  VERIFIED,
  type MarkedRow,
} from '../../client/scores/columns';
import { unpack, type Packed } from '../../core/workers';
import type { Mode } from '../../games/mode';
import type { TableName } from '../../repository/scores/score-folder';
import { joined, phrase } from '../../text/phrase';
import { printCsv, printJson } from '../export';
import { captureOutput, type Printer, type PrintStyle } from '../printer';
import { printTable } from '../table';
import type { Cell } from '../workbook';

interface Listing {
  readonly mode: Mode;
  readonly table: TableName;
  readonly rows: readonly MarkedRow[];
}

export type PackedListing = Omit<Listing, 'rows'> & { readonly rows: Packed<MarkedRow> };

/** The job that lays out what `scores` prints. */
export function scoresText(
  style: PrintStyle,
  format: 'text' | 'json' | 'csv',
  packed: readonly PackedListing[],
  isOneGame: boolean,
): string {
  const listings = packed.map((listing) => ({ ...listing, rows: unpack(listing.rows) }));
  const text = style.options.plain ? printSentences : printTables;
  const print = { text, json: printAsJson, csv: printAsCsv }[format];
  return captureOutput(style, (printer) => print(printer, listings, isOneGame));
}

function printTables(printer: Printer, listings: readonly Listing[]): void {
  listings.forEach(({ table, rows }, index) => {
    if (index > 0) printer.print();
    printer.print(printer.paint(table.title, 'bold'));
    if (rows.length > 0) printTable(printer, SCORE_COLUMNS, rows);
    else printer.print(printer.paint(NO_SCORES, 'dim'));
  });
  if (!listings.some(({ rows }) => rows.some((row) => row.verified))) return;
  printer.print();
  printer.print(`${printer.paint('✓', 'green')} ${printer.paint(MARK_LEGEND, 'dim')}`);
}

function printSentences(printer: Printer, listings: readonly Listing[]): void {
  for (const { table, rows } of listings) {
    printer.print(phrase`${table.title}.`);
    if (rows.length === 0) printer.print(NO_SCORES);
    rows.forEach((row, place) => {
      const facts = [...describeScore(row), ...(row.verified ? [VERIFIED] : [])];
      printer.print(phrase`${place + 1}. ${joined(facts, ', ')}.`);
    });
  }
}

function recordsOf({ rows }: Listing): Record<string, Cell>[] {
  return rows.map(({ name, score, seconds = null, date = null, verified }) => ({
    name,
    score,
    seconds,
    date,
    verified,
  }));
}

function printAsJson(printer: Printer, listings: readonly Listing[], isOneGame: boolean): void {
  const tables = listings.map(
    (listing) => [listing.mode.game.keyword.en, recordsOf(listing)] as const,
  );
  printJson(printer, isOneGame ? tables[0][1] : Object.fromEntries(tables));
}

/** The rows of several games say whose they are, in a first column. */
function printAsCsv(printer: Printer, listings: readonly Listing[], isOneGame: boolean): void {
  const columns = ['game', 'rank', 'name', 'score', 'seconds', 'date', 'verified'];
  const rows = listings.flatMap((listing) =>
    recordsOf(listing).map((row, index) => [
      listing.mode.game.keyword.en,
      index + 1,
      ...Object.values(row),
    ]),
  );
  const first = isOneGame ? 1 : 0;
  printCsv(
    printer,
    columns.slice(first),
    rows.map((row) => row.slice(first)),
  );
}
