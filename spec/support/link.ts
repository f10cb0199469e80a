import { connect, createServer } from 'node:net';
import { LOOPBACK } from './ssh';

/** A proxy on loopback that makes a link stall or break. */
export class Link {
  port;
  /** Bytes from the client so far, passed on or not. */
  bytesSent = 0;
  private held;
  private stalledWays = [];
  private readonly sockets = [];

  static async to(t, target) {
    const link = new Link();
    const listener = createServer({ noDelay: true }, (client) => {
      const server = connect({ host: LOOPBACK, port: target.port, noDelay: true });
      client.on('data', (bytes) => (link.bytesSent += bytes.length));
      link.carry(client, server, 'up');
      link.carry(server, client, 'down');
    });
    await new Promise((resolve) => listener.listen(0, LOOPBACK, resolve));
    link.port = listener.address().port;
    t.teardown(() => {
      listener.close();
      link.cut();
    });
    return link;
  }

  /** Nothing gets through until `recover`, and then all of it does at once. Up is to the server. */
  stall(ways = ['up', 'down']) {
    this.stalledWays = ways;
    this.held = [];
  }

  recover() {
    this.stalledWays = [];
    for (const deliver of this.held.splice(0)) deliver();
  }

  /** Both ends get a reset. */
  cut() {
    for (const socket of this.sockets.splice(0)) {
      if (socket.writable) socket.resetAndDestroy();
      else socket.destroy();
    }
  }

  private carry(from, to, way) {
    const pass = (deliver) =>
      this.stalledWays.includes(way) ? this.held.push(deliver) : deliver();
    this.sockets.push(from);
    from
      .on('error', () => undefined)
      .on('data', (bytes) => pass(() => to.write(bytes)))
      .on('close', () => pass(() => to.end()));
  }
}
