import t from 'tap';
import { isVerified } from '../../../lib/games/game-record';
import { formatSave } from '../../../lib/games/save';
import { loading, playing, TestClient } from '../../support/client';
import { matchIn } from '../../support/play';
import { after, open, sectionOf } from '../../support/positions';
import { scratch } from '../../support/scratch';
import { drag, rightGuess } from '../../support/soup';

const ROWS = ['000000', '000000', '123000', '000560', '000000', '000000'];
const list = (...lines) =>
  ['game: soup', 'player: Ana', '[board]', ...ROWS, '[numbers]', ...lines].join('\n');
const CLUES = list('7 x 8 = 56', '123');
const tally = ({ state }) => [state.score, state.hits, state.misses];

t.test(
  'a secret is marked from its first digit, and a listed number from either end',
  async (t) => {
    const start = open(CLUES);
    t.same(tally(after(start, '4,4>4,5')), [50, 1, 0]);
    t.same(tally(after(start, '4,5>4,4')), [40, 0, 1]);
    t.same(tally(after(start, '3,3>3,1')), [50, 1, 0]);
    t.same(tally(after(start, '4,4>4,5 4,5>4,4')), [45, 1, 0], 'once found it is no secret');
    const both = open(list('7 x 8 = 56', '13 x 5 = 65'));
    t.same(tally(after(both, '4,4>4,5 4,4>4,5')), [45, 1, 0], '56 twice does not answer 65');
    t.same(tally(after(both, '4,4>4,5 4,5>4,4')), [50, 2, 0]);
  },
);

t.test('a stored mark keeps its meaning and its spelling, beside new ones', async (t) => {
  const level = after(open(`title: Tables\n${CLUES}`), '4,5>4,4 4,5-4,4');
  t.same(sectionOf(level, 'played'), ['4,5>4,4 4,5-4,4']);
  t.same(tally(open(formatSave(level, 'en'))), [40, 1, 1]);
});

t.test('the keys mark in order, and the screen says so', async (t) => {
  const client = await TestClient.open({ saves: scratch(), opening: loading(CLUES) });
  t.match(client.text, /first digit, then its last/);
  await client.press('right', 'space');
  t.match(client.text, /The first digit is marked/);
  await client.press('left', 'space');
  t.match(client.text, /in that order, are not an answer: 10 points lost/);
  await client.press('space', 'right', 'space');
  t.match(client.text, /Correct! "7 x 8" = 56/);
  await client.quit();
});

t.test('so do a drag and two taps, and the game stays verified', async (t) => {
  const opening = playing('soup', { mode: 'sums', seed: 21, names: ['Ana'] });
  const client = await TestClient.open({ saves: scratch(), opening });
  const match = matchIn(client);
  const { cells } = rightGuess(match.state);
  const [first, last] = [cells[0], cells.at(-1)];
  await drag(client, last, first);
  for (const cell of [last, first]) await drag(client, cell, cell);
  t.same(tally(match), [30, 0, 2]);
  await drag(client, first, last);
  const saved = open(formatSave(match.snapshot(), 'en'));
  t.same([tally(saved), isVerified(saved)], [[30, 1, 2], true]);
  await client.quit();
});
