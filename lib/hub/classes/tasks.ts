import { orIfUnreadable } from '../../repository/disk/files';
import type { Owner } from '../../repository/server/server-folder';
import type { Contest } from '../contests/contest';
import type { Hub } from '../hub';
import { ownerOfPupil, rollOf, shortNameIn, type SchoolClass } from './classes';

/** A class's tasks that are open, the next to close first. */
async function openTasksOf({ contests }: Hub, group: SchoolClass): Promise<Contest[]> {
  const found = await Promise.all(
    group.tasks.filter((code) => contests.mayBeOpen(code)).map((code) => contests.find(code)),
  );
  return found
    .flatMap((task) => (task?.classId === group.id && task.isOpen ? task : []))
    .sort((one, other) => one.closes - other.closes);
}

const CLOSED_TASKS_SHOWN = 10;

/** The open ones, and then the latest that have closed. */
export async function recentTasksOf(hub: Hub, group: SchoolClass): Promise<Contest[]> {
  const open = await openTasksOf(hub, group);
  const others = group.tasks.filter((code) => !open.some((task) => task.code === code));
  const closed = await Promise.all(
    others
      .slice(-CLOSED_TASKS_SHOWN)
      .reverse()
      .map((code) => hub.contests.find(code)),
  );
  return [...open, ...closed.flatMap((task) => (task?.classId === group.id ? task : []))];
}

/** The open tasks that a pupil has not finished a try at. */
export async function tasksWaitingFor(hub: Hub, owner: Owner): Promise<Contest[]> {
  const { group } = hub.classes.enrolmentOf(owner) ?? {};
  const tasks = group ? await openTasksOf(hub, group) : [];
  return tasks.filter((task) => !task.hasEnded(owner));
}

export type Attendance = Record<'finished' | 'in' | 'missing', string[]>;

/** Each pupil's short name, and where they are with a task. It tells nothing of how they did. */
export function attendanceAt(hub: Hub, task: Contest): Attendance {
  const group = hub.classes.withId(task.classId);
  const online = new Set([...hub.members].map(({ owner }) => owner));
  const attendance: Attendance = { finished: [], in: [], missing: [] };
  if (!group) return attendance;
  for (const pupil of rollOf(group)) {
    const owner = ownerOfPupil(group, pupil);
    const name =
      orIfUnreadable(undefined, () => hub.folder.names.lastUsedBy(owner)) ??
      shortNameIn(group, pupil);
    const isIn = task.isOpen && online.has(owner);
    attendance[task.hasFinished(owner) ? 'finished' : isIn ? 'in' : 'missing'].push(name);
  }
  return attendance;
}
