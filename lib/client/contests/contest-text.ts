import type { Contest } from '../../hub/contests/contest';
import { closingDate } from '../../hub/contests/results';
import type { Storage } from '../../repository/storage';
import { both, phrase, type Phrase, type Words } from '../../text/phrase';
import { spokenTime } from '../../text/spoken-figures';

export const CONTESTS = both('Contests', 'Concursos');

export function contestTitle({ code, isTask }: Contest): Phrase {
  return phrase`${isTask ? both('Task', 'Tarea') : both('Contest', 'Concurso')} ${code}`;
}

export function closingLine(contest: Contest, { scores }: Pick<Storage, 'scores'>): Phrase {
  const verb = contest.isOpen ? both('Closes', 'Cierra el') : both('Closed', 'Cerró el');
  return phrase`${verb} ${closingDate(contest, scores.days.zone)}`;
}

const [HOUR, DAY] = [60, 24 * 60];
export const DURATIONS: readonly (readonly [minutes: number, label: Words])[] = [
  ...[10, 20, 45].map((minutes) => [minutes, spokenTime(minutes * 60)] as const),
  [2 * HOUR, both('2 hours', '2 horas')],
  [DAY, both('1 day', '1 día')],
  [7 * DAY, both('1 week', '1 semana')],
];
