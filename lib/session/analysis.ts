import { nextTurn } from '../core/clock';
import { sum } from '../core/lists';
import type { Seat } from '../core/rules';
import type { TaskScope } from '../core/task-scope';
import type { Verdict } from '../games/coach';
import { openingOf } from '../games/game-record';
import { allSeatsIn, fullTitleOf, viewOf, type Mode } from '../games/mode';
import type { Save } from '../games/save';
import { playOne } from '../games/timeline';
import { both, phrase, type Phrase } from '../text/phrase';

/** One turn of a match, as the coach sees it. */
export interface Turn {
  /** How many moves of the history come before it, and how many to its end. */
  readonly from: number;
  readonly to: number;
  readonly seat: Seat;
  /** Both count from 1. */
  readonly number: number;
  readonly match: number;
  readonly played: readonly unknown[];
  /** Seat 1's chances. */
  readonly before: number;
  readonly after: number;
  /** What chance gave to seat 1, beyond what the move deserved. */
  readonly luck?: { readonly cause: Phrase; readonly change: number };
  readonly verdict?: Verdict;
}

/** How far an analysis has got. */
interface Progress {
  readonly state: unknown;
  readonly at: number;
  /** The latest turn. */
  readonly last?: Pick<Turn, 'number' | 'match' | 'to' | 'after'>;
}

/** About twenty times the moves of a long game. */
const MOST_MOVES = 5000;

/** Why the coach cannot analyse a verified or marked save, if it cannot. */
export function coachFault({ mode, state, moves }: Save): Phrase | undefined {
  if (!mode.coach)
    return phrase`${both('there is no coach for', 'no hay entrenador para')} ${fullTitleOf(mode)}`;
  if (allSeatsIn(mode, state).length > 2)
    return both('the coach is only for games of two', 'el entrenador es solo para partidas de dos');
  if (!moves)
    return both(
      'this game was edited or written by hand, so it has no history to analyse',
      'esta partida está editada o escrita a mano, así que no tiene historial que analizar',
    );
  if (moves.length <= MOST_MOVES) return undefined;
  return both(
    `this game is too long to analyse: over ${MOST_MOVES} moves`,
    `esta partida es demasiado larga para analizarla: más de ${MOST_MOVES} jugadas`,
  );
}

/** Goes through a game with no `coachFault`, a job at a time. */
export class Analysis {
  readonly turns: Turn[] = [];
  /** How much is done, from 0 to 1. */
  share = 0;
  opening: unknown;
  private readonly watchers: (() => void)[] = [];
  private isWanted = true;

  constructor(
    private readonly tasks: TaskScope,
    private readonly save: Save,
    readonly seats: readonly Seat[],
  ) {
    this.soon(() =>
      tasks.compute(openingOf, [save.mode, { ...save, moves: [] }], (state) => {
        this.opening = state;
        this.goOn({ state, at: 0 });
      }),
    );
  }

  /** Undefined until the analysis is done, and if it judges several seats. */
  get accuracy(): number | undefined {
    const [seat, ...others] = this.seats;
    const isKnown = this.share === 1 && others.length === 0;
    return isKnown ? reportOn(this.save.mode, this.turns, seat).accuracy : undefined;
  }

  /** Calls `watcher` now, and whenever more is done. */
  watch(watcher: () => void): void {
    this.watchers.push(watcher);
    watcher();
  }

  cancel(): void {
    this.isWanted = false;
  }

  /** At home a job runs on this thread, and keys must get in between. */
  private soon(then: () => void): void {
    this.tasks.await(nextTurn(), () => this.isWanted && then());
  }

  private goOn(start: Progress): void {
    const { mode, moves = [] } = this.save;
    this.tasks.compute(analyseLeg, [mode, moves, this.seats, start], ({ turns, progress }) => {
      this.turns.push(...turns);
      this.share = progress.at === moves.length ? 1 : progress.at / moves.length;
      if (this.share < 1) this.soon(() => this.goOn(progress));
      for (const watcher of this.watchers) watcher();
    });
  }
}

/** Does what `Analysis` does in one call, for a command. */
export function analyseAll(
  mode: Mode,
  opening: unknown,
  moves: readonly unknown[],
  seats: readonly Seat[],
  onLeg?: () => void,
): Turn[] {
  const turns: Turn[] = [];
  for (let progress: Progress = { state: opening, at: 0 }; progress.at < moves.length; onLeg?.()) {
    const leg = analyseLeg(mode, moves, seats, progress);
    turns.push(...leg.turns);
    ({ progress } = leg);
  }
  return turns;
}

/** Short, since at home the job runs between keys. */
const JOB_MS = 30;

/** A job: analyses the next few turns. Only those of `seats` are judged. */
export function analyseLeg(
  mode: Mode,
  moves: readonly unknown[],
  seats: readonly Seat[],
  start: Progress,
): { turns: Turn[]; progress: Progress } {
  const deadline = performance.now() + JOB_MS;
  const turns: Turn[] = [];
  let progress = start;
  do {
    const { turn, state, at } = analyseTurn(mode, moves, seats, progress);
    if (turn) turns.push(turn);
    progress = { state, at, last: turn ?? progress.last };
  } while (progress.at < moves.length && performance.now() < deadline);
  return { turns, progress };
}

function analyseTurn(
  mode: Mode,
  moves: readonly unknown[],
  seats: readonly Seat[],
  { state: first, at: from, last }: Progress,
): Progress & { turn?: Turn } {
  const { coach } = mode;
  const seat = mode.rules.toAct(first);
  const played: unknown[] = [];
  let state = first;
  for (let at = from; at < moves.length;) {
    const step = playOne(mode, state, moves[at++]);
    if (!step) throw new Error('An analysis needs a verified history');
    state = step.state;
    if (step.seat === seat) played.push(step.move);
    if (mode.undo?.isFree?.(step.move)) continue;
    if (!coach?.isInMatch(first)) return { state, at };
    const goesOn = last?.to === from;
    const [number, match] = [(last?.number ?? 0) + 1, (last?.match ?? 0) + Number(!goesOn)];
    const [before, after] = [goesOn ? last.after : coach.chance(first), coach.chance(state)];
    const gamble = coach.luckIn?.(step.before, step.move, step.events);
    const luck = gamble && { cause: gamble.cause, change: after - gamble.expected };
    const judged = seats.includes(seat) ? judgeTurn(mode, first, played) : undefined;
    const verdict = judged && {
      ...judged,
      cost: coach.inHindsight?.(first, played, judged) ?? judged.cost,
    };
    const turn = { from, to: at, seat, number, match, played, before, after, luck, verdict };
    return { state, at, turn };
  }
  return { state, at: moves.length };
}

export type JudgedTurn = Turn & { readonly verdict: Verdict };

/** What the coach has to say to one seat. */
export interface Report {
  readonly seat: Seat;
  /** From 0 to 100. Undefined if the seat never had a choice. */
  readonly accuracy?: number;
  /** In the order of play. */
  readonly mistakes: readonly JudgedTurn[];
  /** A turn as good as the best, where the obvious one was much worse. */
  readonly praised?: JudgedTurn;
}

const MOST_MISTAKES = 3;
const PRAISE = { mostCost: 0.01, leastObviousCost: 0.15 };

export function reportOn({ coach }: Mode, turns: readonly Turn[], seat: Seat): Report {
  const own = turns.filter((turn): turn is JudgedTurn => turn.seat === seat && !!turn.verdict);
  const [worst = 1, other = 1] = coach?.leastCosts ?? [];
  const mistakes = own
    .toSorted((one, next) => next.verdict.cost - one.verdict.cost)
    .filter(({ verdict }, index) => verdict.cost >= (index === 0 ? worst : other))
    .slice(0, MOST_MISTAKES)
    .sort((one, next) => one.number - next.number);
  const praised = own
    .filter(
      ({ verdict }) =>
        verdict.cost <= PRAISE.mostCost && verdict.obviousCost >= PRAISE.leastObviousCost,
    )
    .sort((one, next) => next.verdict.obviousCost - one.verdict.obviousCost)
    .at(0);
  const marks = own.flatMap(({ verdict }) => verdict.accuracy ?? []);
  const accuracy = marks.length > 0 ? Math.round((100 * sum(marks)) / marks.length) : undefined;
  return { seat, accuracy, mistakes, praised };
}

/** A job: judges a turn that is tried in `state`. */
export function judgeTurn(
  mode: Mode,
  state: unknown,
  moves: readonly unknown[],
): Verdict | undefined {
  return mode.coach?.judge(viewOf(mode, state, [mode.rules.toAct(state)]), moves);
}
