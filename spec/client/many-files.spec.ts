import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { Document } from '../../lib/client/editor/document';
import { range } from '../../lib/core/lists';
import { CATALOG } from '../../lib/games/catalog';
import { formatSave, readSave } from '../../lib/games/save';
import { playLeg, playThrough, Timeline } from '../../lib/games/timeline';
import { digestOf } from '../../lib/session/game-id';
import { bestNameOf } from '../../lib/session/level-bests';
import { countMedals } from '../../lib/session/medal-count';
import { deliver } from '../../lib/ui/screen';
import { TestHub } from '../support/hub';
import { TestClient } from '../support/client';
import { corridor, writeFiles } from '../support/levels';
import { scratch } from '../support/scratch';

const levelAt = (seed) => corridor(`title: L${seed}`, `seed: ${seed}`, 'par: 4');
const played = (text, moves) => readSave(`${text}[played]\n${moves}\n`, CATALOG).value;
const { mode: SHIP } = played(levelAt(1), '');

/** Flies round a square for ever, and never meets the debris. */
const LAPS = corridor('title: Laps').replace('#@.*.*.#', '#@...*.#');
const laps = (count) => played(LAPS, 'R2 U L2 D '.repeat(count));

function withPacks(first) {
  const saves = scratch();
  for (const at of range(300))
    writeFiles(saves, { [`packs/p${at % 2}/${at}.txt`]: levelAt(first + at) });
  return saves;
}

function withBest(saves, level, moves) {
  const name = bestNameOf(played(level, ''));
  writeFiles(saves, { [`bests/${name}.txt`]: formatSave(played(level, moves), 'en') });
  return name;
}

/** Counts the boards that are read from now on. */
function countBoards(t) {
  const { format } = SHIP;
  const calls = t.capture(format, 'read', format.read);
  return () => calls().length;
}

async function open(saves) {
  const client = await TestClient.open({ saves, language: 'en' });
  const { context } = client.inner.router;
  const medals = () => new Promise((resolve) => countMedals(context, resolve));
  return { client, context, medals };
}

t.test(
  'a list of packs parses no level until there are bests, and then only new ones',
  async (t) => {
    const saves = withPacks(1000);
    const { client, context } = await open(saves);
    const boards = countBoards(t);
    const show = async () => {
      context.screens.home();
      context.navigator.showPacks(SHIP.game);
      await client.settle();
      return client.text;
    };
    t.match(await show(), 'p0 0/150 cleared 2 p1 0/150 cleared');
    t.equal(boards(), 0);

    withBest(saves, levelAt(1299), 'R4');
    t.match(await show(), 'p0 0/150 cleared 2 p1 1/150 cleared');
    boards();
    t.match(await show(), 'p1 1/150 cleared');
    t.equal(boards(), 2, 'the level and its best');
  },
);

t.test('neither a best nor the index can claim a medal', async (t) => {
  const saves = withPacks(2000);
  const won = withBest(saves, levelAt(2001), 'R4');
  withBest(saves, levelAt(2002), 'R1');
  const { medals } = await open(saves);
  t.match(await medals(), { gold: 1, silver: 0, bronze: 0 });

  const index = join(saves, 'bests/.levels');
  const line = new RegExp(`^(${digestOf(`true ${levelAt(2003)}`)}) .*`, 'm');
  t.match(readFileSync(index, 'utf8'), line);
  writeFileSync(index, readFileSync(index, 'utf8').replace(line, `$1 ${won}`));
  writeFiles(saves, { 'packs/p1/1.txt': levelAt(9999) });
  t.match(await medals(), { gold: 0, silver: 0, bronze: 0 }, 'the cleared level is gone');
});

t.test('Load lists more files than one job reads, in order', async (t) => {
  const saves = scratch();
  for (const at of range(300)) writeFiles(saves, { [`old/${at}.txt`]: levelAt(at) }, 1e9 - at);
  const { client, context } = await open(saves);
  context.navigator.showSaves(SHIP.game);
  await client.settle();
  await client.press(...range(280).map(() => 'down'));
  t.match(client.text, /L279 .*► L280 /);
  await client.press('x', 'up', 'enter');
  t.match(client.text, '► L281 ');
  t.equal(readdirSync(join(saves, 'old')).length, 299);
});

t.test('a timeline gives each step in any order, by short legs', async (t) => {
  const { opening, moves } = laps(100);
  const single = moves.flatMap((move) => {
    const { count, withCount } = SHIP.notation.repeats;
    return range(count(move)).map(() => withCount(move, 1));
  });
  const timeline = new Timeline(SHIP, opening, moves);
  t.equal(timeline.legTo(600).end, 64);
  for (const step of [600, 0, 65, 64, 1, 129, 130, 599, 2]) {
    const before = playThrough(SHIP, opening, single.slice(0, Math.max(0, step - 1)));
    const last = single.slice(Math.max(0, step - 1), step);
    t.same(timeline.at(step), playLeg(SHIP, { state: before, moves: last }), `step ${step}`);
  }
});

t.test("a server's replay seeks on the workers, and ends where it should", async (t) => {
  const hall = new TestHub(t);
  const client = await hall.join('ana', { language: 'en' });
  const { navigator, screens } = client.inner.router.context;
  navigator.showReplay(laps(100));
  await hall.wait();
  const steps = t.capture(SHIP.rules, 'play', SHIP.rules.play);
  deliver(screens.top, { kind: 'key', name: 'end' });
  t.equal(steps().length, 0);
  await hall.wait();
  t.match(client.text, 'Replay 600/600');
  await hall.press(client, 'left');
  t.match(client.text, 'Replay 599/600');
});

t.test('the editor keeps fewer undos of a very large file', async (t) => {
  const document = new Document('', SHIP, {}, () => undefined);
  for (const at of range(20)) document.change(String(at).padEnd(500_000));
  t.equal(range(20).filter(() => document.undo()).length, 4);
});
