import { sum } from '../../lib/core/lists';

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** A share from 0 to 1, as "12.5%". */
export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** The least of the values that `share` of them do not exceed. */
export function percentile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.max(0, Math.ceil(share * values.length) - 1)];
}

export function printTable(rows: readonly (readonly string[])[]): void {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  console.log();
  for (const row of rows) {
    const padded = row.map((text, column) => text.padEnd(widths[column]));
    console.log(padded.join('   ').trimEnd());
  }
}
