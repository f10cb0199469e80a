import type { Contest, ContestRow } from '../../hub/contests/contest';
import { describeClosing, STATUS_NAMES } from '../../hub/contests/results';
import { clamp } from '../../core/lists';
import { NAME_WIDTH } from '../../text/names';
import { both, counted, phrase, type Phrase } from '../../text/phrase';
import { clockTime } from '../../text/time';
import { padEnd } from '../../text/width';
import { BANNER_HEIGHT, drawBanner } from '../../ui/banner';
import { below, drawHeader } from '../../ui/chrome';
import { BLANK, Frame, type Rect, type Span } from '../../ui/frame';
import { hintRows } from '../../ui/hints';
import { isLarge, isNarrow, USUAL } from '../../ui/sizes';
import { BOLD, Ink, Look, SOLID } from '../../ui/style';
import { STATUS_MARKS } from '../online/people';
import { contestTitle } from './contest-text';
import { drawAddress, type PageAddress } from './draw-address';

const LEAST_HEIGHT_WITH_GAPS = 22;
/** Columns kept left of the bar for rank and name, and right of it for score, time and status. */
const BAR_MARGINS = { left: 28, right: 29 };
const PODIUM = [Ink.yellow, Ink.plain, Ink.orange];

export interface Projection {
  readonly contest: Contest;
  readonly rows: readonly ContestRow[];
  readonly now: Date;
  readonly closingLine: Phrase;
  /** How often the page has been turned. */
  readonly turns: number;
  readonly page?: PageAddress;
}

export function drawProjector(frame: Frame, projection: Projection): void {
  const { contest, rows, now, closingLine, turns, page } = projection;
  const closing = describeClosing(contest, now);
  const count = counted(
    contest.players.size,
    both('player', 'participante'),
    both('players', 'participantes'),
  );
  const title: Span = [contestTitle(contest), Look.accent];
  if (isNarrow(frame)) drawHeader(frame, title, [closing]);
  else drawHeader(frame, title, [closing], [[count, Look.strong]]);

  // Blank rows let it be read from the back of a classroom.
  const gap = frame.height >= LEAST_HEIGHT_WITH_GAPS ? 1 : 0;
  const body = { x: 0, y: 0, width: frame.width, height: frame.height - hintRows(frame) };
  const y = drawCode(frame, 1 + gap, contest.code) + gap;
  const name = isNarrow(frame) ? phrase`${contest.title} · ${count}` : contest.title;
  const date: Span = [closingLine, Look.quiet];
  // The date takes the place of the blank row, where there is one.
  const end = frame.paragraphs(below(body, y), [[name, Look.strong], date], 'centre');
  const table = drawAddress(frame, below(body, end), page);
  frame.focus = table;

  const places = placesIn(table, gap + 1, rows.length);
  const first = (turns % Math.max(1, Math.ceil(rows.length / places.length))) * places.length;
  const most = Math.max(1, ...rows.map(lengthOf));
  rows
    .slice(first, first + places.length)
    .forEach((row, index) => drawRow(frame, places[index], row, most));
  if (contest.players.size > 0 || !contest.isOpen || page) return;
  const invitation = both(
    `To play: ssh -t HOST join ${contest.code}`,
    `Para jugar: ssh -t SERVIDOR join ${contest.code}`,
  );
  const middle = below(table, table.y + Math.floor(table.height / 3));
  frame.paragraphs(middle, [[invitation, Look.text]], 'centre');
}

/** Draws the code, at double size in a large window. Returns the row below it. */
function drawCode(frame: Frame, y: number, code: string): number {
  const area = { x: 0, y, width: frame.width, height: BANNER_HEIGHT };
  if (!isLarge(frame)) {
    drawBanner(frame, area, code, [Ink.cyan]);
    return y + BANNER_HEIGHT;
  }
  const small = new Frame(Math.floor(frame.width / 2), BANNER_HEIGHT);
  drawBanner(small, { ...area, y: 0, width: small.width }, code, [Ink.cyan]);
  small.cells.forEach((cell, index) => {
    const at = { x: (index % small.width) * 2, y: y + Math.floor(index / small.width) * 2 };
    if (cell !== BLANK) frame.fill({ ...at, width: 2, height: 2 }, '█', Ink.cyan | SOLID);
  });
  return y + BANNER_HEIGHT * 2;
}

/** The position of each row on a page, in the fewest columns that hold all the rows. */
function placesIn(area: Rect, step: number, count: number): Rect[] {
  const mostRows = Math.ceil(area.height / step);
  const mostColumns = Math.max(1, Math.floor(area.width / USUAL.width));
  const columns = clamp(Math.ceil(count / mostRows), 1, mostColumns);
  const perColumn = clamp(Math.ceil(count / columns), 1, mostRows);
  const width = Math.floor(area.width / columns);
  return Array.from({ length: perColumn * columns }, (_, index) => ({
    x: Math.floor(index / perColumn) * width,
    y: area.y + (index % perColumn) * step,
    width,
    height: 1,
  }));
}

function lengthOf({ progress, score }: ContestRow): number {
  return progress ?? score;
}

function drawRow(frame: Frame, { x, y, width }: Rect, row: ContestRow, most: number): void {
  const { rank, name, score, seconds, status } = row;
  const ink = PODIUM[rank - 1] ?? Ink.cyan;
  const tone = status === 'won' ? Look.good : Look.quiet;
  const points: Span = [String(score), Look.strong];
  const room = width - BAR_MARGINS.left - BAR_MARGINS.right;
  frame.put(x + 1, y, `${String(rank).padStart(3)}  ${padEnd(name, NAME_WIDTH)}`, ink | BOLD);
  if (room < 0) {
    frame.right(x + width - 1, y, [points, [` ${STATUS_MARKS[status]}`, tone]]);
    return;
  }
  const bar = { x: x + BAR_MARGINS.left, y, width: room, height: 1 };
  const filled = clamp(Math.round((lengthOf(row) / most) * room), 0, room);
  frame.fill(bar, '·', Look.border);
  frame.fill({ ...bar, width: filled }, '█', ink | SOLID);
  frame.right(x + width - 1, y, [
    points,
    [clockTime(seconds).padStart(10), Look.text],
    [` ${padEnd(frame.say(STATUS_NAMES[status]), 10)}`, tone],
  ]);
}
