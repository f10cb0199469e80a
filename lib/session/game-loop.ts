import { Alarm, type Clock } from '../core/clock';
import type { Direction } from '../core/grid';
import { fail, type Result } from '../core/result';
import type { Refusal, Seat } from '../core/rules';
import type { TaskScope } from '../core/task-scope';
import { allSeatsIn, humanSeatsIn, viewOf } from '../games/mode';
import { ComputerPlayer } from './computer-player';
import type { Match } from './match';
import { Seating } from './seating';
import { Ticker } from './ticker';

/** In a shared game, the time that each player has to find their ship before the ticks start. */
export const SHARED_START_MS = 1000;

export interface LoopOptions {
  readonly seating: Seating;
  /** Ticks start for everyone at once, and not when one of them steers. */
  readonly startsTogether?: boolean;
  /** The computer moves for a person who takes longer. */
  readonly turnSeconds?: number;
  /** Whether the game's clock runs even while the game is stopped. */
  isTimedAway?(): boolean;
}

/** All that happens in a match by itself: its clock, ticks, time limit and computer players. */
export class GameLoop {
  readonly turnTimer: TurnTimer;
  private readonly computer: ComputerPlayer;
  private readonly ticker: Ticker;
  private readonly deadline: Alarm;
  private readonly sharedStart: Alarm;
  private steering: Steering[] = [];
  private isRunning = false;

  constructor(
    private readonly match: Match,
    clock: TaskScope,
    private readonly onTicking: (isTicking: boolean) => void,
    private readonly options: LoopOptions = {
      seating: new Seating(humanSeatsIn(match.mode, match.state)),
    },
  ) {
    const period = (): number => match.mode.ticks?.period(match.state) ?? Infinity;
    this.ticker = new Ticker(clock, period, () => this.tick());
    this.deadline = new Alarm(clock);
    this.sharedStart = new Alarm(clock);
    this.computer = new ComputerPlayer(match, this, clock);
    this.turnTimer = new TurnTimer(clock, options.turnSeconds, () => this.computer.takeTurn());
    match.onMove((events) => {
      if (match.outcome || match.mode.ticks?.waitsAfter?.(events)) this.ticker.stop();
      this.keepTime();
    });
  }

  get isTicking(): boolean {
    return this.ticker.running;
  }

  /** Ticks do not start again at once: they wait for someone to steer, or for a shared start. */
  run(isRunning: boolean): void {
    this.isRunning = isRunning;
    this.computer.run(isRunning);
    if (isRunning) this.keepTime();
    else this.stopTicking();
  }

  stopTicking(): void {
    this.ticker.stop();
    this.keepTime();
  }

  isComputers(seat: Seat): boolean {
    return !this.options.seating.isPersons(seat) || this.turnTimer.isOverdue;
  }

  submit(seat: Seat, move: unknown): Result<void, Refusal> {
    const { match } = this;
    const { ticks, timeLimit, notation } = match.mode;
    // Only the loop makes a tick, so that nobody flies at a pace of their own.
    if (ticks) return fail('invalid');
    if (this.timeLeft() <= 0) this.endOnTime();
    const time = Math.floor(match.stopwatch.seconds * 1000);
    const played = match.submit(seat, timeLimit ? timeLimit.stamp(move, time) : move);
    // A move that may come out of turn, such as a change of piece, buys no time.
    if (played.ok && notation.seatOf?.(move) === undefined) {
      this.turnTimer.stop();
      this.timeTurn();
    }
    return played;
  }

  steer(seat: Seat, direction: Direction): void {
    const { mode, outcome } = this.match;
    if (!mode.ticks || !this.isRunning || outcome) return;
    if (!this.isTicking && !this.options.startsTogether) {
      this.forgetSteering();
      this.startTicking();
    }
    this.steering[seat - 1].steer(direction);
  }

  /** One tick, for a player who goes turn by turn. */
  step(seat: Seat, direction: Direction): void {
    this.forgetSteering();
    this.steering[seat - 1].steer(direction);
    this.tick();
  }

  private forgetSteering(): void {
    this.steering = allSeatsIn(this.match.mode, this.match.state).map(() => new Steering());
  }

  private startTicking(): void {
    this.ticker.start();
    this.keepTime();
  }

  private tick(): void {
    const { match, steering } = this;
    const { mode, state } = match;
    const { ticks } = mode;
    if (!ticks) return;
    const headings = steering.map((own, index) => {
      const seat = index + 1;
      const wanted = own.next();
      const isPiloted = ticks.pilot && this.isComputers(seat);
      return isPiloted ? ticks.pilot?.(viewOf(mode, state, [seat]), seat) : wanted;
    });
    match.submit(mode.rules.toAct(state), ticks.move(state, headings));
    if (!ticks.headingOf) return;
    for (const seat of this.options.seating.humanSeats) {
      steering[seat - 1].heading = ticks.headingOf(match.state, seat);
    }
  }

  private keepTime(): void {
    const { match } = this;
    const isPlayed = this.isRunning && (this.isTicking || !match.mode.ticks);
    const isTimed = !match.outcome && (isPlayed || this.options.isTimedAway?.() === true);
    match.stopwatch.run(isTimed);
    if (isTimed && match.mode.timeLimit)
      this.deadline.after(this.timeLeft(), () => this.endOnTime());
    else this.deadline.cancel();
    this.timeTurn();
    this.planSharedStart();
    this.onTicking(this.isTicking);
  }

  private timeTurn(): void {
    const { mode, state, outcome } = this.match;
    const isPersons = this.options.seating.isPersons(mode.rules.toAct(state));
    if (this.isRunning && !outcome && isPersons) this.turnTimer.start();
    else this.turnTimer.stop();
  }

  private planSharedStart(): void {
    const { match, sharedStart } = this;
    const isWaiting = this.isRunning && match.mode.ticks && !match.outcome && !this.isTicking;
    if (!isWaiting || !this.options.startsTogether) return sharedStart.cancel();
    if (sharedStart.isSet) return;
    this.forgetSteering();
    sharedStart.after(SHARED_START_MS, () => this.startTicking());
  }

  private timeLeft(): number {
    const { mode, state, stopwatch } = this.match;
    return (mode.timeLimit?.deadline(state) ?? Infinity) - stopwatch.seconds * 1000;
  }

  private endOnTime(): void {
    const { mode, state } = this.match;
    if (mode.timeLimit) this.match.submit(mode.rules.toAct(state), mode.timeLimit.timeUp(state));
  }
}

/** Keys are queued so that a quick U-turn of two keys within one tick is not lost. */
const QUEUE_DEPTH = 3;

/** Turns one seat's arrows into one direction a tick. No key makes a game faster or slower. */
class Steering {
  heading?: Direction;
  private queue: Direction[] = [];

  steer(direction: Direction): void {
    const repeats = direction === (this.queue.at(-1) ?? this.heading);
    if (!repeats && this.queue.length < QUEUE_DEPTH) this.queue.push(direction);
  }

  /** The direction for this tick. */
  next(): Direction | undefined {
    this.heading = this.queue.shift() ?? this.heading;
    return this.heading;
  }
}

/** The time that a person has for each move, in a game that limits it. */
class TurnTimer {
  isOverdue = false;
  private readonly alarm: Alarm;
  private deadline?: number;

  constructor(
    private readonly clock: Clock,
    private readonly seconds: number | undefined,
    private readonly onOverdue: () => void,
  ) {
    this.alarm = new Alarm(clock);
  }

  /** Undefined while it is stopped. */
  get secondsLeft(): number | undefined {
    return this.deadline && Math.max(0, Math.ceil((this.deadline - this.clock.now()) / 1000));
  }

  /** Starts it, unless it has been started since it last stopped. */
  start(): void {
    if (this.seconds === undefined || this.deadline !== undefined) return;
    this.deadline = this.clock.now() + this.seconds * 1000;
    this.alarm.at(this.deadline, () => {
      this.isOverdue = true;
      this.onOverdue();
    });
  }

  stop(): void {
    this.alarm.cancel();
    this.deadline = undefined;
    this.isOverdue = false;
  }
}
