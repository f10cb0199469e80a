import { createInterface } from 'node:readline';
import { PassThrough, Readable } from 'node:stream';

/** Far more than any command or chat line needs. */
export const LONGEST_LINE = 1000;
/** readline splits all of a chunk at once, and nothing else runs meanwhile. */
const PIECE = 1024;

/**
 * The lines of `input`, read only a little ahead of whoever takes them. One that is too long comes
 * as soon as it is, with one character more than `LONGEST_LINE`.
 */
export function readLines(input: Readable, signal: AbortSignal): AsyncIterable<string> {
  // Piped, since a loop over `input` itself would destroy it, and an SSH channel has more to say.
  const bytes = input.pipe(new PassThrough());
  signal.addEventListener('abort', () => input.unpipe(bytes));
  const text = Readable.from(clipped(decoded(bytes)));
  return createInterface({ input: text, signal });
}

async function* decoded(chunks: AsyncIterable<Buffer>): AsyncIterable<string> {
  const decoder = new TextDecoder();
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += PIECE)
      yield decoder.decode(chunk.subarray(at, at + PIECE), { stream: true });
  }
}

/** readline itself would keep a line of any length. */
async function* clipped(pieces: AsyncIterable<string>): AsyncIterable<string> {
  let length = 0;
  let isAfterReturn = false;
  for await (const piece of pieces) {
    const whole: string = isAfterReturn ? piece.replace(/^\n/, '') : piece;
    isAfterReturn = piece.endsWith('\r');
    yield whole.replace(/([^\r\n]*)(\r\n?|\n|$)/g, (_, text: string, end: string) => {
      const room = LONGEST_LINE - length;
      length = end === '' ? length + text.length : 0;
      if (room < 0) return '';
      return text.length > room ? `${text.slice(0, room + 1)}\n` : text + (end && '\n');
    });
  }
}
