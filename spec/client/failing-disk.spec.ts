import { withEachFailure } from '../support/each-failure';
import { FailingDisk } from '../support/failing-disk';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { Days } from '../../lib/repository/scores/days';
import { modeNamed } from '../support/catalog';
import { loading, playing, TestClient } from '../support/client';
import { open } from '../support/positions';
import { DETOUR, straight } from '../support/scenes/ghosts';
import { keys } from '../support/scenes/steps';
import { scratch } from '../support/scratch';

const TOLD = /Could not|cannot|not saved/i;
const textsIn = (client, folder) =>
  client
    .files(folder)
    .filter((name) => /^[^.].*\.txt$/.test(name))
    .map((name) => client.file(`${folder}/${name}`));

for (const mode of ['expedition', 'puzzle']) {
  t.test(`the autosave of a maze ${mode} keeps a move, or says that it has not`, async (t) => {
    const opening = playing('maze', { mode, seed: 3, names: ['Ana'] });
    await withEachFailure(t, scratch(), async (saves, failing) => {
      const client = await TestClient.open({ saves, opening });
      const kept = () => textsIn(client, 'auto').map((text) => open(text).moves.length);
      const { session } = client.inner.screens.top;
      const move = async () => {
        session.submit(1, session.match.mode.rules.legalMoves(session.match.state, 1)[0]);
        await client.wait(1000);
      };
      await move();
      await failing(move);
      const [atFirst, isTold] = [kept(), TOLD.test(client.text)];
      await client.quit();
      if (String(atFirst) !== '2' && !(isTold && String(atFirst) === '1')) return client.text;
      return String(kept()) !== '2' && `leaving kept ${kept()} moves`;
    });
  });
}

t.test("a level's best, which is its ghost, gives way only to a whole better one", async (t) => {
  const opening = loading(straight());
  const earlier = await TestClient.open({ saves: scratch(), opening });
  await keys(`${DETOUR} 1000`)(earlier);
  await earlier.quit();
  const [slow] = textsIn(earlier, 'bests');
  await withEachFailure(t, earlier.saves, async (saves, failing) => {
    const client = await TestClient.open({ saves, opening });
    await failing(() => keys('right 1000')(client));
    const [bests, { text }] = [textsIn(client, 'bests'), client];
    await client.quit();
    if (bests.length !== 1) return `${bests.length} bests`;
    return bests[0] === slow ? !TOLD.test(text) && text : !/^R9$/m.test(bests[0]) && bests[0];
  });
});

t.test("a game's line joins the record's others, or is said not to have", async (t) => {
  const original = scratch();
  const EARLIER = '2026-12-24 soup won';
  mkdirSync(join(original, 'record'));
  writeFileSync(join(original, 'record', 'dailies.txt'), `${EARLIER}\n`);
  const game = { file: 'dailies.txt', mode: modeNamed('maze'), date: '2026-12-25', result: 'won' };
  await withEachFailure(t, original, async (saves, failing) => {
    const client = await TestClient.open({ saves });
    await failing(() => (client.inner.record.add(game), client.settle()));
    const lines = client.file('record/dailies.txt').trim().split('\n');
    await client.press('r');
    const { text } = client;
    await client.quit();
    if (lines[0] !== EARLIER) return 'the earlier line is gone';
    return lines.length !== 2 && !TOLD.test(text) && text;
  });
});

t.test('a time zone that cannot be written leaves the stored one, and says so', async (t) => {
  const [folder, now] = [scratch(), new Date('2026-12-25T23:30:00Z')];
  await new Days(folder).keepZone('America/Lima', now);
  for (const failing of ['stat', 'writeFile', 'fsync', 'rename']) {
    const days = new Days(folder);
    const disk = new FailingDisk(folder, (_, call) => call === failing);
    t.notOk((await disk.run(() => days.keepZone('Europe/Madrid', now))).ok, failing);
    t.strictSame([days.zone, days.today(now)], ['America/Lima', '2026-12-25']);
  }
});
