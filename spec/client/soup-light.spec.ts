import t from 'tap';
import { loading, playing, TestClient } from '../support/client';
import { PlainTestClient } from '../support/plain';
import { scratch } from '../support/scratch';

// The cursor starts on the 7 in row 4, which has a 5 on its right.
const SOUP = `game: soup
player: Ana
[board]
712007
000000
050000
000750
000000
000007
[numbers]
A secret = 120`;
const rush = playing('soup', { seed: 7, mode: 'rush', names: ['Ana'] });

const start = (options = {}) =>
  TestClient.open({ saves: scratch(), opening: loading(SOUP), ...options });
const lit = ({ screen }) => [...screen.matchAll(/<(\d)/g)].map(([, digit]) => digit).join('');

t.test('the light comes on, stays, moves and goes off, and is no move', async (t) => {
  const client = await start();
  const seen = [];
  for (const key of ['l', 'right', 'l', 'left', 'right', 'l']) {
    await client.press(key);
    seen.push(lit(client));
  }
  t.same(seen, ['777', '7777', '5', '55', '5', '']);
  t.notMatch(client.text, 'practice');
});

t.test('a pause hides it', async (t) => {
  const client = await start();
  await client.press('l', 'escape');
  t.equal(lit(client), '');
  await client.press('escape');
  t.equal(lit(client), '777');
});

t.test('a player who moves with L is offered *', async (t) => {
  const client = await start({ saves: t.testdir({ 'Ajustes.txt': 'keys: vi' }) });
  await client.press('l');
  t.equal(lit(client), '');
  await client.click('* light');
  t.equal(lit(client), '5');
});

t.test('on a phone, Enter still marks after a move and the light', async (t) => {
  const client = await start({ size: { width: 40, height: 20 } });
  await client.press('d', 'l', 'enter');
  t.equal(lit(client), '5');
  t.match(client.text, 'First digit marked');
});

t.test('plain mode says where a digit is', async (t) => {
  const client = await PlainTestClient.open({ saves: scratch(), opening: loading(SOUP) });
  t.teardown(() => client.quit());
  t.match(await client.enter('where 7'), 'Row 1: columns 1 and 6.\nRow 4: column 4.\nRow 6:');
  t.match(await client.enter('dónde 9'), 'There is no 9.');
  for (const wrong of ['', '12', '1 2', 'x'])
    t.match(await client.enter(`where ${wrong}`), 'That needs one digit');
});

t.test('a rush has no light, on a screen or in plain mode', async (t) => {
  const client = await start({ opening: rush });
  await client.press('l', '*');
  t.equal(lit(client), '');
  t.notMatch(client.text, 'light');
  const plain = await PlainTestClient.open({ saves: scratch(), opening: rush });
  t.teardown(() => plain.quit());
  t.notMatch(await plain.enter('where 7'), /Row \d+: column/);
});
