import { joined, type Words } from '../text/phrase';
import { inert, widthOf } from '../text/width';
import { cellOf, titledCells, type Column } from '../ui/columns';
import type { Printer } from './printer';

const GAP = '  ';

/** A line of titles and one for each row. Nothing is cut: a column is as wide as its widest cell. */
export function printTable<Row>(
  printer: Printer,
  allColumns: readonly Column<Row>[],
  rows: readonly Row[],
): void {
  const columns = allColumns.filter(({ only }) => only !== 'narrow');
  const textOf = (words: Words): string => inert(printer.say(words));
  if (printer.options.plain) {
    const told = rows.map((row, index) => textOf(joined(titledCells(columns, row, index), ', ')));
    return printer.print(told.map((line) => `${line}.`).join('\n'));
  }
  const cells = [
    columns.map(({ title = '' }) => textOf(title)),
    ...rows.map((row, index) => columns.map((column) => textOf(cellOf(column, row, index)))),
  ];
  const widths = columns.map((_, at) =>
    cells.reduce((most, line) => Math.max(most, widthOf(line[at])), 0),
  );
  const aligned = (text: string, at: number): string => {
    const space = ' '.repeat(widths[at] - widthOf(text));
    return columns[at].align === 'right' ? space + text : text + space;
  };
  const [titles, ...lines] = cells.map((line) => line.map(aligned).join(GAP).trimEnd());
  printer.print([printer.paint(titles, 'dim'), ...lines].join('\n'));
}
