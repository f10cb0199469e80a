import type { ContestRow } from '../../hub/contests/contest';
import { STATUS_NAMES } from '../../hub/contests/results';
import { ROOM_LIMITS } from '../../hub/rooms/limits';
import type { Owner } from '../../repository/server/player-register';
import { both, counted, joined, phrase, type Phrase } from '../../text/phrase';
import { spokenTime } from '../../text/spoken-figures';
import type { PlainCommand } from '../../ui/outline';
import { points } from '../text/titles';

// Codes and standings as plain mode says them.

const LEADERS_TOLD = 3;

/** A row of a race or of a contest. */
type Placed = Omit<ContestRow, 'finished' | 'mark'>;

export const STANDINGS = both('Standings', 'Clasificación');

export const WAY_BACK = both(
  `If you disconnect, you have ${ROOM_LIMITS.heldMinutes} minutes to connect again and choose Continue.`,
  `Si te desconectas, tienes ${ROOM_LIMITS.heldMinutes} minutos para volver a conectarte y elegir Continuar.`,
);

/** A voice would read a code as one word, and an A with no comma after it as the article. */
export function spelled(code: string): string {
  return [...code.toUpperCase()].join(' ').replaceAll('A ', 'A, ');
}

export function tellCode(code: string): Phrase {
  return both(`The code is ${spelled(code)}.`, `El código es ${spelled(code)}.`);
}

/** "won, 50 points, 1 minute 5 seconds", or how far someone has got. */
export function spokenResult({ status, score, seconds, figures }: Placed): Phrase {
  const more =
    status === 'won'
      ? [spokenTime(seconds)]
      : figures.slice(0, 1).map(([title, value]) => phrase`${title} ${value}`);
  // A racer who is stopped by the owner has not given up.
  const state = status === 'left' ? both('did not finish', 'no terminó') : STATUS_NAMES[status];
  return joined([state, points(score), ...more], ', ');
}

export function placeOf(rank: number, count: number): Phrase {
  return both(`Place ${rank} of ${count}`, `Puesto ${rank} de ${count}`);
}

/** The listener's own place, and then the first `count`. `rows` may be only some of `total`. */
export function tellStandings(
  rows: readonly Placed[],
  listener: Owner,
  total = rows.length,
  count = LEADERS_TOLD,
): Phrase[] {
  if (total === 0) return [both('Nobody has played.', 'No ha jugado nadie.')];
  const { rank } = rows.find(({ owner }) => owner === listener) ?? {};
  const own = both(
    `You are in place ${rank} of ${total}.`,
    `Estás en el puesto ${rank} de ${total}.`,
  );
  const leaders = rows
    .slice(0, count)
    .map(
      (row) => phrase`${both('Place', 'Puesto')} ${row.rank}, ${row.name}: ${spokenResult(row)}.`,
    );
  const size = counted(total, both('player', 'participante'), both('players', 'participantes'));
  return [rank === undefined ? phrase`${size}.` : own, ...leaders];
}

/** `withRows` hands over the standings, at once or when they have been read. */
export function standingsCommand(
  listener: Owner,
  withRows: (use: (rows: readonly Placed[], total?: number) => void) => void,
): PlainCommand {
  const how = both(
    'Give the number of places to hear, as in standings 10.',
    'Indica cuántos puestos quieres oír, como en clasificación 10.',
  );
  return {
    name: both('standings', 'clasificación'),
    argument: 'N',
    does: both(
      'hear your place and the first three, or the first N',
      'oír tu puesto y los tres primeros, o los N primeros',
    ),
    run(count, say) {
      if (!/^\d*$/.test(count)) return say(how);
      withRows((rows, total) =>
        say(...tellStandings(rows, listener, total, count ? Number(count) : undefined)),
      );
    },
  };
}
