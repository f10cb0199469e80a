import { FailingDisk } from '../support/failing-disk';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { forget } from '../../lib/hub/admin/forget';
import { rename } from '../../lib/hub/admin/rename';
import { range } from '../../lib/core/lists';
import { searchFor } from '../../lib/repository/name-search';
import { parseTable } from '../../lib/repository/scores/score-table';
import { nameKey } from '../../lib/text/names';
import { addDays } from '../../lib/text/time';
import { TestHub } from '../support/hub';
import { writeFiles } from '../support/levels';
import { idOf } from '../support/scores';
import { scratch } from '../support/scratch';

const DAYS = 60;

/** Pupil7 played a week before the latest table, and so on. */
function oldServer(t, more = {}) {
  const saves = scratch();
  const files = range(DAYS).flatMap((n) => [
    [`daily/${addDays('2026-12-20', -n)}-soup.txt`, `Pupil${n};40;;;${idOf(n)}\n`],
    [`replays/${idOf(n)}.txt`, `game: soup\nplayer: Pupil${n}\n`],
  ]);
  writeFiles(saves, { ...Object.fromEntries(files), ...more });
  const hall = new TestHub(t, saves);
  const control = { hub: hall.hub, disconnect() {}, fixedNameOf() {} };
  async function opened(folder, act) {
    const paths = new Set();
    const note = (_, call, path) => {
      if (call === 'open' && String(path).startsWith(join(saves, folder))) paths.add(path);
    };
    await new FailingDisk(saves, note).run(act);
    return paths.size;
  }
  const replay = (n) => readFileSync(join(saves, 'replays', `${idOf(n)}.txt`), 'utf8');
  return { hall, control, opened, replay };
}

t.test('the tables are searched once for an empty record, and not for the menu', async (t) => {
  const { hall, opened } = oldServer(t);
  let client;
  const arrive = async () => (client = await hall.join('Luis'));
  t.equal(await opened('daily', arrive), 0);
  t.equal(await opened('daily', () => client.press('r')), DAYS);
  await hall.drop(client);
  await arrive();
  t.equal(await opened('daily', () => client.press('r')), 0);
});

t.test('an old row reaches the record of a player who is given its name later', async (t) => {
  const { hall } = oldServer(t);
  const client = await hall.join('Luis');
  await client.press('r');
  t.match(client.text, 'Number Soup 0 0');
  hall.hub.folder.names.claim('Pupil59', client.member.owner);
  await client.press('escape', 'r');
  t.match(client.text, 'Number Soup 1 0 40');
});

t.test("rename reads no replay of another player's daily game", async (t) => {
  const { control, opened, replay } = oldServer(t, {
    [`replays/${idOf(99)}.txt`]: 'player: Pupil7\n',
  });
  const count = await opened('replays', () => rename(control, 'Pupil7', 'Zoe'));
  t.ok(count < DAYS / 4, `${count} files`);
  t.match([replay(7), replay(99)], ['player: Zoe', 'player: Zoe']);
});

t.test('rename changes every table of a regular, and tells how far it has come', async (t) => {
  const tables = range(40).map((n) => `daily/${addDays('2026-12-20', -n)}-maze.txt`);
  const { hall, control } = oldServer(t, Object.fromEntries(tables.map((one) => [one, 'Ana;5\n'])));
  const told = [];
  const progress = ({ en }, done, total) => told.push(`${en} ${done}/${total}`);
  t.same(await rename(control, 'Ana', 'Bea', progress), { ok: true, value: 40 });
  t.ok(tables.every((one) => readFileSync(join(hall.saves, one), 'utf8').includes('Bea;5')));
  t.same(told.slice(-2), ['Changing tables 32/40', 'Changing tables 40/40']);
});

t.test('forget finds a name in the replay of a row that was renamed by hand', async (t) => {
  const { control, replay } = oldServer(t, {
    [`replays/${idOf(3)}.txt`]: 'player: Zoe\nplayer2: Eva\n',
  });
  t.ok((await forget(control, 'Zoe')).ok);
  t.equal(replay(3), 'player2: Eva\n');
});

t.test('the search misses no spelling that a table is read with', async (t) => {
  const spellings = [
    'ANA_maria',
    'Ａｎａ',
    'Jose\u0301',
    'A™n$a',
    'An\x1b[2Ja',
    'ΟΔΟΣ Α',
    'Ana\u3164Bea',
    '???',
    '한글',
  ];
  for (const typed of spellings) {
    const text = `name;score\n${typed};5\n`;
    const [{ name }] = parseTable(text).rows;
    t.ok(searchFor([name])(text) && searchFor([nameKey(name)])(text), JSON.stringify(typed));
  }
  t.notOk(searchFor(['Ana'])('name;score\nLuis;5\nJosé;4\n'));
});
