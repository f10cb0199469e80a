import { join } from 'node:path';
import t from 'tap';
import { CATALOG } from '../../lib/games/catalog';
import { loading, playing, TestClient } from '../support/client';
import { TestHub } from '../support/hub';
import { corridor, dash } from '../support/levels';
import { PlainTestClient } from '../support/plain';
import { matchIn, missNumber } from '../support/play';

const names = ['Ana'];

/** How many autosaves there are after playing for `ms` and hanging up. */
async function keptAfter(t, opening, ms = 5000, play?) {
  const client = await TestClient.open({ saves: t.testdir(), opening });
  await play?.(client);
  await client.wait(ms);
  await client.quit();
  await client.settle();
  return client.files('auto').length;
}

t.test('a game in which nothing was done is not kept', async (t) => {
  for (const mode of CATALOG.modes)
    t.equal(await keptAfter(t, { kind: 'game', mode, request: { names } }), 0, mode.tableFile);
  const second = playing('maze', { options: { opponent: 'easy', computer: 1 } });
  t.equal(await keptAfter(t, second), 0, 'though the computer has moved');
  t.equal(await keptAfter(t, loading(corridor('title: One'))), 0, 'a level');
  t.equal(await keptAfter(t, loading(dash('.'))), 0, 'a file');
  t.equal(await keptAfter(t, playing('ship', { daily: true }), 60_000), 0, 'a daily flight');
});

t.test('a move, a long look or the clock of a daily game makes it worth keeping', async (t) => {
  t.equal(await keptAfter(t, playing('soup', { names }), 0, missNumber), 1);
  t.equal(await keptAfter(t, playing('soup', { names }), 30_000), 1);
  t.equal(await keptAfter(t, playing('soup', { names, daily: true }), 0), 1);
});

t.test('nobody is told that such a game will be under Continue', async (t) => {
  const opening = playing('maze', { mode: 'expedition' });
  const client = await TestClient.open({ saves: t.testdir(), opening });
  await client.press('escape');
  t.match(client.text, 'Leave without saving');
  t.notMatch(client.text, 'Continue');
  const plain = await PlainTestClient.open({ saves: t.testdir(), opening: playing('ship') });
  t.notMatch(await plain.enter('quit'), 'Continue');
});

t.test('a dropped link keeps a daily try, but no other flight that was not launched', async (t) => {
  const hall = new TestHub(t);
  await hall.drop(await hall.join('Ana', { opening: playing('ship', {}) }));
  await hall.drop(await hall.join('Ana', { opening: playing('ship', { daily: true }) }));
  t.equal((await hall.join('Ana')).storage.autosaves.waiting().length, 1);
});

t.test('a saved game for a shared table still ranks after it is opened and left', async (t) => {
  const root = t.testdir();
  const folders = { saves: join(root, 'ana'), scores: join(root, 'scores') };
  const first = await TestClient.open({ ...folders, opening: playing('soup', { names }) });
  await first.press('escape');
  await first.choose('Save and leave');
  const second = await TestClient.open({ ...folders, opening: loading(first.file('Juego.txt')) });
  await second.quit();
  await second.settle();
  const third = await TestClient.open(folders);
  await third.choose('Continue');
  await third.press('enter');
  t.notOk(matchIn(third).header.practice);
});
