import { NAME_WIDTH } from '../../text/names';
import { both, capitalised, type Words } from '../../text/phrase';
import { clockTime } from '../../text/time';
import { padEnd, shorten } from '../../text/width';
import type { Contest, ContestRow } from './contest';
import { figureTitles, STATUS_NAMES } from './results';

// A contest's standings as lines, the same on screen and in print.

/** As many of the game's own columns as fit. */
const FIGURES_SHOWN = 2;

type Say = (words: Words) => string;

function line([rank, name, score, time, status, ...figures]: readonly string[]): string {
  const right = (text: string, width: number): string => shorten(text, width - 1).padStart(width);
  const own = figures.slice(0, FIGURES_SHOWN).map((figure) => right(figure, 10));
  return `${rank.padStart(3)}  ${padEnd(name, NAME_WIDTH)}${right(score, 8)}${right(time, 10)}  ${padEnd(status, 10)}${own.join('')}`;
}

export function headingOf(contest: Contest, say: Say): string {
  const usual = ['#', both('Name', 'Nombre'), both('Score', 'Puntaje'), both('Time', 'Tiempo'), ''];
  return line([...usual, ...figureTitles(contest)].map((title) => say(capitalised(title))));
}

export function lineOf(
  { rank, name, score, seconds, status, figures }: ContestRow,
  say: Say,
): string {
  const own = figures.map(([, value]) => String(value));
  return line([
    String(rank),
    say(name),
    String(score),
    clockTime(seconds),
    say(STATUS_NAMES[status]),
    ...own,
  ]);
}
