import t from 'tap';
import { loading, playing, TestClient } from '../support/client';
import { MAZE_SCENES } from '../support/scenes/maze';
import { scratch } from '../support/scratch';
import { faultsAtEverySize } from '../support/sizes';

const PHONE = { width: 40, height: 16 };
const open = (opening, size = PHONE, language = 'en') =>
  TestClient.open({ saves: scratch(), opening, size, language });
const glyphsAtFocus = ({ frame }) =>
  [0, 1].map((x) => frame.glyphAt(frame.focus.y * frame.width + frame.focus.x + x)).join('');

/** As large as a maze can be, with a corridor down its left side and an exit in each side wall. */
function tall(header, pieces) {
  const rows = Array(19).fill(`#.${'#'.repeat(19)}`);
  rows[0] = `E${'.'.repeat(19)}E`;
  rows[18] = `#${'.'.repeat(8)}F.F.F${'.'.repeat(6)}#`;
  const map = ['#'.repeat(21), ...rows, '#'.repeat(21)].join('\n');
  return loading(`game: maze\n${header}\n[pieces]\n${pieces}\n[map]\n${map}`);
}

t.test('every height and the awkward widths', async (t) => {
  const heights = [16, 17, 18, 19, 20, 21, 22, 23, 27, 28, 33, 40, 48];
  const sizes = [40, 41, 79, 80].flatMap((width) => heights.map((height) => [width, height]));
  for (const name of ['shadows-start', 'heroes-picking', 'heroes-four-walking']) {
    const { opening, play } = MAZE_SCENES[name];
    const client = await open(opening, PHONE, 'es');
    await play?.(client);
    t.same(await faultsAtEverySize(client, sizes), [], name);
  }
});

t.test('a phone shows the whole width, and scrolls with the piece', async (t) => {
  const client = await open(tall('opponent: easy', '1 2 2\n2 2 20'));
  t.match(client.screen, /^\[●1 +■1\]$/m, 'both exits show');
  t.match(client.screen, /↓ ?.*↓.*↓/, 'the edge points to the flags');
  t.notMatch(client.screen, '|►');
  await client.press('s', '0');
  for (let step = 0; step < 16; step++) await client.wait(1000);
  t.equal(glyphsAtFocus(client), '●1');
  t.match(client.screen, '|►');
  t.match(client.screen, /^↑|^.↑/m, 'and now to the exit');
  t.match(client.text, /Player 1 1\/2/);
});

t.test('a tap finds its cell when the maze has scrolled, and when it is large', async (t) => {
  for (const size of [PHONE, { width: 160, height: 48 }]) {
    const client = await open(tall('opponent: human', '1 20 9\n2 2 20'), size);
    const { x, y } = client.frame.focus;
    await client.send({ kind: 'press', x: x + (size === PHONE ? 2 : 4), y });
    t.match(client.text, 'Player 1 takes a flag');
  }
});

t.test("tmux's 80×23 shows the whole maze", async (t) => {
  const client = await open(playing('maze', { seed: 3 }), { width: 80, height: 23 });
  const maze = () =>
    client.screen
      .split('\n')
      .slice(1, 22)
      .map((line) => line.slice(0, 43));
  const short = maze();
  t.match(client.text, 'Player 1 to move');
  await client.resize(80, 24);
  t.same(short, maze());
});

t.test('the edges do not point to what the shadows hide', async (t) => {
  const screens = [];
  for (const column of [4, 19]) {
    const client = await open(tall('mode: shadows\nopponent: easy', `1 2 9\n2 20 ${column}`));
    screens.push([...client.frame.cells]);
  }
  t.same(screens[0], screens[1]);
});

t.test('heroes on a phone', async (t) => {
  const pieces = '1 Giant 12 2\n1 Yeti 2 5\n2 Bandit 20 19 cooldown 4';
  const client = await open(tall('mode: heroes\nround: 5', pieces));
  t.match(client.text, 'Giant: 5 steps left');
  await client.click('●Y');
  t.match(client.text, 'Yeti: 5 steps left', 'a tap on its chip chooses a hero out of sight');
  await client.press('9');
  t.match(client.text, '■B 4', "the rivals' cooldowns are a key away");
  await client.press('b', '1');
  const tap = { kind: 'press', x: 1, y: client.frame.focus.y + 3 };
  await client.send(tap);
  t.match(client.text, 'Giant: 2 steps left');
  await client.send(tap);
  t.match(client.text, 'Player 2 to move', 'the maze held still for the second tap');
});
