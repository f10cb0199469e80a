/* eslint-disable no-control-regex -- terminals speak in control characters */
const MOVE_BEFORE_MOVE = /\x1b\[\d+;\d+H(?=\x1b\[\d+;\d+H)/g;
const FIRST_MOVE_THEN_RIGHT = /^\x1b\[(\d+);(\d+)H\x1b\[(\d+)C/;
/* eslint-enable no-control-regex */

/** blessed goes to the start of each row, and then to its first changed cell. One move will do. */
export function joinMoves(text: string): string {
  const joined = text.replace(MOVE_BEFORE_MOVE, '');
  const first = FIRST_MOVE_THEN_RIGHT.exec(joined);
  if (!first) return joined;
  return `\x1b[${first[1]};${Number(first[2]) + Number(first[3])}H${joined.slice(first[0].length)}`;
}
