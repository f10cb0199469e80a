import type { Cancel } from '../core/clock';
import { fail, ok, type Result } from '../core/result';
import { reasonToHide } from '../session/fair-play';
import { watch } from '../session/join';
import type { Listener, Spectator } from '../session/participant';
import type { Session } from '../session/session';
import { both, type Phrase } from '../text/phrase';
import type { Hub } from './hub';
import { isOnView, type Playing, type Presence } from './presence';

const NO_SPECTATORS = both(
  'That game cannot be watched just now.',
  'Ahora mismo no se puede mirar esa partida.',
);
const OWN_GAME = both(
  'You cannot watch a game in which you are playing.',
  'No puedes mirar una partida en la que estás jugando.',
);
const SECRET_BOARD = both(
  'The boards of races and contests are secret.',
  'Los tableros de las carreras y los concursos son secretos.',
);

export interface Spectating {
  readonly session: Session;
  readonly spectator: Spectator;
  readonly stop: Cancel;
}

/** Why `watcher` may not see a game, if there is a reason. */
function reasonNotToWatch(hub: Hub, watcher: Presence, session: Session): Phrase | undefined {
  const { owner } = watcher;
  const { mode, header } = session.match;
  const players = [...hub.members].filter(({ playing }) => playing?.session === session);
  const isOwn =
    players.some((player) => player.owner === owner) ||
    hub.matches.get(header.id ?? '')?.owners.includes(owner);
  if (session.terms.watchers === 'nobody') return SECRET_BOARD;
  if (isOwn && !session.match.outcome) return OWN_GAME;
  const isOpenTo = (player: Presence): boolean =>
    player.room === watcher.room ? player.allowsSpectators : isOnView(player);
  if (!players.every(isOpenTo)) return NO_SPECTATORS;
  const isOwnText = (name: string | undefined): boolean =>
    name !== undefined && !players.some((player) => player.name === name);
  const hasText =
    header.edited ||
    header.title !== undefined ||
    (!session.isRemoteMatch && header.names.some(isOwnText));
  if (hub.isClassesOnly && hasText && !watcher.isAdmin && !players.some(({ isAdmin }) => isAdmin))
    return NO_SPECTATORS;
  if (header.daily === undefined) return undefined;
  return reasonToHide({ ...header, mode }, hub.folder.storageOf(owner), hub.clock.date());
}

/**
 * Follows a game, even across its players' reconnections. If watching stops being allowed, it calls
 * `onRefused`. Nobody can start while a player is away, since that player might not allow it.
 */
export function startWatching(
  hub: Hub,
  watcher: Presence,
  { session, seats }: Playing,
  { listener, onRefused }: { listener: Listener; onRefused: (reason: Phrase) => void },
): Result<Spectating, Phrase> {
  const reason = reasonNotToWatch(hub, watcher, session);
  if (reason) return fail(reason);
  if (session.seating.awaitedSeats.length > 0 && !session.match.outcome) return fail(NO_SPECTATORS);
  // A rival could be watching as a guest, so a match's spectator sees only what every player sees.
  const isMatch = session.isRemoteMatch && session.seating.humanSeats.length > 1;
  const spectator = watch(session, isMatch ? [] : seats, listener);
  const stopListening = hub.listen(() => {
    const newReason = reasonNotToWatch(hub, watcher, session);
    if (newReason) onRefused(newReason);
  });
  const stop = (): void => {
    stopListening();
    spectator.leave();
  };
  return ok({ session, spectator, stop });
}
