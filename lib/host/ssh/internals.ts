import type { Connection, Session } from 'ssh2';

// All that reaches past ssh2's public interface is here. Its version is pinned, and specs use each.

interface Protocol {
  readonly _packetRW: {
    readonly write: {
      readonly allocStartKEX: number;
      alloc(length: number, force: boolean): Buffer;
      finalize(packet: Buffer, force: boolean): Buffer;
    };
  };
  readonly _cipher: { encrypt(packet: Buffer): void };
  ping(): void;
}

function protocolOf(client: Connection): Protocol {
  return (client as unknown as { _protocol: Protocol })._protocol;
}

/** Asks for any answer at all. */
export function ping(client: Connection): void {
  protocolOf(client).ping();
}

/** Sends a message at once, even during a key exchange. */
export function sendUrgently(client: Connection, payload: Buffer): void {
  const { _packetRW: packets, _cipher: cipher } = protocolOf(client);
  const packet = packets.write.alloc(payload.length, true);
  payload.copy(packet, packets.write.allocStartKEX);
  cipher.encrypt(packets.write.finalize(packet, true));
}

/** The largest packet that the client says it takes. */
export function packetSizeOf(session: Session): number {
  const { _chanInfo: info } = session as unknown as {
    _chanInfo: { outgoing: { packetSize: number } };
  };
  return info.outgoing.packetSize;
}
