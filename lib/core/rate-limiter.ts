import type { Clock } from './clock';

/** Allows a burst, and after it a steady rate. */
export class RateLimiter {
  private left: number;
  private updatedAt: number;

  constructor(
    private readonly clock: Clock,
    private readonly burst: number,
    private readonly perSecond: number,
  ) {
    this.left = burst;
    this.updatedAt = clock.now();
  }

  get isUntouched(): boolean {
    return this.refill() >= this.burst;
  }

  /** How long until the amount overdrawn has been refilled. */
  get msInDebt(): number {
    return (Math.max(0, -this.refill()) / this.perSecond) * 1000;
  }

  allows(amount: number): boolean {
    return this.refill() >= amount;
  }

  spend(amount: number): boolean {
    if (!this.allows(amount)) return false;
    this.left -= amount;
    return true;
  }

  /** For a cost that is known only afterwards. No more than a second's worth is ever owed. */
  overdraw(amount: number): void {
    this.left = Math.max(-this.perSecond, this.refill() - amount);
  }

  private refill(): number {
    const now = this.clock.now();
    this.left = Math.min(this.burst, this.left + ((now - this.updatedAt) / 1000) * this.perSecond);
    this.updatedAt = now;
    return this.left;
  }
}
