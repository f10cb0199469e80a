import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { TestClient } from '../../support/client';
import { runCommand } from '../../support/commands';
import { PlainTestClient } from '../../support/plain';
import { keys } from '../../support/scenes/steps';
import { scratch } from '../../support/scratch';
import { faultsAtEverySize } from '../../support/sizes';

const row = (inside) => `#${inside.padEnd(38, '.')}#`;
const WIDE = [
  'game: ship\nmode: arcade\ntitle: Wide\n[map]',
  ...['#'.repeat(40), row('@.*$'), ...Array(19).fill(row('')), '#'.repeat(40)],
].join('\n');
const mapIn = (path) => readFileSync(path, 'utf8').split('[map]\n')[1].trim().split('\n');

async function opened(Client, text) {
  const saves = scratch();
  const path = join(saves, 'level.txt');
  writeFileSync(path, text);
  const { opening } = await runCommand(`edit ${path}`, saves);
  return { client: await Client.open({ saves, opening }), path };
}

t.test('on a phone, letters, digits and Enter reach every brush and cell', async (t) => {
  const { client, path } = await opened(TestClient, WIDE);
  await client.resize(40, 16);
  await keys(`0 c c c ${'d '.repeat(18)}${'s '.repeat(9)}enter`)(client);
  await keys('1 l a a b l w w enter b 1 enter')(client);
  const map = mapIn(path);
  t.equal(map[20].slice(-4), '#.+#', 'the last brush, in the far corner');
  t.same([map[18].slice(-4), map[19].slice(-4)], ['#..#', '#..#'], 'b cancelled the first line');
});

for (const [width, height] of [
  [45, 30],
  [160, 48],
]) {
  t.test(`a tap paints the cell under it at ${width}x${height}`, async (t) => {
    const { client, path } = await opened(TestClient, WIDE);
    await client.resize(width, height);
    const { x, y } = client.frame.focus;
    await client.click('XX');
    await client.send({ kind: 'press', x: x - 1, y: y - 1 });
    await client.send({ kind: 'release', x: x - 1, y: y - 1 });
    await client.press('v');
    t.equal(mapIn(path)[10].indexOf('X'), 19);
  });
}

t.test('the cursor stays in sight in every corner, at odd sizes too', async (t) => {
  const { client } = await opened(TestClient, WIDE);
  const sizes = [40, 60, 79, 80].flatMap((width) => [16, 24, 48].map((height) => [width, height]));
  for (const [across, down] of ['ds', 'aw']) {
    await keys(`${`${across} ${down} `.repeat(40)}z`)(client);
    t.same(await faultsAtEverySize(client, sizes), []);
    await client.press('b');
  }
});

t.test('plain mode names the file, and reads it again once it is mended', async (t) => {
  const { client, path } = await opened(PlainTestClient, WIDE.replace('@', '.'));
  t.match(client.said, `use a text editor on ${path}`);
  t.match(client.said, /Line \d+: .*ship/);
  writeFileSync(path, WIDE);
  t.match(await client.enter('3', '1'), 'Wide');
  t.match(await client.enter('help'), 'status');
});

t.test('in plain mode a new level can be saved, found, played and deleted', async (t) => {
  const saves = scratch();
  const client = await PlainTestClient.open({ saves, opening: { kind: 'edit' } });
  t.match(await client.enter('New level', 'Space Sweeper'), 'Save this new level');
  t.match(await client.enter('Read the file again'), 'There is no file yet.');
  t.match(await client.enter('2', 'back'), /My levels[^]*2\. /);
  t.match(await client.enter('file 2'), join(saves, 'packs/my-ship/ship-01.txt'));
  t.match(await client.enter('2', 'help'), 'status');
  await client.enter('back', 'delete 2', '1');
  t.notMatch(await client.enter('look'), '2. ');
});
