import { readFileSync } from 'node:fs';
import t from 'tap';
import { range } from '../../lib/core/lists';
import { CATALOG } from '../../lib/games/catalog';
import { formatSave } from '../../lib/games/save';
import { keepSave } from '../../lib/session/keep-save';
import { openStorage, soup } from '../support/catalog';
import { after, fresh } from '../support/positions';
import { scratch } from '../support/scratch';

const A_GAME = { ...fresh(soup, 1), id: 'aaaaaaaaaaaa' };
const copiesOf = (save, count) => range(count).map((seconds) => ({ ...save, seconds }));

/** Saves each in turn, and gives the texts that are then in old/. */
async function oldAfter(games) {
  const folder = scratch();
  const { saves } = openStorage({ saves: folder, scores: folder });
  for (const [index, save] of games.entries())
    await keepSave(save, { saves, modes: CATALOG, language: 'en' }, new Date(index * 1000));
  return saves.files('old').map(({ path }) => readFileSync(path, 'utf8'));
}

for (const [what, only] of Object.entries({
  'another game': fresh(soup, 2),
  'another board with the same id': { ...fresh(soup, 2), id: A_GAME.id },
  "another player's game from the same save": { ...A_GAME, names: ['Luis'] },
  'another way that the same game went': after(A_GAME, '?1'),
})) {
  t.test(`many saves of one game do not push out the only copy of ${what}`, async (t) => {
    const old = await oldAfter([only, ...copiesOf(after(A_GAME, '?2'), 25)]);
    t.same([old.length, old.at(-1)], [21, formatSave(only, 'en')]);
  });
}

t.test('of a game that is no longer played, the last copy stays', async (t) => {
  const last = after(A_GAME, '?1 ?2');
  const others = copiesOf(fresh(soup, 2), 22);
  const old = await oldAfter([A_GAME, after(A_GAME, '?1'), last, ...others]);
  t.same(old.slice(20), [formatSave(last, 'en')]);
});
