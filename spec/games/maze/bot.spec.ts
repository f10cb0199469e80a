import fc from 'fast-check';
import t from 'tap';
import { depthOf, DIRECTIONS } from '../../../lib/core/grid';
import { range } from '../../../lib/core/lists';
import { Random } from '../../../lib/core/random';
import { chooseMoves, idleSteps, movesFor } from '../../../lib/games/maze/rules/classic-bot';
import { Simulation } from '../../../lib/games/maze/rules/simulation';
import {
  cellsWith,
  stepFrom,
  TRAPS,
  walkingDistances,
} from '../../../lib/games/maze/rules/geometry';
import {
  hasLeftByExit,
  leadOf,
  mazeRules,
  otherSeat,
  SEATS,
} from '../../../lib/games/maze/rules/classic';
import { holds } from '../../support/positions';
import { runs } from '../../support/runs';

const SKILLS = ['easy', 'normal', 'hard'];
const MOST_STEPS = 3000;

const generated = (seed) => mazeRules.start({ opponent: 'hard', computer: 2 }, seed);
const computer = (skill) => (state) => chooseMoves(state, skill);

/** Steps one piece back and forth. */
function shuffler(state) {
  const steps = idleSteps(state);
  const { path } = state.sides[state.turn].pieces[0];
  return movesFor(state, steps.find(({ piece, to }) => piece === 0 && to === path[0]) ?? steps[0]);
}

/** Throws unless the moves are legal, and are one step after at most one pick. */
function playTurn(state, moves) {
  const kinds = moves.map((move) => move.kind).join();
  if (kinds !== 'step' && kinds !== 'pick,step') throw new Error(`A turn of [${kinds}]`);
  return moves.reduce((before, move) => {
    const played = mazeRules.play(before, before.turn, move);
    if (!played.ok) throw new Error(`A move is refused: ${played.error}`);
    return played.value.state;
  }, state);
}

/** Every position of the game, to its end. `player` has `seat`. */
function playGame(start, seat, player, rival) {
  const states = [start];
  for (let state = start; !mazeRules.outcome(state); states.push(state)) {
    if (state.steps > MOST_STEPS) throw new Error('The game does not end');
    state = playTurn(state, (state.turn === seat ? player : rival)(state));
  }
  return states;
}

/** Walls scattered at random make loops, islands and boxed-in pieces. */
function draw({ seed, width, height, walls, traps, flags, exits, pieceCounts }) {
  const random = new Random(seed);
  const tiles = range(width * height).map(() => 'wall');
  const map = { width, height, tiles };
  const atDepth = (test) => range(tiles.length).filter((cell) => test(depthOf(map, cell)));
  const inside = random.sample(atDepth((depth) => depth > 0));
  const starts = pieceCounts.map((count) => inside.splice(0, Math.min(count, width - 2)));
  for (const cell of starts.flat()) tiles[cell] = 'floor';
  for (const cell of inside.splice(0, flags)) tiles[cell] = 'flag';
  for (const cell of inside) {
    if (random.between(1, 100) <= walls) continue;
    tiles[cell] = random.between(1, 100) <= traps ? random.pick(TRAPS) : 'floor';
  }
  const border = atDepth((depth) => depth === 0);
  for (const cell of random.sample(border, exits)) tiles[cell] = 'exit';
  const [first, second] = starts.map((cells) => ({
    pieces: cells.map((cell) => ({ cell, path: [] })),
    active: 0,
    flags: 0,
    skips: 0,
  }));
  const sides = { 1: first, 2: second };
  return { opponent: 'hard', computer: 2, seed, map, sides, turn: 1, steps: 0 };
}

const cellsOf = (side) => side.pieces.map((piece) => piece.cell);

function flagsInReach({ map }, cells) {
  const distances = walkingDistances(map, cells);
  return cellsWith(map, 'flag').filter((flag) => distances[flag] > 0).length;
}

/** What a saved maze must be to load: every piece can step, and every flag can be reached. */
function isPlayable(state) {
  const cells = SEATS.flatMap((seat) => cellsOf(state.sides[seat]));
  const canStep = (cell) => DIRECTIONS.some((way) => stepFrom(state.map, cell, way) !== undefined);
  return cells.every(canStep) && flagsInReach(state, cells) === cellsWith(state.map, 'flag').length;
}

const between = (min, max) => fc.integer({ min, max });
const anySkill = fc.constantFrom(...SKILLS);
const anySeat = fc.constantFrom(...SEATS);
const generatedMaze = fc.nat().map(generated);
const drawnMaze = fc
  .record({
    seed: fc.nat(),
    width: between(5, 21),
    height: between(5, 21),
    walls: between(0, 60),
    traps: between(0, 40),
    flags: between(1, 12),
    exits: between(0, 4),
    pieceCounts: fc.tuple(between(1, 5), between(1, 5)),
  })
  .map(draw)
  .filter(isPlayable);

for (const [name, maze, count] of [
  ['generated', generatedMaze, 10],
  ['drawn', drawnMaze, 80],
]) {
  t.test(`computers play a ${name} maze legally to its end`, async (t) => {
    const property = fc.property(maze, anySkill, anySkill, (start, first, second) => {
      const [last, end] = playGame(start, 1, computer(first), computer(second)).slice(-2);
      const wasForced = idleSteps(last).every(({ to }) => last.map.tiles[to] === 'exit');
      return !hasLeftByExit(end) || leadOf(end, last.turn) >= 0 || wasForced;
    });
    holds(t, property, count);
  });

  t.test(`a computer beats a rival who shuffles about a ${name} maze`, async (t) => {
    const property = fc.property(maze, anySkill, anySeat, (start, skill, seat) => {
      const flags = cellsWith(start.map, 'flag').length;
      fc.pre(flagsInReach(start, cellsOf(start.sides[seat])) === flags);
      const end = playGame(start, seat, computer(skill), shuffler).at(-1);
      // A shuffler can stumble on a flag, or have no step but the exit.
      fc.pre(end.sides[otherSeat(seat)].flags === 0 && (end.turn === seat || !hasLeftByExit(end)));
      return leadOf(end, seat) > 0;
    });
    holds(t, property, count / 2);
  });
}

t.test('normal and hard cannot tell where a teleport will land', async (t) => {
  for (const skill of ['normal', 'hard']) {
    const states = [0, 1, 2].flatMap((seed) =>
      playGame(generated(seed), 1, computer('normal'), computer('normal'))
        .slice(0, -1)
        .filter((state) => state.steps % 5 === 0),
    );
    t.same(
      states.map((state) => computer(skill)({ ...state, seed: state.seed + 1000 })),
      states.map(computer(skill)),
    );
  }
});

t.test('a choice follows from the position alone', async (t) => {
  for (const skill of SKILLS) {
    const player = computer(skill);
    const states = playGame(generated(3), 1, player, player);
    const half = Math.floor(states.length / 2);
    const resumed = playGame(structuredClone(states[half]), 1, player, player);
    t.strictSame(resumed.at(-1), states.at(-1));
  }
});

t.test("hard's imagined game follows the real rules", async (t) => {
  const summary = (turn, teams) => JSON.stringify({ turn, teams });
  const property = fc.property(drawnMaze, (start) => {
    const random = new Random(start.seed);
    let state = start;
    let step;
    const simulation = Simulation.from(
      start,
      () => state.sides[simulation.turn].pieces[step.piece].cell,
    );
    while (state.steps < 100) {
      step = random.pick(idleSteps(state));
      state = playTurn(state, movesFor(state, step));
      simulation.step(step.piece, step.to);
      if (mazeRules.outcome(state)) return simulation.isOver || leadOf(state, 1) === 0;
      const real = SEATS.map((seat) => state.sides[seat]).map((side) => [
        cellsOf(side),
        side.flags,
        side.skips,
      ]);
      const imagined = SEATS.map((seat) => simulation.side(seat)).map((side) => [
        side.pieces.map((runner) => runner.cell),
        side.flags,
        side.skips,
      ]);
      if (simulation.isOver || summary(simulation.turn, imagined) !== summary(state.turn, real))
        return false;
    }
    return true;
  });
  holds(t, property, 60);
});

t.test('each level beats the one below in most games', async (t) => {
  for (const [stronger, weaker] of [
    ['normal', 'easy'],
    ['hard', 'normal'],
  ]) {
    const games = runs(10) * SEATS.length;
    const wins = range(runs(10)).flatMap((seed) =>
      SEATS.filter((seat) => {
        const states = playGame(generated(seed), seat, computer(stronger), computer(weaker));
        return leadOf(states.at(-1), seat) > 0;
      }),
    );
    t.ok(
      wins.length >= games * 0.7,
      `${stronger} wins ${wins.length} of ${games} against ${weaker}`,
    );
  }
});
