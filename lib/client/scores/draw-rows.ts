import type { ScoreRow } from '../../repository/scores/score-rows';
import { NAME_WIDTH } from '../../text/names';
import { padEnd, shorten } from '../../text/width';
import type { Frame, Rect } from '../../ui/frame';
import type { MenuRow } from '../../ui/menu';
import { isNarrow } from '../../ui/sizes';
import { BOLD, Ink, Look } from '../../ui/style';
import { cellsOfRow, COLUMN_TITLES, inColumns } from './columns';

const PODIUM = [Ink.yellow | BOLD, Ink.plain | BOLD, Ink.orange | BOLD];
/** The pointer, the place and the mark, with their gaps. */
const NARROW_MARGIN = 7;

/** A narrow table has no columns for the time and the date. */
function lineOf(frame: Frame, width: number, cells: readonly string[]): string {
  if (!isNarrow(frame)) return inColumns(cells);
  const [rank, name, score] = cells;
  const room = Math.max(NAME_WIDTH / 2, width - NARROW_MARGIN - score.length);
  return `${rank.padStart(3)} ${padEnd(shorten(name, room - 1), room)}${score}`;
}

export function drawColumnTitles(frame: Frame, { x, y, width }: Rect): void {
  const titles = COLUMN_TITLES.map((title) => frame.say(title));
  frame.put(x + 1, y, lineOf(frame, width, titles), Look.quiet);
}

export function drawScoreRow(
  frame: Frame,
  { row, verified }: { row: ScoreRow; verified: boolean },
  { x, y, width, index, isHighlighted }: MenuRow,
): void {
  const cells = cellsOfRow(row, index).map((cell) => frame.say(cell));
  const text = `${isHighlighted ? '►' : ' '}${lineOf(frame, width, cells)}`;
  const end = frame.put(x, y, text, isHighlighted ? Look.selected : (PODIUM[index] ?? Look.text));
  const mark = padEnd(verified ? ' ✓' : '', x + width - end);
  frame.put(end, y, mark, isHighlighted ? Look.selected : Look.good);
}
