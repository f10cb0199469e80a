import fc from 'fast-check';
import assert from 'node:assert/strict';
import t from 'tap';
import { range } from '../../../lib/core/lists';
import { Random } from '../../../lib/core/random';
import { isVerified } from '../../../lib/games/game-record';
import { cellsWith } from '../../../lib/games/maze/rules/geometry';
import { heroesRules, moveFor, perform } from '../../../lib/games/maze/rules/heroes';
import { normalAction } from '../../../lib/games/maze/rules/heroes-bot';
import { flagsLeft, HERO_KINDS, newHero } from '../../../lib/games/maze/rules/heroes-state';
import { carveWithLoops } from '../../../lib/games/maze/rules/loops';
import { solvePuzzle } from '../../../lib/games/maze/rules/puzzle';
import { dealPuzzle, gradeOf, puzzlePosition } from '../../../lib/games/maze/rules/puzzle-deal';
import { Solver } from '../../../lib/games/maze/rules/puzzle-solver';
import { formatSave } from '../../../lib/games/save';
import { newSave } from '../../../lib/session/new-save';
import { modeNamed, readSave } from '../../support/catalog';
import {
  after,
  anySeed,
  digestOf,
  fresh,
  holds,
  listed,
  open,
  refusalOf,
  refused,
  sectionOf,
} from '../../support/positions';
import { PUZZLE } from '../../support/tartaria';

const mode = modeNamed('maze', 'puzzle');
const GRADES = range(7).map((index) => index + 1);
const [AT_PAR, OVER_PAR, FAILING] = ['1@2,4>2,5 1@2,6', '1@2,4 1@4,3 1@2,6', 'P P P P P'];
const outcomeOf = ({ state }) => mode.rules.outcome(state);
const withAttempts = (count) => open(`attempts: ${count}\ngrade: 2\n${PUZZLE}`);

/** Tries every legal move, and shares nothing with the solver but the rules. */
function fewestTurns(opening, most, allows = Boolean) {
  let states = [opening];
  for (let turns = 1; turns <= most; turns++) {
    const next = states.flatMap((state) =>
      heroesRules
        .legalMoves(state, 1)
        .filter(allows)
        .map((move) => heroesRules.play(state, 1, move).value.state),
    );
    if (next.some((state) => flagsLeft(state) === 0)) return turns;
    states = [...new Map(next.map((one) => [JSON.stringify([one.teams, one.map]), one])).values()];
  }
  return undefined;
}

/** Any heroes, with any counters, as a file may have them. */
function anyPosition(seed) {
  const random = new Random(seed);
  const size = { width: 7, height: 5 };
  const tiles = carveWithLoops(random, (cell) => [cell], 30, size);
  const [one, two, rival, trap, ...free] = random.sample(cellsWith({ tiles }, 'floor'));
  tiles[trap] = 'skip';
  for (const cell of free.slice(0, random.between(2, 4))) tiles[cell] = 'flag';
  const hero = (cell) => ({
    ...newHero(random.pick(HERO_KINDS), cell),
    cooldown: random.pick([0, 0, 1, 2]),
    frozen: random.pick([0, 0, 0, 1]),
  });
  const carrier = { ...hero(rival), flags: random.pick([0, 0, 1]), safe: random.pick([0, 0, 1]) };
  return puzzlePosition({ ...size, tiles }, [[hero(one), hero(two)], [carrier]]);
}

t.test('the solver finds the fewest turns that trying every move does', async (t) => {
  const property = fc.property(anySeed, (seed) => {
    const opening = anyPosition(seed);
    assert.equal(new Solver(opening, Infinity).shortest(3)?.length, fewestTurns(opening, 3));
  });
  holds(t, property, 100);
});

t.test('a dealt puzzle has the grade asked for, and its par is made by its solution', async (t) => {
  for (const grade of GRADES) {
    const puzzle = dealPuzzle(grade, 3);
    const { opening, par } = puzzle;
    const tokens = solvePuzzle(opening).value.map(mode.notation.format);
    t.equal(tokens.length, par);
    t.equal(tokens.join().includes('>'), grade > 1, 'with no ability that it can do without');
    t.equal(outcomeOf(after(fresh(mode, 3, { grade }), tokens.join(' '))), 'won');
    t.equal(gradeOf(puzzle, new Solver(opening, Infinity)), grade);
    t.ok(par <= 7);
    if (grade <= 4)
      t.equal(fewestTurns(opening, par, ({ target }) => !target) === par, grade === 1, 'walking');
    if (grade < 4) continue;
    const next = perform(opening, normalAction(opening)).state;
    t.notOk(
      new Solver(next, Infinity).shortest(par - 1),
      `${JSON.stringify(moveFor(opening, normalAction(opening)))} fails`,
    );
  }
});

t.test('seeds keep their puzzles', async (t) => {
  const digests = GRADES.map((grade) => {
    const save = fresh(mode, 3, { grade });
    return digestOf([...sectionOf(save, 'pieces'), ...sectionOf(save, 'map'), save.state.par]);
  });
  t.same(digests, [
    '8eec1b97f52dfd7d',
    '6d2c979a506b45bf',
    '6d6e28c03abc160b',
    '03b8fcacc9c52013',
    '816e167d366fc8fb',
    '20fddc2eb8b215be',
    '527d3417518ed704',
  ]);
});

t.test('par ends it, and anything less leaves another attempt', async (t) => {
  t.equal(outcomeOf(after(open(PUZZLE), AT_PAR)), 'won');
  const over = after(open(PUZZLE), OVER_PAR);
  t.same([outcomeOf(over), over.state.results], [undefined, [3]]);
  t.equal(refusalOf(over, 'P'), 'over');
  t.equal(outcomeOf(after(over, 'finish')), 'won');
  t.equal(outcomeOf(after(open(PUZZLE), 'finish')), 'lost');
  t.equal(refusalOf(open(PUZZLE), 'again'), 'invalid', 'an attempt needs a turn');
  t.same(after(open(PUZZLE), `${FAILING} again P again ${AT_PAR}`).state.results, [0, 0, 2]);
});

t.test('three attempts end it, and the score is that of the best', async (t) => {
  const scoreOf = (tokens) => mode.score(after(withAttempts(3), tokens).state);
  t.equal(scoreOf(AT_PAR).value, 200);
  t.equal(scoreOf(`${FAILING} again ${OVER_PAR} again ${AT_PAR}`).value, 180);
  t.equal(scoreOf(`${OVER_PAR} again P again P again`).value, 180);
  t.match(scoreOf('P again P again P again').error.en, 'not solved');
  t.match(mode.score(after(open(PUZZLE), AT_PAR).state).error.en, 'three attempts');
});

t.test('rivals stand still and must be robbed, and the Trapper only disarms', async (t) => {
  const save = open(`game: maze\nmode: puzzle
[pieces]\n1 Bandit 2 2\n1 Trapper 4 2\n2 Giant 2 6 flags 1
[map]\n#######\n#.F...#\n#.###.#\n#..1..#\n#######`);
  t.equal(outcomeOf(after(save, '1@2,3')), undefined);
  t.equal(outcomeOf(after(save, '1@2,3 1@2,4>2,6')), 'won');
  t.equal(refusalOf(save, '2@4,2>4,3'), 'invalid');
  t.notMatch(after(save, '2@4,2>4,4').state.position.map.tiles.join(), 'skip');
});

t.test("the day decides a daily puzzle's grade, and a file cannot choose another", async (t) => {
  const ofDay = (day) => newSave(mode, { daily: true, day, options: { grade: 2 } }, new Date(), 0);
  t.same(
    ['2027-01-04', '2027-01-05', '2027-01-10'].map((day) => mode.optionsOfDay(day).grade),
    [1, 2, 7],
  );
  t.match(ofDay('2027-01-04').state, { grade: 1, attempts: 3 });
  t.ok(isVerified(open(formatSave(ofDay('2027-01-04'), 'en'))));
  const easier = { ...fresh(mode, 20270106, { grade: 1, attempts: 3 }), daily: '2027-01-06' };
  t.notOk(isVerified(open(formatSave(easier, 'en'))));
});

t.test('a file is told what is wrong with it', async (t) => {
  refused(t, PUZZLE.replace('#A.F#F#', '#A.F#FE'), /"E" in column 7/);
  refused(t, `attempts: many\n${PUZZLE}`, /attempts: .*any, or a whole number/);
  refused(
    t,
    PUZZLE.replace('team1: Giant', '[pieces]\n1 Giant 2 2\n3 Yeti 4 2').replace('A', '.'),
    /only players 1 and 2/,
  );
  const stale = readSave(`turns: 1@2,4 1@2,6\n${PUZZLE}`);
  t.match(listed(stale), [/1 warning: these turns cannot be played/]);
  t.same(stale.value.state.turns, []);
});
