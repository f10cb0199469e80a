import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { range } from '../../lib/core/lists';
import { DAY_MS } from '../../lib/core/clock';
import { namesIn } from '../../lib/repository/disk/files';
import { WITH_AUCTION } from '../fourth-game/catalog';
import { classicAuction } from '../fourth-game/game';
import { ownerOf, TestHub } from '../support/hub';
import { serverFolderIn } from '../support/catalog';
import { playing, TestClient } from '../support/client';
import { Headless, startMatch } from '../support/headless';
import { matchIn, sweep } from '../support/play';
import { idOf, TABLE, win } from '../support/scores';
import { keys } from '../support/scenes/steps';
import { scratch } from '../support/scratch';

// A game's last copy goes only once what replaces it is on the disk.

t.test('a match is kept for the next start if one copy of it cannot be written', async (t) => {
  const hall = new TestHub(t, scratch(), WITH_AUCTION);
  const [ana, luis] = ['Ana', 'Luis'].map((name) => new Headless(hall, name));
  const match = startMatch(hall, classicAuction, [ana, luis]);
  ana.play({ card: 3 });
  // A file where the folder of his autosaves should be.
  const obstacle = join(hall.saves, 'players', luis.member.owner, 'auto');
  writeFileSync(obstacle, '');
  await luis.game.leave();
  match.stopWaiting();
  await hall.wait();
  await hall.stop();
  t.equal(ana.storage.autosaves.waiting().length, 1, 'her copy was written');

  rmSync(obstacle);
  const restarted = new TestHub(t, hall.saves, WITH_AUCTION);
  const held = new Headless(restarted, 'Luis').member.heldSeats();
  t.match(held, [{ save: { edited: false, state: { bids: [3] } } }]);
  t.strictSame(restarted.hub.matches.get(held[0].id).seatsOf(luis.member.owner).seats, [2]);
});

t.test("a finished match's autosave does not come back", async (t) => {
  const hall = new TestHub(t, scratch(), WITH_AUCTION);
  const people = ['Ana', 'Luis'].map((name) => new Headless(hall, name));
  startMatch(hall, classicAuction, people);
  for (const card of [1, 2, 3, 4, 5]) for (const one of people) one.play({ card });
  await hall.wait();
  await hall.wait(10_000);
  t.strictSame(namesIn(join(hall.saves, 'matches')), []);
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
  await keys('escape [Leave without saving]')(client);
  t.match(client.text, 'The game is still open');
  await client.quit();
  t.equal(client.files('auto').length, 1);
});

t.test('scores that arrive together all get their rows', async (t) => {
  const { scores } = serverFolderIn(scratch());
  await Promise.all([1, 2, 3].map((number) => scores.submit(win(number))));
  await scores.idle();
  const names = scores.read(TABLE).value.rows.map(({ name }) => name);
  t.strictSame(names.sort(), ['P1', 'P2', 'P3']);
});

t.test('a replay written since the tables were searched is not pruned', async (t) => {
  const saves = scratch();
  const [folder, ids] = [join(saves, 'replays'), range(55).map(idOf)];
  mkdirSync(folder);
  for (const id of ids) writeFileSync(join(folder, `${id}.txt`), '');
  const { replays } = serverFolderIn(saves).scores;
  await replays.prune(ids, Date.now() - DAY_MS);
  t.equal(readdirSync(folder).length, 55);
  await replays.prune(ids, Date.now() + DAY_MS);
  t.equal(readdirSync(folder).length, 50, 'but an older one is');
});

t.test("a lapsed guest's name stays taken while a table cannot be read", async (t) => {
  const saves = scratch();
  const [folder, guest] = [serverFolderIn(saves), ownerOf('Ana', 'guest')];
  const now = new Date('2026-12-25T12:00:00Z');
  folder.enrol(guest, now);
  folder.names.claim('Ana', guest);
  folder.enrol(guest, new Date(now.getTime() - 400 * DAY_MS));
  mkdirSync(join(saves, 'Listado.txt'));
  await folder.expireGuests(now, () => false);
  t.equal(folder.names.offer('Ana', ownerOf('Luis')), 'Ana 2');
});
