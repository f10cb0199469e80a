import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { KeyDecoder } from '../../../lib/host/terminal/key-decoder';
import { TestClient } from '../../support/client';
import { runCommand } from '../../support/commands';
import { writeFiles } from '../../support/levels';
import { open, sectionOf } from '../../support/positions';
import { scratch } from '../../support/scratch';
import { typedText } from '../../support/typed';

const TWELVE = typedText('paste-twelve-clues.txt');

/** `types` takes a terminal's bytes, and `pastes` marks them as a terminal that knows of pastes does. */
async function edit(t, text = 'game: soup\ntitle: Mine\n[numbers]\n') {
  const saves = scratch();
  writeFiles(saves, { 'mine.txt': text });
  const { opening } = await runCommand(`edit ${join(saves, 'mine.txt')}`, saves);
  const client = await TestClient.open({ saves, opening });
  t.teardown(() => client.quit());
  const decoder = new KeyDecoder(
    client.clock,
    (input) => client.inner.receive(input),
    () => undefined,
  );
  async function types(bytes) {
    decoder.feed(Buffer.from(bytes));
    await client.wait(200);
  }
  const pastes = (pasted) => types(`\x1b[200~${pasted.replaceAll('\n', '\r')}\x1b[201~`);
  async function saved() {
    await client.press('v');
    return readFileSync(join(saves, 'mine.txt'), 'utf8');
  }
  const list = async () => (await saved()).split('[numbers]\n')[1];
  return { client, types, pastes, saved, list };
}

t.test('a pasted list arrives whole, however it is pasted', async (t) => {
  for (const [first, how] of [
    ['', 'pastes'],
    ['\r', 'pastes'],
    ['', 'types'],
  ]) {
    const editor = await edit(t);
    await editor.types(first);
    await editor[how](TWELVE);
    t.match(editor.client.text, /ready 12\/12/);
    t.equal(await editor.list(), TWELVE);
  }
});

t.test('two columns are clues and their numbers', async (t) => {
  const { pastes, list } = await edit(t);
  await pastes(typedText('paste-two-columns.tsv'));
  await pastes('1.\tScore\t20\n');
  t.equal(await list(), '7 x 8 = 56\n6 x 9 = 54\n- Score = 20\n');
});

t.test('each line that is left out is told, with its cause', async (t) => {
  const { client, pastes, list } = await edit(t);
  await pastes('Pi = 3.141\n\n8 x 2 = 16  8 x 6 = 48\n2026\nRoom #12 = 34\n');
  t.match(client.text, /Left out: 3 lines.*line 1: .*two ways.*line 3: .*second.*Also left out: 5/);
  await client.press('enter');
  await pastes(TWELVE);
  t.match(client.text, /Left out: 1 line.*line 12: The list is full/);
  await client.press('enter');
  t.match(await list(), /^2026\n.*Days in a leap year = 366\n$/s);
});

t.test('nothing is cut without a word', async (t) => {
  const { client, types, pastes, list } = await edit(t);
  await pastes(`Moon landing${' '.repeat(8176)}= 1969`);
  t.match(client.text, /none of it was pasted/);
  await types('1234567\r');
  t.match(client.text, /Number: That is too long: 6 characters fit/);
  await types('\x7f\t');
  const long = `${'so '.repeat(20)}long`;
  await pastes(long);
  await types('\r');
  t.match(client.text, /Clue: That is too long: 60 characters fit/);
  await types('\x15\r');
  await pastes(`${long} = 12`);
  t.match(client.text, /only 60 characters fit/);
  t.equal(await list(), `123456\n${long} = 12\n`);
});

t.test('a map with gaps can be painted, and a pasted one is not ignored in silence', async (t) => {
  const { client, pastes, saved } = await edit(t, typedText('maze-spaced-cells.txt'));
  await pastes('#####\n');
  t.match(client.text, /A map cannot be pasted here/);
  await client.press('space');
  t.same(sectionOf(open(await saved()), 'map').slice(1, 3), ['#A..#.....F#', '#.#.#.######']);
});
