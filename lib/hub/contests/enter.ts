import { fail, ok, type Result } from '../../core/result';
import type { TaskScope } from '../../core/task-scope';
import { formatSave, type Save } from '../../games/save';
import type { Owner } from '../../repository/server/server-folder';
import type { Storage } from '../../repository/storage';
import { newId } from '../../session/game-id';
import { openGame } from '../../session/open-game';
import { withRankedName } from '../../session/ranking';
import type { Session } from '../../session/session';
import { both, type Phrase } from '../../text/phrase';
import { serverHooks, type Member } from '../member';
import { OPEN_ELSEWHERE, reasonNotToPlay, STRUCK } from './access';
import type { Contest } from './contest';

// The session of one try at a contest.

/** The player's storage and scope, so that their try stops with their connection. */
interface Connection {
  readonly storage: Storage;
  readonly tasks: TaskScope;
}

/** Begins or continues a player's try. A new one is written to disk before its board is shown. */
export async function openTry(
  contest: Contest,
  member: Member,
  { storage, tasks }: Connection,
): Promise<Result<Session, Phrase>> {
  const { owner, name, hub } = member;
  await contest.load([owner]);
  if (!reasonNotToPlay(contest, owner)) await takeOver(contest, member);
  const obstacle = (): Phrase | undefined =>
    reasonNotToPlay(contest, owner) ?? (contest.live.has(owner) ? OPEN_ELSEWHERE : undefined);
  const isNew = !contest.hasBegun(owner);
  const reason = obstacle() ?? (isNew ? hub.noNewGames : undefined);
  if (reason) return fail(reason);
  // Otherwise another connection could play on meanwhile, and this one would rewind the try.
  contest.opening.add(owner);
  const stored = await (
    isNew ? newTry(contest, member) : contest.readTry(owner, tasks.workers)
  ).finally(() => contest.opening.delete(owner));
  if (!stored.ok) return stored;
  // It may have closed, or the try have been struck out.
  const lateReason = obstacle() ?? (isNew === contest.hasBegun(owner) ? STRUCK : undefined);
  if (lateReason) return fail(lateReason);

  const origin = isNew ? 'dealt' : 'continued';
  const session: Session = openGame(
    withRankedName(stored.value, name),
    contest.isTask ? 'task' : 'contest',
    origin,
    {
      tasks,
      slot: contest.store.slotOf(owner),
      scores: storage.scores,
      tryLog: storage.tryLog,
      server: serverHooks(member),
      language: () => 'en',
      mayGoOn: () => contest.isOpen,
      // The try's file is its result, so it is never deleted.
      async beforeDiscard(leavers) {
        const last = session.match.snapshot();
        contest.note(owner, last);
        await contest.store.keepTry(owner, formatSave(last, 'en'));
        if (session.match.outcome || leavers.length > 0) await contest.noteEnded(owner);
        return false;
      },
    },
  );
  const save = session.match.snapshot();
  contest.live.set(owner, session);
  const written = await contest.store.writeTry(owner, formatSave(save, 'en'));
  if (!written.ok) {
    await closeTry(contest, owner, session);
    return written;
  }
  if (isNew) await contest.noteBegun(owner);
  contest.note(owner, save);
  follow(contest, owner, session, tasks);
  return ok(session);
}

const TAKEN_OVER = both(
  'You have opened your task at another seat.',
  'Abriste tu tarea en otro puesto.',
);

/** Ends the visit in which their try is still open. */
async function takeOver(contest: Contest, { owner, others }: Member): Promise<void> {
  const session = contest.live.get(owner);
  const holder = session && others.find(({ playing }) => playing?.session === session);
  // On a full disk it could not be opened here, so it stays where it can be played.
  if (!session || session.autosaveFault || !holder?.dismiss) return;
  holder.dismiss(TAKEN_OVER);
  await closeTry(contest, owner, session);
}

async function newTry(
  contest: Contest,
  member: Member,
): Promise<Result<Save & { id: string }, Phrase>> {
  const { owner, hub } = member;
  const noted = await hub.contests.noteEntering(contest, member);
  const { level } = contest;
  const id = newId(hub.entropy);
  const state = contest.openingOf(id);
  const edited = level.edited || state !== level.state;
  const practice = owner === contest.owner;
  return noted.ok ? ok({ ...level, id, state, opening: state, edited, practice }) : noted;
}

function follow(contest: Contest, owner: Owner, session: Session, tasks: TaskScope): void {
  contest.notifyChange();
  session.seating.observe(({ kind }) => {
    if (kind === 'seat-left') tasks.await(closeTry(contest, owner, session));
    // Reading `isOpen` also closes the contest, if the date was set forward during a flight.
    if (kind === 'moved' && contest.isOpen) contest.notifyChange();
    // A stop, or a flight turn by turn, can make it practice, and a crash must not undo that.
    if (session.match.header.practice && !contest.isPractice(owner) && !contest.isTask)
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
  if (contest.live.get(owner) === session) contest.live.delete(owner);
  contest.notifyChange();
}
