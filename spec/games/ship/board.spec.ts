import t from 'tap';
import { sitAt } from '../../support/board';

function flight() {
  const seat = sitAt(
    'game: ship\n[map]\n##########\n#........#\n#.@....*.#\n#........#\n#........#\n##########',
  );
  const flown = [];
  seat.match.onMove((events) => flown.push(events[0].direction[0]));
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
