import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { playing, TestClient } from '../support/client';
import { runCommand } from '../support/commands';
import { matchIn, missNumber, winSoup } from '../support/play';
import { scratch } from '../support/scratch';

// The edges of what earns a row or a mark.

const rowsIn = (folder, name) =>
  readFileSync(join(folder, name), 'utf8').match(/^[^#;\n]+;\d+/gm) ?? [];

/** Ana wins a soup with 50 points, less 10 for each miss. */
async function win(folders, { misses = 0, ...request } = {}) {
  const opening = playing('soup', { names: ['Ana'], ...request });
  const client = await TestClient.open({ opening, ...folders });
  const { id } = matchIn(client).header;
  for (let miss = 0; miss < misses; miss++) await missNumber(client);
  await winSoup(client);
  return Object.assign(client, { id });
}

t.test('the tenth place is a rank', async (t) => {
  const saves = scratch();
  const nine = Array.from({ length: 9 }, (_, index) => `P${index};45`);
  writeFileSync(join(saves, 'Listado.txt'), [...nine, 'Last;10'].join('\n'));
  t.match((await win({ saves }, { misses: 1 })).text, 'Rank 10 ');
  t.strictSame(rowsIn(saves, 'Listado.txt'), [...nine, 'Ana;40']);
});

t.test("a row copied into another game's table loses its mark", async (t) => {
  const saves = scratch();
  writeFileSync(join(saves, 'Listado-nave.txt'), (await win({ saves })).file('Listado.txt'));
  const tables = JSON.parse((await runCommand('scores --json', saves)).stdout);
  t.match([tables.soup, tables.ship], [[{ verified: true }], [{ name: 'Ana', verified: false }]]);
});
