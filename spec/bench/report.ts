import { median } from './samples';

const HEADINGS = ['Measure', 'Ours', 'Peer', 'Target', 'Result'];

export const ms = (time) => `${time.toFixed(time < 1 ? 2 : time < 100 ? 1 : 0)} ms`;
export const mib = (bytes) => `${(bytes / 2 ** 20).toFixed(bytes < 10 * 2 ** 20 ? 2 : 1)} MiB`;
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

/** A row of one figure from each run: the median, which is what is judged, and the worst. */
export function rowOfRuns(measure, figures, describe, most) {
  const [usual, worst] = [median(figures), Math.max(...figures)];
  const caveat = usual <= most && worst > most ? ', but not by the worst' : '';
  return {
    measure,
    ours: `${describe(usual)} (worst ${describe(worst)})`,
    target: `≤ ${describe(most).replace('.0 ', ' ')}`,
    result: verdict(usual <= most) + caveat,
  };
}

/** The row of a measure that could not be taken. The reason goes to standard error. */
export function failedRow(measure, error) {
  console.error(`  ${measure}: ${error.message}`);
  return { measure, result: 'FAILED', share: Infinity };
}

const WORST_SHOWN = 25;

/** Each row has its `share` of its target. Every miss is shown, and a count of them all. */
export function worstFirst(rows) {
  const met = rows.filter(({ result }) => result === 'met').length;
  const worst = rows
    .toSorted((one, other) => other.share - one.share)
    .filter(({ result }, place) => place < WORST_SHOWN || result !== 'met');
  const result = verdict(met > 0 && met === rows.length);
  return [...worst, { measure: `All ${rows.length} rows`, ours: `${met} met`, result }];
}

/** Markdown, so that it can be pasted into docs/performance.md. An empty column is left out. */
export function tableOf(rows) {
  const columns = HEADINGS.map((heading) => [
    heading,
    ...rows.map((row) => row[heading.toLowerCase()] ?? ''),
  ])
    .filter(([, ...cells]) => cells.some((cell) => cell !== ''))
    .map((cells) => {
      const width = Math.max(...cells.map((cell) => cell.length));
      return cells.toSpliced(1, 0, '-'.repeat(width)).map((cell) => cell.padEnd(width));
    });
  const lineAt = (_, line) => `| ${columns.map((cells) => cells[line]).join(' | ')} |`;
  return columns[0].map(lineAt).join('\n');
}
