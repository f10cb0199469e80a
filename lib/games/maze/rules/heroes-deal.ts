import { columnOf, rowOf, type Cell } from '../../../core/grid';
import { range } from '../../../core/lists';
import { Random } from '../../../core/random';
import { MAZE_SIZE } from './classic-deal';
import { cellsWith, type MazeMap } from './geometry';
import { HERO_KINDS, TEAM_SIZE, type HeroKind } from './heroes-state';
import { carveWithLoops, ROOMS, scatter, type Symmetry } from './loops';

const { width } = MAZE_SIZE;
const CENTRE = (width * width - 1) / 2;
const QUARTERS = 4;

const LOOP_PERCENT = 60;
const FLAGS_A_QUARTER = 4;
const TRAPS_A_QUARTER = 1;
const FLAG_GAP = 4;
const TRAP_GAP = 3;
/** One team's places. Each other team's are the same, turned about the centre. */
const POSTS = [
  [1, 1],
  [9, 19],
  [19, 5],
].map(([row, column]) => row * width + column);

interface Deal {
  readonly map: MazeMap;
  /** By seat, from seat 1. */
  readonly posts: readonly (readonly Cell[])[];
  /** The team that every player has until they pick their own. */
  readonly team: readonly HeroKind[];
  /** Chosen at random, since no handicap exactly makes up for moving first. */
  readonly first: number;
}

const quarterTurn = (cell: Cell): Cell =>
  columnOf(MAZE_SIZE, cell) * width + width - 1 - rowOf(MAZE_SIZE, cell);

const symmetry: Symmetry = (cell) => {
  const images = [cell];
  while (images.length < QUARTERS) images.push(quarterTurn(images[images.length - 1]));
  return images;
};

/** The maze looks the same from each of its four sides, so that no player is favoured. */
export function generateHeroes(seed: number, players: number): Deal {
  const random = new Random(seed);
  const tiles = carveWithLoops(random, symmetry, LOOP_PERCENT);
  const map = { ...MAZE_SIZE, tiles };
  const allPosts = POSTS.flatMap(symmetry);

  for (const cell of symmetry(CENTRE + 1)) tiles[cell] = 'floor';
  tiles[CENTRE] = 'flag';
  const spread = { taken: [CENTRE, ...allPosts], symmetry };
  const flags = scatter(random, ROOMS, { ...spread, count: FLAGS_A_QUARTER, gap: FLAG_GAP });
  for (const cell of flags.flatMap(symmetry)) tiles[cell] = 'flag';
  const traps = scatter(random, cellsWith(map, 'floor'), {
    ...spread,
    count: TRAPS_A_QUARTER,
    gap: TRAP_GAP,
  });
  for (const cell of traps.flatMap(symmetry)) tiles[cell] = 'skip';

  const team = random.sample(HERO_KINDS, TEAM_SIZE);
  // Two players start opposite each other. Three cannot be placed evenly, so it is left to chance.
  const quarters = players === 2 ? [0, 2] : random.sample(range(QUARTERS), players);
  const posts = quarters.map((quarter) => POSTS.map((cell) => symmetry(cell)[quarter]));
  return { map, posts, team, first: random.between(1, players) };
}
