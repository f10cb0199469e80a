import type { Socket } from 'node:net';
import type { Algorithms, Server } from 'ssh2';
import { fallbackHostKeys } from '../../repository/server/host-keys';
import { Listeners, networkOf } from '../server/addresses';
import type { Door, ServerContext } from '../server/door';
import { SshConnection } from './connection';
import { loadSsh2, parseKey } from './keys';
import { refuse } from './refusal';

const ALGORITHMS: Algorithms = {
  // ssh2 would offer this key exchange, but implements it only as a client.
  kex: { append: [], prepend: [], remove: ['diffie-hellman-group-exchange-sha256'] },
  // Frames are a few dozen bytes, and a compressor would cost more memory than a whole visit.
  compress: ['none'],
};

/** Our own SSH server. It offers sessions and nothing else: no shell, files or forwarding. */
export class SshDoor implements Door {
  /** By address and port. */
  private readonly connections = new Map<string, SshConnection>();
  private readonly listeners: Listeners;
  private ssh?: Server;

  constructor(
    private readonly server: ServerContext,
    private readonly hostKey: string,
  ) {
    this.listeners = new Listeners(
      (socket, address) => this.admit(socket, address),
      (line) => server.log(line),
    );
  }

  async listen(hosts: readonly string[], port: number): Promise<number> {
    const config = { hostKeys: await this.hostKeys(), ident: 'games', algorithms: ALGORITHMS };
    const { Server } = loadSsh2();
    this.ssh = new Server(config, (client, { ip, port }) =>
      this.connections.get(`${ip}:${port}`)?.greet(client),
    );
    return this.listeners.listen(hosts, port);
  }

  close(): void {
    this.listeners.close();
  }

  /** A fallback key that is missing or damaged only keeps out the few clients that need it. */
  private async hostKeys(): Promise<string[]> {
    const keys = [this.hostKey];
    for (const key of await fallbackHostKeys(this.server.hub.folder.path)) {
      if (key.ok && parseKey(key.value)?.isPrivateKey()) keys.push(key.value);
      else
        this.server.log(
          `warning: ${key.ok ? 'a host_key_* file is no private key' : key.error.en}`,
        );
    }
    return keys;
  }

  private admit(socket: Socket, address: string): void {
    const { server, connections } = this;
    const peer = `${address}:${socket.remotePort}`;
    const log = (line: string): void => server.log(`${peer} ${line}`);
    const network = networkOf(address);
    const refusal = server.limiter.enter(network);
    log(refusal ? `refused: ${refusal.en}` : 'connected');
    if (refusal) return refuse(socket, refusal);
    const connection = new SshConnection(socket, network, server, log);
    server.addNewcomer(connection);
    server.add(connection);
    connections.set(peer, connection);
    void connection.done.then(
      () => connections.get(peer) === connection && connections.delete(peer),
    );
    this.ssh?.injectSocket(socket);
  }
}
