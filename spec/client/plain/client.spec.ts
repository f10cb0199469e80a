import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { openStorage } from '../../../lib/repository/storage';
import { WITH_AUCTION as catalog } from '../../fourth-game/catalog';
import { runCommand } from '../../support/commands';
import { PlainTestClient } from '../../support/plain';
import { scratch } from '../../support/scratch';

// What plain mode does for any game, shown with one that lib/ has never heard of.

async function launch(words, { saves = scratch(), scores = saves, language = 'en' } = {}) {
  const opening = words && (await runCommand(words, saves, catalog)).opening;
  const storage = openStorage({ saves, scores }, catalog.tableFiles);
  return PlainTestClient.open({ saves, storage, catalog, opening, language });
}

const AUCTION = 'auction --opponent timid --name Ana --seed 1';
const WINNING_BIDS = [2, 3, 4, 5, 1].map((card) => `bid ${card}`);

t.test("a move is answered with what changed, the computer's move included", async (t) => {
  const client = await launch(AUCTION);
  t.match(client.said, /^Type a number or a command.*\nSealed Bids.\nThe highest card/);
  t.match(await client.enter('bid 2'), /^Sold to Ana.\nOn sale: \d.$/);
  t.equal(await client.enter('look'), 'Cards: 1, 3, 4, 5.');
});

t.test('lines typed ahead wait for the computer', async (t) => {
  const client = await launch(AUCTION);
  for (const line of WINNING_BIDS) void client.inner.hear(line);
  const said = await client.listen();
  t.equal(said.match(/Sold to/g).length, 5);
  t.match(said, /The sale is over.\n[^]*Rank 1 in the top ten.\nverified.\n1. menu.\n2. new game./);
  t.match(await client.enter('replay', 'next 2'), /Sold to Ana.\n2 of 10.$/);
  t.match(await client.enter('next 0'), 'from 1 to 100');
  t.match(await client.enter('end'), /The end: The sale is over\.\nReplay, step 10 of 10./);
});

t.test('a command is understood in both languages, however it is typed', async (t) => {
  for (const line of ['pujar 2', ' BID   2 ', 'bid2', 'Bid 2.', 'ｂｉｄ ２', 'Pujár 2']) {
    t.match(await (await launch(AUCTION)).enter(line), 'Sold to Ana.', line);
  }
  t.match(await (await launch(AUCTION, { language: 'es' })).enter('bid 2'), 'Vendido a Ana.');
});

t.test('a line that is not understood costs nothing, and says what would be', async (t) => {
  const client = await launch(AUCTION);
  t.match(
    await client.enter('xyzzy'),
    /^Not understood. You can type bid, look, status, .*help.\nOn sale/,
  );
  t.match(await client.enter('staus'), /^Not understood. Did you mean status\?/);
  t.match(await client.enter('\x1b[A'), /^Not understood. You can type/);
  t.match(await client.enter(''), /^On sale: \d.$/);
  t.equal(await client.enter('look'), 'Cards: 1, 2, 3, 4, 5.');
  t.match(await client.enter('ayuda'), /^bid N: play that card.\nlook: [^]*\nquit: /);
});

t.test('save writes the file and plays on, and quit keeps the game for Continue', async (t) => {
  const saves = scratch();
  const client = await launch(AUCTION, { saves });
  t.match(await client.enter('bid 2', 'save'), /Game saved in .*Auction.txt/);
  t.match(readFileSync(join(saves, 'Auction.txt'), 'utf8'), 'bids: 2 1\n');
  await client.enter('bid 3', 'quit');
  t.same(await client.ending.unsaved, []);
  const again = await launch('auction', { saves });
  t.match(await again.enter('1', 'look'), /Cards: 1, 4, 5.$/);
});

t.test('at a shared table, a save that was played on from cannot be rewound to', async (t) => {
  const folders = { saves: scratch(), scores: scratch() };
  const client = await launch('auction --opponent timid --name Ana', folders);
  await client.enter('bid 2', 'save', 'bid 3', 'quit');
  await client.ending.unsaved;
  const again = await launch(`load ${join(folders.saves, 'Auction.txt')}`, folders);
  t.match(again.said, 'This is an earlier copy of a game that you have not finished.');
});

t.test('a dialog is a numbered list, which back closes', async (t) => {
  const client = await launch(AUCTION);
  t.match(
    await client.enter('back'),
    /^Leave the game\?\n.*\n1. Save and leave.\n2. .*\n3. Cancel.$/,
  );
  t.match(await client.enter('4'), 'You can type a number from 1 to 3');
  t.match(
    await client.enter('back'),
    /^Sealed Bids.\nOn sale: \d.$/,
    'the rules are not said again',
  );
});
