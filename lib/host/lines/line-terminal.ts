import type { Readable } from 'node:stream';
import type { ClientOptions, Ending } from '../../client/client-options';
import { PlainClient } from '../../client/plain/plain-client';
import type { Clock } from '../../core/clock';
import { toAscii } from '../../text/ascii';
import { both, say, type Phrase } from '../../text/phrase';
import { waitForTurn, WHOLE_THREAD, type Share } from '../share';
import type { Launch, TerminalHost } from '../terminal/terminal';
import { LONGEST_LINE, readLines } from './read-lines';

/** With more output than this unread, the next line or frame waits. */
export const CONGESTED_BYTES = 16 * 1024;
/** With more than this unread the client is ended, or other players' news would pile up for ever. */
export const MOST_UNREAD_BYTES = 256 * 1024;
const RETRY_MS = 20;

const TOO_LONG = both(
  `That line was ignored: it has more than ${LONGEST_LINE} characters.`,
  `Esa línea se ha ignorado: tiene más de ${LONGEST_LINE} caracteres.`,
);

const NOT_TEXT = both(
  'That line was ignored: it is not UTF-8 text. A script in UTF-16 must be saved as UTF-8.',
  'Esa línea se ha ignorado: no es texto UTF-8. Un guion en UTF-16 debe guardarse como UTF-8.',
);

function faultOf(line: string): Phrase | undefined {
  if (line.length > LONGEST_LINE) return TOO_LONG;
  return line.includes('\0') || line.includes('\ufffd') ? NOT_TEXT : undefined;
}

/** The way to and from a player in plain mode. */
export interface LineWire {
  readonly input: Readable;
  /** Whole lines, each with its line feed. */
  write(text: string): void;
  unreadBytes(): number;
  /** A server's rate limit. It is asked again until it admits the line. */
  admits?(line: string): boolean;
}

/** Runs one client in plain mode: it takes a line at a time, and only ever adds lines. */
export class LineTerminal {
  readonly client: PlainClient;
  readonly ended: Promise<Ending>;
  /** When a line was last taken. */
  lastInputAt: number;
  private readonly clock: Clock;
  private readonly share: Share;
  private readonly closing = new AbortController();
  private unsent = '';

  constructor(
    private readonly wire: LineWire,
    private readonly launch: Launch,
    { share = WHOLE_THREAD, ...host }: Omit<TerminalHost, 'sharedScreen'>,
  ) {
    let onEnd: ClientOptions['onEnd'] = () => undefined;
    this.ended = new Promise<Ending>((resolve) => (onEnd = resolve)).finally(() => {
      this.closing.abort();
      this.flush();
    });
    this.clock = host.clock;
    this.share = share;
    this.lastInputAt = host.clock.now();
    this.client = new PlainClient({ ...launch, ...host, say: (line) => this.say(line), onEnd });
    this.client.open(launch.opening);
    this.listen().then(
      () => this.client.end(),
      (error: unknown) => this.client.end(error),
    );
  }

  /** Resolves at the end of the input, once its last line has had its effect. */
  private async listen(): Promise<void> {
    const { client, closing, launch } = this;
    for await (const line of readLines(this.wire.input, closing.signal)) {
      await this.turnFor(line);
      if (closing.signal.aborted) return;
      this.lastInputAt = this.clock.now();
      const fault = faultOf(line);
      if (!fault) await client.hear(line);
      else {
        const refusal = say(fault, client.settings.language);
        await client.idle();
        this.say(launch.ascii ? toAscii(refusal) : refusal);
      }
    }
    await client.idle();
  }

  /** Yields to the event loop before each line, so that a script holds up no timer or other player. */
  private async turnFor(line: string): Promise<void> {
    const { clock, wire, closing } = this;
    const mayGo = (): boolean =>
      closing.signal.aborted ||
      (wire.unreadBytes() <= CONGESTED_BYTES && (wire.admits?.(line) ?? true));
    await new Promise<void>((resolve) => clock.soon(resolve));
    while (!mayGo())
      await new Promise<void>((resolve) => clock.at(clock.now() + RETRY_MS, resolve));
    await waitForTurn(this.share);
  }

  /** The lines of one event go in one write, since on a server each is a packet to encrypt. */
  private say(line: string): void {
    if (this.unsent === '') queueMicrotask(() => this.flush());
    this.unsent += `${line}\n`;
  }

  private flush(): void {
    const text = this.unsent;
    this.unsent = '';
    if (this.wire.unreadBytes() > MOST_UNREAD_BYTES) this.client.end();
    else if (text !== '') this.wire.write(text);
  }
}
