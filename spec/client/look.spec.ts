import t from 'tap';
import { HERO_SPRITES } from '../../lib/games/maze/ui/sprites';
import { Frame, styleOfCell } from '../../lib/ui/frame';
import { drawLargeCell, silhouette, sprites, turned } from '../../lib/ui/sprite';
import { Ink, INK_BITS, paperOf } from '../../lib/ui/style';
import { cellLookOf } from '../../lib/ui/themes';
import { loading, playing, TestClient } from '../support/client';
import { scratch } from '../support/scratch';

const LARGE = { width: 160, height: 48 };

async function opened(t, opening, options = {}) {
  const client = await TestClient.open({ saves: scratch(), opening, ...options });
  t.teardown(() => client.quit());
  return client;
}

const corridor = (hero, row = '#A.....B.F#', lines = '') =>
  loading(
    `game: maze\nmode: heroes\nround: 2\n${row.includes('B') ? `team1: ${hero}\nteam2: Giant` : ''}\n${lines}\n[map]\n###########\n${row}\n#F#######F#\n#.........#\n###########`,
  );
const rowOf = (client) => /▒▒(.{18})▒▒/.exec(client.screen.split('\n')[10])[1];

/** The corridor each time that it changes, until it has been still for a second. */
async function film(client) {
  const shots = [{ at: 0, row: rowOf(client) }];
  for (let at = 5; at < 1000; at += 5) {
    await client.wait(5);
    if (rowOf(client) !== shots.at(-1).row) shots.push({ at, row: rowOf(client) });
  }
  return shots;
}

t.test('two pixels make a character, and a sprite turns', async (t) => {
  const { arrow } = sprites(['arrow'], '.r..\n.#..\n.#..\n#.#7');
  const frame = Object.assign(new Frame(4, 2), { hasPixels: true });
  drawLargeCell(frame, { x: 0, y: 0, width: 4, height: 2 }, ['', Ink.cyan, arrow], t.fail);
  t.equal(frame.toString(), ' ▀\n▄▀▄7');
  t.equal(styleOfCell(frame.cells[1]), Ink.red | paperOf(Ink.cyan));
  t.equal(cellLookOf(paperOf(Ink.cyan), 'dark', 256).paper, cellLookOf(Ink.cyan, 'dark', 256).ink);
  t.same(turned(arrow).right, [['#...', '.##r', '#...', '7...']]);
});

t.test('no two heroes have one shape', async (t) => {
  for (const size of [0, 1]) {
    const shapes = Object.values(HERO_SPRITES).map((sprite) => silhouette(sprite)[size].join());
    t.equal(new Set(shapes).size, 6);
  }
});

t.test('a large board is in pixels, unless the terminal cannot show them', async (t) => {
  for (const opening of [corridor('Yeti'), playing('ship', { mode: 'arena', seed: 1 })]) {
    const client = await opened(t, opening, { size: LARGE });
    t.match(client.screen, /[▀▄]/);
    client.settings.change({ theme: 'mono' });
    await client.settle();
    t.notMatch(client.screen, /[▀▄]/);
    t.match(client.screen, /╭●Y╮|11/, 'letters then tell things apart');
    t.notMatch((await opened(t, opening, { size: LARGE, ascii: true })).screen, /[^\n -~]/);
  }
});

t.test('a walk is seen step by step, within a quarter of a second', async (t) => {
  const client = await opened(t, corridor('Yeti'));
  await client.press('right', 'right', 'right', 'right', 'right', 'enter');
  const shots = await film(client);
  t.same(
    shots.map(({ row }) => row.indexOf('●Y') / 2),
    [0, 1, 2, 3, 4, 5],
  );
  t.ok(shots.at(-1).at < 250);
});

t.test('a freeze, a theft and a leap each have a brief effect', async (t) => {
  for (const [hero, row, sign, lines] of [
    ['Yeti', '#A.B.....F#', /●Y..\*\*/],
    ['Bandit', '#........F#', /●B\|►/, '[pieces]\n1 Bandit 2 2\n2 Giant 2 4 flags 1'],
    ['Acrobat', '#A#.....BF#', /^..●A/],
  ]) {
    const client = await opened(t, corridor(hero, row, lines));
    await client.press('f', 'right', 'enter');
    const shots = await film(client);
    t.ok(
      shots.some(({ row }) => sign.test(row)),
      `${hero}: ${shots.map(({ row }) => row).join('/')}`,
    );
    t.ok(shots.at(-1).at < 300);
  }
});

t.test('any key cuts an effect short, and Effects off has none', async (t) => {
  const cut = await opened(t, corridor('Yeti'));
  await cut.press('right', 'right', 'right', 'enter', 'z');
  const off = await opened(t, corridor('Yeti'));
  off.settings.change({ effects: false });
  await off.press('right', 'right', 'right', 'enter');
  for (const client of [cut, off])
    t.same(
      (await film(client)).map(({ row }) => row.indexOf('●Y') / 2),
      [3],
    );
});

t.test('a crash has an effect, and then leaves the wreck', async (t) => {
  const client = await opened(t, loading('game: ship\n[map]\n#####\n#@.*#\n#...#\n#...#\n#####'));
  await client.press('up');
  await client.wait(100);
  t.match(client.screen, /##|%%/);
  await client.wait(240);
  t.notMatch(client.screen, /##|%%/);
  t.match(client.screen, '**');
});

t.test('room to spare goes to the legend and the news', async (t) => {
  const client = await opened(t, playing('ship', { mode: 'arcade', seed: 3 }));
  t.notMatch(client.text, 'comet');
  await client.resize(90, 30);
  t.match(client.text, 'a comet, and its path');
  await client.resize(120, 30);
  t.match(client.text, /Legend.*a comet, and its path/);
  t.notMatch(client.text, 'News', 'an empty panel is left out');
  await client.press('up');
  await client.wait(2000);
  t.match(client.text, /News.*! You hit/);
});

t.test('a tap still reaches the board beside its legend', async (t) => {
  const opening = playing('maze', { mode: 'heroes', seed: 3 });
  const client = await opened(t, opening, { size: { width: 120, height: 30 } });
  await client.click('Bandit    ');
  t.match(client.text, '[1]►Bandit');
});

const wallInks = ({ frame }) =>
  new Set(
    [...frame.cells.keys()]
      .filter((index) => frame.glyphAt(index) === '▒')
      .map((index) => styleOfCell(frame.cells[index]) & INK_BITS),
  );

t.test('the walls change colour every three waves', async (t) => {
  const inks = [];
  for (const firstWave of [1, 3, 4, 7]) {
    const opening = playing('ship', { mode: 'arcade', seed: 3, options: { firstWave } });
    inks.push(...wallInks(await opened(t, opening)));
  }
  t.same(inks, [Ink.wall, Ink.wall, Ink.sea, Ink.rust]);
});

t.test('in shadows, light fades with distance', async (t) => {
  const map = '#############\n#A..........#\n#.#########.#\n#F#########B#\n#############';
  const { frame, screen } = await opened(
    t,
    loading(`game: maze\nmode: shadows\nopponent: easy\n[map]\n${map}`),
  );
  const y = screen.split('\n').findIndex((line) => /●1 •/.test(line));
  const x = screen.split('\n')[y].indexOf('●1');
  const inkOver = (steps) => styleOfCell(frame.cells[(y - 1) * 80 + x + 2 * steps]) & INK_BITS;
  t.same([1, 3, 6].map(inkOver), [Ink.lamp, Ink.glow, Ink.stone]);
});

t.test('a level shows no round, and the first round explains its short walk', async (t) => {
  t.match((await opened(t, corridor('Yeti'))).text, 'round 2/40');
  t.notMatch((await opened(t, corridor('Yeti', undefined, 'title: One'))).text, 'round');
  const client = await opened(t, playing('maze', { mode: 'heroes', seed: 3 }));
  await client.press('enter', 'enter');
  t.match(client.text, /speed 5 .*Round 1: 4 steps, for going first/);
});

t.test('the mouse is off while a name is asked for', async (t) => {
  const client = await opened(t, playing('soup', { seed: 3 }));
  t.match(client, { text: 'Your name', presentation: { mouse: false } });
  await client.answer('Ana');
  t.ok(client.presentation.mouse);
});
