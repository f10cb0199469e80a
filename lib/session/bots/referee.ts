import type { Direction } from '../../core/grid';
import { ok } from '../../core/result';
import type { Outcome, Seat } from '../../core/rules';
import type { Answer } from '../../games/bots';
import { appendMove } from '../../games/game-record';
import { allSeatsIn, winnersIn } from '../../games/mode';
import type { Options } from '../../games/options';
import type { Save } from '../../games/save';
import { newSave } from '../new-save';
import type { Fault } from './faults';
import { computerPlayer, type BotMode, type Contestant, type Turn } from './players';

/** Against a clock, a turn costs this however long its player thinks, so that any machine gives one result. */
const TURN_MS = 2000;

/** How a game went for one seat. */
export interface SeatResult {
  readonly outcome: Outcome;
  readonly score: number;
  /** The first figure that differs decides between two seats, or two games of one on a seed. */
  readonly merit: readonly number[];
  readonly fault?: Fault;
}

/** A game with no seat for the computer, as practice, so that loading it later enters no table. */
export function botSave(
  mode: BotMode,
  options: Options,
  seed: number,
  names: Save['names'] = [],
): Save {
  const seated = mode.bots.seated?.(options) ?? options;
  return newSave(mode, { options: seated, seed, names, isPractice: true }, new Date(0), seed);
}

/** Plays one game between contestants, as fast as they answer. */
export class Referee {
  state: unknown;
  /** One for each step, with none of them joined. */
  readonly moves: unknown[] = [];
  /** Of all seats together. A tick is one. */
  turns = 0;
  readonly faults: Fault[] = [];
  private readonly seats: readonly Seat[];
  private readonly turnsOf: number[];
  private readonly players: Contestant[];
  private isStopped = false;

  constructor(
    private readonly mode: BotMode,
    private readonly start: Save,
    players: readonly Contestant[],
    private readonly mostTurns = mode.bots.mostTurns,
  ) {
    this.state = start.state;
    this.players = [...players];
    this.seats = allSeatsIn(mode, this.state);
    this.turnsOf = this.seats.map(() => 0);
  }

  get isOver(): boolean {
    const { mode, state, seats, faults } = this;
    // A program that cannot even start must not win because the other's fault came first.
    const isUntried = (seat: Seat): boolean =>
      !!this.players[seat - 1].isProgram && this.turnsOf[seat - 1] === 0;
    const isDecided = faults.length >= Math.max(1, seats.length - 1) && !seats.some(isUntried);
    return (
      isDecided || this.isStopped || this.turns >= this.mostTurns || !!mode.rules.outcome(state)
    );
  }

  /** The game so far, as an ordinary save. */
  get save(): Save {
    const { mode, state, start } = this;
    const moves: unknown[] = [];
    for (const move of this.moves) appendMove(mode.notation, moves, move);
    const ms = this.turns * (mode.timeLimit ? TURN_MS : mode.pace(state));
    return { ...start, state, moves, seconds: ms / 1000 };
  }

  /** By seat. `onTurn` may make the game wait. */
  async play(onTurn?: () => void | Promise<void>): Promise<SeatResult[]> {
    while (!this.isOver) {
      const seats = this.mode.ticks ? this.seats : [this.mode.rules.toAct(this.state)];
      const answers =
        seats.length === 1
          ? [await this.ask(seats[0])]
          : await Promise.all(seats.map((seat) => this.ask(seat)));
      if (!this.isOver) this.make(seats[0], answers);
      if (onTurn) await onTurn();
    }
    const results = this.results();
    if (!this.isStopped)
      results.forEach(({ outcome, score }, at) =>
        this.players[at].finish?.(at + 1, this.turnsOf[at] + 1, outcome, score),
      );
    return results;
  }

  stop(): void {
    this.isStopped = true;
  }

  /** A seat that is at fault has lost. The computer plays it on, so that the rest can finish. */
  private async ask(seat: Seat): Promise<Answer> {
    const { mode, state, players } = this;
    const turn: Turn = {
      state,
      seat,
      turn: ++this.turnsOf[seat - 1],
      allows: ([move]) => mode.rules.play(state, seat, this.timed(move)).ok,
    };
    const given = players[seat - 1].answer(turn);
    const answer = given instanceof Promise ? await given : ok(given);
    if (answer.ok) return answer.value;
    this.faults.push(answer.error);
    players[seat - 1] = computerPlayer(mode, 'easy');
    return this.isOver ? [] : this.ask(seat);
  }

  private make(seat: Seat, answers: readonly Answer[]): void {
    const { ticks, timeLimit } = this.mode;
    const moves = ticks ? [ticks.move(this.state, answers.flat() as Direction[])] : answers[0];
    for (const move of moves) this.submit(seat, this.timed(move));
    this.turns++;
    const isTimeUp = timeLimit && this.turns * TURN_MS >= timeLimit.deadline(this.state);
    if (isTimeUp && !this.isOver) this.submit(seat, timeLimit.timeUp(this.state));
  }

  private timed(move: unknown): unknown {
    return this.mode.timeLimit?.stamp(move, this.turns * TURN_MS) ?? move;
  }

  private submit(seat: Seat, move: unknown): void {
    const played = this.mode.rules.play(this.state, seat, move);
    if (!played.ok) throw new Error(`A move of seat ${seat} was refused: ${played.error}`);
    this.state = played.value.state;
    this.moves.push(move);
  }

  private results(): SeatResult[] {
    const { mode, state, seats, faults, turns } = this;
    const faultOf = (seat: Seat): Fault | undefined => faults.find((fault) => fault.seat === seat);
    const scores = mode.bots.scores?.(state);
    if (!scores) {
      const fault = faultOf(1);
      const { score = 0, progress = score } = mode.tally?.(state) ?? {};
      const isWon = !fault && mode.rules.outcome(state) === 'won';
      const haste = isWon && !mode.timeLimit ? -turns : 0;
      const merit = [Number(isWon), progress, score, haste];
      // A soup begins with its full score.
      return [
        {
          outcome: isWon ? 'won' : 'lost',
          score: fault ? Math.min(0, score) : score,
          merit,
          fault,
        },
      ];
    }
    const standing = seats.filter((seat) => !faultOf(seat));
    const most = Math.max(...standing.map((seat) => scores[seat - 1]));
    const byRules = winnersIn(mode, state).filter((seat) => standing.includes(seat));
    const leaders =
      byRules.length > 0 ? byRules : standing.filter((seat) => scores[seat - 1] === most);
    return seats.map((seat) => ({
      outcome: !leaders.includes(seat) ? 'lost' : leaders.length === 1 ? 'won' : 'draw',
      score: scores[seat - 1],
      merit: [Number(leaders.includes(seat)), scores[seat - 1]],
      fault: faultOf(seat),
    }));
  }
}
