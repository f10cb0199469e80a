import type { Socket } from 'node:net';
import { toAscii } from '../../text/ascii';
import type { Phrase } from '../../text/phrase';

const DISCONNECT_MESSAGE = 1;
const TOO_MANY_CONNECTIONS = 12;
const BLOCK = 8;
const LEAST_PADDING = 4;
const LINGER_MS = 1000;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/**
 * Turns a connection away before any key exchange, so that refusing costs next to nothing. SSH
 * allows a disconnect message in the clear (RFC 4253, 11.1), and clients show its text. The
 * player's language is not known yet, so it has both.
 */
export function refuse(socket: Socket, reason: Phrase): void {
  const text = Buffer.from(toAscii(`${reason.en} / ${reason.es}`));
  const payload = Buffer.concat([
    Buffer.of(DISCONNECT_MESSAGE),
    uint32(TOO_MANY_CONNECTIONS),
    uint32(text.length),
    text,
    uint32(0),
  ]);
  const padding =
    LEAST_PADDING + ((BLOCK - ((5 + payload.length + LEAST_PADDING) % BLOCK)) % BLOCK);
  const packet = [
    uint32(1 + payload.length + padding),
    Buffer.of(padding),
    payload,
    Buffer.alloc(padding),
  ];
  // Reading on keeps the client's own greeting from causing a reset that would hide the message.
  socket.resume().write(Buffer.concat([Buffer.from('SSH-2.0-games\r\n'), ...packet]));
  const timer = setTimeout(() => socket.destroy(), LINGER_MS);
  socket.on('close', () => clearTimeout(timer));
}
