import type { Contest } from '../../arcade/contests/contest';
import { both, phrase, type Phrase } from '../../text/phrase';

export const CONTESTS = both('Contests', 'Concursos');

export function contestTitle({ code }: Contest): Phrase {
  return phrase`${both('Contest', 'Concurso')} ${code}`;
}
