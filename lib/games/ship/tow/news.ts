import type { Notice } from '../../../ui/chrome';

const NEWS_TICKS = 20;

/** A message about the flight. It goes after some ticks, so that nothing changes between two. */
export class News {
  private latest?: { notice: Notice; ticksLeft: number };

  get notice(): Notice | undefined {
    return this.latest?.notice;
  }

  tell(notice: Notice): void {
    this.latest = { notice, ticksLeft: NEWS_TICKS };
  }

  clear(): void {
    this.latest = undefined;
  }

  tick(): void {
    if (this.latest && --this.latest.ticksLeft === 0) this.latest = undefined;
  }
}
