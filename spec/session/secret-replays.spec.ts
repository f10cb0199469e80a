import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { range } from '../../lib/core/lists';
import { DAY_MS, MINUTE_MS } from '../../lib/core/clock';
import { CATALOG } from '../../lib/games/catalog';
import { ServerFolder } from '../../lib/repository/server/server-folder';
import { prepareDailyGames, publishReplays, secretSeedOf } from '../../lib/session/daily-games';
import { earlierDays, tableOf } from '../../lib/session/tables';
import { isVerifiedRow } from '../../lib/session/row-replay';
import { TestHub } from '../support/hub';
import { soup } from '../support/catalog';
import { playing } from '../support/client';
import { writeFiles } from '../support/levels';
import { matchIn, winSoup } from '../support/play';
import { idOf } from '../support/scores';
import { scratch } from '../support/scratch';

const [TODAY, TOMORROW] = ['2026-12-25', '2026-12-26'];
const TO_MIDNIGHT_MS = DAY_MS / 2;

async function serve(t, shared, saves = scratch(), wasInUse = false) {
  const hall = new TestHub(t, saves);
  const { scores } = new ServerFolder({ saves, scores: shared }, CATALOG.tableFiles);
  Object.assign(hall.hub.folder, { scores });
  const ready = await prepareDailyGames(scores, CATALOG, { wasInUse, now: hall.clock.date() });
  t.ok(ready.ok);
  return Object.assign(hall, {
    scores,
    seedOn: (day) => secretSeedOf(soup, day, scores, TODAY).value,
    publish: () => publishReplays(scores, CATALOG, hall.clock.date()),
    /** Names, each with its mark. */
    table(day?) {
      const table = tableOf(soup, day);
      const mark = (row) => (isVerifiedRow(row, table, scores, CATALOG) ? ' ✓' : '');
      return scores.read(table).value.rows.map((row) => row.name + mark(row));
    },
  });
}

let games = 0;

async function winDaily(hall, name) {
  const client = await hall.join(name, {
    opening: playing('soup', { daily: true }),
    seed: ++games,
  });
  const { seed, id } = matchIn(client).header;
  await winSoup(client);
  await hall.drop(client);
  return { seed, id };
}

function filesWith(folder, text) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile())
    .filter((file) => readFileSync(join(file.parentPath, file.name), 'utf8').includes(text))
    .map(({ name }) => name);
}

t.test('servers that share a folder each have their own daily game and table', async (t) => {
  const shared = scratch();
  const [one, other] = [await serve(t, shared), await serve(t, shared)];
  const [ana, luis] = [await winDaily(one, 'Ana'), await winDaily(other, 'Luis')];
  t.not(ana.seed, luis.seed);
  t.strictSame([one.table(TODAY), other.table(TODAY)], [['Ana ✓'], ['Luis ✓']]);
  t.strictSame(one.table(), ['Ana ✓', 'Luis']);
  t.strictSame(readdirSync(shared).sort(), ['.lock', 'Listado.txt']);
});

t.test('a replay that the ten best needs is shared once its day and grace are over', async (t) => {
  const shared = scratch();
  const [hall, other] = [await serve(t, shared), await serve(t, shared)];
  const [ana, luis] = [await winDaily(hall, 'Ana'), await winDaily(hall, 'Luis')];
  const tenBest = join(shared, 'Listado.txt');
  writeFileSync(tenBest, readFileSync(tenBest, 'utf8').replace(RegExp(`.*${luis.id}\n`), ''));
  await hall.wait(TO_MIDNIGHT_MS + 4 * MINUTE_MS);
  await hall.publish();
  t.strictSame(filesWith(shared, `${ana.seed}`), []);
  await hall.wait(MINUTE_MS);
  await hall.publish();
  t.strictSame(filesWith(shared, `${ana.seed}`), [`${ana.id}.txt`]);
  t.strictSame(other.table(), ['Ana ✓']);

  await hall.scores.replays.write(ana.id, 'renamed');
  t.strictSame([shared, hall.saves].flatMap((one) => filesWith(one, 'renamed')).length, 2);
  await hall.scores.replays.remove(ana.id);
  await hall.scores.editTables({ names: ['Ana'] });
  t.strictSame([filesWith(shared, ana.id), filesWith(hall.saves, `;${ana.id}`)], [[], []]);
  t.notOk(hall.scores.replays.read(ana.id).ok);
});

t.test("a server prunes its own spare replays, and none of a daily table's", async (t) => {
  const hall = await serve(t, scratch());
  for (const number of range(60)) await hall.scores.replays.writeOwn(idOf(number), 'spare');
  writeFiles(hall.saves, { 'daily/2026-12-01-soup.txt': `Eva;30;9;;${idOf(0)}` });
  for (const number of range(60))
    utimesSync(join(hall.saves, 'replays', `${idOf(number)}.txt`), number, number);
  await winDaily(hall, 'Ana');
  await hall.scores.idle();
  const gone = range(60).filter((number) => !hall.scores.replays.read(idOf(number)).ok);
  t.strictSame(gone, range(10).slice(1));
});

t.test('what an earlier release left in the shared folder', async (t) => {
  const [saves, shared] = [scratch(), scratch()];
  const secret = 'c0ffee'.repeat(10);
  writeFileSync(join(saves, 'daily_secret'), `${secret} 2026-12-20\n`);
  const before = new TestHub(t, saves);
  const ana = await winDaily(before, 'Ana');
  await before.stop();
  writeFileSync(join(saves, 'daily', '2026-12-21-soup.txt'), 'Eva;30\n');
  const seedBefore = (day) => secretSeedOf(soup, day, before.hub.folder.scores, TODAY).value;
  const [past, next] = [seedBefore('2026-12-21'), seedBefore(TOMORROW)];
  for (const name of ['daily_secret', 'daily', 'replays', 'Listado.txt'])
    renameSync(join(saves, name), join(shared, name));
  const twin = scratch();
  cpSync(saves, twin, { recursive: true });

  const halls = [await serve(t, shared, saves, true), await serve(t, shared, twin, true)];
  t.strictSame([filesWith(shared, secret), filesWith(shared, `${ana.seed}`)], [[], []]);
  for (const hall of [...halls, await serve(t, shared, saves, true)]) {
    t.strictSame([hall.seedOn('2026-12-21'), hall.seedOn(TODAY)], [past, ana.seed]);
    t.not(hall.seedOn(TOMORROW), next);
    t.strictSame(earlierDays(soup, hall.scores, TODAY), ['2026-12-21']);
    t.strictSame([hall.table('2026-12-21'), hall.table(TODAY)], [['Eva'], ['Ana ✓']]);
  }
  t.not(halls[0].seedOn(TOMORROW), halls[1].seedOn(TOMORROW));
  t.not((await serve(t, shared)).seedOn(TODAY), ana.seed, 'a new server inherits no secret');

  const [hall] = halls;
  const again = await hall.join('Ana', { opening: playing('soup', { daily: true }) });
  t.match(again.text, 'You have had your try today');
  await winDaily(hall, 'Luis');
  t.strictSame(hall.table(TODAY), ['Ana ✓', 'Luis ✓']);
  t.strictSame(filesWith(shared, `${ana.seed}`), []);
  await hall.wait(DAY_MS);
  await winDaily(hall, 'Luis');
  t.ok(existsSync(join(saves, 'daily', `${TOMORROW}-soup.txt`)));
});
