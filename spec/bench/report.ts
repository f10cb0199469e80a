const HEADINGS = ['Measure', 'Ours', 'Peer', 'Target', 'Result'];

export const ms = (time) => `${time.toFixed(time < 10 ? 2 : 1)} ms`;
export const mib = (bytes) => `${(bytes / 2 ** 20).toFixed(2)} MiB`;
export const times = (ratio) => `${ratio.toFixed(2)}×`;
export const percent = (share, digits = 0) => `${(share * 100).toFixed(digits)}%`;

/** "nsnake 39 B; moon-buggy 45 B", for those of the peers that were measured. */
export function byPeer(figures, describe) {
  return Object.entries(figures)
    .filter(([, figure]) => figure !== undefined)
    .map(([name, figure]) => `${name} ${describe(figure)}`)
    .join('; ');
}

/** The part of a row that holds our figure to a multiple of a peer's, which may be missing. */
export function atMost(factor, peerName, ours, theirs) {
  const target = `≤ ${factor}× ${peerName}`;
  if (theirs === undefined) return { target, result: 'no peer' };
  return { target, result: `${verdict(ours <= factor * theirs)} (${times(ours / theirs)})` };
}

export const verdict = (isMet) => (isMet ? 'met' : 'MISSED');

export const failedRow = (section) => ({ measure: section, result: 'did not run' });

/** Markdown, so that it can be pasted into docs/performance.md. */
export function tableOf(rows) {
  const cellsOf = ({ measure, ours, peer, target, result }) =>
    [measure, ours, peer, target, result].map((cell) => cell ?? '');
  const lines = [HEADINGS, ...rows.map(cellsOf)];
  const widths = HEADINGS.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  return lines
    .toSpliced(1, 0, rule)
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}
