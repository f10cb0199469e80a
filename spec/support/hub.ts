import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { Hub } from '../../lib/hub/hub';
import { Member } from '../../lib/hub/member';
import { COUNTDOWN_SECONDS } from '../../lib/hub/rooms/room';
import { Random } from '../../lib/core/random';
import { CATALOG } from '../../lib/games/catalog';
import { ServerFolder } from '../../lib/repository/server/server-folder';
import { TestClient } from './client';
import { FakeClock } from './fake-clock';
import { PlainTestClient } from './plain';
import { scratch } from './scratch';
import { testWorkers } from './workers';

export const COUNTDOWN_MS = COUNTDOWN_SECONDS * 1000;

export const ownerOf = (who, kind = 'key') =>
  `${kind}-${createHash('md5').update(who).digest('hex')}`;

/** What `games serve` runs, in this process and on a clock that waits. */
export class TestHub {
  clock = new FakeClock();
  log = [];
  clients = [];
  hub;

  constructor(
    t,
    public saves = scratch(),
    public catalog = CATALOG,
    date?,
    options = {},
  ) {
    if (date) this.clock.dateOffset = date - this.clock.date();
    mkdirSync(saves, { recursive: true });
    const folder = new ServerFolder(
      { saves, scores: saves },
      catalog.tableFiles,
      testWorkers(catalog, this.clock),
    );
    const random = new Random(2);
    this.hub = new Hub({
      folder,
      modes: catalog,
      clock: this.clock,
      entropy: () => random.between(0, 2 ** 32 - 1),
      log: (event) => this.log.push(event),
      ...options,
    });
    this.hub.restore();
    t.teardown(() => this.stop());
  }

  /** Takes what a `TestClient` does, and any part of an `identity`. With `plain` it is a `PlainTestClient`. */
  async join(login, { identity, plain = false, ...options } = {}) {
    const { hub, clock, catalog } = this;
    const member = new Member(hub, { owner: ownerOf(login), login, ...identity });
    hub.folder.enrol(member.owner, clock.date());
    const storage = hub.folder.storageOf(member.owner);
    const seed = this.clients.length + 1;
    const client = await (plain ? PlainTestClient : TestClient).open({
      storage,
      member,
      clock,
      catalog,
      seed,
      ...options,
    });
    this.clients.push(client);
    await this.wait();
    return client;
  }

  async wait(ms = 0) {
    this.clock.advance(ms);
    await this.hub.tasks.idle();
    for (const client of this.clients) await client.settle?.();
    await this.hub.tasks.idle();
    const bug = this.log.find((line) => line.startsWith('internal error'));
    if (bug) throw new Error(bug);
  }

  async press(client, ...keys) {
    await client.press(...keys);
    await this.wait();
  }

  /** Chooses an item of the menu on top. */
  async choose(client, ...labels) {
    for (const label of labels) {
      await client.choose(label);
      await this.wait();
    }
  }

  /** Challenges `to` to the classic maze, unless `title` names another. Gives the session. */
  async startMatch(from, to, title = 'Maze') {
    await this.challenge(from, to.member.name, title);
    await this.accept(to);
    return [...this.hub.matches.values()].at(-1).session;
  }

  /** Accepts an invitation, and waits out the countdown that follows a challenge. */
  async accept(client) {
    await this.press(client, '!');
    await this.choose(client, 'Accept');
    await this.wait(COUNTDOWN_MS);
  }

  /** The first opens a room with `plan`, and the others come by its code. Gives their clients. */
  async gather(plan, names, options = {}) {
    const host = await this.join(names[0], { ...options, opening: { kind: 'new-room', plan } });
    const clients = [host];
    for (const name of names.slice(1))
      clients.push(await this.enter(host.member.room, name, options));
    return clients;
  }

  enter({ code }, name, options = {}) {
    const opening = { kind: 'code', destination: { kind: 'room', code } };
    return this.join(name, { ...options, opening });
  }

  /** Starts the next game of the room that `host` owns, and gives that match or race. */
  async begin(host) {
    await this.press(host, 'n');
    await this.wait(COUNTDOWN_MS);
    return host.member.room.round;
  }

  /** From the main menu or the lobby. */
  async challenge(from, name, title = 'Maze') {
    if (!/LOBBY|PATIO/.test(from.screen)) await this.choose(from, 'Lobby');
    await this.choose(from, name);
    if (/Challenge .* to…|Retar a .* a…/.test(from.screen)) await this.choose(from, title);
  }

  async drop(client) {
    await client.quit();
    await this.wait();
  }

  async stop() {
    this.hub.uptime.stop();
    await Promise.all(this.clients.map((client) => client.quit()));
    await this.hub.close();
  }
}

/** Stops a server, and gives another on its folder, `downMs` later by the date. */
export async function restart(t, hall, downMs = 0) {
  await hall.stop();
  const again = new TestHub(t, hall.saves, hall.catalog, +hall.clock.date() + downMs);
  await again.wait();
  return again;
}
