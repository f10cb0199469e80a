import type { Direction } from '../../core/grid';
import type { Clock } from '../../core/clock';

const QUEUE_DEPTH = 3;
/** A key held from the level before must be silent this long before it can launch the ship. */
const SILENCE_MS = 300;

/** Turns arrows into one direction a tick. No key makes the ship faster or slower. */
export class Helm {
  private queue: Direction[] = [];
  private heading?: Direction;
  private lastKey?: { direction: Direction; at: number };
  private held?: Direction;

  constructor(private readonly clock: Clock) {}

  /** Whether the ship now has somewhere to go. */
  steer(direction: Direction): boolean {
    const { lastKey } = this;
    const now = this.clock.now();
    this.lastKey = { direction, at: now };
    if (direction === this.held && lastKey && now - lastKey.at < SILENCE_MS) return false;
    this.held = undefined;
    const repeats = direction === (this.queue.at(-1) ?? this.heading);
    if (!repeats && this.queue.length < QUEUE_DEPTH) this.queue.push(direction);
    return true;
  }

  /** The direction for this tick. */
  next(): Direction | undefined {
    this.heading = this.queue.shift() ?? this.heading;
    return this.heading;
  }

  stop(): void {
    this.queue = [];
    this.heading = undefined;
  }

  /** Like `stop`, and the arrow that may still be held down does not count. */
  stopForNewLevel(): void {
    this.stop();
    this.held = this.lastKey?.direction;
  }
}
