import type { Readable } from 'node:stream';
import type { Cancel, Clock } from '../../core/clock';

/**
 * Until it is cancelled, what `socket` receives waits for a turn of the event loop of its own.
 * Each step of a login takes milliseconds, and Node would run a whole class's before any tick.
 */
export function pace(socket: Readable, clock: Clock): Cancel {
  let cancelRead: Cancel | undefined;
  // A stream with a `readable` listener emits `data` only when it is read.
  const readSoon = (): void => {
    cancelRead ??= clock.soon(() => {
      cancelRead = undefined;
      if (socket.read() !== null) readSoon();
    });
  };
  socket.on('readable', readSoon);
  return () => {
    cancelRead?.();
    socket.off('readable', readSoon);
  };
}
