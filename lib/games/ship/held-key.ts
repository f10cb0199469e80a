import type { Clock } from '../../core/clock';
import type { Direction } from '../../core/grid';

/** A key held from the level before must be silent this long before it can launch the ship. */
const SILENCE_MS = 300;

/** Keeps an arrow that is still held down from launching the next level. */
export class HeldKeyFilter {
  private lastKey?: { direction: Direction; at: number };
  private held?: Direction;

  constructor(private readonly clock: Clock) {}

  /** Whether this arrow counts. */
  accepts(direction: Direction): boolean {
    const { lastKey } = this;
    const now = this.clock.now();
    this.lastKey = { direction, at: now };
    if (direction === this.held && lastKey && now - lastKey.at < SILENCE_MS) return false;
    this.held = undefined;
    return true;
  }

  /** From now on the last arrow counts only after a silence. */
  suspectLastKey(): void {
    this.held = this.lastKey?.direction;
  }
}
