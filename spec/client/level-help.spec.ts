import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { isCleared } from '../../lib/games/level';
import { helpToWatch } from '../../lib/session/level-help';
import { loading, TestClient } from '../support/client';
import { dash, writeFiles } from '../support/levels';
import { PlainTestClient } from '../support/plain';
import { open } from '../support/positions';
import { CRASH, straight } from '../support/scenes/ghosts';
import { keys } from '../support/scenes/steps';
import { scratch } from '../support/scratch';

const PACKS = join(__dirname, '..', '..', 'saves', 'packs');
const BENT = straight('[solution]', 'R4 U1 R1 D1 R4');
const THRICE = `${CRASH} n ${CRASH} n ${CRASH}`;

async function visit(saves, text, script) {
  const client = await TestClient.open({ saves, opening: loading(text) });
  await keys(script)(client);
  const shown = client.text;
  await client.quit();
  return shown;
}

t.test('three failures bring the first move and then the solution, across restarts', async (t) => {
  const saves = scratch();
  t.notMatch(await visit(saves, BENT, `${CRASH} n ${CRASH}`), 'See the');
  t.match(await visit(saves, BENT, CRASH), 'm See the first move');
  t.match(await visit(saves, BENT, 'm [See] 5000'), /Replay 4\/4.*goes on from here/);
  t.match(await visit(saves, BENT, '5000'), 'Press m to see the solution');
  t.match(await visit(saves, BENT, 'm 5000'), 'Replay 11/11');
  t.notMatch(await visit(saves, BENT, CRASH), 'See the', 'it is not suggested again');
  t.match(await visit(saves, BENT, 'm 5000'), 'Replay 11/11', 'but the key still works');
});

t.test('the result that showed the first move goes on to the solution', async (t) => {
  t.match(await visit(scratch(), BENT, `${THRICE} m [See] escape 5000`), 'm See the solution');
  t.match(await visit(scratch(), BENT, `${THRICE} m [See] escape 5000 m 5000`), 'Replay 11/11');
});

t.test('a medal says so only if the help was taken', async (t) => {
  const saves = scratch();
  writeFiles(saves, { 'packs/a/1.txt': BENT });
  t.match(await visit(scratch(), BENT, `${THRICE} m enter n right 1000`), /● gold(?!,)/);
  await visit(saves, BENT, `${THRICE} m [See]`);
  t.match(await visit(saves, BENT, 'right 1000'), '● gold, with help');

  const client = await TestClient.open({ saves });
  await keys('[Space Sweeper] [Levels] [a]')(client);
  t.match(client.text, /● gold\*.*\* Gold, with help\./);
  t.notMatch(client.file(join('bests', client.files('bests').at(-1))), '[solution]');
});

t.test('a level with no solution, or a wrong one, gives no help and marks nothing', async (t) => {
  t.notMatch(await visit(scratch(), straight(), THRICE), 'See the');
  const saves = scratch();
  const wrong = straight('[solution]', 'R2');
  t.match(await visit(saves, wrong, `${THRICE} m [See]`), 'does not clear it');
  t.notMatch(await visit(saves, wrong, 'right 1000'), 'with help');
});

t.test('a continued try still has the help', async (t) => {
  const saves = scratch();
  await visit(saves, BENT, `${THRICE} n right 100`);
  const client = await TestClient.open({ saves });
  await keys('[Continue] enter m [See] 5000')(client);
  t.match(client.text, 'Replay 4/4');
  await keys('escape 5000')(client);
  t.match(client.text, 'Press m to see the solution', 'and its tip moves on');
});

t.test('giving up a begun try is a failure, and plain mode offers the help', async (t) => {
  const opening = loading(`${dash('.', 'title: Dash', 'par: 3')}[solution]\nR R R`);
  const client = await PlainTestClient.open({ saves: scratch(), opening });
  t.notMatch(await client.enter('again', 'again', 'again', 'right', 'again'), 'Stuck');
  t.match(
    await client.enter('right', 'again', 'right', 'again'),
    'Type show to see the first move',
  );
  t.match(await client.enter('show', 'yes', 'next'), 'The level goes on from here.');
  t.match(await client.enter('back', 'right', 'right', 'right'), 'You win gold, with help');
});

t.test('the first move of each shipped level is a part of its solution', async (t) => {
  const files = readdirSync(PACKS, { recursive: true }).filter((name) => /\d-[^/]*txt$/.test(name));
  t.ok(files.length > 40);
  for (const name of files) {
    const level = open(readFileSync(join(PACKS, name), 'utf8'));
    const first = helpToWatch(level, 'move');
    t.ok(first.moves.length > 0 && !isCleared(first), name);
  }
});

t.test("help leaves M to a player who has made it a game's key", async (t) => {
  const saves = t.testdir({ 'Ajustes.txt': 'keys: wasdme' });
  await visit(saves, BENT, THRICE);
  t.match(await visit(saves, BENT, '5000'), 'Press + to see the first move');
  t.notMatch(await visit(saves, BENT, 'm'), 'Are you sure?');
  t.match(await visit(saves, BENT, '+'), 'Are you sure?');
});

t.test('help leaves M to a soup, where it turns the list', async (t) => {
  const saves = scratch();
  const text = readFileSync(join(PACKS, '6-number-soup', '07-history-lesson.txt'), 'utf8');
  const failure = `${'1 enter 1 enter 1 enter 1 enter 1 enter '.repeat(6)}5000`;
  for (let tries = 0; tries < 3; tries++) await visit(saves, text, failure);
  const client = await TestClient.open({ saves, opening: loading(text) });
  await keys('60000')(client);
  t.match(client.text, 'Press + to see the first move');
  await client.resize(40, 16);
  t.match(client.text, '▼ m');
  t.notMatch(client.text, 'Titanic');
  await keys('m')(client);
  t.match(client.text, 'Titanic');
  await keys('+')(client);
  t.match(client.text, 'Are you sure?');
});
