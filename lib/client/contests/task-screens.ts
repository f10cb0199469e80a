import { MINUTE_MS } from '../../core/clock';
import { describeQuestion, detailsOf, reportOf, summaryOf } from '../../hub/classes/marks';
import { recentTasksOf } from '../../hub/classes/tasks';
import type { Contest } from '../../hub/contests/contest';
import { closingDate, STATUS_NAMES } from '../../hub/contests/results';
import type { Member } from '../../hub/member';
import { both, joined, phrase, type Phrase, type Words } from '../../text/phrase';
import type { Span } from '../../ui/frame';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { ask, CANCEL, tell } from '../kit/dialog';
import { showList } from '../kit/list';
import { afterWaiting } from '../kit/waiting';
import { MARK, TASKS } from '../text/titles';
import { contestTitle, DURATIONS } from './contest-text';

export const REPORT = both('Report', 'Informe');
export const EXTEND = both('Give more time', 'Dar más tiempo');

/** A pupil's open tasks and latest closed ones, with how each stands. */
export function showTasks(
  context: ClientContext,
  member: Member,
  play: (task: Contest) => void,
): void {
  const { hub, owner } = member;
  const load = async (): Promise<Contest[]> => {
    const { group } = hub.classes.enrolmentOf(owner) ?? {};
    const tasks = group ? await recentTasksOf(hub, group) : [];
    await Promise.all(tasks.map((task) => task.load([owner])));
    return tasks;
  };
  const stateOf = (task: Contest): Words => {
    if (task.isStruck(owner) && task.hasEnded(owner)) return STATUS_NAMES.struck;
    if (task.isOpen && task.hasBegun(owner) && !task.hasEnded(owner))
      return both('begun', 'empezada');
    const marks = task.triesOf(owner).map(({ mark }) => mark);
    if (marks.length > 0) return phrase`${MARK} ${Math.max(...marks)}`;
    return task.isOpen ? both('to do', 'pendiente') : both('missed', 'sin hacer');
  };
  const triesOf = (task: Contest): Phrase =>
    phrase`${both('Tries left', 'Intentos que quedan')}: ${task.triesLeft(owner)}. ${both('The best one counts.', 'Cuenta el mejor.')}`;
  showList<Contest>(context, {
    title: [TASKS, Look.accent],
    heading: both('Your tasks', 'Tus tareas'),
    empty: both('You have no tasks yet.', 'Aún no tienes tareas.'),
    load: (show) => afterWaiting(context, load(), show),
    columns: [
      { text: ({ ownTitle, title, code }) => ownTitle ?? phrase`${title} (${code})` },
      {
        title: both('Closes', 'Cierra'),
        text: (task) => closingDate(task, hub.folder.scores.days.zone).slice(0, 16),
        width: 16,
        only: 'wide',
      },
      { text: stateOf, width: 10, align: 'right' },
    ],
    about: (task) => (task.isOpen && task.tries > 1 ? [[triesOf(task), Look.quiet]] : []),
    choose: (task) => ({
      label: task.isOpen ? both('play', 'jugar') : both('open', 'abrir'),
      run: () => play(task),
    }),
  });
}

type Needs = Pick<ClientContext, 'screens' | 'tasks' | 'messages'>;

export function showReport(context: Needs, { hub }: Member, contest: Contest): void {
  afterWaiting(context, reportOf(hub, contest), (report) => {
    const summary = summaryOf(report);
    const told = (title: Words, lines: readonly Words[]): void =>
      tell(
        context.screens,
        title,
        lines.map((line): Span => [line, Look.text]),
      );
    const whole = {
      label: both('The whole class', 'Toda la clase'),
      title: REPORT,
      lines: summary,
    };
    const questions = report.questions.map((one) => ({
      label: describeQuestion(one),
      title: one.text,
      lines: detailsOf(one),
    }));
    showList<{ label: Words; title: Words; lines: readonly Words[] }>(context, {
      title: [contestTitle(contest), Look.accent],
      heading: phrase`${REPORT}: ${contest.title}`,
      load: (show) => show([...questions, whole]),
      columns: [{ text: ({ label }) => label }],
      about: ({ lines }) => [[joined(lines, ' '), Look.text]],
      footRows: 4,
      choose: ({ title, lines }) => ({ label: both('more', 'más'), run: () => told(title, lines) }),
    });
  });
}

export function askToExtend(context: Needs, member: Member, contest: Contest): void {
  const extend = (minutes: number) => (): void => {
    const closes = contest.extendsFrom + minutes * MINUTE_MS;
    afterWaiting(context, member.hub.contests.extend(contest, closes, member), (written) => {
      if (!written.ok) context.messages.warn(written.error);
    });
  };
  const answers = DURATIONS.map(([minutes, label]) => ({ label, choose: extend(minutes) }));
  ask(context.screens, { title: EXTEND, text: [], answers: [...answers, { label: CANCEL }] });
}
