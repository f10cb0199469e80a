import type { Game } from '../../games/mode';
import type { RecordEntry } from '../../session/record/lines';
import { both, counted, joined, phrase, type Phrase } from '../../text/phrase';
import { STREAK } from './titles';

export function days(count: number): Phrase {
  return counted(count, both('day', 'día'), both('days', 'días'));
}

export function describeStreak(count: number): Phrase {
  return phrase`${STREAK}: ${days(count)}`;
}

/** Which games are among today's `dailies`, as a sentence. */
export function describeToday(
  games: readonly Game[],
  dailies: readonly Pick<RecordEntry, 'mode'>[],
): Phrase {
  const done = games.filter((game) => dailies.some(({ mode }) => mode.game === game));
  const titles = joined(
    done.map(({ title }) => title),
    ', ',
  );
  const label = both('Daily games done today', 'Partidas del día terminadas hoy');
  return phrase`${label}: ${done.length > 0 ? titles : both('none', 'ninguna')}`;
}
