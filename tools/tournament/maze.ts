import { DIRECTIONS } from '../../lib/core/grid';
import { range, sum } from '../../lib/core/lists';
import type { Outcome, Seat } from '../../lib/core/rules';
import type { Work } from '../../lib/core/work';
import { chooseMoves, type Skill } from '../../lib/games/maze/bot/choose';
import { cellsWith, stepFrom, walkingDistances } from '../../lib/games/maze/geometry';
import { leadOf, mazeRules, type MazeMove, type MazeState } from '../../lib/games/maze/rules';
import { SEATS } from '../../lib/games/maze/seats';
import { printTable } from './table';

type Player = Skill | 'greedy';

const MOST_STEPS = 5000;
const PAIRINGS: readonly (readonly [Player, Player])[] = [
  ['normal', 'easy'],
  ['normal', 'greedy'],
  ['hard', 'easy'],
  ['hard', 'greedy'],
  ['hard', 'normal'],
];

/** Milliseconds. */
interface Timings {
  readonly decisions: number[];
  readonly slices: number[];
}

const timings: Record<Skill, Timings> = {
  easy: { decisions: [], slices: [] },
  normal: { decisions: [], slices: [] },
  hard: { decisions: [], slices: [] },
};

/** The baseline: the nearest piece walks to the nearest flag, blind to traps and the exit. */
function greedyMoves({ map, sides, turn }: MazeState): MazeMove[] {
  const distances = walkingDistances(map, cellsWith(map, 'flag'));
  const steps = sides[turn].pieces.map(({ cell }) => distances[cell]);
  const piece = steps.indexOf(Math.min(...steps));
  const { cell } = sides[turn].pieces[piece];
  const [direction] = DIRECTIONS.filter(
    (way) => distances[stepFrom(map, cell, way) ?? cell] < distances[cell],
  );
  return [
    { kind: 'pick', seat: turn, piece },
    { kind: 'step', direction },
  ];
}

function finishTimed<Value>(work: Work<Value>, { decisions, slices }: Timings): Value {
  for (let total = 0; ;) {
    const before = performance.now();
    const slice = work.next();
    const elapsed = performance.now() - before;
    slices.push(elapsed);
    total += elapsed;
    if (!slice.done) continue;
    decisions.push(total);
    return slice.value;
  }
}

function playGame(seed: number, playerOf: (seat: Seat) => Player): MazeState {
  let state = mazeRules.start({ opponent: 'human', computer: 2 }, seed);
  while (!mazeRules.outcome(state)) {
    if (state.steps >= MOST_STEPS) throw new Error(`Seed ${seed} does not end`);
    const player = playerOf(state.turn);
    const moves =
      player === 'greedy'
        ? greedyMoves(state)
        : finishTimed(chooseMoves(state, player), timings[player]);
    for (const move of moves) {
      const played = mazeRules.play(state, state.turn, move);
      if (!played.ok) throw new Error(`Seed ${seed}: a move of ${player} is ${played.error}`);
      state = played.value.state;
    }
  }
  return state;
}

function playPairing(player: Player, rival: Player, seeds: number): string[] {
  const tally: Record<Outcome, number> = { won: 0, draw: 0, lost: 0 };
  const lengths: number[] = [];
  for (const seed of range(seeds)) {
    for (const side of SEATS) {
      const end = playGame(seed, (seat) => (seat === side ? player : rival));
      const lead = leadOf(end, side);
      tally[lead > 0 ? 'won' : lead < 0 ? 'lost' : 'draw']++;
      lengths.push(end.steps);
    }
  }
  const share = `${((100 * tally.won) / lengths.length).toFixed(1)}%`;
  const counts = [tally.won, tally.draw, tally.lost].map(String);
  return [`${player} v ${rival}`, share, ...counts, spread(lengths, 0)];
}

/** Median, 99th percentile and maximum. */
function spread(values: readonly number[], digits: number): string {
  const sorted = Float64Array.from(values).sort();
  return [0.5, 0.99, 1]
    .map((share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(digits))
    .join(' / ');
}

export function run(games: number): void {
  const seeds = Math.ceil(games / SEATS.length);
  console.log(`Seeds 0 to ${seeds - 1}, each played from both sides.`);
  console.log('Three figures together are median / p99 / max.');
  printTable([
    ['Pairing', 'Wins', 'Won', 'Drawn', 'Lost', 'Steps a game'],
    ...PAIRINGS.map(([player, rival]) => playPairing(player, rival, seeds)),
  ]);
  printTable([
    ['Level', 'Mean ms', 'ms a decision', 'ms a slice'],
    ...Object.entries(timings).map(([skill, { decisions, slices }]) => [
      skill,
      (sum(decisions) / decisions.length).toFixed(2),
      spread(decisions, 2),
      spread(slices, 2),
    ]),
  ]);
}
