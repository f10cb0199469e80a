import type { Contest, ContestRow } from '../../hub/contests/contest';
import { figureTitles, STATUS_NAMES } from '../../hub/contests/results';
import type { Owner } from '../../repository/server/player-register';
import { both, capitalised } from '../../text/phrase';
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

const NAME_COLUMN: Column<ContestRow> = { title: NAME, text: (row) => row.name };
const HANDED_IN = both('handed in', 'entregada');

/** On the screen, and for `contest results`. The viewer's own row stands out. */
export function standingsColumns(contest: Contest, viewer: Owner): Column<ContestRow>[] {
  const look = ({ owner }: ContestRow): Style => (owner === viewer ? Look.strong : Look.text);
  const columns = contest.isTask ? taskColumns(contest) : contestColumns(contest);
  return columns.map((column) => ({ ...column, look }));
}

/** A task is no race, and a game's own figures say little of what a pupil knows. */
function taskColumns(task: Contest): Column<ContestRow>[] {
  const isHandedIn = ({ status }: ContestRow): boolean =>
    ['won', 'lost', 'draw', 'left'].includes(status);
  const tries: Column<ContestRow> = {
    title: both('Tries', 'Intentos'),
    text: ({ owner }) => task.triesOf(owner).length,
    width: 8,
    align: 'right',
    only: 'wide',
  };
  return [
    NAME_COLUMN,
    { text: (row) => STATUS_MARKS[isHandedIn(row) ? 'won' : row.status], width: 1, only: 'narrow' },
    {
      text: (row) => (isHandedIn(row) ? HANDED_IN : STATUS_NAMES[row.status]),
      width: 10,
      only: 'wide',
    },
    ...(task.tries > 1 ? [tries] : []),
    MARK_COLUMN,
  ];
}

function contestColumns(contest: Contest): Column<ContestRow>[] {
  return [
    { title: '#', text: ({ rank }) => rank, width: 3, align: 'right' },
    NAME_COLUMN,
    { title: SCORE, text: ({ score }) => score, width: 7, align: 'right' },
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
  ];
}
