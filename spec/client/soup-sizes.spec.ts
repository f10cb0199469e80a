import t from 'tap';
import { range } from '../../lib/core/lists';
import { readSave } from '../support/catalog';
import { playing, TestClient } from '../support/client';
import { matchIn } from '../support/play';
import { keys } from '../support/scenes/steps';
import { scratch } from '../support/scratch';
import { faultsAtEverySize } from '../support/sizes';
import { rightGuess } from '../support/soup';

const soup = (request = {}) => playing('soup', { seed: 7, names: ['Ana'], ...request });
const CLUES = range(12).map(
  (n) => `Clue ${n + 1} is as long as any may be, or very nearly so, end${n + 1}`,
);
const LONG_CLUES = {
  kind: 'load',
  notes: [],
  save: readSave(
    `game: soup\nplayer: Ana\nsize: 17\n[numbers]\n${CLUES.map((clue, n) => `${clue} = ${101 + 37 * n}`).join('\n')}`,
  ).value,
};

async function start(t, opening, width, height, language = 'en') {
  const client = await TestClient.open({ saves: scratch(), language, opening });
  t.teardown(() => client.quit());
  await client.resize(width, height);
  return client;
}

async function tap(client, point) {
  await client.send({ kind: 'press', ...point });
  await client.send({ kind: 'release', ...point });
}

function placeOf(client, text) {
  const lines = client.screen.split('\n');
  const y = lines.findIndex((line) => line.includes(text));
  return { x: lines[y].indexOf(text), y };
}

/** Finds a cell as a player does: by the numbers of its row and column, scrolling if need be. */
async function tapCell(client, row, column) {
  const lines = client.screen.split('\n');
  const top = lines.findIndex((line) => /1 +2 +3 +4 +5 +6 +7 +8/.test(line));
  const heading = new RegExp(`(?<!\\d)${column}(?!\\d)`);
  const label = heading.exec(lines[top]) ?? heading.exec(lines[top - 1]);
  const rows = lines.map((line, y) =>
    y > top ? Number(/^│? *(\d+)([ ▲▼│[\]()]+\d){8}/.exec(line)?.[1]) : NaN,
  );
  if (rows.includes(row))
    return tap(client, { x: label.index + label[0].length - 1, y: rows.indexOf(row) });
  await tap(client, placeOf(client, row < rows.find(Number.isInteger) ? '▲' : '▼'));
  return tapCell(client, row, column);
}

for (const [width, height] of [
  [40, 16],
  [45, 30],
  [90, 18],
  [160, 48],
]) {
  t.test(`a soup is won with taps alone at ${width}x${height}`, async (t) => {
    const client = await start(t, soup(), width, height);
    const match = matchIn(client);
    for (const index of range(7)) {
      const { cells } = rightGuess(match.state, index);
      for (const cell of [cells[0], cells.at(-1)])
        await tapCell(client, Math.floor(cell / 15) + 1, (cell % 15) + 1);
    }
    t.match(match.state, { hits: 7, misses: 0, score: 50 });
  });
}

t.test('letters and Enter mark a number, and the focus follows', async (t) => {
  const client = await start(t, soup(), 40, 16);
  await keys('s a enter s s s')(client);
  const { x, y } = client.frame.focus;
  t.equal(client.screen.split('\n')[y].slice(x - 1, x + 2), '[2]');
  t.match(client.screen.split('\n')[y], /^12▼/);
  await client.press('enter');
  t.match(client.screen, /50 pts.*✓2 4082/s);
  t.equal(matchIn(client).state.hits, 1);
});

t.test('a typed row is scrolled to, and C goes back an entry', async (t) => {
  const client = await start(t, soup(), 40, 16);
  await keys('3 enter 2 enter c 1 enter 1 3 enter')(client);
  t.match(client.screen, /^13 7 3 7 3/m);
  t.match(client.screen, '3 › 1 › 13 › column _');
  await keys('1 3 enter 2 enter')(client);
  t.equal(matchIn(client).state.hits, 1);
});

t.test('a hint and the wheel bring rows into sight', async (t) => {
  const client = await start(t, soup(), 40, 16);
  await keys('3 i 1 enter')(client);
  t.match(client.screen, /^11 .*^15 /ms);
  await client.press('wheel-up');
  t.match(client.screen, /^ 7▲.*^14▼/ms);
});

t.test('every clue of the longest list can be read in the smallest window', async (t) => {
  const client = await start(t, LONG_CLUES, 40, 16);
  let seen = client.screen;
  for (let page = 1; page < 12; page++) {
    await (page % 2 ? client.press('m') : tap(client, placeOf(client, 'm more')));
    seen += client.screen;
  }
  t.same(
    seen.match(/end\d+/g),
    range(12).map((n) => `end${n + 1}`),
  );
});

t.test('nothing is cut off between the usual sizes either', async (t) => {
  const sizes = [40, 41, 47, 48, 54, 61, 79, 80].flatMap((width) =>
    [16, 19, 22, 23, 27, 28, 48].map((height) => [width, height]),
  );
  const sums = soup({ mode: 'sums', options: { grade: 3 } });
  const others = [{ mode: 'rush' }, { options: { size: 'small' } }, { options: { size: 'large' } }];
  for (const opening of [soup(), sums, LONG_CLUES, ...others.map(soup)]) {
    const client = await start(t, opening, 80, 24, 'es');
    await keys('1 enter 1 enter 6 enter 6 enter 9 9 9 9 enter')(client);
    t.same(await faultsAtEverySize(client, sizes), []);
  }
});
