const QUOTE_PAIRS = ['""', "''", '“”', '‘’', '«»'];

export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

/** Odd spaces become plain ones. Zero-width characters and the DOS end-of-file mark go. */
function evenSpaces(line: string): string {
  if (/^[\t -~]*$/.test(line)) return line;
  // eslint-disable-next-line no-control-regex
  return line.replace(/[\ufeff\u200b\x1a]/g, '').replace(/\p{Zs}/gu, ' ');
}

/** Without the empty cells that a spreadsheet pads a short row with. */
export function withoutPadding(line: string): string {
  let end = line.length;
  // A loop, because /[…]+$/ takes quadratic time on a long line.
  while (end > 0 && ' \t,;|'.includes(line[end - 1])) end--;
  return line.slice(0, end).trim();
}

export function unquote(text: string): string {
  const isQuoted = text.length >= 2 && QUOTE_PAIRS.includes(text[0] + text[text.length - 1]);
  return isQuoted ? text.slice(1, -1).trim() : text;
}

/** A line as it was before a spreadsheet padded it, and quoted it as a single cell. */
export function bareLine(line: string): string {
  const trimmed = withoutPadding(evenSpaces(line));
  const isOneCell = trimmed[0] === '"' && !trimmed.slice(1, -1).replaceAll('""', '').includes('"');
  return isOneCell ? unquote(trimmed).replaceAll('""', '"') : trimmed;
}

export function withoutComment(line: string): string {
  const start = line.indexOf('#');
  return start < 0 ? line : withoutPadding(line.slice(0, start));
}
