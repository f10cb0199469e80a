import { DAY_MS } from '../../core/clock';
import { startOf } from '../../games/game-record';
import { humanSeatsIn, type Mode } from '../../games/mode';
import { withDefaults, type Options } from '../../games/options';
import { isLevel, type Save } from '../../games/save';
import { both, type Phrase } from '../../text/phrase';
import { CLASS_LIMITS, type SchoolClass } from '../classes/classes';
import type { Viewer } from './access';
import { CONTEST_LIMITS as LIMITS, isTooLong, LONG_TITLE } from './limits';

// What someone asks for when they open a contest: its defaults, its faults and its level.

export interface ContestPlan extends Viewer {
  /** The position that everyone starts from. */
  readonly level: Save;
  readonly title?: string;
  /** Milliseconds since 1970. */
  readonly closes: number;
  /** Makes it that class's task. */
  readonly group?: SchoolClass;
  readonly tries?: number;
  /** Whether a soup's answers are typed first. In a task they are, unless this says otherwise. */
  readonly answerFirst?: boolean;
}

const NOT_ALONE = both(
  'In a contest each person plays alone. Choose the computer as the opponent.',
  'En un concurso cada persona juega sola. Elige a la computadora como rival.',
);
const ALREADY_OVER = both('That game is already over.', 'Esa partida ya terminó.');
const IS_DAILY = both(
  'A daily game cannot be the level of a contest.',
  'Una partida del día no puede ser el nivel de un concurso.',
);

/** As in a daily game, the default rival is the computer. In a task it is the easiest, since a loss lowers a mark. */
export function optionsOfContest(mode: Mode, given: Options, isTask: boolean): Options {
  const { rivals } = mode;
  const easiest = isTask && rivals ? { [rivals.option]: Object.keys(rivals.levels)[0] } : {};
  return withDefaults(mode.options, { ...easiest, ...given }, 'inDaily');
}

export function faultOfPlan(
  { level, title = '', closes, group }: ContestPlan,
  now: Date,
): Phrase | undefined {
  const { mode, state, daily } = level;
  if (humanSeatsIn(mode, state).length !== 1) return NOT_ALONE;
  if (mode.rules.outcome(state)) return ALREADY_OVER;
  if (daily !== undefined) return IS_DAILY;
  if (isTooLong(title)) return LONG_TITLE;
  return faultOfTime(closes, group !== undefined, now);
}

export function faultOfTime(closes: number, isTask: boolean, now: Date): Phrase | undefined {
  const lasts = closes - now.getTime();
  const days = isTask ? CLASS_LIMITS.mostDays : LIMITS.mostDays;
  if (lasts > 0 && lasts <= days * DAY_MS) return undefined;
  const [en, es] = isTask ? ['A task', 'Una tarea'] : ['A contest', 'Un concurso'];
  return both(
    `${en} must close in the future, and within ${days} days.`,
    `${es} debe cerrar en el futuro, y en ${days} días como mucho.`,
  );
}

export function levelOf(plan: ContestPlan): Save {
  const level = asLevel(plan.level);
  const isOn = plan.answerFirst ?? (plan.group && true);
  const state =
    isOn === undefined ? undefined : level.mode.marking?.withAnswerFirst?.(level.state, isOn);
  return state === undefined ? level : { ...level, state, opening: level.opening && state };
}

/** The position alone, without the names, moves, time or solution of whoever played it. */
function asLevel(given: Save): Save {
  const save = isLevel(given) ? startOf(given) : given;
  const wasPlayed = save.moves === undefined || save.moves.length > 0;
  const names = save.names.map(() => undefined);
  return {
    ...save,
    id: undefined,
    names,
    seconds: 0,
    firstSeen: undefined,
    practice: false,
    edited: save.edited || wasPlayed,
    moves: [],
    solution: undefined,
  };
}
