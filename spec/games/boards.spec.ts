import t from 'tap';
import { keyNamed } from '../../lib/ui/input';
import { KeyMap } from '../../lib/ui/key-map';
import { Match } from '../../lib/session/match';
import { FakeClock } from '../support/fake-clock';
import { caseText, open, sectionOf } from '../support/positions';

/** A board with no program around it: the rules that are about keys, and what they ask for. */
function sitAt(text) {
  const save = open(text);
  const clock = new FakeClock();
  const match = new Match(save.game, save, clock);
  const keys = new KeyMap('wasdqe');
  const seats = save.names.map((_, index) => index + 1);
  const view = {
    ...{
      names: ['Ana', 'Luis'],
      seconds: 0,
      badges: [],
      seats,
      keys,
      splitKeys: false,
      effects: true,
      clock,
    },
    get state() {
      return match.state;
    },
  };
  const board = save.game.createBoard(view);
  match.watch((events) => board.observe(events));
  const asked = [];
  const controls = {
    submit: (seat, move) => match.submit(seat, move),
    askToLeave: () => asked.push('leave'),
    confirm: () => asked.push('confirm'),
    redeal: () => asked.push('redeal'),
  };
  const press = (names) => {
    for (const name of names.split(' ')) board.update(keys.translate(keyNamed(name)), controls);
  };
  const answer = (...answers) =>
    answers.forEach((one) => press([...String(one), 'enter'].join(' ')));
  return { match, view, clock, asked, press, answer };
}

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

const MAZE =
  'game: maze\n[pieces]\n1 2 5\n1 2 2\n2 4 2\n2 4 4\n[map]\n######\n#....E\n#.FFF#\n#....#\n######\n';

t.test('maze: WASD steps, and Q and E change piece at any time', async (t) => {
  const { match, press } = sitAt(MAZE);
  press('e q s w d q a');
  t.same(
    sectionOf(match.snapshot(), 'pieces').map((line) => line.slice(0, 5)),
    ['1 2 5', '1 3 3', '2 4 2', '2 3 3'],
  );
});

t.test('maze: only a player who is ahead takes the exit unasked', async (t) => {
  for (const [flags, questions, outcome] of [
    ['1 0', [], 'won'],
    ['0 0', ['confirm']],
    ['0 1', ['confirm']],
  ]) {
    const { match, asked, press } = sitAt(`${MAZE}flags: ${flags}`);
    press('d');
    t.same([asked, match.outcome], [questions, outcome]);
  }
});

t.test('maze: n deals another only before the first step', async (t) => {
  const { asked, press } = sitAt(MAZE);
  press('n a n');
  t.same(asked, ['redeal']);
});

function flight() {
  const seat = sitAt(
    'game: ship\n[map]\n##########\n#........#\n#.@....*.#\n#........#\n#........#\n##########',
  );
  const flown = [];
  seat.match.watch((events) => flown.push(events[0].direction[0]));
  return { ...seat, path: () => flown.join('') };
}

t.test(
  'ship: it waits for an arrow, flies on by itself, and waits again after a pause',
  async (t) => {
    const { clock, press, path } = flight();
    clock.advance(1000);
    press('right');
    clock.advance(300);
    press('p');
    clock.advance(1000);
    t.equal(path(), 'rrr');
  },
);

t.test('ship: turns queue three deep, and repeats are dropped', async (t) => {
  const { clock, press, path } = flight();
  press('right right down down right up');
  clock.advance(500);
  t.equal(path(), 'rdrrr');
});

t.test('ship: a held arrow adds no speed, and does not launch the next level', async (t) => {
  const { match, clock, press, path } = flight();
  for (let repeat = 0; repeat < 60; repeat++) {
    press('right');
    clock.advance(30);
    if (repeat === 10) t.equal(path(), 'rrr');
  }
  t.same([path(), match.state.level], ['rrrrr', 2]);
  clock.advance(270);
  press('right');
  clock.advance(100);
  t.equal(path(), 'rrrrrr', 'until it has been silent for 300 ms');
});
