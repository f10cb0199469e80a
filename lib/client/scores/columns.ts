import type { ScoreRow } from '../../repository/scores/score-rows';
import { NAME_WIDTH } from '../../text/names';
import { both, type Words } from '../../text/phrase';
import { clockTime } from '../../text/time';
import { padEnd, shorten } from '../../text/width';

export const COLUMN_TITLES: readonly Words[] = [
  '#',
  both('Name', 'Nombre'),
  both('Score', 'Puntaje'),
  both('Time', 'Tiempo'),
  both('Date', 'Fecha'),
];
export const NO_SCORES = both(
  'No scores yet. Be the first!',
  'Aún no hay puntajes. ¡Estrena la tabla!',
);
export const SEED = both('Seed', 'Semilla');
export const MARK_LEGEND = both(
  'verified: its replay leads to this score',
  'verificada: su repetición lleva a este puntaje',
);

/** `place` counts from 0. */
export function cellsOfRow({ name, score, seconds, date = '' }: ScoreRow, place: number): string[] {
  return [
    String(place + 1),
    name,
    String(score),
    seconds === undefined ? '' : clockTime(seconds),
    date,
  ];
}

/** A table's line, the same on screen and in print. */
export function inColumns([rank, name, score, time, date]: readonly string[]): string {
  const figures = `${score.padStart(10)}${shorten(time, 9).padStart(10)}`;
  return `${shorten(rank, 4).padStart(4)}  ${padEnd(name, NAME_WIDTH)}${figures}   ${padEnd(shorten(date, 16), 17)}`;
}
