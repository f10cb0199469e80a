import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Gauge, Registry } from 'prom-client';
import type { Cancel } from '../../core/clock';
import type { GameServer } from './server';

export const METRICS_HOST = '127.0.0.1';

/** Serves /metrics for Prometheus, to this machine alone. docs/admin.md lists them. */
export async function serveMetrics(
  server: GameServer,
  port: number,
): Promise<{ port: number; close: Cancel }> {
  const registry = registryOf(server);
  const http = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
    response.setHeader('Content-Type', registry.contentType);
    void registry.metrics().then((text) => response.end(text));
  });
  await once(http.listen(port, METRICS_HOST), 'listening');
  http.on('error', (error) => server.log(`metrics: error: ${error.message}`));
  return { port: (http.address() as AddressInfo).port, close: () => http.close() };
}

function registryOf(server: GameServer): Registry {
  // Loaded on first use, since it would add about 40 ms to every launch.
  const { Counter, Gauge, Histogram, Registry } =
    require('prom-client') as typeof import('prom-client');
  const { hub, drain, clock } = server;
  const registers = [new Registry()];
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  const online = (): number => new Set([...hub.members].map(({ owner }) => owner)).size;
  gauge('games_players_online', 'Players in a menu or a game.', online);
  gauge('games_players_known', 'Players who have a folder.', () => hub.folder.players.count);
  gauge('games_in_play', 'Unfinished games that someone has open.', () => drain.gamesInPlay);
  new Counter({
    name: 'games_failed_writes_total',
    help: 'Saves, scores and other files that could not be written.',
    registers,
    collect() {
      this.reset();
      this.inc(hub.folder.failures.count);
    },
  });
  const lateness = new Histogram({
    name: 'games_tick_lateness_seconds',
    help: "How long after its time each tick, or other timer of the server's, ran.",
    buckets: [0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1],
    registers,
  });
  clock.onLateness = (ms) => lateness.observe(ms / 1000);
  return registers[0];
}
