import t from 'tap';
import { CATALOG } from '../../lib/games/catalog';
import { TestHub } from '../support/hub';
import { SCENES, stage } from '../support/scenes';
import { keys } from '../support/scenes/steps';
import { scratch } from '../support/scratch';
import { faultsAtEverySize } from '../support/sizes';

// A scene shows one highlighted item. These go through all, at the edges between layouts.

const EDGES = [
  [40, 16],
  [40, 24],
  [45, 30],
  [60, 20],
  [76, 16],
  [79, 24],
  [80, 16],
  [80, 23],
  [160, 46],
];

async function faultsAfterEach(client, key, count) {
  const faults = [];
  for (let press = 0; press < count; press++) {
    faults.push(...(await faultsAtEverySize(client, EDGES)));
    await client.press(key);
  }
  return faults;
}

for (const language of ['en', 'es']) {
  t.test(`every item of a guest's menus fits, in ${language}`, async (t) => {
    const identity = { guestCode: 'g-0123456789abcdef' };
    const client = await new TestHub(t).join('Wenceslao Villanueva', { identity, language });
    t.same(await faultsAfterEach(client, 'down', 6), []);
    await client.choose('Settings');
    t.match(client.screen, 'Ajustes.txt');
    t.same(await faultsAfterEach(client, 'down', 10), []);
    for (const game of CATALOG.games) {
      await client.press('escape');
      await client.choose(game.title.en);
      t.same(await faultsAfterEach(client, 'down', 10), []);
      await keys('[Mode:] <Mode>')(client);
      t.match(client.screen, /► 2 {2}Mod[eo] /);
      t.same(await faultsAfterEach(client, 'right', CATALOG.modesOf(game).length), []);
      await client.press('escape');
    }
  });

  t.test(`every page of the record fits, in ${language}`, async (t) => {
    for (const scene of [SCENES.record, SCENES['record-empty']]) {
      const client = await stage(scene, scratch(), { language });
      for (let page = 0; page < 4; page++) {
        t.same(await faultsAtEverySize(client, EDGES), []);
        await client.resize(40, 16);
        await client.press('m');
      }
    }
  });
}

t.test('in a small window the record turns pages, and none of it is lost', async (t) => {
  const client = await stage(SCENES.record, scratch());
  await client.resize(40, 16);
  for (const shown of [/December 2026/, /Streak +3 days +● gold/, /Ship +8 +1 +15▼/]) {
    t.match(client.screen, shown);
    await client.press('m');
  }
  t.match(client.screen, /Latest 45[^]*Number Soup/);
  await client.press('m', 'm', 'm', 'w', 'w');
  t.match(client.screen, /Arcade +1200 +0 123450/);
  await client.press('s', 's', 'm');
  await client.press('s', 's');
  t.match(client.screen, /Latest 31[^]*Number Soup, Rush/);
  await client.press('a');
  t.match(client.screen, 'November 2026');
});

t.test('a narrow list tells under it what its rows leave out', async (t) => {
  for (const [name, keys, shown] of [
    ['load', [], /Muñoz · 40 points, 1\/7/],
    ['scores', ['3'], /Time 01:01\s+· Date 2026-12-25/],
    ['pack', ['1'], /Par 4 ticks · Best 4 ticks/],
  ]) {
    const client = await stage(SCENES[name], scratch());
    await client.resize(40, 16);
    await client.press(...keys);
    t.match(client.screen, shown);
  }
});

t.test('Enter closes the key chooser, since a phone has no Esc', async (t) => {
  const client = await stage(SCENES['own-keys'], scratch());
  await client.press('enter');
  t.notMatch(client.screen, 'Press a letter');
  t.match(client.screen, 'WASD');
});
