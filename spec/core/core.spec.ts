import fc from 'fast-check';
import t from 'tap';
import { cellAt, depthOf, distancesFrom, gapBetween, neighbour } from '../../lib/core/grid';
import { clamp, cycle, range } from '../../lib/core/lists';
import { Random } from '../../lib/core/random';
import { anySeed, holds } from '../support/positions';

const draws = (random) => range(4).map(() => random.between(0, 999));

t.test('the numbers that a seed and a stream give are pinned', async (t) => {
  t.same(draws(new Random(0)), [413, 622, 395, 249]);
  t.same(draws(new Random(0, 7)), [423, 460, 152, 761]);
  t.same(draws(new Random(4294967295)), [25, 389, 107, 321]);
  t.equal(new Random(1).sample([...'abcdefgh'], 5).join(''), 'agdch');
});

t.test('between includes both ends and nothing else', async (t) => {
  const random = new Random(3);
  t.same([...new Set(range(200).map(() => random.between(2, 5)))].sort(), [2, 3, 4, 5]);
});

t.test('a sample has no repeats, and leaves its source alone', async (t) => {
  const property = fc.property(anySeed, fc.nat(12), (seed, count) => {
    const items = Object.freeze(range(8));
    const sample = new Random(seed).sample(items, count);
    return new Set(sample).size === Math.min(count, 8) && sample.every((one) => one in items);
  });
  holds(t, property);
});

t.test('a grid has edges', async (t) => {
  const size = { width: 5, height: 4 };
  t.equal(cellAt(size, 3, 4), 19);
  t.equal(cellAt(size, 4, 0), undefined);
  t.equal(neighbour(size, 4, 'right'), undefined, 'a row does not run into the next');
  t.equal(neighbour(size, 5, 'left'), undefined);
  t.equal(neighbour(size, 5, 'up'), 0);
  t.equal(
    range(20)
      .map((cell) => depthOf(size, cell))
      .join(''),
    '00000011100111000000',
  );
  t.equal(gapBetween(size, 0, 13), 3);
});

t.test('distances go round walls, from the nearest source', async (t) => {
  const size = { width: 4, height: 3 };
  const map = ['.#..', '.#.#', '..#.'].join('');
  const step = (cell, direction) => {
    const next = neighbour(size, cell, direction);
    return map[next] === '.' ? next : undefined;
  };
  t.same([...distancesFrom(size, [0, 3], step)], [0, -1, 1, 0, 1, -1, 2, -1, 2, 3, -1, -1]);
});

t.test('cycle and clamp', async (t) => {
  t.same([cycle(-1, 5), cycle(5, 5), cycle(-11, 5)], [4, 0, 4]);
  t.same([clamp(-1, 0, 3), clamp(2, 0, 3), clamp(9, 0, 3)], [0, 2, 3]);
});
