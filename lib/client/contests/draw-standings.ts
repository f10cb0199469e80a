import { NOT_FOR_STRANGERS } from '../../hub/contests/access';
import type { Contest, ContestRow } from '../../hub/contests/contest';
import { STATUS_NAMES } from '../../hub/contests/results';
import { headingOf, lineOf } from '../../hub/contests/table';
import type { Owner } from '../../repository/server/server-folder';
import { both, joined, phrase, type Phrase } from '../../text/phrase';
import { clockTime } from '../../text/time';
import { padEnd } from '../../text/width';
import { below, drawPanel, messageRow } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import type { Menu } from '../../ui/menu';
import { isNarrow, isShort } from '../../ui/sizes';
import { Look } from '../../ui/style';
import { drawList, type ListRow } from '../online/draw-list';
import { STATUS_MARKS } from '../online/people';

export interface RowItem extends ListRow {
  readonly row: ContestRow;
}

export function itemOf(row: ContestRow, choose: () => void): RowItem {
  return {
    ...{ row, choose, rank: row.rank, label: row.name },
    brief: `${row.score} ${STATUS_MARKS[row.status]}`,
    // Only the rows on show in a narrow frame are asked.
    get value() {
      const { score, status, seconds, figures } = row;
      const own = figures.map(([title, value]) => phrase`${title} ${value}`);
      return joined([String(score), STATUS_NAMES[status], clockTime(seconds), ...own], ' · ');
    },
  };
}

/** A table, or in a narrow frame a list with the highlighted row's other figures below it. */
export function drawStandings(
  frame: Frame,
  contest: Contest,
  menu: Menu<RowItem>,
  viewer: Owner,
): void {
  const empty = whyNoRows(contest);
  if (isNarrow(frame)) return drawList(frame, menu, { heading: contest.title, empty });
  const say = frame.say.bind(frame);
  const [y, end] = isShort(frame) ? [1, messageRow(frame)] : [2, messageRow(frame) - 1];
  const box = { x: 0, y, width: frame.width, height: end - y };
  const area = drawPanel(frame, box, [contest.title, Look.strong]);
  frame.put(area.x + 1, area.y, headingOf(contest, say), Look.quiet);
  frame.fill({ ...area, y: area.y + 1, height: 1 }, '─', Look.border);
  menu.layOut(frame, below(area, area.y + 2), ({ row }, { x, y, width, isHighlighted }) => {
    const usual = row.owner === viewer ? Look.strong : Look.text;
    const line = padEnd(`${isHighlighted ? '►' : ' '}${lineOf(row, say)}`, width);
    frame.put(x, y, line, isHighlighted ? Look.selected : usual);
  });
  if (menu.highlighted) return;
  frame.focus = { x: area.x, y: area.y + 7 };
  frame.paragraphs(below(area, frame.focus.y), [[empty, Look.text]], 'centre');
}

function whyNoRows({ isOpen, code, players }: Contest): Phrase {
  if (players.size > 0) return NOT_FOR_STRANGERS;
  if (!isOpen) return both('Nobody played.', 'No jugó nadie.');
  return both(
    `Nobody has begun yet. Tell them the code: ${code}`,
    `Aún no ha empezado nadie. Diles el código: ${code}`,
  );
}
