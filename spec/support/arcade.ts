import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { Arcade } from '../../lib/arcade/arcade';
import { Member } from '../../lib/arcade/member';
import { ServerFolder } from '../../lib/repository/server/server-folder';
import { FakeClock } from './fake-clock';
import { scratch } from './scratch';
import { TestClient } from './client';

export const ownerOf = (who, kind = 'key') =>
  `${kind}-${createHash('md5').update(who).digest('hex')}`;

/** What `games serve` runs, in this process and on a clock that waits. */
export class TestArcade {
  clock = new FakeClock();
  log = [];
  visits = [];
  arcade;

  constructor(
    t,
    public saves = scratch(),
  ) {
    mkdirSync(saves, { recursive: true });
    const folder = new ServerFolder({ saves, scores: saves });
    this.arcade = new Arcade(folder, this.clock, (event) => this.log.push(event));
    this.arcade.restoreDuels();
    t.teardown(() => this.stop());
  }

  /** Takes what a `TestClient` does, and any part of an `identity`. */
  async join(login, { identity, ...options } = {}) {
    const { arcade, clock } = this;
    const member = new Member(arcade, { owner: ownerOf(login), login, ...identity });
    arcade.folder.enrol(member.owner, clock.date());
    const storage = arcade.folder.storageOf(member.owner);
    const seed = this.visits.length + 1;
    const session = await TestClient.open({ storage, member, clock, seed, ...options });
    this.visits.push(session);
    await this.wait();
    return session;
  }

  async wait(ms = 0) {
    this.clock.advance(ms);
    for (const session of this.visits) await session.settle();
  }

  async press(session, ...keys) {
    await session.press(...keys);
    await this.wait();
  }

  /** Chooses an item of the menu on top. */
  async choose(session, ...labels) {
    for (const label of labels) {
      const found = new RegExp(`(\\d)  (?:${label})`).exec(session.screen);
      if (!found) throw new Error(`No ${label} on:\n${session.screen}`);
      await this.press(session, found[1], 'enter');
    }
  }

  async startDuel(from, to) {
    await this.choose(from, 'Lobby|Sala', to.visit.member.name);
    await this.choose(to, 'Accept|Aceptar');
    return [...this.arcade.duels].at(-1);
  }

  async drop(session) {
    await session.quit();
    await this.wait();
  }

  async stop() {
    await Promise.all(this.visits.map((session) => session.quit()));
    await this.arcade.close();
  }
}
