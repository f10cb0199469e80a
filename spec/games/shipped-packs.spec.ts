import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { costOf, isCleared, medalFor, solved } from '../../lib/games/level';
import { cellsWith, walkingDistances } from '../../lib/games/maze/rules/geometry';
import { canStopAt, moveFor, reachOf } from '../../lib/games/maze/rules/heroes';
import { panelLayout } from '../../lib/games/soup/board/layout';
import { copiesOf } from '../../lib/games/soup/rules/geometry';
import { filesOfPack } from '../../lib/repository/levels/pack-folders';
import { tipOf } from '../../lib/session/levels';
import { USUAL } from '../../lib/ui/sizes';
import { solveMaze } from '../../tools/solve/maze';
import { solveShip, TICKS_A_TURN } from '../../tools/solve/ship';
import { maze, readSave, ship, soup } from '../support/catalog';
import { goodMove, listed, open } from '../support/positions';

const ROOT = join(__dirname, '..', '..', 'saves', 'packs');
const LONGEST_TIP = 150;

const LEVELS = readdirSync(ROOT).flatMap((pack) =>
  filesOfPack(join(ROOT, pack)).levels.map(({ name, path }) => {
    const text = readFileSync(path, 'utf8');
    return { name: `${pack}/${name}`, text, level: open(text) };
  }),
);
const levelsOf = ({ game }) => LEVELS.filter(({ level }) => level.mode.game === game);
const named = (part) => LEVELS.find(({ name }) => name.includes(part)).level;

const played = (level, solution = level.solution) => solved({ ...level, solution });
const isGold = (save) => isCleared(save) && medalFor(costOf(save), save.par) === 'gold';

t.test('there are 24 ship levels, 12 maze puzzles and 12 soups', async (t) => {
  t.same(
    [ship, maze, soup].map((mode) => levelsOf(mode).length),
    [24, 12, 12],
  );
});

t.test('each reads with no warning, and has a title and a tip in both languages', async (t) => {
  for (const { name, text, level } of LEVELS) {
    const tip = tipOf(text);
    t.same(listed(readSave(text)), [], name);
    t.ok(level.title.en !== level.title.es && tip.en !== tip.es, name);
    t.ok(Math.max(tip.en.length, tip.es.length) <= LONGEST_TIP, name);
  }
});

t.test('each flight wins gold with time to spare, at a pace that a person can keep', async (t) => {
  for (const { name, level } of levelsOf(ship)) {
    const won = played(level);
    const hurried = level.solution.slice(0, -1).filter(({ ticks }) => ticks < TICKS_A_TURN);
    t.ok(isGold(won), name);
    t.ok(level.par / costOf(won) >= 1.2, name);
    t.same(hurried, [], name);
    // With a life to spare, crashing would be the quickest way to be rid of the last tow.
    if (level.mode !== ship) t.equal(level.state.lives, 1, name);
  }
});

t.test('each soup draws a board with every answer once, and its solution wins', async (t) => {
  for (const { name, text, level } of levelsOf(soup)) {
    const { board, numbers } = level.state;
    const won = played(level);
    t.match(text, /^\[board\]$/m, name);
    t.same(
      numbers.filter(({ digits }) => copiesOf(board, digits).length !== 1),
      [],
      name,
    );
    t.ok(isGold(won) && won.state.misses === 0, name);
  }
});

t.test("each soup's worded clues are in both languages, and whole at 80×24", async (t) => {
  for (const { name, level } of levelsOf(soup)) {
    const untranslated = ({ clue }) => typeof clue === 'string' && /\p{L}/u.test(clue);
    t.same(level.state.numbers.filter(untranslated), [], name);
    t.notOk(panelLayout(USUAL, level.state).cutsClues, name);
  }
});

/** Towards the nearest flag, with no thought for traps or abilities. */
function obviousMove(state) {
  if (!state.teams) return goodMove(maze, state);
  const [[hero]] = state.teams;
  const toFlags = walkingDistances(state.map, cellsWith(state.map, 'flag'));
  const stops = [...reachOf(state, hero).keys()].filter((cell) => canStopAt(state, hero, cell));
  const [to] = stops.sort((one, other) => toFlags[one] - toFlags[other]);
  return to === undefined ? { kind: 'pass' } : moveFor(state, { hero: 0, to });
}

t.test('each puzzle is won in its par against the hard computer', async (t) => {
  for (const { name, level } of levelsOf(maze)) {
    const won = played(level);
    t.equal(level.state.opponent, 'hard', name);
    t.ok(isGold(won), name);
    t.equal(costOf(won), level.par, name);
  }
});

t.test('walking to the nearest flag wins no gold', async (t) => {
  for (const { name, level } of levelsOf(maze)) {
    const walk = [];
    let save = played(level, walk);
    while (!level.mode.rules.outcome(save.state) && costOf(save) < level.par) {
      walk.push(obviousMove(save.state));
      save = played(level, walk);
    }
    t.notOk(isGold(save), name);
  }
});

t.test('the solver finds a par, and moves that meet it', async (t) => {
  for (const [solve, level] of [
    [solveShip, named('first-delivery')],
    [solveMaze, named('the-long-way')],
    [solveMaze, named('acrobat')],
  ]) {
    const { moves, par } = solve(level);
    t.equal(par, level.par);
    t.ok(isGold(played(level, moves)));
  }
  t.equal(
    solveMaze(
      open(
        'game: maze\ntitle: Lost\nopponent: hard\n[map]\n#######\n#A..FB#\n#######\n#######\n#######',
      ),
    ),
    undefined,
  );
});
