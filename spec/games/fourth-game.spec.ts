import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { openStorage } from '../../lib/repository/storage';
import { WITH_AUCTION as catalog } from '../fourth-game/catalog';
import { TestHub } from '../support/hub';
import { TestClient } from '../support/client';
import { runCommand } from '../support/commands';
import { winSoup } from '../support/play';
import { idOf } from '../support/scores';
import { scratch } from '../support/scratch';

// spec/fourth-game/ is a game that lib/ has never heard of. All of this follows from the catalog.

const games = (saves, words) => runCommand(words, saves, catalog);

async function visit(saves, words?) {
  const opening = words && (await games(saves, words)).opening;
  const storage = openStorage({ saves, scores: saves }, catalog.tableFiles);
  return TestClient.open({ saves, storage, catalog, opening, seed: words?.length });
}

async function pick(client, ...labels) {
  for (const label of labels) {
    await client.press(new RegExp(`(\\d)  ${label}`).exec(client.screen)[1], 'enter');
  }
}

/** The timid rival bids 1 to 5 in order, so these take all but the last prize. */
async function bid(client, cards = '23451') {
  for (const card of cards) {
    await client.press(card);
    await client.wait(200);
  }
}

const rowsOf = async (saves, words) =>
  JSON.parse((await games(saves, `scores ${words} --json`)).stdout).map(({ name, verified }) => [
    name,
    verified,
  ]);

t.test('it is on the menus, with its set-up, help, result and table', async (t) => {
  const client = await visit(scratch());
  t.match(client.text, /four games, one terminal.* 4 Sealed Bids/);
  await pick(client, 'Sealed Bids', 'How to play');
  t.match(client.text, 'The highest card takes the prize.');
  await client.press('escape');
  t.match(client.text, 'Blitz');
  await pick(client, 'Play');
  t.match(client.text, /Rivals .*timid.* Bidders .*2/);
  await client.answer('', 'Ana');
  t.match(client.text, 'Ana: 0 [1 2 3 4 5] Bidder 2: 0 [?]');
  await bid(client);
  t.match(client.text, /The sale is over.* Rank 1 in the top ten/);
  t.match(client.screen, /█ {5}█ {3}█ {2}████ █ {3}█ █ {3}█/, 'the top row of LUCKY');
  await client.press('enter');
  await pick(client, 'Sealed Bids', 'Best scores');
  t.match(client.text, /Ana .*✓/);
  await client.press('enter');
  await client.wait(10 * 300);
  t.match(client.text, 'The end: The sale is over', 'its replay plays');
});

t.test('it and the maze each have their own --opponent', async (t) => {
  const saves = scratch();
  const printed = async (words) => (await games(saves, words)).stdout;
  t.match(await printed('new auction --opponent bold --bidders 3'), /opponent: bold\nbidders: 3/);
  t.match(await printed('new --opponent hard maze'), 'opponent: hard');
  t.match(await printed('new subasta --opponent audaz --lang es'), 'rival: audaz');
  t.match(await printed('new auction --mode blitz'), 'mode: blitz');
  t.match(await printed('--help'), /auction +Sealed Bids/);
  t.match(await printed('auction --help'), /--opponent friend\|timid\|bold/);
  const refusals = {
    'new auction --opponent hard': 'friend, timid or bold',
    'new maze --opponent bold': /human, easy, normal or hard/,
    'new maze --bidders 3': '--bidders is not an option of maze',
  };
  for (const [words, stderr] of Object.entries(refusals)) {
    t.match(await games(saves, words), { status: 2, stderr }, words);
  }
});

t.test('it is autosaved, saved, checked and loaded', async (t) => {
  const saves = scratch();
  const first = await visit(saves, 'auction --opponent timid --name Ana');
  await bid(first, '23');
  await first.quit();

  const second = await visit(saves, 'auction');
  await pick(second, 'Continue');
  await second.press('escape');
  await pick(second, 'Save and leave');
  t.match((await games(saves, 'check Auction.txt')).stdout, /OK \(Sealed Bids; .*; verified\)/);
  const text = second.file('Auction.txt');
  writeFileSync(join(saves, 'edited.txt'), text.replace('bids: 2 1', 'bids: 5 1'));
  writeFileSync(join(saves, 'broken.txt'), text.replace('bids: 2 1', 'bids: 3 1'));
  t.match((await games(saves, 'check edited.txt')).stdout, /OK .*edited\)/);
  t.match(await games(saves, 'check broken.txt'), { status: 1, stderr: /:\d+:.*same card twice/ });

  const third = await visit(saves);
  await pick(third, 'Sealed Bids', 'Load');
  await third.press('enter');
  await bid(third, '451');
  t.strictSame(await rowsOf(saves, 'auction'), [['Ana', true]]);
});

t.test('each mode has its tables, whose replays outlast any number of others', async (t) => {
  const saves = scratch();
  await bid(await visit(saves, 'auction --name Ana'));
  await bid(await visit(saves, 'auction --name Luis --mode blitz'));
  const daily = await visit(saves, 'auction --name Eva --daily');
  await bid(daily);
  t.strictSame(daily.files('daily'), ['2026-12-25-auction.txt']);
  t.match((await games(saves, 'check Best-bidders.txt')).stdout, 'OK (2 scores)');

  for (let spare = 0; spare < 60; spare++) {
    writeFileSync(join(saves, 'replays', `${idOf(spare)}.txt`), '');
  }
  await winSoup(await visit(saves, 'soup --name Zoe'));
  t.equal(daily.files('replays').length, 50 + 4, 'fifty spare ones, and four with rows');
  t.strictSame(await rowsOf(saves, 'auction').then((rows) => rows.sort()), [
    ['Ana', true],
    ['Eva', true],
  ]);
  t.strictSame(await rowsOf(saves, 'auction --mode blitz'), [['Luis', true]]);
});

t.test('it is chosen in the lobby, and played between two connections', async (t) => {
  const hall = new TestHub(t, scratch(), catalog);
  const [ana, luis] = [await hall.join('Ana'), await hall.join('Luis')];
  await hall.challenge(ana, 'Luis', 'Sealed Bids');
  await hall.press(luis, '!');
  t.match(luis.text, 'Ana challenges you: Sealed Bids');
  await hall.accept(luis);
  await hall.press(ana, '2');
  t.match(ana.text, 'Ana: 0 [1 3 4 5] Luis: 0 [?]');
  t.match(luis.text, 'Ana: 0 [?] Luis: 0 [1 2 3 4 5]');
  await hall.press(luis, '1');
  for (const [own, rivals] of ['32', '43', '54', '15']) {
    await hall.press(ana, own);
    await hall.press(luis, rivals);
  }
  for (const client of [ana, luis]) t.match(client.text, 'The sale is over');
});
