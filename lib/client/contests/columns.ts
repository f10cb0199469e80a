import type { Contest, ContestRow } from '../../hub/contests/contest';
import { figureTitles, STATUS_NAMES } from '../../hub/contests/results';
import type { Owner } from '../../repository/server/player-register';
import { capitalised } from '../../text/phrase';
import { clockTime } from '../../text/time';
import type { Column } from '../../ui/columns';
import { Look, type Style } from '../../ui/style';
import { STATUS_MARKS } from '../online/people';
import { MARK, NAME, SCORE, TIME } from '../text/titles';

/** As many of the game's own columns as fit. */
const FIGURES_SHOWN = 2;

export const MARK_COLUMN: Column<ContestRow> = {
  title: MARK,
  text: ({ mark }) => mark,
  width: 4,
  align: 'right',
};

/** On the screen, and for `contest results`. The viewer's own row stands out. */
export function standingsColumns(contest: Contest, viewer: Owner): Column<ContestRow>[] {
  const name: Column<ContestRow> = { title: NAME, text: (row) => row.name };
  // A task is no race, and a soup's score says little of what a pupil knows.
  const first: Column<ContestRow>[] = contest.isTask
    ? [name]
    : [
        { title: '#', text: ({ rank }) => rank, width: 3, align: 'right' },
        name,
        { title: SCORE, text: ({ score }) => score, width: 7, align: 'right' },
      ];
  const columns: Column<ContestRow>[] = [
    ...first,
    { text: ({ status }) => STATUS_MARKS[status], width: 1, only: 'narrow' },
    { title: TIME, text: (row) => clockTime(row.seconds), width: 6, align: 'right', only: 'wide' },
    { text: ({ status }) => STATUS_NAMES[status], width: 10, only: 'wide' },
    ...figureTitles(contest)
      .slice(0, FIGURES_SHOWN)
      .map((title, at): Column<ContestRow> => ({
        title: capitalised(title),
        text: ({ figures }) => figures.at(at)?.[1] ?? '',
        width: 7,
        align: 'right',
        only: 'wide',
      })),
    ...(contest.isTask ? [MARK_COLUMN] : []),
  ];
  const look = ({ owner }: ContestRow): Style => (owner === viewer ? Look.strong : Look.text);
  return columns.map((column) => ({ ...column, look }));
}
