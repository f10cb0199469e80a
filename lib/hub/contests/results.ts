import { MINUTE_MS } from '../../core/clock';
import { minutesAheadOfUtc } from '../../repository/scores/time-zones';
import { tallyOf } from '../../session/standings';
import { both, phrase, type Phrase } from '../../text/phrase';
import { figuresAloud } from '../../text/spoken-figures';
import type { Contest, ContestRow } from './contest';

type Closing = Pick<Contest, 'closes' | 'isOpen'>;

export const STATUS_NAMES: Readonly<Record<ContestRow['status'], Phrase>> = {
  won: both('won', 'ganó'),
  lost: both('lost', 'perdió'),
  draw: both('draw', 'empató'),
  playing: both('playing', 'jugando'),
  left: both('gave up', 'abandonó'),
  unfinished: both('unfinished', 'sin acabar'),
  practice: both('practice', 'práctica'),
  struck: both('struck out', 'anulado'),
  unreadable: both('unreadable', 'ilegible'),
};

/** The titles of the game's own columns. */
export function figureTitles({ level }: Contest): Phrase[] {
  return tallyOf(level.mode, level.state).figures.map(([title]) => title);
}

/** For programs and spreadsheets, so the names and statuses are the same in every language. */
export function resultColumns(contest: Contest): string[] {
  const own = figureTitles(contest).map(({ en }) => en);
  return ['rank', 'name', 'score', 'seconds', 'status', 'finished', ...own, 'mark'];
}

export function resultCells(row: ContestRow): (string | number | null)[] {
  const { rank, name, score, seconds, status, finished, figures, mark } = row;
  const time = finished === undefined ? null : isoSeconds(finished);
  return [
    rank,
    name,
    score,
    Math.floor(seconds),
    status,
    time,
    ...figures.map(([, value]) => value),
    mark,
  ];
}

export function isoSeconds(time: number): string {
  return `${new Date(time).toISOString().slice(0, 19)}Z`;
}

/** "2027-01-05 17:30 Europe/Madrid" */
export function closingDate({ closes }: Closing, zone: string): string {
  const local = isoSeconds(closes + minutesAheadOfUtc(zone, closes) * MINUTE_MS);
  return `${local.slice(0, 16).replace('T', ' ')} ${zone}`;
}

/** "closes in 2 h", or "closed". */
export function describeClosing(contest: Closing, now: Date): Phrase {
  if (!contest.isOpen) return both('closed', 'cerrado');
  const minutes = Math.ceil((contest.closes - now.getTime()) / MINUTE_MS);
  const hours = Math.round(minutes / 60);
  const days = Math.round(minutes / 60 / 24);
  if (hours >= 48) return both(`closes in ${days} days`, `cierra en ${days} días`);
  const left = figuresAloud(minutes < 100 ? `${minutes} min` : `${hours} h`);
  return phrase`${both('closes in', 'cierra en')} ${left}`;
}
