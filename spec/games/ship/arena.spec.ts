import fc from 'fast-check';
import assert from 'node:assert/strict';
import t from 'tap';
import { HABITS, pilot } from '../../../lib/games/ship/rules/arena-bot';
import { flyAsNewcomer } from '../../../tools/tournament/ship';
import {
  after,
  anySeed,
  digestOf,
  fresh,
  holds,
  holdsFor,
  open,
  playAtRandom,
  refusalOf,
  refused,
  sectionOf,
} from '../../support/positions';
import { arena, levelText } from '../../support/towing';

// Enough loose debris that no more appears.
const FIELD = ['1......2', '........', '........', '.......$', '*****...'];
const textOf = (rows, ...rest) => levelText('arena', rows, ...rest);
const withShips = (...ships) => open(textOf(FIELD, '[ships]', ...ships));
const ships = (save) => sectionOf(save, 'ships');
const tick = (state, headings) => arena.rules.play(state, 1, { headings, ticks: 1 }).value;

const anyMatch = fc.record({
  seed: anySeed,
  luck: anySeed,
  options: fc.record({
    players: fc.integer({ min: 2, max: 6 }),
    opponent: fc.constantFrom('easy', 'normal', 'hard'),
  }),
});

t.test("another's tow is a hazard, and a crash drops yours and costs two seconds", async (t) => {
  const crashed = after(withShips('1 3,4 right 70 0 0 LL', '2 4,5 down 0 0 0 UU'), 'RD');
  t.same(ships(crashed), ['1 2,2 right 70 20 10', '2 5,5 down 0 0 0 UU']);
  t.equal(sectionOf(crashed, 'map')[2], '#**......#');
  const back = after(crashed, `DR ${'DU DL DD DR '.repeat(4)}DU DL DD`);
  t.equal(ships(back)[0], '1 2,2 down 70 0 10', 'it can turn while it waits');
  t.equal(ships(after(back, 'DR'))[0], '1 3,2 down 70 0 9 U', 'and take a dropped piece');
});

t.test('ships that meet both crash, unless one has a shield', async (t) => {
  const waits = (...rows) => after(withShips(...rows), 'RL').state.ships.map(({ wait }) => wait);
  t.same(waits('1 3,3 right', '2 3,5 left'), [20, 20]);
  t.same(waits('1 3,4 right', '2 3,5 left'), [20, 20]);
  t.same(waits('1 3,3 right', '2 3,5 left 0 0 1'), [0, 0]);
});

t.test('a piece that two ships reach at once goes to neither', async (t) => {
  const { state } = after(withShips('1 5,3 down 0 0 5', '2 6,4 left 0 0 5'), 'DL');
  t.same([state.debris.length, ...state.ships.map(({ tow }) => tow.length)], [5, 0, 0]);
});

t.test('the most points win, a tow counts for nothing, and equal points tie', async (t) => {
  const end = (...rows) => {
    const rest = ['ticksleft: 1', '[ships]', ...rows];
    const { state } = after(open(textOf(FIELD.with(1, '...3....'), ...rest)), 'RRR');
    return [arena.rules.outcome(state), arena.winners(state)];
  };
  t.same(end('1 5,8 right 0 0 0 LL', '2 4,8 right 20 0 0 LLL'), ['won', [1]]);
  t.same(end('1 5,8 right 0 0 0 L', '2 4,8 right 20'), ['lost', [2]]);
  t.same(end('1 5,8 right 0 0 0 L', '2 4,8 right 10'), ['draw', [1, 2]]);
  t.same(end(), ['draw', []]);
});

t.test('a match lasts 90 seconds', async (t) => {
  const start = fresh(arena, 1, { players: 2 });
  const ticks = 90_000 / arena.ticks.period(start.state);
  t.equal(arena.rules.outcome(after(start, `RL${ticks - 1}`).state), undefined);
  t.equal(refusalOf(after(start, `RL${ticks}`), 'RL'), 'over');
  t.equal(refusalOf(start, 'RLU'), 'invalid');
});

t.test('no rule and no pilot favours a seat: ships that change seats fare the same', async (t) => {
  const mirrored = (state) => ({ ...state, ships: state.ships.toReversed() });
  const flown = (state) =>
    tick(
      state,
      state.ships.map((_, index) => pilot(state, index + 1)),
    ).state;
  const property = fc.property(anyMatch, ({ seed, options }) => {
    let { state } = fresh(arena, seed, options);
    let other = mirrored(state);
    for (let count = 0; count < 200; count++) [state, other] = [flown(state), flown(other)];
    assert.deepEqual(mirrored(other), state);
  });
  holds(t, property, 15);
});

t.test('a ship is in sight for a second before it or its tow can kill', async (t) => {
  let kills = 0;
  const property = fc.property(anyMatch, ({ seed, luck, options }) => {
    const seen = [];
    playAtRandom(fresh(arena, seed, options), luck, 300, ({ events, state }) => {
      for (const { into, cell, seat } of events.filter((one) => one.into?.startsWith('rival'))) {
        kills++;
        const isKiller = (ship, index) =>
          index !== seat - 1 &&
          seen.slice(-10).every(({ ships }) => ships[index].wait === 0) &&
          [ship.cell, ...ship.tow].some((one) => [0, 1, 28].includes(Math.abs(one - cell)));
        assert.ok(seen.at(-1).ships.some(isKiller), into);
      }
      seen.push(state);
    });
  });
  holdsFor(t, property, 20);
  t.ok(kills > 50, `${kills} such crashes`);
});

t.test('each level of pilot beats the one below', async (t) => {
  for (const levels of [
    ['normal', 'easy'],
    ['hard', 'normal'],
  ]) {
    const outcomes = [1, 2, 3, 4].map((seed) => {
      let { state } = fresh(arena, seed, { players: 2 });
      while (state.ticksLeft > 0) {
        const headings = levels.map((level, index) => pilot(state, index + 1, HABITS[level]));
        state = tick(state, headings).state;
      }
      return arena.rules.outcome(state);
    });
    t.same(outcomes, ['won', 'won', 'won', 'won'], levels.join(' against '));
  }
});

t.test('a clumsy pilot usually beats three easy ones', async (t) => {
  const flights = await Promise.all(
    [0, 1, 2, 3, 4, 5, 6, 7].map((seed) => flyAsNewcomer(seed, 3, 40)),
  );
  t.ok(flights.every(({ crashes }) => crashes >= 5));
  t.ok(flights.filter(({ state }) => arena.rules.outcome(state) === 'won').length >= 5);
});

t.test('a seed keeps its field, and the debris that follows', async (t) => {
  const maps = [2, 6].map((players) => fresh(arena, 7, { players }));
  maps.push(
    after(open(textOf(['1.....2', ...Array(4).fill('.......'), '...$...'], 'seed: 7')), 'RL19'),
  );
  t.same(
    maps.map((save) => digestOf(sectionOf(save, 'map'))),
    ['ca36515ff5be0f59', 'fdbcb01f8b18656f', 'b0951e27ff199a52'],
  );
});

t.test('people take the first seats, and only one against three hard pilots ranks', async (t) => {
  t.same(arena.humanSeats({ players: 6, people: 6 }), [1, 2, 3, 4, 5, 6]);
  const { state } = fresh(arena, 1, { opponent: 'hard' });
  const over = {
    ...state,
    ticksLeft: 0,
    ships: state.ships.map((one) => ({ ...one, points: 30 })),
  };
  const changes = [{}, { people: 2 }, { opponent: 'normal' }, { ships: over.ships.slice(1) }];
  t.same(
    [...changes, { ticksLeft: 1 }].map((change) => arena.score({ ...over, ...change }).ok),
    [true, false, false, false, false],
  );
});

t.test('a faulty arena is refused, on the line at fault', async (t) => {
  refused(t, textOf(FIELD.with(0, '1......3')), /^3 .*has no 2/);
  refused(t, textOf(FIELD.with(1, '1.......')), /^6 .*a second 1 at 3,2/);
  refused(t, textOf(FIELD.with(3, '........')), /^3 .*no station/);
  refused(t, textOf(FIELD, 'people: 3'), /^11 .*only 2 ships/);
  for (const [row, pattern] of [
    ['3 3,3 up', /"3"; expected a ship's number/],
    ['2 3,3 up', /listed twice/],
    ['1 1,3 up', /"#" at 1,3/],
    ['1 3,3 north', /"north"/],
    ['1 3,3 up many', /"many"/],
    ['1 3,3 up 0 0 0 LL', /runs into a wall/],
  ]) {
    refused(t, textOf(FIELD, '[ships]', '2 4,4 up', row), new RegExp(`^13 .*${pattern.source}`));
  }
});
