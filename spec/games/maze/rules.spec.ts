import fc from 'fast-check';
import assert from 'node:assert/strict';
import t from 'tap';
import { range, sum } from '../../../lib/core/lists';
import { generateMaze } from '../../../lib/games/maze/rules/classic-deal';
import { maze, readSave } from '../../support/catalog';
import {
  after,
  anySeed,
  caseText,
  digestOf,
  fresh,
  holds,
  listed,
  open,
  refusalOf,
  refused,
  sectionOf,
} from '../../support/positions';

/** A save from a picture, in which each `a` is a piece of player 1 and each `b` one of player 2. */
function textOf(rows, keys = '') {
  const pieces = rows.flatMap((row, y) =>
    [...row.matchAll(/[ab]/g)].map((one) => `${one[0] === 'a' ? 1 : 2} ${y + 1} ${one.index + 1}`),
  );
  return `game: maze\n[map]\n${rows.join('\n').replace(/[ab]/g, '.')}\n[pieces]\n${pieces.join('\n')}\n${keys}`;
}

/** Two corridors, with walls added around them. The second starts on line 6 of the file. */
function lanes(upper, lower = 'b.....F') {
  const wall = '#'.repeat(9);
  return [wall, `#${upper}`.padEnd(9, '#'), wall, `#${lower}`.padEnd(9, '#'), wall];
}

const drawn = (rows, keys) => open(textOf(rows, keys));
const outcome = ({ state }) => maze.rules.outcome(state);
const flags = ({ state }) => [state.sides[1].flags, state.sides[2].flags];

function picture(save) {
  const rows = sectionOf(save, 'map').map((row) => [...row]);
  for (const line of sectionOf(save, 'pieces')) {
    const [seat, row, column] = line.split(' ').map(Number);
    rows[row - 1][column - 1] = seat === 1 ? 'a' : 'b';
  }
  return rows.map((row) => row.join(''));
}

/** Who takes each of `count` steps to the right. */
function movers(save, count) {
  return range(count)
    .map((n) => (n ? after(save, 'R '.repeat(n).trim()) : save).state.turn)
    .join('');
}

function stepsFrom(tiles, start) {
  const steps = new Map([[start, 0]]);
  for (const [cell, count] of steps) {
    const beside = [
      cell - 21,
      cell + 21,
      cell % 21 > 0 ? cell - 1 : -1,
      cell % 21 < 20 ? cell + 1 : -1,
    ];
    for (const next of beside)
      if ((tiles[next] ?? 'wall') !== 'wall' && !steps.has(next)) steps.set(next, count + 1);
  }
  return steps;
}

t.test('a maze is whole, furnished and fair', async (t) => {
  const property = fc.property(anySeed, (seed) => {
    const { map, starts } = generateMaze(seed);
    const { tiles } = map;
    const all = (tile) => range(441).filter((cell) => tiles[cell] === tile);
    const passable = range(441).filter((cell) => tiles[cell] !== 'wall');
    assert.deepEqual([map.width, map.height, tiles.length], [21, 21, 441]);
    const onBorder = passable.filter((cell) => (cell % 21) % 20 === 0 || cell < 21 || cell >= 420);
    assert.deepEqual([onBorder, onBorder.length], [all('exit'), 1]);
    assert.equal(stepsFrom(tiles, 22).size, passable.length);
    const passages = passable.flatMap((cell) =>
      [cell + 1, cell + 21].filter((next) => passable.includes(next)),
    );
    assert.deepEqual(
      [passable.length, passages.length],
      [200, 199],
      'one route between any two cells',
    );

    assert.equal(all('flag').length, 7);
    const traps = ['skip', 'back', 'teleport', 'double'].map((kind) => all(kind).length);
    assert.deepEqual(traps.sort(), [4, 4, 5, 5]);
    assert.deepEqual([starts[0].length, starts[1].length, new Set(starts.flat()).size], [5, 5, 10]);
    assert.ok(starts.flat().every((cell) => tiles[cell] === 'floor'));

    const nearest = (goal) => {
      const steps = stepsFrom(tiles, goal);
      return starts.map((side) => Math.min(...side.map((cell) => steps.get(cell))));
    };
    const toExit = nearest(all('exit')[0]);
    assert.ok(Math.min(...toExit) > 20 && Math.abs(toExit[0] - toExit[1]) <= 4);
    const races = all('flag').map(nearest);
    const efforts = [0, 1].map((side) => {
      assert.ok([3, 4].includes(races.filter((race) => race[side] < race[1 - side]).length));
      return sum(
        races
          .map((race) => race[side])
          .sort((a, b) => a - b)
          .slice(0, 4),
      );
    });
    assert.ok(Math.abs(efforts[0] - efforts[1]) <= 4);
  });
  holds(t, property, 200);
});

t.test('mazes are pinned', async (t) => {
  for (const [seed, map, pieces] of [
    [0, '0d254da8ffb6b462', '5 20,12 13,20 6,20 19,10 15,9 16,16 2,20 16,7 2,12 20'],
    [1, '1f14ce3bc4f8edfb', '2 2,2 14,17 8,6 12,20 11,13 10,2 12,4 6,19 14,2 17'],
    [20261225, '566c92a770a4eba0', '18 12,16 9,14 10,2 8,4 5,2 16,5 2,4 6,8 4,4 19'],
    [4294967295, '868cf80355f29896', '13 2,18 6,10 14,14 8,2 8,2 14,8 12,10 18,14 4,8 10'],
  ]) {
    t.equal(digestOf(sectionOf(fresh(maze, seed), 'map')), map);
    t.equal(
      sectionOf(fresh(maze, seed), 'pieces')
        .map((line) => line.slice(2))
        .join(),
      pieces,
    );
  }
});

t.test('a turn is one step, and player 1 starts', async (t) => {
  t.same([fresh(maze, 1).state.turn, flags(fresh(maze, 1))], [1, [0, 0]]);
  const room = drawn(['######', '#....#', '#.ab.#', '#...F#', '######']);
  t.same(picture(after(room, 'U D L R')), ['######', '#a...#', '#....#', '#...b#', '######']);
  t.equal(movers(drawn(lanes('a......')), 4), '1212');
  t.equal(refusalOf(drawn(lanes('a......')), 'U'), 'blocked');
});

t.test('pieces share cells and pass each other', async (t) => {
  const save = drawn(lanes('.a.b..F', '.'));
  t.same(sectionOf(after(save, 'R L'), 'pieces'), ['1 2 4 from 2,3', '2 2 4 from 2,5']);
  t.same(picture(after(save, 'R L R L')), lanes('.b.a..F', '.'));
});

t.test('picking a piece is free, may come out of turn, and stays', async (t) => {
  const save = drawn(lanes('a..a...', 'b..b..F'));
  t.match(after(save, '2:2 1:2').state, { turn: 1, steps: 0 });
  t.same(picture(after(save, '2:2 R R R R')), lanes('..aa...', 'b....bF'));
  t.equal(refusalOf(save, '1:3'), 'invalid');
  t.equal(maze.rules.play(save.state, 1, maze.notation.parse('2:2')).error, 'not-your-turn');
});

t.test('a majority of the flags wins at once', async (t) => {
  const three = after(drawn(lanes('aFFFF..', 'b...FFF')), 'R R R R R R');
  t.same([flags(three), outcome(three)], [[3, 0], undefined]);
  t.same(picture(three), lanes('...aF..', '...bFFF'));
  t.equal(outcome(after(three, 'R')), 'won');
  t.equal(refusalOf(after(three, 'R'), 'R'), 'over');
  t.equal(
    outcome(after(drawn(lanes('a.', 'bF'), 'flags: 3 3'), 'R R')),
    'lost',
    'held flags count',
  );
  t.equal(outcome(after(drawn(lanes('aF', 'bF')), 'R')), undefined, 'half is no majority');
  t.equal(outcome(after(drawn(lanes('aF', 'bF')), 'R R')), 'draw');
});

t.test('the exit ends the game for whoever holds more flags', async (t) => {
  const left = (held) => outcome(after(drawn(lanes('......aE', 'b...FFF'), `flags: ${held}`), 'R'));
  t.same(['1 0', '1 1', '0 1'].map(left), ['won', 'draw', 'lost']);
});

t.test('trap 1 loses a turn', async (t) => {
  t.equal(movers(drawn(lanes('a1.....')), 5), '12212');
  t.equal(movers(drawn(lanes('a1.....', 'b1....F')), 5), '12121', 'one owed by each side cancels');
  t.equal(movers(drawn(lanes('a1.....'), 'skips: 1 0'), 6), '122212', 'skips add up');
});

t.test('trap 2 goes back two steps of the path, or as far as it goes', async (t) => {
  t.same(picture(after(drawn(lanes('a..2...')), 'R R R R R'))[1], '#.a.....#');
  t.same(sectionOf(after(drawn(lanes('.a2....')), 'R'), 'pieces')[0], '1 2 3');
  const corner = drawn(['#####', '#a.##', '##2##', '#b.F#', '#####']);
  t.same(picture(after(corner, 'R R D')), ['#####', '#a.##', '##.##', '#.bF#', '#####']);
  t.equal(
    picture(after(drawn(lanes('2a.2...')), 'R R R R L'))[1],
    '#.a.....#',
    'and clears the path',
  );
});

t.test('trap 3 teleports to free floor within walking reach', async (t) => {
  const landings = range(60).map((seed) => {
    const save = drawn(lanes('a3F1b.', '......'), `seed: ${seed}`);
    return sectionOf(after(save, 'R'), 'pieces')[0];
  });
  t.same([...new Set(landings)].sort(), ['1 2 2', '1 2 7']);
  const crowded = open(`${textOf(lanes('a3F', 'b.'))}2 2 2`);
  t.equal(sectionOf(after(crowded, 'R'), 'pieces')[0], '1 2 3', 'with none, it stays');
});

t.test('teleports are pinned, by seed and step count', async (t) => {
  const room = ['############', '#a3........#', '#..........#', '#b........F#', '############'];
  const landing = (seed, steps) =>
    sectionOf(after(drawn(room, `seed: ${seed}\nsteps: ${steps}`), 'R'), 'pieces')[0];
  t.same(
    [0, 1, 50].map((steps) => landing(1, steps)),
    ['1 4 9', '1 3 3', '1 3 7'],
  );
  t.same(
    [0, 1, 50].map((steps) => landing(20261225, steps)),
    ['1 2 6', '1 4 8', '1 4 3'],
  );
  t.equal(
    sectionOf(after(drawn(room, 'steps: 1'), 'R'), 'pieces')[0],
    '1 4 10',
    'no seed is seed 0',
  );
});

t.test('trap 4 gives another step, with any piece', async (t) => {
  t.equal(movers(drawn(lanes('a44....')), 5), '11121');
  t.same(picture(after(drawn(lanes('a4.a...')), 'R 1:2 R R')), lanes('.a..a..', '.b....F'));
});

t.test('a trap fires once', async (t) => {
  t.equal(movers(after(drawn(lanes('a4.....')), 'R L R'), 2), '12');
});

t.test('only a win against the hard computer scores, by its margin', async (t) => {
  const score = (keys) => maze.score(drawn(lanes('a.', 'b.'), keys).state).value;
  t.equal(score('opponent: hard\nflags: 4 1'), 3);
  t.equal(score('opponent: hard\ncomputer: 1\nflags: 2 4'), 2);
  t.equal(score('opponent: hard\nflags: 1 4'), undefined);
  t.equal(score('opponent: hard\nflags: 2 2'), undefined);
  t.equal(score('opponent: normal\nflags: 4 1'), undefined);
});

t.test('maze-traps.txt', async (t) => {
  const six = after(open(caseText('maze-traps.txt')), 'R R R R R R');
  t.equal(movers(open(caseText('maze-traps.txt')), 7), '1121121');
  t.same(picture(six), [
    '#########',
    '#..a..F.#',
    '#.#######',
    '#...F..3E',
    '#.#######',
    '#..b.F..#',
    '#########',
  ]);
  t.match(six.state, { turn: 1, steps: 6 });
  t.same(flags(after(six, 'R R R R R')), [1, 1]);
});

t.test('maze-sealed.txt', async (t) => {
  refused(
    t,
    caseText('maze-sealed.txt'),
    /^5 .*player 2's piece.*in a wall/,
    /^9 .*flag at 2,6/,
    /^11 .*flag at 4,6/,
  );
});

t.test('pieces that are refused', async (t) => {
  const text = textOf(lanes('a.1#.##', 'b.....FE'));
  const at = (place) => text.replace('1 2 2', `1 ${place}`);
  refused(t, at('1 1'), /^9 .*in a wall/);
  refused(t, at('2 4'), /^9 .*on a trap/);
  refused(t, at('4 8'), /^9 .*on a flag/);
  refused(t, at('4 9'), /^9 .*on an exit/);
  refused(t, at('2 10'), /^9 .*off the map/);
  refused(t, at('2 6'), /^9 .*no step to take/);
  refused(t, at('2 2 2\n1 2 2'), /^9 .*row and column/);
  refused(t, text.replace('2 4 2', '1 4 2'), /^8 .*0 pieces for player 2/);
  refused(t, text + '1 2 2\n'.repeat(5), /^8 .*6 pieces for player 1/);
  refused(t, `${text}active: 2 1`, /^11 .*no piece 2/);
  t.equal(
    outcome(open(`${at('4 9')}result: draw`)),
    'draw',
    'an exit holds a piece only with a result',
  );
});

t.test('maps that are refused', async (t) => {
  const rows = lanes('a......');
  refused(t, textOf(rows.with(2, '########')), /^5 .*row of 8 cells/);
  refused(t, textOf(rows.with(2, '####?####')), /^5 .*"\?" in column 5/);
  refused(t, textOf(rows.with(0, '####.####')), /^3 .*on the border/);
  refused(t, textOf(rows.with(2, '####E####')), /^5 .*exit at 3,5 is not in the border/);
  refused(t, textOf(rows.toSpliced(2, 1)), /^2 .*9×4/);
  refused(t, textOf(rows.map((row) => row.padEnd(22, '#'))), /^2 .*22×5/);
  refused(t, textOf(['#EEE#', '#a#F#', '#.###', '#b###', '#####']), /^4 .*flag at 2,4/);
});

t.test('a moved piece loses its path, with a warning', async (t) => {
  const reading = readSave(textOf(lanes('a......')).replace('1 2 2', '1 2 7 from 2,3 2,2'));
  t.match(listed(reading), [/^9 warning.*ignored/]);
  t.equal(sectionOf(reading.value, 'pieces')[0], '1 2 7');
});

t.test('a maze with no flags loads as a draw', async (t) => {
  t.equal(outcome(drawn(lanes('a.', 'b.'))), 'draw');
});

t.test('in a map, "# " starts a comment only if the line could be no row', async (t) => {
  const text =
    'game: maze\n[pieces]\n1 2 2\n2 4 2\n[map]\n# my maze\n#####\n# F #\n# 1 #\n#\n#  f#\n#####';
  t.same(sectionOf(open(text), 'map'), ['#####', '#.F.#', '#.1.#', '#..F#', '#####']);
  t.match(listed(readSave(text.replace('# my maze', '# G #'))), [/^6 warning.*read as a comment/]);
});
