import { fail, ok, type Result } from '../../core/result';
import type { TaskScope } from '../../core/task-scope';
import { formatSave } from '../../games/save';
import type { Owner } from '../../repository/server/server-folder';
import type { Storage } from '../../repository/storage';
import { withRankedName } from '../../session/ranking';
import { noteSecretsShown } from '../../session/fair-play';
import { openGame } from '../../session/open-game';
import type { ServerHooks, Session } from '../../session/session';
import { both, type Phrase } from '../../text/phrase';
import type { Contest } from './contest';
import { CONTEST_LIMITS } from './limits';

// Who may play a contest or see its tries, and the session of one try.

export interface Contestant {
  readonly owner: Owner;
  readonly name: string;
  readonly storage: Storage;
  readonly server: ServerHooks;
  /** The player's own, so that their try stops with their connection. */
  readonly tasks: TaskScope;
}

const CLOSED = both('This contest has closed.', 'Este concurso ya cerró.');
const SPENT = both('You have had your one try.', 'Ya usaste tu único intento.');
const OPEN_ELSEWHERE = both(
  'Your try is open on another connection.',
  'Tu intento está abierto en otra conexión.',
);
const FULL = both(
  `This contest already has ${CONTEST_LIMITS.entrants} players.`,
  `Este concurso ya tiene ${CONTEST_LIMITS.entrants} participantes.`,
);
const NOT_YET = both(
  'Everyone can see the tries once the contest has closed.',
  'Todo el mundo podrá ver los intentos cuando cierre el concurso.',
);

export function reasonNotToPlay(contest: Contest, player: Owner): Phrase | undefined {
  if (!contest.isOpen) return CLOSED;
  if (contest.hasEnded(player)) return SPENT;
  if (contest.live.has(player)) return OPEN_ELSEWHERE;
  const isFull = contest.players.size >= CONTEST_LIMITS.entrants;
  return isFull && !contest.players.has(player) ? FULL : undefined;
}

export function reasonNotToReplay(
  contest: Contest,
  viewer: Owner,
  player: Owner,
): Phrase | undefined {
  const isOwnAndOver = viewer === player && contest.hasEnded(viewer);
  return !contest.isOpen || viewer === contest.owner || isOwnAndOver ? undefined : NOT_YET;
}

/** The owner may look at any try, but one who has not finished their own can then only practise. */
export function noteLookedAhead(
  contest: Contest,
  viewer: Pick<Contestant, 'owner' | 'storage'>,
): void {
  if (!contest.isOpen || contest.hasEnded(viewer.owner)) return;
  noteSecretsShown(viewer.storage, { id: contest.idOf(viewer.owner) });
  const onAnotherConnection = contest.live.get(viewer.owner)?.match;
  if (!onAnotherConnection) return;
  onAnotherConnection.amend({ practice: true });
  contest.note(viewer.owner, onAnotherConnection.snapshot());
}

/** Begins a player's try, or goes on with it. A new one is on disk, and so spent, before it is seen. */
export async function openTry(contest: Contest, who: Contestant): Promise<Result<Session, Phrase>> {
  const { owner, storage, tasks, server } = who;
  const reason = reasonNotToPlay(contest, owner);
  if (reason) return fail(reason);
  const isNew = !contest.players.has(owner);
  const { level } = contest;
  const stored = isNew
    ? ok({ ...level, id: contest.idOf(owner), opening: level.state, practice: false })
    : contest.readTry(owner);
  if (!stored.ok) return stored;

  const practice = stored.value.practice || owner === contest.owner;
  const save = withRankedName({ ...stored.value, practice }, who.name);
  const slot = contest.store.slotOf(owner);
  const session: Session = openGame(save, 'contest', 'dealt', {
    ...{
      tasks,
      slot,
      server,
      tryLog: storage.tryLog,
      scores: storage.scores,
      language: () => 'en',
    },
    // The try's file is its result, so it is never deleted.
    async beforeDiscard(leavers) {
      const last = session.match.snapshot();
      contest.note(owner, last);
      await contest.store.keepTry(owner, formatSave(last, 'en'));
      if (session.match.outcome || leavers.length > 0) await contest.noteEnded(owner);
      return false;
    },
  });
  contest.live.set(owner, session);
  const written = await contest.store.writeTry(owner, formatSave(save, 'en'));
  if (written.ok) {
    contest.players.add(owner);
    contest.note(owner, save);
    follow(contest, owner, session, tasks);
    return ok(session);
  }
  await closeTry(contest, owner, session);
  return written;
}

function follow(contest: Contest, owner: Owner, session: Session, tasks: TaskScope): void {
  contest.notifyChange();
  session.seating.observe(({ kind }) => {
    if (kind === 'seat-left') tasks.await(closeTry(contest, owner, session));
    if (kind === 'moved') contest.notifyChange();
    // A pause, or a flight turn by turn, can make it practice, and a crash must not undo that.
    const isNowPractice = session.match.header.practice && !contest.isPractice(owner);
    if (kind === 'stopped' || (kind === 'moved' && isNowPractice))
      contest.note(owner, session.match.snapshot());
  });
}

/** The try can be opened again once its last moves are kept. */
export async function closeTry(contest: Contest, owner: Owner, session: Session): Promise<void> {
  const written = await session.close();
  const last = session.match.snapshot();
  if (written.ok) contest.players.add(owner);
  if (contest.players.has(owner)) {
    contest.note(owner, last);
    if (!written.ok) await contest.store.keepTry(owner, formatSave(last, 'en'));
  }
  // A result can stay on its player's screen until after the contest has been erased.
  if (contest.store.isErased) await contest.store.erase();
  contest.live.delete(owner);
  contest.notifyChange();
}
