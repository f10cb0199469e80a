import { clamp, cycle, range } from '../../core/lists';
import type { Catalog } from '../../games/mode-ui';
import type { RecordEntry } from '../../session/record/lines';
import { both, type Phrase } from '../../text/phrase';
import { utcDate } from '../../text/time';
import type { Frame, Rect } from '../../ui/frame';
import { BOLD, Look } from '../../ui/style';

const MONTHS = both(
  'January February March April May June July August September October November December',
  'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre',
);
const WEEKDAYS = both('Mon Tue Wed Thu Fri Sat Sun', 'lun mar mié jue vie sáb dom');
const WEEK = 7;
const WIDEST_CELL = 7;
const DIGITS = 2;

/** Months are counted from the year 0, so that the next is always one more. */
export function monthOf(date: string): number {
  return Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7)) - 1;
}

export function monthTitle(month: number): Phrase {
  const name = (names: string): string => names.split(' ')[month % 12];
  const year = Math.floor(month / 12);
  return both(`${name(MONTHS.en)} ${year}`, `${name(MONTHS.es)} de ${year}`);
}

/** The calendar goes back this far, so that any day's puzzle can be reached. */
const FIRST_MONTH = monthOf('2000-01-01');

export function turnedMonth(month: number, by: number, today: string): number {
  return clamp(month + by, FIRST_MONTH, monthOf(today));
}

export function datesOf(month: number): string[] {
  const dates = range(31).map((day) =>
    utcDate(new Date(Date.UTC(Math.floor(month / 12), month % 12, day + 1))),
  );
  return dates.filter((date) => monthOf(date) === month);
}

/** A day with a daily game has a mark for each game, in the main menu's order, if they fit. */
export function drawCalendar(
  frame: Frame,
  area: Rect,
  { month, today, dailies }: { month: number; today: string; dailies: readonly RecordEntry[] },
  catalog: Catalog,
): void {
  const dates = datesOf(month);
  const marked = DIGITS + catalog.games.length;
  const cellWidth = Math.min(WIDEST_CELL, Math.floor((area.width - marked) / (WEEK - 1)));
  const shown = dailies.filter(({ date }) => date && monthOf(date) === month);
  for (const [column, name] of frame.say(WEEKDAYS).split(' ').entries())
    frame.put(area.x + column * cellWidth, area.y, name, Look.quiet);
  const firstCell = cycle(new Date(dates[0]).getUTCDay() - 1, WEEK);
  for (const [index, date] of dates.entries()) {
    const [day, cell] = [index + 1, firstCell + index];
    const [x, y] = [area.x + (cell % WEEK) * cellWidth, area.y + 1 + Math.floor(cell / WEEK)];
    const played = shown.filter((entry) => entry.date === date).map(({ mode }) => mode.game);
    const look = played.length > 0 ? Look.strong : Look.quiet;
    const end = frame.put(
      x,
      y,
      String(day).padStart(DIGITS),
      date === today ? Look.selected : look,
    );
    if (day === 1 || date === today) frame.focus = { x, y };
    if (played.length === 0) continue;
    if (cellWidth < marked) frame.put(end, y, '✓', Look.good);
    else
      catalog.games.forEach((game, index) => {
        if (played.includes(game))
          frame.put(end + index, y, '✓', catalog.uiOfGame(game).ink | BOLD);
        else frame.put(end + index, y, '·', Look.quiet);
      });
  }
}
