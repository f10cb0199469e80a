import type { Cancel } from '../../core/clock';
import { tasksWaitingFor } from '../../hub/classes/tasks';
import type { Contest } from '../../hub/contests/contest';
import { closingDate } from '../../hub/contests/results';
import { aloud, both, phrase, sentence } from '../../text/phrase';
import type { ClientContext } from '../context';
import { TASKS } from '../text/titles';
import type { ShowcaseItem } from './showcase';

/** A pupil's first item in the main menu: the task that is due next. It follows the teacher's changes. */
export class TaskItem {
  isLoading: boolean;
  private waiting: readonly Contest[] = [];
  private stopListening?: Cancel;

  constructor(
    private readonly context: Pick<
      ClientContext,
      'member' | 'navigator' | 'tasks' | 'catalog' | 'storage'
    >,
    private readonly onChange: () => void,
  ) {
    this.isLoading = context.member?.account.isPupil ?? false;
  }

  get items(): ShowcaseItem[] {
    const { member, navigator, catalog, storage } = this.context;
    if (!member?.account.isPupil) return [];
    const { length } = this.waiting;
    const next = this.waiting.at(0);
    const showAll = (): void => navigator.showTasks();
    if (!next)
      return [
        {
          label: TASKS,
          about: this.isLoading
            ? ''
            : both('No task is waiting for you.', 'No tienes tareas pendientes.'),
          choose: showAll,
        },
      ];
    const due = phrase`${sentence(next.title)} ${both('Due', 'Hasta el')} ${closingDate(next, storage.scores.days.zone)}`;
    return [
      {
        label: length > 1 ? phrase`${TASKS} (${length})` : both('Your task', 'Tu tarea'),
        value: aloud('', due),
        about: due,
        ui: catalog.uiOf(next.level.mode),
        choose: length > 1 ? showAll : () => navigator.goTo({ kind: 'contest', code: next.code }),
      },
    ];
  }

  setActive(isActive: boolean): void {
    const { member, tasks } = this.context;
    this.stopListening?.();
    if (!isActive || !member?.account.isPupil) return;
    this.stopListening = member.onLobbyChange(() => tasks.guard(() => this.refresh()));
    this.refresh();
  }

  private refresh(): void {
    const { member, tasks } = this.context;
    if (!member) return;
    tasks.await(tasksWaitingFor(member.hub, member.owner), (waiting) => {
      this.waiting = waiting;
      this.isLoading = false;
      this.onChange();
    });
  }
}
