import type { Cell as WorkbookCell } from 'write-excel-file/node';
import { clamp, range } from '../core/lists';
import { inert, widthOf } from '../text/width';

export type Cell = string | number | boolean | null;

/** In characters. The margin allows for capitals and bold type. */
const COLUMN = { narrowest: 6, widestHeader: 8, widest: 120, margin: 1.25 };

const LINE_POINTS = 14;

/** XML cannot hold these, and a spreadsheet would refuse the whole file. */
function storable(text: string): string {
  return text.replace(/(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '');
}

/** Excel allows 31 UTF-16 units, none of \ / ? * : [ ], no apostrophe at an end, and not "History". */
function validSheetName(name: string): string {
  const head = inert(name)
    .replace(/[\\/?*:[\]]/g, '-')
    .slice(0, 31);
  const valid = storable(head).replace(/^[' ]+|[' ]+$/g, '');
  return /^history$/i.test(valid) ? `${valid}_` : valid || '1';
}

/** A header's cells are given the height of their row. */
function cellOf(value: Cell, height?: number): WorkbookCell {
  if (value === null || (typeof value === 'number' && !Number.isFinite(value))) return null;
  const style = height ? ({ fontWeight: 'bold', wrap: true, height } as const) : {};
  // With the format for text, "=1+1" is no formula even after someone edits its cell.
  if (typeof value === 'string')
    return { ...style, value: storable(value), type: String, format: '@' };
  return { ...style, value };
}

/** An .xlsx file of one sheet, whose header and first two columns stay in view. */
export async function workbookOf(
  sheetName: string,
  rows: readonly (readonly Cell[])[],
): Promise<Uint8Array> {
  // Loaded on first use, so that a launch is no slower.
  const writeXlsxFile =
    require('write-excel-file/node') as typeof import('write-excel-file/node').default;
  const most = (measure: (row: readonly Cell[]) => number): number =>
    rows.reduce((largest, row) => Math.max(largest, measure(row)), 0);
  const columns = range(most((row) => row.length)).map((column) => {
    const longest = most((row) => {
      const width = widthOf(String(row[column] ?? ''));
      // A header wraps, so that many tasks fit beside the names.
      return row === rows[0] ? Math.min(width, COLUMN.widestHeader) : width;
    });
    return {
      width: clamp(Math.ceil(longest * COLUMN.margin) + 2, COLUMN.narrowest, COLUMN.widest),
    };
  });
  const lines = rows[0].map((value) => Math.ceil(widthOf(String(value)) / COLUMN.widestHeader));
  const height = LINE_POINTS * Math.max(1, ...lines);
  const cells = rows.map((row, index) =>
    row.map((value) => cellOf(value, index === 0 ? height : undefined)),
  );
  const sheet = validSheetName(sheetName);
  return writeXlsxFile(cells, {
    sheet,
    columns,
    stickyRowsCount: 1,
    stickyColumnsCount: 2,
    orientation: 'landscape',
  }).toBuffer();
}
