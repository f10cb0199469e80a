import type { Clock } from '../../core/clock';
import type { Direction } from '../../core/grid';

/** A key that is held down first repeats after up to 750 ms, and then much faster. */
const FIRST_REPEAT_MS = 800;
const NEXT_REPEAT_MS = 300;
/** No finger presses a key twice in this time. */
const FASTER_THAN_A_FINGER_MS = 100;

/** Keeps an arrow that is still held down from launching the next level, life or wave. */
export class HeldKeyFilter {
  /** `heldUntil` is when a silence will have shown that it was let go. */
  private lastKey?: { direction: Direction; at: number; heldUntil: number };
  private suspect?: Direction;

  constructor(private readonly clock: Clock) {}

  /** Whether this arrow counts. */
  accepts(direction: Direction): boolean {
    const now = this.clock.now();
    const same = this.lastKey?.direction === direction ? this.lastKey : undefined;
    const isHeld = direction === this.suspect && now < (same?.heldUntil ?? now);
    const isRepeating = isHeld || now - (same?.at ?? -Infinity) < FASTER_THAN_A_FINGER_MS;
    const heldUntil = now + (isRepeating ? NEXT_REPEAT_MS : FIRST_REPEAT_MS);
    this.lastKey = { direction, at: now, heldUntil };
    if (!isHeld) this.suspect = undefined;
    return !isHeld;
  }

  /** From now on the last arrow counts only after a silence. */
  suspectLastKey(): void {
    this.suspect = this.lastKey?.direction;
  }
}
