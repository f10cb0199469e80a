import { columnOf, rowOf, type Cell } from '../../../lib/core/grid';
import { range, sum } from '../../../lib/core/lists';
import { Random } from '../../../lib/core/random';
import {
  BOARD,
  CELL_COUNT,
  HEADINGS,
  readRun,
  runCells,
  spotOf,
  type Placement,
} from '../../../lib/games/soup/rules/geometry';
import { stageOf } from '../../../lib/games/soup/rules/rush-deal';
import { deadlineOf, rushRules, type RushState } from '../../../lib/games/soup/rules/rush';
import { mean, percentile, printTable } from '../figures';

/** A model of a person. The figures are estimates, not measurements of real players. */
interface Searcher {
  readonly name: string;
  /** Multiplies every time in `SECONDS`. */
  readonly slowness: number;
  /** Chances in a hundred of passing over a cell that holds the first digit. */
  readonly overlooks: number;
  /** Chances in a hundred of marking a run on its first three digits, without reading on. */
  readonly haste: number;
}

const SEARCHERS: readonly Searcher[] = [
  { name: 'newcomer', slowness: 1.6, overlooks: 20, haste: 20 },
  { name: 'regular', slowness: 1, overlooks: 10, haste: 10 },
  { name: 'expert', slowness: 0.55, overlooks: 5, haste: 3 },
  { name: 'expert who never reads on', slowness: 0.55, overlooks: 5, haste: 100 },
];

const SECONDS = { choose: 1, cell: 0.03, neighbours: 0.5, digit: 0.25, key: 0.15, mark: 0.6 };
/** The digits that a hasty player reads. */
const GLANCE = 3;

/** Sweeps the board for the first digit, and follows each run that goes on as the number does. */
function search(
  board: string,
  digits: string,
  from: Cell,
  searcher: Searcher,
  random: Random,
): { placement: Placement; seconds: number } {
  const happens = (chances: number): boolean => random.between(1, 100) <= chances;
  let seconds = SECONDS.choose;
  for (let cell = from; ; cell = (cell + 1) % CELL_COUNT) {
    seconds += SECONDS.cell;
    if (board[cell] !== digits[0] || happens(searcher.overlooks)) continue;
    seconds += SECONDS.neighbours;
    for (const heading of HEADINGS) {
      const placement = { ...spotOf(BOARD, cell), ...heading };
      const seen = readRun(board, placement, digits.length);
      if (seen.length < digits.length || seen[1] !== digits[1]) continue;
      const read = happens(searcher.haste) ? GLANCE : digits.length;
      const wrongAt = range(read).find((at) => seen[at] !== digits[at]);
      seconds += SECONDS.digit * (wrongAt ?? read - 1);
      if (wrongAt === undefined) return { placement, seconds };
    }
  }
}

function keysAlong(cells: readonly Cell[]): number {
  const apart = (lineOf: typeof rowOf, at: number): number =>
    Math.abs(lineOf(BOARD, cells[at]) - lineOf(BOARD, cells[at + 1]));
  return sum(range(cells.length - 1).map((at) => apart(rowOf, at) + apart(columnOf, at)));
}

/** Always goes for the shortest number, and marks it with the arrow keys. */
function playRush(searcher: Searcher, seed: number): RushState {
  const random = new Random(seed, 1);
  let state = rushRules.start({}, seed);
  let [time, cursor] = [0, Math.floor(CELL_COUNT / 2)];
  while (!state.isOver) {
    const digits = state.numbers.reduce((one, other) => (other.length < one.length ? other : one));
    const from = (cursor + 1) % CELL_COUNT;
    const { placement, seconds } = search(state.board, digits, from, searcher, random);
    const cells = runCells(BOARD, placement, digits.length);
    const marking = SECONDS.mark + SECONDS.key * keysAlong([cursor, ...cells]);
    time += (seconds + marking) * searcher.slowness;
    cursor = cells[cells.length - 1];
    const index = state.numbers.indexOf(digits);
    const guess = { kind: 'guess', index, placement, second: Math.floor(time) } as const;
    const played = rushRules.play(state, 1, time < deadlineOf(state) ? guess : { kind: 'time-up' });
    if (!played.ok) throw new Error(`Seed ${seed}: a move was refused as ${played.error}`);
    state = played.value.state;
  }
  return state;
}

export function measureRush(games: number): void {
  const rows = SEARCHERS.map((searcher) => {
    const ends = range(games).map((seed) => playRush(searcher, seed));
    const scores = ends.map(({ hits }) => hits);
    // Taking the shortest first, a player finds numbers in the order of their stages.
    const reaching = (length: number): string =>
      `${Math.round((100 * scores.filter((hits) => stageOf(hits).length >= length).length) / games)}%`;
    return [
      searcher.name,
      [0.1, 0.5, 0.9].map((share) => percentile(scores, share)).join(' / '),
      mean(ends.map(({ misses }) => misses)).toFixed(1),
      reaching(5),
      reaching(6),
    ];
  });
  printTable([
    ['Rush, player', 'Score: 10th / 50th / 90th percentile', 'Misses', 'Gets to 5 digits', 'To 6'],
    ...rows,
  ]);
}
