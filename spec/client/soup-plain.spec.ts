import t from 'tap';
import { CATALOG } from '../../lib/games/catalog';
import { sitAt } from '../support/board';
import { readSave } from '../support/catalog';
import { playing } from '../support/client';
import { PlainTestClient } from '../support/plain';
import { caseText } from '../support/positions';
import { scratch } from '../support/scratch';

async function start(t, request = {}, language = 'en', opening?) {
  opening ??= playing('soup', { seed: 7, names: ['Ana'], ...request });
  const client = await PlainTestClient.open({ saves: scratch(), language, opening });
  t.teardown(() => client.quit());
  return client;
}

// A listener, who knows only the lines that were said.

const WORDS = {
  en: { row: 'row', next: 'next', list: 'list', won: /YOU WIN!\nScore: 50/ },
  es: { row: 'fila', next: 'siguiente', list: 'lista', won: /¡GANASTE!\nPuntaje: 50/ },
};
/** The steps of direction 1, by orientation. */
const STEPS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];

const digitsIn = (line) =>
  [...line.matchAll(/: ([\d, ]+)\./g)].flatMap(([, run]) => run.split(', '));
const listIn = (said) =>
  [...said.matchAll(/^N[uú]m\w+ (\d+): (.+)\.$/gm)].map(([, ...parts]) => parts);

async function hearBoard(client, side, words = WORDS.en) {
  const rows = [digitsIn(await client.enter(`${words.row} 1`))];
  while (rows.length < side) rows.push(digitsIn(await client.enter(words.next)));
  return rows;
}

/** The last four entries of a guess. */
function search(rows, digits) {
  for (const [row, cells] of rows.entries())
    for (const column of cells.keys())
      for (const [way, [down, right]] of STEPS.entries())
        for (const sign of [1, -1]) {
          const at = (step) => rows[row + down * sign * step]?.[column + right * sign * step];
          if ([...digits].every((digit, step) => at(step) === digit))
            return [way + 1, row + 1, column + 1, sign === 1 ? 1 : 2];
        }
  throw new Error(`${digits} was not heard`);
}

for (const [language, words] of Object.entries(WORDS)) {
  t.test(`a listener wins a soup in ${language}`, async (t) => {
    const client = await start(t, { seed: 21 }, language);
    const list = listIn(client.said);
    const side = Number(/(\d+) (rows|filas)/.exec(client.said)[1]);
    const rows = await hearBoard(client, side, words);
    for (const [place, spelled] of list) {
      const entries = [place, ...search(rows, spelled.replaceAll(', ', ''))];
      const ways = [entries, [entries.join(' ')], [entries.join(',')]];
      await client.enter(...ways[Number(place) % ways.length]);
    }
    t.match(client.said, words.won);
  });
}

t.test('a listener works out the sums and wins', async (t) => {
  const client = await start(t, { mode: 'sums', options: { grade: 1 } });
  const list = listIn(client.said);
  const rows = await hearBoard(client, 15);
  for (const [place, operation] of list) {
    const terms = operation.replaceAll('minus ', 'plus -').split(' plus ').map(Number);
    const answer = String(terms.reduce((total, term) => total + term));
    await client.enter([place, ...search(rows, answer)].join(' '));
    t.match(client.said, `Found number ${place}! It is ${answer}.`);
  }
  t.match(client.said, WORDS.en.won);
});

t.test('operations are put into words, and a miss does not tell an answer', async (t) => {
  const request = { mode: 'sums', options: { grade: 3 } };
  const client = await start(t, request);
  t.same(
    listIn(client.said).map(([, text]) => text),
    [
      '21 to the power of 2',
      '18 times open bracket, 90 minus 26, close bracket',
      '1036 divided by 4',
      '4 to the power of 4, plus 45',
      '25 percent of 920',
      '14 times 13',
      'open bracket, 67 plus 74, close bracket, times 9',
    ],
  );
  // The answer, 441, has three digits.
  t.equal(await client.enter('1 1 1 1 1'), 'No, that reads 5, 5, 5, 3: 10 points lost. Score: 40.');
  t.match((await start(t, request, 'es')).said, 'Número 5: 25 por ciento de 920.');
});

t.test('a listener keeps up with a rush by hearing only the rows that changed', async (t) => {
  const client = await start(t, { mode: 'rush' });
  const list = listIn(client.said).map(([, spelled]) => spelled);
  const rows = await hearBoard(client, 15);
  let rowsHeardAgain = 0;
  for (let found = 0; found < 12; found++) {
    const index = found % list.length;
    const entries = [index + 1, ...search(rows, list[index].replaceAll(', ', ''))];
    const [news, changes = ''] = (await client.enter(entries.join(' '))).split('\n');
    list[index] = /^Found! Now number \d is (.+)\.$/.exec(news)[1];
    for (const row of changes.match(/\d+/g) ?? []) {
      rows[Number(row) - 1] = digitsIn(await client.enter(`row ${row}`));
      rowsHeardAgain++;
    }
  }
  t.ok(rowsHeardAgain > 0);
  t.same(rows, await hearBoard(client, 15));
  t.equal(await client.wait(65_000), '', 'the clock is silent');
  t.equal(await client.enter('time'), 'Time left: 1 minute 55 seconds.');
  t.match(await client.enter('1 1 1 1 1'), /10 seconds lost. Time left: 1 minute 45 seconds.$/);
  t.equal(await client.enter('hint'), 'This game has no hints.');
  t.match(await client.wait(105_000), /^Number 1 was at row.*TIME IS UP.\nFound: 12/s);
});

t.test('columns and diagonals agree with the rows, and say where they are', async (t) => {
  const client = await start(t, { options: { size: 'large' } });
  const rows = await hearBoard(client, 17);
  t.equal(await client.enter('next'), 'That was the last one.');
  t.match(await client.enter('row 4'), /^Row 4: .* From column 6: .* From column 16: \d, \d\.$/);
  t.same(
    digitsIn(await client.enter('columna 7')),
    rows.map((row) => row[6]),
  );
  for (const kind of [1, 2]) {
    const heard = new Set();
    for (await client.enter(`diagonal ${kind}`); /^Row/.test(client.said); await client.enter('n'))
      for (const [group, row, column] of client.said.matchAll(/Row (\d+), column (\d+): [^.]+\./g))
        digitsIn(group).forEach((digit, step) => {
          const [y, x] = [row - 1 + (kind === 1 ? step : -step), column - 1 + step];
          if (rows[y][x] === digit) heard.add(`${y},${x}`);
        });
    t.equal(heard.size, 17 * 17 - 12, 'all but two corners, too short for four digits');
  }
  t.match(await client.enter('diagonal 2 3 2'), /^Row 4, column 1: \d, \d, \d, \d\.$/);
  t.same((await client.enter('from 1 1')).split('\n'), [
    'Vertical, downwards: 2, 5, 1, 1, 5, 4.',
    'Horizontal, left to right: 2, 1, 4, 5, 3, 1.',
    'Diagonal 1, left to right: 2, 9, 7, 5, 2, 9.',
  ]);
});

t.test('a mistyped line costs nothing, and says what would do', async (t) => {
  const client = await start(t);
  await client.enter('2 1 9 7 1');
  for (const [line, advice] of [
    ['8', 'For the number, type 1 to 7. No points lost.'],
    ['3 5 1 1 1', 'type 1 vertical, 2 horizontal'],
    ['3 1 16 1 1', 'For the row, type 1 to 15.'],
    ['3 1 1 1.5 1', 'For the column'],
    ['3 1 1 -1 1', 'For the column'],
    ['3 2 1 1 x', 'type 1 left to right, 2 right to left'],
    ['2 1 9 7 3', 'For the direction'],
    ['3 1 1 1 1 1', 'too many'],
    ['row 0', 'from 1 to 15, as in row 4'],
    ['column 1 2', 'as in column 4'],
    ['diagonal 3', 'as in diagonal 1 4 5'],
    ['from 4', 'as in from 4 5'],
    ['list 8', 'from 1 to 7'],
    ['hint x', 'as in hint 1'],
    ['soup', 'Not understood'],
  ])
    t.match(await client.enter(line), advice, line);
  t.match(await client.enter('status'), 'Score: 50. Hits: 1. Misses: 0. To find: 6.');
  t.equal(await client.enter('2'), 'You had already found number 2: 5 points lost. Score: 45.');
});

t.test('the questions explain themselves once, and a guess can be interrupted', async (t) => {
  const client = await start(t);
  t.match(await client.enter('4'), /^Orientation\? 1 vertical, 2 horizontal, 3 diagonal/);
  t.equal(await client.enter('Diagonal 1'), 'Row of its first digit?');
  t.match(await client.enter('row 5'), /^Row 5: .*\nRow\?$/);
  t.match(await client.enter('-1'), 'Leave the game?');
  await client.enter('back');
  t.equal(await client.enter('5, 2'), 'Direction? 1 left to right, 2 right to left.');
  t.equal(await client.enter('１'), 'Found number 4! 6 to go.');
  t.equal(await client.enter('3'), 'Orientation?');
  t.equal(await client.enter('2 vertical 9 7 1'), 'Found number 2! 5 to go.', 'five start afresh');
  t.equal(
    await client.enter('3', 'erase', '1 2 9 15 2.'),
    'Orientation?\nErased.\nFound number 1! 4 to go.',
  );
  t.match(
    await client.enter('found'),
    /^Number 1: 5992. Found at row 9, column 15, horizontal, right/,
  );
  t.equal(listIn(await client.enter('list')).length, 4);
});

t.test('a hint warns first, and the list remembers it', async (t) => {
  const client = await start(t);
  t.match(await client.enter('hint 3'), 'it will not enter the best scores');
  t.notMatch(await client.enter('2', 'status'), /Hint|practice/);
  t.match(await client.enter('hint 3', '1'), 'number 3 starts in rows 11 to 15, columns 11 to 15.');
  await client.enter('hint 3', 'hint 3');
  t.equal(await client.enter('list 3'), 'Number 3: 3, 1, 7, 6. It starts in row 13, column 13.');
  t.equal(await client.enter('hint 3'), 'There are no more hints for that number.');
});

t.test('neither a contestant nor a spectator is offered a hint', async (t) => {
  const { match, view } = sitAt(caseText('soup.txt'));
  const narrator = CATALOG.uiOf(match.mode).createNarrator(view, () => undefined);
  const names = (controls?) => narrator.commands(controls).map(({ name }) => name.en);
  t.ok(names({}).includes('hint'));
  t.notOk(names({ noHints: true }).includes('hint'));
  t.same(names(), ['row', 'column', 'diagonal', 'next', 'from', 'where', 'list', 'found', 'time']);
});

t.test('a clue is said whole, and its answer is not', async (t) => {
  const text =
    'game: soup\nplayer: Ana\nsize: 6\n[numbers]\nWar (1914-18) ends? = 1918\n7 × 8 = 56';
  const client = await start(t, {}, 'en', { kind: 'load', save: readSave(text).value, notes: [] });
  t.equal(await client.enter('list'), 'Number 1: War (1914-18) ends?\nNumber 2: 7 times 8.');
  const guess = [2, ...search(await hearBoard(client, 6), '56')].join(' ');
  t.equal(await client.enter(guess), 'Found number 2! It is 56. 1 to go.');
});
