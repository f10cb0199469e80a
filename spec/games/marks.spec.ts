import t from 'tap';
import { markOf } from '../../lib/games/marking';
import { STOPS } from '../../lib/games/maze/rules/expedition-state';
import { playThrough } from '../../lib/games/timeline';
import { maze, modeNamed, ship, soup } from '../support/catalog';
import { fresh } from '../support/positions';

/** The mark of a fresh game once `change` has been made to its state. */
function markWith(mode, change, options?) {
  const opening = fresh(mode, 7, options).state;
  return mode.marking.mark({ ...opening, ...change(opening) }, opening);
}

t.test('rounding gives neither 0 for something nor 10 for less than all', async (t) => {
  t.same([markOf(1, 1000), markOf(999, 1000), markOf(2, 3), markOf(-1, 3)], [0.1, 9.9, 6.7, 0]);
});

t.test('in a soup a miss costs half a find, and a rush asks for no speed', async (t) => {
  const found = (count, misses) => (opening) => ({
    numbers: opening.numbers.map((one, at) => (at < count ? { ...one, found: {} } : one)),
    misses,
  });
  const marks = [found(5, 0), found(5, 2), found(2, 0), found(1, 6)].map((change) =>
    markWith(soup, change, { size: 'small' }),
  );
  t.same(marks, [10, 8, 4, 0.5]);
  const rush = (hits, misses) => markWith(modeNamed('soup', 'rush'), () => ({ hits, misses }));
  t.same([rush(1, 0), rush(3, 0), rush(20, 0), rush(10, 2), rush(0, 4)], [3.3, 10, 10, 9, 0]);
});

t.test("a maze is marked on the person's flags, whichever side is theirs", async (t) => {
  const taking = ({ sides }) => ({ sides: { ...sides, 2: { ...sides[2], flags: 1 } } });
  t.ok(markWith(maze, taking, { opponent: 'easy', computer: 1 }) > 0);
  t.equal(markWith(maze, taking, { opponent: 'easy', computer: 2 }), 0);
});

t.test('a puzzle loses a mark a turn over par, and half for each earlier attempt', async (t) => {
  const after = (results) =>
    markWith(modeNamed('maze', 'puzzle'), ({ par }) => ({ results: results(par) }));
  t.same([after((par) => [par + 2]), after((par) => [0, par]), after(() => [0])], [8, 9.5, 0]);
});

t.test('an expedition counts the stops that were won', async (t) => {
  const mode = modeNamed('maze', 'expedition');
  const at = (stop, defeats) => markWith(mode, () => ({ team: ['bandit'], stop, defeats }));
  t.same([at(1, 1), at(3, 0), at(3, 1)], [0, markOf(3, STOPS), markOf(2, STOPS)]);
  const heroes = modeNamed('maze', 'heroes');
  let match = fresh(heroes, 1).state;
  while (!heroes.rules.outcome(match)) {
    const isFirst = heroes.rules.toAct(match) === 1 || match.round === 0;
    match = playThrough(heroes, match, isFirst ? heroes.think(match, 1) : [{ kind: 'pass' }]);
  }
  const won = { team: ['bandit'], stop: STOPS - 1, lane: 0, defeats: 1, match };
  t.equal(
    markWith(mode, () => won),
    10,
  );
});

t.test('a ship is marked on what it brought in', async (t) => {
  t.equal(
    markWith(ship, () => ({ collected: 6, lost: true })),
    4,
  );
  t.equal(
    markWith(ship, () => ({ collected: 17, level: 4, lost: true })),
    10,
  );
  const halfGone = (points) => (opening) => ({
    debris: opening.debris.slice(6),
    ship: { ...opening.ship, points },
  });
  t.same(
    [210, 0].map((points) => markWith(modeNamed('ship', 'arcade'), halfGone(points))),
    [5, 0],
  );
  const arena = (own, rival, ticksLeft) =>
    markWith(modeNamed('ship', 'arena'), ({ ships }) => ({
      ships: ships.map((one, at) => ({ ...one, points: at === 0 ? own : rival })),
      ticksLeft,
    }));
  t.same(
    [arena(100, 0, 5), arena(100, 900, 0), arena(500, 900, 0), arena(90, 0, 0)],
    [5, 5, 9, 10],
  );
});

t.test('a puzzle that is solved has 6 at least', async (t) => {
  const late = ({ par }) => ({ results: [0, 0, 0, par + 3] });
  t.equal(markWith(modeNamed('maze', 'puzzle'), late), 6);
});

t.test('an answer that a level gives at its start earns nothing', async (t) => {
  const mode = modeNamed('soup', 'sums');
  const asked = mode.marking.withAnswerFirst(fresh(mode, 7).state, true);
  const numbers = asked.numbers.map((one, at) => ({ ...one, isAnswered: at === 0 }));
  const opening = { ...asked, numbers };
  t.equal(mode.marking.mark(opening, opening), 0);
});
