import type { Owner } from '../../repository/server/server-folder';
import { both, type Phrase } from '../../text/phrase';
import type { Contest, ContestRow } from './contest';
import { CONTEST_LIMITS } from './limits';

// Who may play a contest, see its results and its tries, and change it.

/** Anyone with the code can enter, so an entrant is not shown everyone's marks. */
export const ROWS_FOR_ENTRANTS = 10;

export interface Viewer {
  readonly owner: Owner;
  readonly isAdmin?: boolean;
}

export const CLOSED = both('This contest has closed.', 'Este concurso ya cerró.');
export const STRUCK = both('Your try has been struck out.', 'Tu intento ha sido anulado.');
export const NOT_FOR_STRANGERS = both(
  "A contest's results are only for its owner and its players.",
  'Los resultados de un concurso son solo para quien lo abrió y quienes participan.',
);
export const NOT_IN_CLASS = both('That task is for another class.', 'Esa tarea es de otra clase.');
const TASK_CLOSED = both('This task has closed.', 'Esta tarea ya cerró.');
const ALL_SPENT = both('You have had all your tries.', 'Ya usaste todos tus intentos.');
const SPENT = both('You have had your one try.', 'Ya usaste tu único intento.');
export const OPEN_ELSEWHERE = both(
  'Your try is open on another connection.',
  'Tu intento está abierto en otra conexión.',
);
const FULL = both(
  `This contest already has ${CONTEST_LIMITS.entrants} players.`,
  `Este concurso ya tiene ${CONTEST_LIMITS.entrants} participantes.`,
);
const NOT_YET = both(
  'You can see that try once the contest has closed.',
  'Podrás ver ese intento cuando cierre el concurso.',
);

/** Every teacher is an admin, so a task is its own teacher's alone. */
export function manages(contest: Contest, { owner, isAdmin = false }: Viewer): boolean {
  return (isAdmin && !contest.isTask) || owner === contest.owner;
}

export function isStranger(contest: Contest, viewer: Viewer): boolean {
  const isIn = contest.isTask ? contest.admits(viewer.owner) : contest.players.has(viewer.owner);
  return !manages(contest, viewer) && !isIn;
}

export function rowsSeenBy(
  contest: Contest,
  viewer: Viewer,
  rows: readonly ContestRow[],
): readonly ContestRow[] {
  if (manages(contest, viewer)) return rows;
  if (isStranger(contest, viewer)) return [];
  if (contest.isTask) return rows.filter(({ owner }) => owner === viewer.owner);
  return rows.filter(
    ({ owner, status }, index) =>
      owner === viewer.owner || (index < ROWS_FOR_ENTRANTS && status !== 'struck'),
  );
}

export function reasonNotToPlay(contest: Contest, player: Owner): Phrase | undefined {
  if (!contest.admits(player)) return NOT_IN_CLASS;
  if (!contest.isOpen) return contest.isTask ? TASK_CLOSED : CLOSED;
  if (contest.hasEnded(player) && contest.triesLeft(player) === 0)
    return contest.isStruck(player) ? STRUCK : contest.tries > 1 ? ALL_SPENT : SPENT;
  // A pupil who has changed seats takes their try over.
  const isHeld = contest.live.has(player) && !contest.isTask;
  if (isHeld || contest.opening.has(player)) return OPEN_ELSEWHERE;
  const isFull = contest.players.size >= CONTEST_LIMITS.entrants;
  return isFull && !contest.players.has(player) ? FULL : undefined;
}

/** For a try whose row the viewer can see. An admin must wait too, since their own try counts. */
export function reasonNotToReplay(
  contest: Contest,
  viewer: Owner,
  player: Owner,
): Phrase | undefined {
  const isOwnAndOver = viewer === player && contest.hasEnded(viewer);
  return !contest.isOpen || viewer === contest.owner || isOwnAndOver ? undefined : NOT_YET;
}

/** A task is often opened again for those who missed it, so they are not shown its solution. */
export function maySeeSolution(contest: Contest, viewer: Viewer): boolean {
  const isSpent = contest.hasEnded(viewer.owner) && contest.triesLeft(viewer.owner) === 0;
  if (contest.isOpen || isStranger(contest, viewer)) return false;
  return !contest.isTask || isSpent || manages(contest, viewer);
}
