import { join } from 'node:path';
import t from 'tap';
import { readSave } from '../support/catalog';
import { runCommand } from '../support/commands';
import { corridor, writeFiles } from '../support/levels';
import { listed, open, sectionOf } from '../support/positions';
import { scratch } from '../support/scratch';
import { typedText } from '../support/typed';

async function check(files, operand = Object.keys(files)[0]) {
  const folder = scratch();
  writeFiles(folder, files);
  return runCommand(`check ${join(folder, operand)}`, folder);
}
const problemsIn = (text) => listed(readSave(text));

t.test('a list with nothing above it is told how to become a soup', async (t) => {
  const advice = /:1: error: .*"game: soup" and "\[numbers]"/;
  const cases = ['sums-taken-for-scores.txt', 'paste-twelve-clues.txt', 'paste-two-columns.tsv'];
  for (const text of [...cases.map(typedText), 'Tables\na) 6 x 3 = 18\nb) 25% of 80 = 20\n'])
    t.match(await check({ 'list.txt': text }), { status: 1, stderr: advice }, text);
  const either = 'Dozen = 12\nGross = 144\n';
  t.match(await check({ 'list.txt': either }), { status: 0, stderr: /warning: .*"game: soup"/ });
  for (const files of [{ 'Listado.txt': either }, { 'list.txt': 'Max;50;95;2026-12-25\n' }])
    t.hasStrict(await check(files), { status: 0, stderr: '' });
});

t.test('a folder has each of its levels checked', async (t) => {
  const files = { 'p/about.txt': 'title: Mine', 'p/2.txt': corridor(), 'p/10.txt': 'game: ship' };
  t.match(await check(files, 'p'), {
    status: 1,
    stdout: /about.txt: OK .*\n.*2.txt: OK .*a level\)\n$/,
    stderr: /10.txt:1: error: the \[map] section is missing/,
  });
  t.match(await check({ 'p/2.txt': corridor() }, 'p'), { status: 0 });
  t.match(await check({ 'p/notes.md': '' }, 'p'), { status: 1, stderr: /holds no level/ });
});

t.test('a map may have a space, a tab or a comma between its cells', async (t) => {
  const spaced = typedText('maze-spaced-cells.txt');
  const tight = spaced.replace(/(?<=[#.A-F]) /g, '');
  t.equal(sectionOf(open(tight), 'map')[0], '############');
  const fromSheet = (gap) => spaced.replace(/(?<=[#.A-F]) /g, gap).replaceAll('.', '');
  for (const text of [spaced, spaced.replaceAll('.', ' '), ...['\t', ',', ';'].map(fromSheet)])
    t.strictSame([readSave(text).value?.state, problemsIn(text)], [open(tight).state, []], text);
  t.match(problemsIn(spaced.replace('F', 'Z')), [/^5 error: found "Z" in column 11/]);
});

t.test('other walls get one message', async (t) => {
  const walls = /error: .*walls are "#"/;
  const maze = typedText('maze-spaced-cells.txt').replace(/(?<=[#.A-F]) /g, '');
  const others = ['█', 'X', '1'].map((wall) => maze.replaceAll('#', wall));
  const inside = maze.replace('#.#.#.###.##', '#.|.|.|||.|#');
  for (const text of [typedText('maze-other-walls.txt'), ...others, inside]) {
    t.match(problemsIn(text), [walls], text);
    t.equal(problemsIn(text).length, 1);
  }
});

t.test('a field that never had debris gets a warning', async (t) => {
  const bare = (...keys) => corridor(...keys).replaceAll('*', '.');
  const warning = [/warning: the map has no debris/];
  t.match(problemsIn(bare()), warning);
  t.match(problemsIn(bare('mode: arcade').replace('@.', '@$')), warning);
  t.same(problemsIn(bare('collected: 2')), []);
});
