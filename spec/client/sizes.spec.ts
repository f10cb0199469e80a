import { join } from 'node:path';
import t from 'tap';
import { playing, TestClient } from '../support/client';
import { STRIDE } from '../support/runs';
import { SCENES, stage } from '../support/scenes';
import { scratch } from '../support/scratch';
import { faultsAtEverySize, SIZES } from '../support/sizes';

/** Around each width and height at which some layout changes. */
const BETWEEN = [
  [40, 48],
  [41, 24],
  [59, 20],
  [66, 27],
  [79, 16],
  [79, 28],
  [80, 16],
  [80, 21],
  [120, 40],
];

for (const [index, [name, scene]] of Object.entries(SCENES).entries()) {
  if (index % STRIDE !== 0) continue;
  t.test(name, async (t) => {
    for (const language of ['en', 'es']) {
      const client = await stage(scene, join(scratch(), language), { language });
      t.same(await faultsAtEverySize(client, [...SIZES, ...BETWEEN]), [], language);
      await client.quit();
    }
  });
}

const onPhone = (opening?) =>
  TestClient.open({ saves: scratch(), opening, size: { width: 40, height: 16 } });

t.test('under 40×16 there is a notice, and q quits', async (t) => {
  for (const [width, height] of [
    [39, 16],
    [40, 15],
  ]) {
    const client = await onPhone(playing('maze', { seed: 3, names: ['Ana', 'Luis'] }));
    await client.resize(width, height);
    t.match(client.text, `Needs 40x16 Has ${width}x${height} q quit`);
    await client.press('q');
    t.ok(client.ending);
  }
});

t.test('b stands for Esc, except where it is typed or has been given another job', async (t) => {
  const client = await onPhone();
  await client.press('enter');
  t.match(client.text, 'b back');
  await client.press('enter', 'B', 'o', 'b');
  t.match(client.text, /Your name .*Bob.* esc back/);
  await client.click('esc back');
  await client.press('b');
  t.match(client.text, 'q quit');

  client.settings.change({ keys: 'gvbhqe' });
  await client.press('enter', 'b');
  t.match(client.text, /►2 .* esc back/, 'b moves down');
});

t.test('a page of help scrolls, and a tap on one of its keys presses it', async (t) => {
  const client = await onPhone();
  await client.press('?');
  t.match(client.text, '▼ m more');
  while (!client.text.includes('español') && client.text.includes('▼')) await client.press('m');
  await client.click('español');
  t.match(client.text, 'Sopa de Números');
});
