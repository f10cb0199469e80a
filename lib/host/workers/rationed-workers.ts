import type { Cancel, Clock } from '../../core/clock';
import { RateLimiter } from '../../core/rate-limiter';
import type { Job, Workers } from '../../core/workers';
import { think } from '../../session/computer-player';

/** What one player may take of the workers. docs/hosting.md states it. */
export const WORKERS_SHARE = { burstMs: 3000, msASecond: 200 };

/** Delays the jobs of a player who keeps the workers busy. `PlayerQueues` gives it one of theirs at a time. */
export class RationedWorkers implements Workers {
  private readonly rations = new Map<string, RateLimiter>();

  constructor(
    private readonly workers: Workers,
    private readonly clock: Clock,
  ) {}

  start<Args extends unknown[], Value>(
    job: Job<Args, Value>,
    args: Args,
    done: (value: Value) => void,
    fail: (error: unknown) => void,
    player?: string,
  ): Cancel {
    const { clock, workers } = this;
    // The computer's thinking is not charged: it runs on a timer, so a player cannot flood it.
    if (player === undefined || job === (think as unknown))
      return workers.start(job, args, done, fail);
    let cancel: Cancel;
    const begin = (): void => {
      const startedAt = clock.now();
      const paid =
        <Given>(tell: (given: Given) => void) =>
        (given: Given): void => {
          this.charge(player, clock.now() - startedAt);
          tell(given);
        };
      cancel = workers.start(job, args, paid(done), paid(fail));
    };
    const rest = this.rations.get(player)?.msInDebt ?? 0;
    if (rest > 0) cancel = clock.at(clock.now() + rest, begin);
    else begin();
    return () => cancel();
  }

  private charge(player: string, ms: number): void {
    const { rations, clock } = this;
    for (const [other, ration] of rations) if (ration.isUntouched) rations.delete(other);
    const ration =
      rations.get(player) ?? new RateLimiter(clock, WORKERS_SHARE.burstMs, WORKERS_SHARE.msASecond);
    ration.overdraw(ms);
    rations.set(player, ration);
  }
}
