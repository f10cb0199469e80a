import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { WITH_AUCTION } from '../fourth-game/catalog';
import { classicAuction } from '../fourth-game/classic';
import { TestArcade } from '../support/arcade';
import { playing, TestClient } from '../support/client';
import { Headless } from '../support/headless';
import { matchIn, sweep } from '../support/play';
import { scratch } from '../support/scratch';

// A game's last copy goes only once what replaces it is on the disk.

t.test('a match is kept for the next start if one copy of it cannot be written', async (t) => {
  const hall = new TestArcade(t, scratch(), WITH_AUCTION);
  const [ana, luis] = ['Ana', 'Luis'].map((name) => new Headless(hall, name));
  hall.arcade.startMatch(classicAuction, [ana.member, luis.member]);
  ana.play({ card: 3 });
  // A file where the folder of his autosaves should be.
  const obstacle = join(hall.saves, 'players', luis.member.owner, 'auto');
  writeFileSync(obstacle, '');
  await luis.game.leave();
  ana.member.stopWaiting();
  await hall.wait();
  await hall.stop();
  t.equal(ana.storage.autosaves.waiting().length, 1, 'her copy was written');

  rmSync(obstacle);
  const restarted = new TestArcade(t, hall.saves, WITH_AUCTION);
  const held = new Headless(restarted, 'Luis').member.heldSeats();
  t.match(held, [{ seat: 2, save: { edited: false, state: { bids: [3] } } }]);
});

t.test("a finished match's autosave does not come back", async (t) => {
  const hall = new TestArcade(t, scratch(), WITH_AUCTION);
  const people = ['Ana', 'Luis'].map((name) => new Headless(hall, name));
  hall.arcade.startMatch(classicAuction, [people[0].member, people[1].member]);
  for (const card of [1, 2, 3, 4, 5]) for (const one of people) one.play({ card });
  await hall.wait();
  await hall.wait(10_000);
  t.strictSame(readdirSync(join(hall.saves, 'matches')), []);
});

/** Has won a flight, flown on, and collected one more piece of debris. */
async function flyingOn(saves) {
  const opening = playing('ship', { seed: 4, names: ['Ana'] });
  const client = await TestClient.open({ saves, opening });
  await sweep(client);
  await client.press('c');
  const { collected } = matchIn(client).state;
  await sweep(client, (state) => state.collected > collected);
  return client;
}

t.test('a game that is played on after a win is autosaved again', async (t) => {
  const client = await flyingOn(scratch());
  await client.quit();
  t.match(client.file(`auto/${client.files('auto')[0]}`), /^collected: 16$/m);
});

t.test('leaving keeps the game open while its score cannot be written', async (t) => {
  const client = await flyingOn(scratch());
  const table = join(client.saves, 'Listado-nave.txt');
  rmSync(table);
  mkdirSync(table);
  await client.press('escape', '2', 'enter');
  t.match(client.text, 'The game is still open');
  await client.quit();
  t.equal(client.files('auto').length, 1);
});
