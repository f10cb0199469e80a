import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { range } from '../../lib/core/lists';
import { formatSave } from '../../lib/games/save';
import { openStorage, ship, soup } from '../support/catalog';
import { loading, TestClient } from '../support/client';
import { runCommand } from '../support/commands';
import { writeFiles } from '../support/levels';
import { sweep, winSoup } from '../support/play';
import { fresh } from '../support/positions';
import { rowsIn } from '../support/scores';
import { scratch } from '../support/scratch';
import { soupWinner } from '../support/winner';

// What a win must not take from a table: rows that were typed, and other games from the same save.

const ID = 'a3f91c07be52';
const tableIn = (saves) => readFileSync(join(saves, 'Listado.txt'), 'utf8');
const commentsIn = (saves) =>
  tableIn(saves)
    .match(/(?<=^# ).*/gm)
    .slice(1);

function withTable(lines) {
  const saves = scratch();
  writeFiles(saves, { 'Listado.txt': lines.join('\n') });
  return saves;
}

function winCopy(saves, name, misses, { seed = 7, ...more } = {}) {
  const text = formatSave({ ...fresh(soup, seed), names: [name], id: ID, ...more }, 'en');
  return soupWinner({ saves, opening: loading(text), misses }).then((client) => client.quit());
}

async function marked(saves, flags = '') {
  const rows = JSON.parse((await runCommand(`scores soup --json${flags}`, saves)).stdout);
  return rows.map(({ name, score, verified }) => `${name} ${score}${verified ? ' ✓' : ''}`);
}

async function recorded(saves, title = 'Number Soup') {
  const client = await TestClient.open({ saves });
  await client.press('r');
  return Number(new RegExp(`${title} (\\d+)`).exec(client.text)[1]);
}

t.test('typed rows that a win pushes out become comments, whatever their columns', async (t) => {
  for (const rest of ['', ';95;last May', `;95;2026-01-01;${ID}`]) {
    const typed = range(25).map((index) => `P${index};${45 - index}${rest}`);
    const saves = withTable(typed);
    await soupWinner({ saves });
    t.equal(rowsIn(saves, 'Listado.txt').length, 10);
    t.strictSame(commentsIn(saves), typed.slice(9));
    await soupWinner({ saves, seed: 2, name: 'Luis' });
    t.strictSame(commentsIn(saves), [...typed.slice(9), typed[8]]);
  }
});

t.test("the program's own row leaves no comment, unless it was changed by hand", async (t) => {
  const saves = scratch();
  await winCopy(saves, 'Ana', 2);
  await winCopy(saves, 'Ana', 1);
  t.strictSame(commentsIn(saves), []);
  writeFiles(saves, { 'Listado.txt': tableIn(saves).replace('Ana;40', 'Ana;45') });
  await winCopy(saves, 'Ana', 0);
  t.strictSame(await marked(saves), ['Ana 50 ✓']);
  t.match(commentsIn(saves), [/^Ana;45;/]);
});

t.test('a rewrite keeps what a row cannot hold', async (t) => {
  const lines = ['Ana María de los Ángeles Quispe;30;', 'Luis;20;7'];
  const saves = withTable(['name;score;points', ...lines]);
  await soupWinner({ saves });
  t.match(commentsIn(saves), [/^Ana María de los Ángeles Quispe;30/, 'Luis;20;7']);
});

t.test('a name can be erased from comments and damaged lines', async (t) => {
  const kept = ['# Ana María;12', '# Mariana won', 'name;score;seconds;date;id', 'Luis;9;;;'];
  const saves = withTable(['# ana;30;95', '# Bravo, ANA and Íñi_go!', ...kept, 'Ana;lots']);
  await openStorage({ saves, scores: saves }).scores.editTables({
    names: ['Ana', 'Íñi Go'],
    games: [],
    inNotes: '…',
  });
  t.equal(tableIn(saves), ['# …;30;95', '# Bravo, … and …!', ...kept, '…;lots', ''].join('\n'));
});

t.test('games from one save by several players, or on several boards, are all kept', async (t) => {
  const saves = scratch();
  await winCopy(saves, 'Ana', 1);
  await winCopy(saves, 'Luis', 0);
  await winCopy(saves, 'Eva', 2);
  await winCopy(saves, 'Ana', 3, { seed: 8 });
  t.strictSame(await marked(saves), ['Luis 50 ✓', 'Ana 40 ✓', 'Eva 30 ✓', 'Ana 20 ✓']);
  t.equal(await recorded(saves), 4);

  for (const misses of [2, 1, 1]) await winCopy(saves, 'Eva', misses);
  t.strictSame(await marked(saves), ['Luis 50 ✓', 'Ana 40 ✓', 'Eva 40 ✓', 'Ana 20 ✓']);
  t.equal(await recorded(saves), 4, 'and each is still one game');
});

t.test('so are two daily games, in both tables', async (t) => {
  const [saves, daily] = [scratch(), { seed: 20261225, daily: '2026-12-25' }];
  await winCopy(saves, 'Ana', 1, daily);
  await winCopy(saves, 'Luis', 0, daily);
  for (const flags of ['', ' --date 2026-12-25'])
    t.strictSame(await marked(saves, flags), ['Luis 50 ✓', 'Ana 40 ✓']);
});

t.test("a game does not take another player's row that has its id", async (t) => {
  const saves = withTable([`Luis;10;95;2026-01-01;${ID}`]);
  await winCopy(saves, 'Ana', 0, { seed: 20261225, daily: '2026-12-25' });
  t.strictSame(await marked(saves), ['Ana 50 ✓', 'Luis 10']);
});

t.test('games from one unsigned save are told apart by the names given at the end', async (t) => {
  const saves = scratch();
  const text = formatSave({ ...fresh(ship, 7), names: [undefined], id: ID }, 'en');
  for (const name of ['Ana', 'Luis', 'Eva', 'Eva']) {
    const client = await TestClient.open({ saves, opening: loading(text) });
    await sweep(client);
    await client.wait(2000);
    await client.press(...range(8).map(() => 'backspace'));
    await client.answer(name);
    await client.quit();
  }
  const rows = rowsIn(saves, 'Listado-nave.txt');
  t.strictSame(rows.toSorted(), ['Ana;15', 'Eva;15', 'Luis;15']);
  t.equal(await recorded(saves, 'Space Sweeper'), 3);
});

t.test('two that end at once are both kept', async (t) => {
  const saves = scratch();
  const clients = [];
  for (const name of ['Ana', 'Luis']) {
    const text = formatSave({ ...fresh(soup, 7), names: [name], id: ID }, 'en');
    clients.push(await TestClient.open({ saves, opening: loading(text) }));
  }
  await Promise.all(clients.map(winSoup));
  t.strictSame((await marked(saves)).sort(), ['Ana 50 ✓', 'Luis 50 ✓']);
});
