import type { Socket } from 'node:net';
import { toAscii } from '../../text/ascii';
import type { Phrase } from '../../text/phrase';

const DISCONNECT_MESSAGE = 1;
const BANNER_MESSAGE = 53;
/** Reason codes. Libraries take the usual one, "by application", for a plain goodbye and drop the text. */
const CAUSE = { protocolError: 2, tooManyConnections: 12 };
const BLOCK = 8;
const LEAST_PADDING = 4;
const LINGER_MS = 1000;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** A string and an empty language tag. It is in both languages, since the player's may be unknown. */
function textField({ en, es }: Phrase, end = ''): Buffer {
  const text = Buffer.from(toAscii(`${en} / ${es}${end}`));
  return Buffer.concat([uint32(text.length), text, uint32(0)]);
}

/** SSH's disconnect message (RFC 4253, 11.1), whose text clients show. ssh2's own has no text. */
export function disconnection(reason: Phrase, cause = CAUSE.protocolError): Buffer {
  return Buffer.concat([Buffer.of(DISCONNECT_MESSAGE), uint32(cause), textField(reason)]);
}

/** Text for the user of a client that is logging in (RFC 4252, 5.4). ssh2's own is the same for all. */
export function banner(notice: Phrase): Buffer {
  return Buffer.concat([Buffer.of(BANNER_MESSAGE), textField(notice, '\r\n')]);
}

/** An unencrypted packet, for use before the key exchange. */
export function inTheClear(payload: Buffer): Buffer {
  const padding =
    LEAST_PADDING + ((BLOCK - ((5 + payload.length + LEAST_PADDING) % BLOCK)) % BLOCK);
  return Buffer.concat([
    uint32(1 + payload.length + padding),
    Buffer.of(padding),
    payload,
    Buffer.alloc(padding),
  ]);
}

/** Turns a connection away before any key exchange, so that refusing costs next to nothing. */
export function refuse(socket: Socket, reason: Phrase): void {
  const greeting = Buffer.from('SSH-2.0-games\r\n');
  const packet = inTheClear(disconnection(reason, CAUSE.tooManyConnections));
  // Reading on keeps the client's own greeting from causing a reset that would hide the message.
  socket.resume().write(Buffer.concat([greeting, packet]));
  const timer = setTimeout(() => socket.destroy(), LINGER_MS);
  socket.on('close', () => clearTimeout(timer));
}
