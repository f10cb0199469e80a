import type { ScoreRow } from '../../repository/scores/score-rows';
import { both, type Words } from '../../text/phrase';
import { spokenTime } from '../../text/spoken-figures';
import { clockTime } from '../../text/time';
import type { Column } from '../../ui/columns';
import { BOLD, Ink, Look, type Style } from '../../ui/style';
import { DATE, NAME, points, SCORE, TIME } from '../text/titles';

export type MarkedRow = ScoreRow & { verified: boolean };

export const NO_SCORES = both(
  'No scores yet. Be the first!',
  'Aún no hay puntajes. ¡Estrena la tabla!',
);
export const VERIFIED = both('verified', 'verificada');
export const MARK_LEGEND = both(
  'verified: its replay leads to this score',
  'verificada: su repetición lleva a este puntaje',
);
const PODIUM = [Ink.yellow | BOLD, Ink.plain | BOLD, Ink.orange | BOLD];

const look = (_: ScoreRow, place: number): Style => PODIUM[place] ?? Look.text;

/** On the screen, and for `games scores`. */
export const SCORE_COLUMNS: readonly Column<MarkedRow>[] = [
  { title: '#', text: (_, place) => place + 1, width: 4, align: 'right', look },
  { title: NAME, text: ({ name }) => name, look },
  { title: SCORE, text: ({ score }) => score, width: 7, align: 'right', look },
  {
    title: TIME,
    text: ({ seconds }) => (seconds === undefined ? '' : clockTime(seconds)),
    width: 9,
    align: 'right',
    only: 'wide',
    look,
  },
  { title: DATE, text: ({ date = '' }) => date, width: 16, only: 'wide', look },
  { text: ({ verified }) => (verified ? '✓' : ''), width: 1, look: () => Look.good },
];

/** A row in words, but for its mark. */
export function describeScore({ name, score, seconds, date }: ScoreRow): Words[] {
  return [
    name,
    points(score),
    ...(seconds === undefined ? [] : [spokenTime(seconds)]),
    ...(date ? [date] : []),
  ];
}
