import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { range } from '../../lib/core/lists';
import { ok } from '../../lib/core/result';
import { formatSave } from '../../lib/games/save';
import { TryLog } from '../../lib/repository/saves/try-log';
import { Catalog } from '../../lib/games/mode-ui';
import { WITH_AUCTION } from '../fourth-game/catalog';
import { classicAuction } from '../fourth-game/game';
import { ownerOf, TestHub } from '../support/hub';
import { soup } from '../support/catalog';
import { loading, playing } from '../support/client';
import { runCommand } from '../support/commands';
import { Headless, startMatch } from '../support/headless';
import { winSoup } from '../support/play';
import { fresh } from '../support/positions';
import { rowsIn } from '../support/scores';
import { scratch } from '../support/scratch';
import { soupWinner } from '../support/winner';

// The edges of what earns a row or a mark.

t.test('the tenth place is a rank', async (t) => {
  const saves = scratch();
  const nine = Array.from({ length: 9 }, (_, index) => `P${index};45`);
  writeFileSync(join(saves, 'Listado.txt'), [...nine, 'Last;10'].join('\n'));
  t.match((await soupWinner({ saves, misses: 1 })).text, 'Rank 10 ');
  t.strictSame(rowsIn(saves, 'Listado.txt'), [...nine, 'Ana;40']);
});

t.test("a row copied into another game's table loses its mark", async (t) => {
  const saves = scratch();
  writeFileSync(join(saves, 'Listado-nave.txt'), (await soupWinner({ saves })).file('Listado.txt'));
  const tables = JSON.parse((await runCommand('scores --json', saves)).stdout);
  t.match([tables.soup, tables.ship], [[{ verified: true }], [{ name: 'Ana', verified: false }]]);
});

t.test('an equal result on the same board leaves the first one its row', async (t) => {
  const saves = scratch();
  const first = await soupWinner({ saves, seed: 1, request: { seed: 7 } });
  const second = await soupWinner({ saves, seed: 2, request: { seed: 7 } });
  t.not(second.id, first.id);
  t.strictSame(second.file('Listado.txt').match(/[\da-f]{12}/g), [first.id]);
});

t.test("a daily game played again from a save does not better the day's row", async (t) => {
  const saves = scratch();
  const text = formatSave({ ...fresh(soup, 20261225), names: ['Ana'], daily: '2026-12-25' }, 'en');
  for (const misses of [1, 0]) await soupWinner({ saves, opening: loading(text), misses });
  t.strictSame(rowsIn(saves, 'daily/2026-12-25-soup.txt'), ['Ana;40']);
});

t.test('a remote match enters no table, even in a mode that scores it', async (t) => {
  const mode = { ...classicAuction, score: () => ok(9) };
  const entries = WITH_AUCTION.entries.map((one) =>
    one.mode === classicAuction ? { ...one, mode } : one,
  );
  const hall = new TestHub(t, scratch(), new Catalog(entries));
  const [ana, luis] = ['Ana', 'Luis'].map((name) => new Headless(hall, name));
  startMatch(hall, mode, [ana, luis]);
  for (const card of [1, 2, 3, 4, 5]) for (const one of [ana, luis]) one.play({ card });
  await hall.wait();
  t.match(ana.game.result, { kind: 'written', standing: { ok: false } });
});

t.test('a game is practice while the log of tries cannot be read', async (t) => {
  const hall = new TestHub(t);
  mkdirSync(join(hall.saves, 'players', ownerOf('Ana'), '.tries'), { recursive: true });
  const ana = await hall.join('Ana', { opening: playing('soup') });
  await winSoup(ana);
  t.match(ana.text, /Not ranked: a practice/);
});

t.test('an earlier save is a rewind, even if only the clock has moved since', async (t) => {
  const hall = new TestHub(t);
  const ana = await hall.join('Ana', { opening: playing('soup') });
  const saveAndLoad = async (...keys) => {
    await hall.press(ana, 'escape', 'enter', 'enter');
    await hall.choose(ana, 'Number Soup', 'Load');
    await hall.press(ana, ...keys, 'enter');
  };
  await saveAndLoad();
  await hall.wait(60_000);
  await saveAndLoad('down');
  t.match(ana.text, 'both become practice');
});

t.test('a long log of tries forgets its oldest games, and not its latest', async (t) => {
  const saves = scratch();
  const lines = range(8000).map((game) => `game${game} over`);
  writeFileSync(join(saves, '.tries'), lines.join('\n'));
  const log = new TryLog(saves);
  log.add('new', 'playing');
  t.strictSame(
    ['game0', 'game7999', 'new'].map((key) => log.valuesOf(key)),
    [[], ['over'], ['playing']],
  );
});
