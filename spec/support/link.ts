import { connect, createServer } from 'node:net';
import { LOOPBACK } from './ssh';

/** A proxy on loopback that makes a link slow, stalled or broken. */
export class Link {
  port;
  /** Milliseconds added in each direction. */
  delay = 0;
  /** Bytes from the client so far, passed on or not. */
  bytesSent = 0;
  /** When each piece came from the server. */
  arrivals = [];
  private held;
  private readonly sockets = [];

  static async to(t, target) {
    const link = new Link();
    const listener = createServer({ noDelay: true }, (client) => {
      const server = connect({ host: LOOPBACK, port: target.port, noDelay: true });
      client.on('data', (bytes) => (link.bytesSent += bytes.length));
      server.on('data', () => link.arrivals.push(Date.now()));
      link.carry(client, server);
      link.carry(server, client);
    });
    await new Promise((resolve) => listener.listen(0, LOOPBACK, resolve));
    link.port = listener.address().port;
    t.teardown(() => {
      listener.close();
      link.cut();
    });
    return link;
  }

  /** Nothing gets through until `recover`, and then all of it does at once. */
  stall() {
    this.held = [];
  }

  recover() {
    const { held } = this;
    this.held = undefined;
    for (const deliver of held) deliver();
  }

  /** Both ends get a reset. */
  cut() {
    for (const socket of this.sockets.splice(0)) {
      if (socket.writable) socket.resetAndDestroy();
      else socket.destroy();
    }
  }

  private carry(from, to) {
    let last = Promise.resolve();
    const pass = (deliver) => {
      const due = this.delay && new Promise((resolve) => setTimeout(resolve, this.delay));
      last = last
        .then(() => due)
        .then(() => void (this.held ? this.held.push(deliver) : deliver()));
    };
    this.sockets.push(from);
    from
      .on('error', () => undefined)
      .on('data', (bytes) => pass(() => to.write(bytes)))
      .on('close', () => pass(() => to.end()));
  }
}
