export function printTable(rows: readonly (readonly string[])[]): void {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  console.log();
  for (const row of rows) {
    const padded = row.map((text, column) => text.padEnd(widths[column]));
    console.log(padded.join('   ').trimEnd());
  }
}
