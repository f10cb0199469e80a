import type { Direction } from '../core/grid';

const QUEUE_DEPTH = 3;

/** Turns one seat's arrows into one direction a tick. No key makes a game faster or slower. */
export class Steering {
  heading?: Direction;
  private queue: Direction[] = [];

  steer(direction: Direction): void {
    const repeats = direction === (this.queue.at(-1) ?? this.heading);
    if (!repeats && this.queue.length < QUEUE_DEPTH) this.queue.push(direction);
  }

  /** The direction for this tick. */
  next(): Direction | undefined {
    this.heading = this.queue.shift() ?? this.heading;
    return this.heading;
  }
}
