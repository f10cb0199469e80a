import type { Duplex, Writable } from 'node:stream';
import type { Ending } from '../../client/client-options';
import type { PlayerSettings } from '../../client/player-settings';
import type { Cancel } from '../../core/clock';
import type { Size } from '../../core/grid';
import { RateLimiter } from '../../core/rate-limiter';
import { USUAL } from '../../ui/sizes';
import { LineEditor } from '../lines/line-editor';
import {
  CONGESTED_BYTES,
  LineTerminal,
  MOST_UNREAD_BYTES,
  type LineWire,
} from '../lines/line-terminal';
import type { Share } from '../share';
import { colourCountOf, glyphSetOf, type Environment } from '../terminal/environment';
import { Terminal, type Launch, type TerminalHost, type Wire } from '../terminal/terminal';
import { INPUT } from './limits';
import { readInPieces } from './pacing';

/** One command's input and output. */
export interface CommandStream extends Duplex {
  readonly stderr: Writable;
  exit(status: number): void;
}

/** A client on a channel, with screens or in plain mode. */
export interface FrontEnd {
  readonly client: { readonly settings: PlayerSettings; end(): void };
  readonly ended: Promise<Ending>;
  readonly lastInputAt: number;
  resize?(size: Size): void;
  stepAside?(away: () => Promise<void>): Promise<void>;
}

/** The terminal that a caller asked for. */
export interface Pty {
  size: Size;
}

/** What a channel gives its front end. */
export interface ChannelIo {
  readonly channel: CommandStream;
  readonly env: Environment;
  readonly pty?: Pty;
  readonly share: Share;
  /** Sends text unchanged. */
  send(text: string): void;
  /** Sends lines, with CR LF if the caller has a terminal. */
  out(text: string): void;
  unreadBytes(): number;
  /** Counts input against the limits. If it is too much, dismisses the caller and gives false. */
  charge(bytes: number, waiting: number): boolean;
  endSoon(): void;
}

export function openFrontEnd(io: ChannelIo, launch: Launch, host: TerminalHost): FrontEnd {
  if (!launch.overrides.plain) return withScreens(io, launch, host);
  return io.pty
    ? withTypedLines(io, launch, host)
    : new LineTerminal(scriptWire(io, host), launch, host);
}

function withScreens(io: ChannelIo, launch: Launch, host: TerminalHost): FrontEnd {
  const { channel, env } = io;
  const wire: Wire = {
    // Sent after all the frames of this timer are drawn. With a timer and a write for each ship in
    // turn, 400 ships take a fifth more CPU.
    write(text) {
      Promise.resolve()
        .then(() => io.send(text))
        .catch((error: unknown) => terminal.client.end(error));
    },
    isCongested: () => io.unreadBytes() > CONGESTED_BYTES,
  };
  const size = io.pty?.size ?? USUAL;
  const terminal: Terminal = new Terminal(
    wire,
    size,
    colourCountOf(env),
    launch,
    host,
    glyphSetOf(env),
  );
  let isRest = false;
  readInPieces(channel, host.clock);
  channel.on('data', (bytes: Buffer) => {
    if (io.charge(bytes.length, terminal.waitingBytes)) terminal.feed(bytes, isRest);
    isRest = channel.readableLength > 0;
  });
  channel.on('end', () => terminal.inOrder(() => io.endSoon()));
  return terminal;
}

function withTypedLines(io: ChannelIo, launch: Launch, host: TerminalHost): FrontEnd {
  const { editor, stop } = editLines(io, () => terminal.client.end());
  const wire = { ...scriptWire(io, host), input: editor.lines, write: editor.write.bind(editor) };
  const terminal: LineTerminal = new LineTerminal(wire, launch, host);
  void terminal.ended.then(stop);
  return terminal;
}

/** Gives the terminal's keys to a line editor, until `stop`. */
export function editLines(
  io: ChannelIo,
  interrupt: () => void,
): { editor: LineEditor; stop: Cancel } {
  const editor = new LineEditor({
    write: (text) => (io.unreadBytes() > MOST_UNREAD_BYTES ? io.endSoon() : io.out(text)),
    interrupt,
    share: io.share,
  });
  const feed = (bytes: Buffer): void => {
    if (io.charge(bytes.length, editor.waitingBytes)) editor.feed(bytes);
  };
  const end = (): void => editor.end();
  io.channel.on('data', feed).on('end', end);
  const stop = (): void => {
    io.channel.off('data', feed).off('end', end);
    editor.close();
  };
  return { editor, stop };
}

/** A script arrives all at once, so the input limit slows it down and does not end the visit. */
function scriptWire(io: ChannelIo, { clock }: TerminalHost): LineWire {
  const input = new RateLimiter(clock, INPUT.burstBytes, INPUT.bytesASecond);
  return {
    input: io.channel,
    write: (text) => io.out(text),
    unreadBytes: () => io.unreadBytes(),
    admits: (line) => input.spend(Math.max(line.length, INPUT.bytesAPacket)),
  };
}
