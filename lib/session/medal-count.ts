import { runSliced, type Cancel } from '../core/clock';
import type { TaskScope } from '../core/task-scope';
import type { ModeList } from '../games/mode-list';
import type { Storage } from '../repository/storage';
import { countMedals as counting, type MedalCount } from './levels';

export function countMedals(
  { tasks, storage, catalog }: { tasks: TaskScope; storage: Storage; catalog: ModeList },
  done: (count: MedalCount) => void,
): Cancel {
  return runSliced(tasks, counting(storage, catalog), done);
}
