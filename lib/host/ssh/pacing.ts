import type { Readable } from 'node:stream';
import type { Clock } from '../../core/clock';

/** A few milliseconds' worth of the smallest packets, or of keys to decode. */
const BYTES_A_TURN = 2048;

/**
 * Has `stream` give its data a piece at a time, each in a turn of the event loop of its own. What
 * fits in one piece is given as it comes, whenever `isCheap` says so.
 */
export function pace(stream: Readable, clock: Clock, isCheap = (): boolean => true): void {
  let isBooked = false;
  const isLong = (): boolean => stream.readableLength > BYTES_A_TURN;
  // A stream with a `readable` listener emits `data` only when it is read.
  const read = (): void => {
    isBooked = false;
    try {
      stream.read(isLong() ? BYTES_A_TURN : undefined);
    } finally {
      if (stream.readableLength > 0 && !stream.destroyed) book();
    }
  };
  const book = (): void => {
    isBooked = true;
    clock.soon(read);
  };
  stream.on('readable', () => {
    if (isBooked) return;
    if (isCheap() && !isLong()) read();
    else book();
  });
}
