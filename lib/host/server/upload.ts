import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import { Alarm, type Clock } from '../../core/clock';
import { fail, ok, type Result } from '../../core/result';
import { both, type Phrase } from '../../text/phrase';
import { UPLOAD } from './limits';

const LATE = both(
  `The upload did not end within ${UPLOAD.seconds} s.`,
  `El envío no terminó en ${UPLOAD.seconds} s.`,
);
const LARGE = both(
  `An upload may be at most ${UPLOAD.bytes / 1024} KiB.`,
  `Un envío puede ocupar como máximo ${UPLOAD.bytes / 1024} KiB.`,
);

export interface Upload {
  readonly bytes: Promise<Result<Buffer, Phrase>>;
  abandon(reason?: Phrase): void;
}

/** Reads a channel's input to its end, within the limits. */
export function startUpload(
  channel: Readable,
  socket: Pick<Socket, 'writable'>,
  clock: Clock,
): Upload {
  const timeout = new Alarm(clock);
  const chunks: Buffer[] = [];
  let size = 0;
  let settle: (result: Result<Buffer, Phrase>) => void;
  const bytes = new Promise<Result<Buffer, Phrase>>((resolve) => (settle = resolve));
  const abandon = (reason = LATE): void => settle(fail(reason));
  timeout.after(UPLOAD.seconds * 1000, abandon);
  channel.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size > UPLOAD.bytes) abandon(LARGE);
    else chunks.push(chunk);
  });
  // A link that drops also ends the stream, and half a file must not replace a whole one.
  channel.on('end', () => {
    if (socket.writable) setImmediate(() => settle(ok(Buffer.concat(chunks))));
  });
  return { bytes: bytes.finally(() => timeout.cancel()), abandon };
}
