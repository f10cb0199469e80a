import { NAME_WIDTH } from '../../text/names';
import { both, phrase, type Words } from '../../text/phrase';
import { padEnd, shorten } from '../../text/width';
import { below, bodyOf, drawHeader, drawMessage, drawPanel } from '../../ui/chrome';
import type { Frame, Rect, Span } from '../../ui/frame';
import type { MenuRow } from '../../ui/menu';
import { isNarrow } from '../../ui/sizes';
import { BOLD, Ink, Look, type Style } from '../../ui/style';
import { BEST_SCORES } from '../menus/titles';
import { cellsOfRow, COLUMN_TITLES, inColumns, MARK_LEGEND, NO_SCORES, SEED } from './columns';
import { EARLIER_DAYS, type ScoreItem, type ShownTable } from './shown-table';

const TITLES = [both('The ten best', 'Los diez mejores'), both("Today's game", 'Partida de hoy')];
const SHORT_TITLES = [both('The ten best', 'Los mejores'), both('Today', 'Hoy')];
const VERIFIED = both('verified', 'verificada');
/** Under this, the blank rows and the rule go, to leave rows for the scores. */
const ROOMY_HEIGHT = 23;
/** Under the table, in a usual frame. */
const FOOT_ROWS = 3;
const PODIUM = [Ink.yellow | BOLD, Ink.plain | BOLD, Ink.orange | BOLD];
/** The pointer, the place and the mark, with their gaps. */
const NARROW_MARGIN = 7;

export function drawScores(frame: Frame, shown: ShownTable, ink: Style): void {
  const { mode, modes, table, menu, notice } = shown;
  const [narrow, short] = [isNarrow(frame), frame.height < ROOMY_HEIGHT];
  const body = bodyOf(frame, notice);
  const [x, y] = [narrow ? 0 : 2, short ? 2 : 4];
  const foot = footOf(shown, narrow);
  const height = body.y + body.height - y - (short ? foot.length : FOOT_ROWS);
  const panel = { x, y, width: frame.width - 2 * x, height };
  drawHeader(frame, [mode.game.title, ink], [], narrow ? [] : [[BEST_SCORES, Look.quiet]]);
  drawTabs(frame, shown, x + 1, y / 2);

  const title: Span = [mode.title, ink | BOLD];
  const area = drawPanel(frame, panel, modes.length > 1 ? title : undefined);
  drawColumnTitles(frame, area);
  if (!short) frame.fill({ ...area, y: area.y + 1, height: 1 }, '─', Look.border);
  const rows = below(area, area.y + (short ? 1 : 2));
  menu.layOut(frame, rows, (item, row) => drawScoreRow(frame, item, row));
  if (table && menu.items().length === 0) {
    const text: Span = table.ok ? [NO_SCORES, Look.text] : [table.error, Look.bad];
    frame.paragraphs(below(rows, rows.y + (short ? 1 : 3)), [text], 'centre');
  }
  foot.forEach(([left, right], row) => {
    frame.spans(area.x, y + height + row, left);
    frame.right(area.x + area.width, y + height + row, [[right, Look.quiet]]);
  });
  drawMessage(frame, notice);
}

/** The left and right of each row. A narrow table tells the highlighted time and date here. */
function footOf({ seed, menu }: ShownTable, narrow: boolean): [Span[], Words][] {
  const seedText = seed === undefined ? '' : phrase`${SEED} ${seed}`;
  const legend: Span[] = [
    ['✓ ', Look.good],
    [narrow ? VERIFIED : MARK_LEGEND, Look.quiet],
  ];
  if (!narrow) return [[legend, seedText]];
  const row = menu.highlighted?.row;
  const [time, date] = row ? cellsOfRow(row, 0).slice(-2) : ['', ''];
  return [
    [[[time, Look.text]], shorten(date, 16)],
    [legend, seedText],
  ];
}

/** One tab stands for all the earlier days. */
function drawTabs(frame: Frame, { days, shown, show }: ShownTable, left: number, y: number): void {
  const earlier = Math.max(EARLIER_DAYS, shown);
  const titles = isNarrow(frame) ? SHORT_TITLES : TITLES;
  const tabs = titles.map((title, index): [Words, number] => [title, index]);
  const day = days.at(earlier);
  const hasMore = earlier + 1 < days.length;
  if (day) tabs.push([hasMore ? `${day} ›` : day, earlier]);
  let x = left;
  for (const [title, index] of tabs) {
    const isShown = index === shown;
    const end = frame.put(x, y, phrase` ${title} `, isShown ? Look.selected : Look.quiet);
    const next = isShown && index === earlier && hasMore ? index + 1 : index;
    frame.onClick({ x, y, width: end - x, height: 1 }, () => show(next));
    if (isShown) frame.focus = { x, y };
    x = end + 2;
  }
}

/** A narrow table has no columns for the time and the date. */
function lineOf(frame: Frame, width: number, cells: readonly string[]): string {
  if (!isNarrow(frame)) return inColumns(cells);
  const [rank, name, score] = cells;
  const room = Math.max(NAME_WIDTH / 2, width - NARROW_MARGIN - score.length);
  return `${rank.padStart(3)} ${padEnd(shorten(name, room - 1), room)}${score}`;
}

function drawColumnTitles(frame: Frame, { x, y, width }: Rect): void {
  const titles = COLUMN_TITLES.map((title) => frame.say(title));
  frame.put(x + 1, y, lineOf(frame, width, titles), Look.quiet);
}

function drawScoreRow(
  frame: Frame,
  { row, verified }: ScoreItem,
  { x, y, width, index, isHighlighted }: MenuRow,
): void {
  const cells = cellsOfRow(row, index).map((cell) => frame.say(cell));
  const text = `${isHighlighted ? '►' : ' '}${lineOf(frame, width, cells)}`;
  const end = frame.put(x, y, text, isHighlighted ? Look.selected : (PODIUM[index] ?? Look.text));
  const mark = padEnd(verified ? ' ✓' : '', x + width - end);
  frame.put(end, y, mark, isHighlighted ? Look.selected : Look.good);
}
