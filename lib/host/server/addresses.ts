import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import ipaddr from 'ipaddr.js';
import { codeOf } from '../../repository/disk/files';

/** Drops a zone such as `%eth0`, and turns an IPv4-mapped address into IPv4. */
export function parseAddress(address: string): ipaddr.IPv4 | ipaddr.IPv6 {
  return ipaddr.process(address.replace(/%.*/, ''));
}

/** The address that limits are counted by. For IPv6 it is the /64, all of which one home can use. */
export function networkOf(address: string): string {
  const parsed = parseAddress(address);
  if (!(parsed instanceof ipaddr.IPv6)) return parsed.toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}

/** One port on several addresses. */
export class Listeners {
  private readonly servers: Server[] = [];

  constructor(
    private readonly onSocket: (socket: Socket, address: string) => void,
    private readonly log: (line: string) => void,
  ) {}

  /**
   * Listens on every address of every host, and gives the port, which is the system's choice if 0
   * was asked for. `::` alone takes IPv4 too.
   */
  async listen(hosts: readonly string[], port: number): Promise<number> {
    const bound = new Set<string>();
    try {
      for (const host of hosts) {
        const addresses = (await lookup(host, { all: true })).map(({ address }) => address);
        let failure: unknown;
        for (const address of addresses.filter((one) => !bound.has(one))) {
          try {
            port = await this.open(address, port, address === '::' && hosts.length > 1);
            bound.add(address);
          } catch (error) {
            // `localhost` also names ::1 on machines that have no IPv6.
            if (codeOf(error) !== 'EADDRNOTAVAIL' && codeOf(error) !== 'EAFNOSUPPORT') throw error;
            failure = error;
          }
        }
        if (!addresses.some((address) => bound.has(address))) throw failure;
        this.log(`listening on ${host}:${port}`);
      }
      return port;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close(): void {
    for (const server of this.servers.splice(0)) server.close();
  }

  private async open(host: string, port: number, ipv6Only: boolean): Promise<number> {
    const server = createServer({ noDelay: true }, (socket) => {
      // A reset with no listener would end the process.
      socket.on('error', () => socket.destroy());
      if (socket.remoteAddress === undefined) socket.destroy();
      else this.onSocket(socket, socket.remoteAddress);
    });
    await once(server.listen({ host, port, ipv6Only, backlog: 1024 }), 'listening');
    this.servers.push(server.on('error', (error) => this.log(`error: ${error.message}`)));
    return (server.address() as AddressInfo).port;
  }
}
