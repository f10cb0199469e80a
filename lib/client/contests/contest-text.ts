import type { Contest } from '../../hub/contests/contest';
import { closingDate } from '../../hub/contests/results';
import type { Storage } from '../../repository/storage';
import { both, phrase, type Phrase } from '../../text/phrase';

export const CONTESTS = both('Contests', 'Concursos');

export function contestTitle({ code }: Contest): Phrase {
  return phrase`${both('Contest', 'Concurso')} ${code}`;
}

export function closingLine(contest: Contest, { scores }: Pick<Storage, 'scores'>): Phrase {
  const verb = contest.isOpen ? both('Closes', 'Cierra el') : both('Closed', 'Cerró el');
  return phrase`${verb} ${closingDate(contest, scores.days.zone)}`;
}
