import type { Clock } from '../../core/clock';
import type { Share } from '../share';

/** Holds a terminal's input, in order, until it is the player's turn and their screen is ready. */
export class Typeahead {
  /** Roughly, the bytes that are waiting. */
  size = 0;
  private readonly waiting: { readonly act: () => void; readonly size: number }[] = [];
  private isBooked = false;

  constructor(
    private readonly clock: Clock,
    private readonly share: Share,
    private readonly isReady: () => boolean,
  ) {}

  /** It waits at least until `resume`. */
  add(act: () => void, size = 1): void {
    this.waiting.push({ act, size });
    this.size += size;
  }

  resume(): void {
    if (this.isBooked || this.size === 0 || !this.isReady()) return;
    this.isBooked = true;
    this.share.take(() => this.takeSlice());
  }

  clear(): void {
    this.waiting.length = this.size = 0;
  }

  private takeSlice(): void {
    const { clock, waiting } = this;
    const end = clock.now() + this.share.sliceMs;
    let taken = 0;
    while (taken < waiting.length && this.isReady() && (taken === 0 || clock.now() < end)) {
      const { act, size } = waiting[taken++];
      this.size -= size;
      act();
    }
    waiting.splice(0, taken);
    this.isBooked = false;
    this.resume();
  }
}
