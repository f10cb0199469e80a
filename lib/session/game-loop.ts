import { Alarm, type Clock } from '../core/clock';
import type { Direction } from '../core/grid';
import { fail, type Result } from '../core/result';
import type { Refusal, Seat } from '../core/rules';
import { allSeatsIn, humanSeatsIn, viewOf } from '../games/mode';
import { ComputerPlayer } from './computer-player';
import type { Match } from './match';
import { Steering } from './steering';
import { Ticker } from './ticker';

/** All that happens in a match by itself: its clock, ticks, time limit and computer players. */
export class GameLoop {
  private readonly people: readonly Seat[];
  private readonly computer: ComputerPlayer;
  private readonly ticker: Ticker;
  private readonly deadline: Alarm;
  private steering: Steering[] = [];
  private isRunning = false;

  constructor(
    private readonly match: Match,
    clock: Clock,
    private readonly onTicking: (isTicking: boolean) => void,
  ) {
    const period = (): number => match.mode.ticks?.period(match.state) ?? Infinity;
    this.people = humanSeatsIn(match.mode, match.state);
    this.ticker = new Ticker(clock, period, () => this.tick());
    this.deadline = new Alarm(clock);
    this.computer = new ComputerPlayer(match, this.people, clock);
    match.watch((events) => {
      if (match.outcome || match.mode.ticks?.waitsAfter?.(events)) this.ticker.stop();
      this.keepTime();
    });
  }

  get isTicking(): boolean {
    return this.ticker.running;
  }

  /** Ticks do not start again by themselves: they wait for someone to steer. */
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

  submit(seat: Seat, move: unknown): Result<void, Refusal> {
    const { match } = this;
    const { ticks, timeLimit } = match.mode;
    // Only the loop makes a tick, so that nobody flies at a pace of their own.
    if (ticks) return fail('invalid');
    if (!timeLimit) return match.submit(seat, move);
    if (this.timeLeft() <= 0) this.endOnTime();
    return match.submit(seat, timeLimit.stamp(move, Math.floor(match.stopwatch.seconds * 1000)));
  }

  steer(seat: Seat, direction: Direction): void {
    const { mode, state, outcome } = this.match;
    if (!mode.ticks || !this.isRunning || outcome) return;
    if (!this.isTicking) {
      this.steering = allSeatsIn(mode, state).map(() => new Steering());
      this.ticker.start();
      this.keepTime();
    }
    this.steering[seat - 1].steer(direction);
  }

  private tick(): void {
    const { match, people, steering } = this;
    const { mode, state } = match;
    const { ticks } = mode;
    if (!ticks) return;
    const headings = steering.map((own, index) => {
      const seat = index + 1;
      return people.includes(seat) ? own.next() : ticks.pilot?.(viewOf(mode, state, [seat]), seat);
    });
    match.submit(mode.rules.toAct(state), ticks.move(state, headings));
    if (!ticks.headingOf) return;
    for (const seat of people) steering[seat - 1].heading = ticks.headingOf(match.state, seat);
  }

  private keepTime(): void {
    const { match } = this;
    const isTimed = this.isRunning && !match.outcome && (this.isTicking || !match.mode.ticks);
    match.stopwatch.run(isTimed);
    if (isTimed && match.mode.timeLimit)
      this.deadline.after(this.timeLeft(), () => this.endOnTime());
    else this.deadline.cancel();
    this.onTicking(this.isTicking);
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
