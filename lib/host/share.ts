import type { Cancel, Clock } from '../core/clock';
import { RateLimiter } from '../core/rate-limiter';

/** What one player's input may take of a server's main thread. docs/hosting.md states it. */
export const SHARE = { burstMs: 250, msASecond: 100 };
/** The allowance of all players together for jobs run on arrival. Beyond it, jobs are queued. */
const AT_ONCE = { burstMs: 4, msASecond: 500 };
const SLICE_MS = 2;

/** A player's part of the thread. */
export interface Share {
  /** How long a job that can stop between keys should go on. */
  readonly sliceMs: number;
  /** Runs `job` in the player's turn, which may be now, and charges them for the time it takes. */
  take(job: () => void): void;
}

/** At home there is nobody to wait for. */
export const WHOLE_THREAD: Share = { sliceMs: Infinity, take: (job) => job() };

/** Resolves in the player's turn. The code after it is charged to them until it waits for I/O. */
export function waitForTurn(share: Share): Promise<void> {
  return new Promise((resolve) => share.take(resolve));
}

interface Account {
  readonly time: RateLimiter;
  /** The first is running, or booked to run. */
  readonly jobs: (() => void)[];
}

/** Divides a server's main thread among its players, however many connections each has. */
export class Shares {
  private readonly accounts = new Map<string, Account>();
  private readonly atOnce: RateLimiter;

  constructor(private readonly clock: Clock) {
    this.atOnce = new RateLimiter(clock, AT_ONCE.burstMs, AT_ONCE.msASecond);
  }

  of(player: string): Share {
    return { sliceMs: SLICE_MS, take: (job) => this.take(this.accountOf(player), job) };
  }

  /** Forgets players who have no job and their whole allowance. */
  tidy(): void {
    for (const [player, { time, jobs }] of this.accounts) {
      if (jobs.length === 0 && time.isUntouched) this.accounts.delete(player);
    }
  }

  private accountOf(player: string): Account {
    const account = this.accounts.get(player) ?? {
      time: new RateLimiter(this.clock, SHARE.burstMs, SHARE.msASecond),
      jobs: [],
    };
    this.accounts.set(player, account);
    return account;
  }

  private take(account: Account, job: () => void): void {
    if (account.jobs.push(job) > 1) return;
    const mayGoNow = account.time.allows(0) && this.atOnce.allows(0);
    if (mayGoNow) this.run(account, this.atOnce);
    else this.book(account);
  }

  private book(account: Account): void {
    const { clock } = this;
    const queue = (): Cancel => clock.soon(() => this.run(account));
    const wait = account.time.msInDebt;
    if (wait > 0) clock.at(clock.now() + wait, queue);
    else queue();
  }

  private run(account: Account, alsoPays?: RateLimiter): void {
    const startedAt = this.clock.now();
    const settle = (): void => {
      const ms = this.clock.now() - startedAt;
      account.time.overdraw(ms);
      alsoPays?.overdraw(ms);
      account.jobs.shift();
      if (account.jobs.length > 0) this.book(account);
    };
    // Charged after the job's promises have run, since those draw and send its frame.
    queueMicrotask(() => process.nextTick(settle));
    account.jobs[0]();
  }
}
