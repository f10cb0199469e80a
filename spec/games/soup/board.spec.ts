import t from 'tap';
import { sitAt } from '../../support/board';
import { caseText } from '../../support/positions';

const SOUP = caseText('soup.txt');
const tally = ({ state }) => [state.score, state.hits, state.misses];

t.test('soup: an invalid entry is free, and is asked again with its range', async (t) => {
  const { match, view, answer } = sitAt(SOUP);
  for (const [good, highest] of [
    [2, 7],
    [4, 4],
    [5, 15],
    [8, 15],
    [2, 2],
  ]) {
    for (const bad of [0, highest + 1, 'x', '']) {
      answer(bad);
      t.match(view.notice.text.en, new RegExp(`1\\D+${highest}`));
    }
    answer(good);
  }
  t.same(tally(match), [40, 2, 1]);
});

t.test('soup: -1 at any entry asks to leave, and keeps the earlier answers', async (t) => {
  const { match, asked, answer } = sitAt(SOUP);
  for (const good of [2, 4, 5, 8, 2]) answer(-1, good);
  t.same([asked, tally(match)], [new Array(5).fill('leave'), [40, 2, 1]]);
});

t.test('soup: a found number costs 5 at once, and Backspace reopens an entry', async (t) => {
  const { match, press, answer } = sitAt(SOUP);
  answer(1);
  t.same(tally(match), [35, 1, 1]);
  answer(2, 3);
  press('backspace');
  answer(4, 5, 8, 2);
  t.same(tally(match), [35, 2, 1]);
});

t.test('soup: the news is the feedback of the latest 40 moves, oldest first', async (t) => {
  const { board, view, answer } = sitAt(SOUP.replace(/^score:.*/m, 'score: 500'));
  answer(3, 1, 1, 1, 1);
  for (let repeat = 0; repeat < 39; repeat++) answer(1);
  t.match(board.news[0].text.en, 'is not there');
  answer(2, 4, 5, 8, 2);
  t.equal(board.news.length, 40);
  t.match(board.news[0].text.en, 'already found');
  t.equal(board.news.at(-1), view.notice);
});
