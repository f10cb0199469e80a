import type { Clock } from '../core/clock';

/** A game's time. */
export class Stopwatch {
  private startedAt?: number;

  constructor(
    private readonly clock: Clock,
    private banked: number,
  ) {}

  get seconds(): number {
    const lap = this.startedAt === undefined ? 0 : this.clock.now() - this.startedAt;
    return this.banked + lap / 1000;
  }

  get isRunning(): boolean {
    return this.startedAt !== undefined;
  }

  run(running: boolean): void {
    if (running === this.isRunning) return;
    this.banked = this.seconds;
    this.startedAt = running ? this.clock.now() : undefined;
  }
}
