import fc from 'fast-check';
import assert from 'node:assert/strict';
import t from 'tap';
import { formatSave } from '../../../lib/games/save';
import { laneOf, patrol } from '../../../lib/games/ship/rules/arcade-hazards';
import { periodOf } from '../../../lib/games/ship/rules/arcade';
import { towValue } from '../../../lib/games/ship/rules/tow';
import {
  after,
  anySeed,
  digestOf,
  fresh,
  holdsFor,
  open,
  playAtRandom,
  refusalOf,
  refused,
  sectionOf,
} from '../../support/positions';
import { arcade, levelText } from '../../support/towing';

const textOf = (rows, ...rest) => levelText('arcade', rows, ...rest);
const drawn = (rows, ...rest) => open(textOf(rows, 'shield: 0', ...rest));
const inside = (save) =>
  sectionOf(save, 'map')
    .slice(1, -1)
    .map((row) => row.slice(1, -1));
const towOf = (save) => /^tow: (.*)/m.exec(formatSave(save, 'en'))?.[1] ?? '';
const obstacle = ({ state }, token) =>
  arcade.rules.play(state, 1, arcade.notation.parse(token)).value.events.find(({ into }) => into)
    ?.into;

const anyFlight = fc.record({
  seed: anySeed,
  luck: anySeed,
  options: fc.record({
    speed: fc.constantFrom('slow', 'normal', 'fast'),
    firstWave: fc.constantFrom(1, 5, 12, 40),
  }),
});

t.test('debris is towed, and counts only at the station', async (t) => {
  const towing = after(drawn(['@***.$', '......', '*.....']), 'R4');
  t.same([towOf(towing), towing.state.ship.points], ['LLL', 0]);
  const delivered = after(towing, 'R');
  t.same([towOf(delivered), delivered.state.ship.points], ['', 60]);
});

t.test('each further piece raises what a piece is worth', async (t) => {
  t.same([0, 1, 2, 3, 10, 11].map(towValue), [0, 10, 30, 60, 550, 650]);
  const lengths = Array.from({ length: 99 }, (_, index) => index + 1);
  t.ok(lengths.every((n) => towValue(n + 1) / (n + 1) > towValue(n) / n));
});

t.test('a ship reverses only when it has no tow', async (t) => {
  const level = drawn(['@.*..$', '......', '*.....']);
  t.equal(inside(after(level, 'R L'))[0], '@.*..$');
  t.equal(inside(after(level, 'R2 L'))[0], '...@.$');
});

t.test('a crash costs a life and the tow, and the ship starts again', async (t) => {
  const looping = after(drawn(['@****.', '......', '*....$']), 'R4 D L');
  t.equal(obstacle(looping, 'U'), 'tow');
  const { state } = after(looping, 'U');
  t.match(state, { lives: 2, ship: { cell: state.ship.home, points: 0, shield: 15 } });
  t.same([state.ship.tow, state.debris.length], [[], 1]);
  const shorter = after(drawn(['@.***.', '......', '*....$']), 'R4 D L');
  t.equal(obstacle(shorter, 'U'), undefined, 'the last piece moves out of the way');
});

t.test('the third crash ends the game', async (t) => {
  const over = after(drawn(['@*$...', '......', '*.....']), 'R2 U U U');
  t.same([arcade.rules.outcome(over.state), arcade.score(over.state).value], ['lost', 10]);
  t.equal(refusalOf(over, 'R'), 'over');
  t.equal(refusalOf(fresh(arcade, 1), 'R999999999999'), 'over');
  t.same(
    ['R0', 'RU'].map((token) => refusalOf(fresh(arcade, 1), token)),
    ['invalid', 'invalid'],
  );
});

t.test('a wave ends once nothing is left to collect or deliver', async (t) => {
  const towing = after(drawn(['@*.$..', '......', '......']), 'R2');
  t.equal(towing.state.wave, 1);
  t.match(after(towing, 'R').state, { wave: 2, lives: 3, ship: { points: 10 } });
  t.match(after(towing, 'U').state, { wave: 2, lives: 2, ship: { points: 0 } });
});

t.test('a mine patrols at half speed, and turns back at anything solid', async (t) => {
  const level = drawn(['@.......', '.>.X....', '*......$']);
  t.same(
    ['R2', 'R4', 'R6'].map((token) => inside(after(level, token))[1]),
    ['..>X....', '..<X....', '.<.X....'],
  );
});

for (const [into, row, rest] of [
  ['hazard', '@..X...', []],
  ['mine', '@...<..', []],
  ['mine', '@..<...', []],
  ['comet', '@......', ['[objects]', 'comet 2,9 left 1']],
]) {
  t.test(`a ${into} kills, unless the ship has a shield`, async (t) => {
    const rows = [row, '.......', '*.....$'];
    t.equal(obstacle(drawn(rows, ...rest), 'R4'), into);
    t.equal(obstacle(open(textOf(rows, ...rest)), 'R6'), undefined, 'as it has at a launch');
    t.equal(obstacle(open(textOf(rows, ...rest)), 'R7'), 'wall');
  });
}

t.test('a comet cuts the tow, and a mine takes one piece', async (t) => {
  const rows = (second) => ['.....@..', second, '*......$'];
  const comet = drawn(rows('........'), 'tow: LLLL', '[objects]', 'comet 1,6 down 0');
  t.equal(towOf(after(comet, 'R')), 'L');
  t.equal(towOf(after(drawn(rows('....^...'), 'tow: LLLL'), 'R2')), 'LLL');
});

t.test('pick-ups', async (t) => {
  const level = drawn(['@O+U....', '........', '*....*.$']);
  t.match(after(level, 'R3').state, { lives: 4, magnet: 120, ship: { shield: 78 } });
  t.equal(inside(after(level, 'R4'))[2], '*......$', 'the magnet reaches two cells');
});

t.test('debris drifts only where the level says so', async (t) => {
  const rows = ['@.......', '...*....', '.......$'];
  const flown = (...rest) => inside(after(drawn(rows, ...rest), 'R4 L4 R4 L4'))[1];
  t.same([flown(), flown('drift: yes')], ['...*....', '....*...']);
});

t.test('every danger is announced at least a second before it kills', async (t) => {
  const kills = { mine: 0, comet: 0 };
  const showsComing = {
    wall: ({ terrain }, cell) => terrain.ground[cell] === 3,
    hazard: ({ terrain }, cell) => terrain.ground[cell] === 2,
    comet: ({ terrain, comets }, cell) => comets.some((one) => laneOf(terrain, one).includes(cell)),
    mine: ({ terrain, mines }, cell, ticks) =>
      mines.some((first) => {
        const way = [first];
        while (way.length <= ticks / 2 + 1) way.push(patrol(terrain, way.at(-1)));
        return way.some((mine) => mine.cell === cell);
      }),
  };
  const isAnnounced = fc.property(anyFlight, ({ seed, luck, options }) => {
    const save = fresh(arcade, seed, options);
    // What has been on screen since the ship was last launched.
    let seen = [save.state];
    playAtRandom(save, luck, 500, ({ events, state }) => {
      const { into, cell } = events.find(({ kind }) => kind === 'crashed') ?? {};
      const ticks = Math.ceil(1000 / periodOf(seen[0]));
      if (into in kills) {
        kills[into]++;
        assert.ok(seen.length >= ticks, `a ${into} killed within a second of the launch`);
      }
      if (into in showsComing) {
        assert.ok(showsComing[into](seen.at(-ticks) ?? seen[0], cell, ticks), into);
      }
      if (arcade.ticks.waitsAfter(events)) seen = [];
      seen.push(state);
    });
  });
  holdsFor(t, isAnnounced, 120);
  t.ok(kills.mine > 20 && kills.comet > 20, `both kinds were met: ${JSON.stringify(kills)}`);
});

t.test('a seed keeps its waves and its comets', async (t) => {
  const digests = [1, 5, 30].map((firstWave) =>
    digestOf(sectionOf(fresh(arcade, 7, { firstWave }), 'map')),
  );
  t.same(digests, ['976ff29ebc069eb9', '54c8c5ead930ee2b', 'b778feacb037fa72']);
  t.same(sectionOf(after(fresh(arcade, 7), 'R9 L9 R9 L9 R6'), 'objects'), ['comet 10,1 right 11']);
});

t.test('only the default options rank', async (t) => {
  const isPractice = (options) => !!arcade.practiceReason(fresh(arcade, 1, options).state);
  const choices = [{}, { speed: 'slow' }, { speed: 'fast' }, { firstWave: 2 }];
  t.same(choices.map(isPractice), [false, true, true, true]);
});

t.test('a faulty level is refused, on the line at fault', async (t) => {
  const rows = ['@.*..', '..X..', '....$'];
  refused(t, textOf(['@.*..', '.....', '.....']), /^3 .*no station/);
  refused(t, textOf(['@.*X$', '...XX', '.....']), /^3 .*cannot reach a station/);
  refused(t, textOf(['@.$X*', '...XX', '.....']), /^5 .*debris at 2,6 cannot be reached/);
  refused(t, textOf(['..*..', '.....', '....$']), /^3 .*no ship/);
  for (const [rest, pattern] of [
    [['tow: L'], /^9 .*runs into a wall at 2,1/],
    [['tow: RDLU'], /^9 .*crosses itself/],
    [['tow: left'], /^9 .*U, D, L or R/],
    [['home: 9,9'], /^9 .*1,1 to 5,7/],
    [['home: 3,4'], /^9 .*"X" at 3,4/],
    [['[objects]', 'ship 3,3'], /^10 .*second ship/],
    [['[objects]', 'rock 3,3'], /^10 .*"rock"; expected ship, debris/],
    [['[objects]', 'mine 3,3'], /^10 .*expected up, down/],
    [['[objects]', 'mine 1,3 up'], /^10 .*"#" at 1,3/],
    [['[objects]', 'comet 1,3 down soon'], /^10 .*"soon"/],
    [['[objects]', 'debris 3,3 up'], /^10 .*end of the line/],
    [['[objects]', ...Array(1001).fill('mine 3,3 up')], /^9 .*at most 1000/],
  ]) {
    refused(t, textOf(rows, ...rest), pattern);
  }
});
