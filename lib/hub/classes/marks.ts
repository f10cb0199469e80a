import { nextTurn } from '../../core/clock';
import { sum } from '../../core/lists';
import { runInBatches, runJob, type Workers } from '../../core/workers';
import { FULL_MARK } from '../../games/marking';
import type { MarkedTry } from '../../repository/contests/contest-file';
import type { Owner } from '../../repository/server/server-folder';
import { both, joined, phrase, say, type Phrase, type Words } from '../../text/phrase';
import type { Contest } from '../contests/contest';
import { readTasks, type TaskRecord } from '../contests/reading';
import type { Hub } from '../hub';
import { ownerOfPupil, rollOf, wholeNameIn, type Pupil, type SchoolClass } from './classes';

// What the tries of a class add up to.

/** Copying a job's result delays everyone, and a task may have hundreds of answers. */
const TASKS_A_JOB = 10;
const WEAKEST_FACTS = 3;
const PASS_MARK = FULL_MARK / 2;

export interface Task extends TaskRecord {
  readonly isOpen: boolean;
}

export interface PupilMarks {
  readonly pupil: Pupil;
  /** By task. Null for one that was never begun. */
  readonly marks: readonly (number | null)[];
  /** Of the closed tasks, in which a missed one is 0. Null until one has closed. */
  readonly mean: number | null;
  /** The questions that were most often answered wrongly, with how often. */
  readonly weakest: readonly (readonly [question: Words, times: number])[];
}

export interface MarkBook {
  /** Oldest first. */
  readonly tasks: readonly Task[];
  readonly rows: readonly PupilMarks[];
  /** The tasks, and the pupils' tries, whose files cannot be read. */
  readonly damaged: readonly string[];
}

export async function markBookOf(
  hub: Hub,
  group: SchoolClass,
  workers: Workers,
): Promise<MarkBook> {
  const { contests, folder, modes } = hub;
  const read = await runInBatches(group.tasks, TASKS_A_JOB, (codes) =>
    runJob(workers, readTasks, folder.path, codes, modes),
  );
  const isOpen = contests.openTest();
  const tasks = (await Promise.all(read.map((task) => contests.latest(task))))
    .filter(({ classId }) => classId === group.id)
    .map((task) => ({ ...task, isOpen: isOpen(task) }));
  const damaged = group.tasks.filter(
    (code) => !read.some((task) => task.code === code) && contests.has(code),
  );
  const rows: PupilMarks[] = [];
  for (const pupil of rollOf(group)) {
    await nextTurn();
    rows.push(marksOf(pupil, ownerOfPupil(group, pupil), tasks));
  }
  const unreadable = tasks
    .filter((task) => task.unreadable.length > 0)
    .flatMap((task) =>
      rollOf(group)
        .filter((pupil) => task.unreadable.includes(ownerOfPupil(group, pupil)))
        .map(({ name }) => `${task.code} (${name})`),
    );
  return {
    tasks,
    damaged: [...damaged, ...unreadable],
    rows,
  };
}

function marksOf(pupil: Pupil, owner: Owner, tasks: readonly Task[]): PupilMarks {
  const errors = new Map<string, readonly [Words, number]>();
  const marks = tasks.map(({ tries, questions }) => {
    const own = tries.filter(({ player }) => player === owner);
    for (const { answers } of own) {
      questions.forEach((text, index) => {
        if (!answers.at(index)?.wrong.length) return;
        const key = say(text, 'en');
        errors.set(key, [text, (errors.get(key)?.[1] ?? 0) + 1]);
      });
    }
    return own.length > 0 ? Math.max(...own.map(({ mark }) => mark)) : null;
  });
  const closed = marks
    .filter((_, at) => !tasks[at].isOpen && !tasks[at].unreadable.includes(owner))
    .map((mark) => mark ?? 0);
  const mean = closed.length > 0 ? Math.round((100 * sum(closed)) / closed.length) / 100 : null;
  // Of two that were missed as often, the later comes first.
  const weakest = [...errors.values()].reverse().sort((one, other) => other[1] - one[1]);
  return { pupil, marks, mean, weakest: weakest.slice(0, WEAKEST_FACTS) };
}

export function describeWeakest({ weakest }: PupilMarks): Phrase {
  return joined(
    weakest.map(([text, times]) => phrase`${text}${times > 1 ? ` (${times})` : ''}`),
    ', ',
  );
}

/** How the first tries went at one question. */
export interface QuestionReport {
  readonly text: Words;
  readonly tried: number;
  readonly rightFirstTime: number;
  /** The names of those who gave a wrong answer. */
  readonly wrong: readonly string[];
  readonly commonestWrong?: string;
  /** Whether any wrong answer was given by more than one. */
  readonly isRepeated: boolean;
}

export interface TaskReport {
  /** The one that most got wrong comes first. */
  readonly questions: readonly QuestionReport[];
  /** Those whose mark is under a pass, lowest first. */
  readonly needHelp: readonly { readonly name: string; readonly mark: number }[];
  /** The pupils who never began. */
  readonly absent: readonly string[];
}

export async function reportOf(hub: Hub, contest: Contest): Promise<TaskReport> {
  // Someone who was granted another try is as if they had not begun.
  const hasMark = (owner: Owner): boolean => contest.hasBegun(owner) || contest.hasFinished(owner);
  const rows = (await contest.standings())
    .filter(({ owner }) => owner !== contest.owner && hasMark(owner))
    .sort((one, other) => one.name.localeCompare(other.name, 'es'));
  const { mode, state } = contest.level;
  const firsts = rows.flatMap(({ owner, name }): (MarkedTry & { name: string })[] =>
    contest
      .triesOf(owner)
      .slice(0, 1)
      .map((first) => ({ ...first, name })),
  );
  const questions = (mode.marking?.questions?.(state) ?? []).map(
    ({ text }, index): QuestionReport => {
      const answers = firsts.map(({ name, answers: all }) => ({
        name,
        ...(all.at(index) ?? { wrong: [], isAnswered: false }),
      }));
      const wrong = answers.filter((answer) => answer.wrong.length > 0);
      const given = wrong.flatMap((answer) => [...new Set(answer.wrong)]);
      const timesOf = (one: string): number => given.filter((other) => other === one).length;
      return {
        text,
        tried: answers.length,
        rightFirstTime: answers.filter((answer) => answer.isAnswered && answer.wrong.length === 0)
          .length,
        wrong: wrong.map(({ name }) => name),
        isRepeated: new Set(given).size < given.length,
        commonestWrong: given.toSorted((one, other) => timesOf(other) - timesOf(one)).at(0),
      };
    },
  );
  const group = hub.classes.withId(contest.classId);
  const isAbsent = (pupil: Pupil): boolean => !!group && !hasMark(ownerOfPupil(group, pupil));
  return {
    questions: questions.sort(
      (one, other) =>
        other.wrong.length - one.wrong.length || unansweredIn(other) - unansweredIn(one),
    ),
    needHelp: rows
      .filter(({ mark }) => mark < PASS_MARK)
      .map(({ name, mark }) => ({ name, mark }))
      .sort((one, other) => one.mark - other.mark),
    absent: group
      ? rollOf(group)
          .filter(isAbsent)
          .map((pupil) => wholeNameIn(group, pupil))
      : [],
  };
}

/** "7 × 8: 11 of 28 wrong, mostly 54" */
export function describeQuestion(question: QuestionReport): Phrase {
  const { text, tried, wrong, commonestWrong: value } = question;
  const count = both(`${wrong.length} of ${tried} wrong`, `${wrong.length} de ${tried} con error`);
  const how = question.isRepeated ? both('mostly', 'sobre todo') : both('such as', 'por ejemplo');
  const silent = unansweredIn(question);
  const unanswered =
    silent > 0 ? both(`; ${silent} did not answer`, `; ${silent} sin responder`) : '';
  return phrase`${text}: ${count}${value === undefined ? '' : phrase`, ${how} ${value}`}${unanswered}`;
}

function unansweredIn({ tried, rightFirstTime, wrong }: QuestionReport): number {
  return tried - rightFirstTime - wrong.length;
}

/** Names may hold commas, so they are set apart by semicolons. */
export function detailsOf({ rightFirstTime, wrong }: QuestionReport): Phrase[] {
  const right = both(
    `${rightFirstTime} right first time.`,
    `${rightFirstTime} bien al primer intento.`,
  );
  const help = phrase`${both('Needs help', 'Necesita ayuda')}: ${wrong.join('; ')}.`;
  return wrong.length > 0 ? [right, help] : [right];
}

export function summaryOf({ needHelp, absent }: TaskReport): Phrase[] {
  const low = needHelp.map(({ name, mark }) => `${name} (${mark})`).join('; ');
  return [
    needHelp.length > 0
      ? phrase`${both(`Under ${PASS_MARK}`, `Menos de ${PASS_MARK}`)}: ${low}.`
      : both(
          `Of those who began, nobody has under ${PASS_MARK}.`,
          `De quienes empezaron, nadie tiene menos de ${PASS_MARK}.`,
        ),
    ...(absent.length > 0
      ? [phrase`${both('Not begun', 'Sin empezar')}: ${absent.join('; ')}.`]
      : []),
  ];
}
