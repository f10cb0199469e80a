import { blocksApart, type Cell, type Size } from '../../../core/grid';
import { Random } from '../../../core/random';
import { cellsWith, type Tile } from './geometry';
import { perform } from './heroes';
import { normalAction } from './heroes-bot';
import {
  flagsLeft,
  newHero,
  type Action,
  type Hero,
  type HeroesState,
  type HeroKind,
} from './heroes-state';
import { carveWithLoops } from './loops';
import { Solver } from './puzzle-solver';

export const HIGHEST_GRADE = 7;

const SHORTEST_PAR = 3;

export interface Puzzle {
  readonly opening: HeroesState;
  /** The fewest turns in which every flag can be taken. */
  readonly par: number;
}

export function puzzlePosition(map: HeroesState['map'], teams: HeroesState['teams']): HeroesState {
  const seats = { players: 2, opponent: 'normal', people: 1, turn: 1, first: 1 } as const;
  return { ...seats, map, teams, round: 1, isPuzzle: true };
}

/** The tests for grades 2 to 7, in order. A puzzle's grade stops at the first that it fails. */
function insightsOf({ opening, par: turns }: Puzzle, solver: Solver): (() => boolean)[] {
  const plain = normalAction(opening);
  const isForced = (turn: number): boolean => {
    const solution = solver.solve({ turns }) ?? [];
    const after = solution.slice(0, turn);
    return !solver.solve({
      turns,
      after,
      opensWith: ({ hero, to }) => hero !== solution.at(turn)?.hero || to !== solution[turn].to,
    });
  };
  return [
    () => !solver.solve({ turns, abilities: 0 }),
    () => turns > SHORTEST_PAR && !isSolvedByNormal(opening, turns),
    () => !solver.solve({ turns, opensWith: (action) => isSame(action, plain) }),
    () => !solver.solve({ turns, abilities: 1 }),
    () => isForced(0),
    () => isForced(1),
  ];
}

function isSame({ hero, to, target }: Action, other: Action | undefined): boolean {
  return hero === other?.hero && to === other.to && target === other.target;
}

function isSolvedByNormal(opening: HeroesState, turns: number): boolean {
  let state = opening;
  for (let turn = 0; turn < turns && flagsLeft(state) > 0; turn++) {
    const action = normalAction(state);
    if (!action) return false;
    state = perform(state, action).state;
  }
  return flagsLeft(state) === 0;
}

/** The answer is unreliable if the solver's budget is spent. */
export function gradeOf(puzzle: Puzzle, solver: Solver): number {
  const missing = insightsOf(puzzle, solver).findIndex((isNeeded) => !isNeeded());
  return missing < 0 ? HIGHEST_GRADE : missing + 1;
}

interface Recipe {
  readonly size: Size;
  readonly flags: number;
  readonly pars: readonly [least: number, most: number];
  /** The positions that a round may look at before it gives its maze up. */
  readonly patience: number;
}

const SMALL = { width: 9, height: 7 };
const SQUARE = { width: 9, height: 9 };

/** By grade. Nearly every turn must take a flag, which keeps the search short for a person too. */
const RECIPES: readonly Recipe[] = [
  { size: SMALL, flags: 4, pars: [3, 4], patience: 400 },
  { size: SMALL, flags: 3, pars: [3, 3], patience: 200 },
  { size: SQUARE, flags: 4, pars: [4, 4], patience: 1000 },
  { size: SQUARE, flags: 4, pars: [4, 5], patience: 3000 },
  { size: SQUARE, flags: 5, pars: [5, 5], patience: 3000 },
  { size: SQUARE, flags: 6, pars: [5, 6], patience: 3000 },
  { size: SQUARE, flags: 7, pars: [6, 7], patience: 3000 },
];

/** The Yeti is left out, since rivals who stand still need no freezing. */
const KINDS: readonly HeroKind[] = ['giant', 'illusionist', 'acrobat', 'trapper', 'bandit'];
const LOOP_PERCENT = 15;
const TRAPS = 2;
/** A puzzle that takes more to prove is not dealt. */
const POSITIONS_A_PUZZLE = 700;
/** Each layout tried counts as this many positions, besides those of its search. */
const SETTING_UP = 10;

/** A maze, and the cells of what stands in it: the heroes, any rival, the flags and the traps. */
interface Layout {
  readonly size: Size;
  readonly tiles: readonly Tile[];
  readonly kinds: readonly HeroKind[];
  readonly rival?: Omit<Hero, 'cell'>;
  readonly items: readonly Tile[];
  readonly cells: readonly Cell[];
}

function anyLayout({ size, flags }: Recipe, random: Random): Layout {
  const tiles = carveWithLoops(random, (cell) => [cell], LOOP_PERCENT, size);
  const kinds = random.sample(KINDS, 2);
  const carried = Number(kinds.includes('bandit'));
  const hasRival = carried > 0 || kinds.includes('illusionist');
  const rival = hasRival ? { ...newHero('yeti', 0), flags: carried } : undefined;
  const items = [
    ...Array<Tile>(flags - carried).fill('flag'),
    ...Array<Tile>(kinds.includes('trapper') ? TRAPS : random.between(0, 1)).fill('skip'),
  ];
  const count = kinds.length + Number(hasRival) + items.length;
  const cells = random.sample(cellsWith({ ...size, tiles }, 'floor'), count);
  return { size, tiles, kinds, rival, items, cells };
}

function withOneMoved(layout: Layout, random: Random): Layout {
  const { size, tiles, cells } = layout;
  const free = cellsWith({ ...size, tiles }, 'floor').filter((cell) => !cells.includes(cell));
  return { ...layout, cells: cells.with(random.between(0, cells.length - 1), random.pick(free)) };
}

function positionOf({ size, tiles, kinds, rival, items, cells }: Layout): HeroesState {
  const laid = [...tiles];
  cells.slice(cells.length - items.length).forEach((cell, index) => (laid[cell] = items[index]));
  const own = kinds.map((kind, index) => newHero(kind, cells[index]));
  return puzzlePosition({ ...size, tiles: laid }, [
    own,
    rival ? [{ ...rival, cell: cells[kinds.length] }] : [],
  ]);
}

/** Flags side by side are taken without thought. */
function isSpreadOut({ map }: HeroesState): boolean {
  const flags = cellsWith(map, 'flag');
  return flags.every((one) => flags.every((other) => blocksApart(map, one, other) !== 1));
}

/** How far a puzzle is from the grade that is wanted. 0 is a hit. */
function missOf(puzzle: Puzzle, solver: Solver, wanted: number): number {
  const grade = gradeOf(puzzle, solver);
  // With no ability to find, there must at least be an order to find.
  const isTrivial = grade === 1 && isSolvedByNormal(puzzle.opening, puzzle.par);
  return Math.abs(grade - wanted) + (isTrivial ? 0.5 : 0);
}

/**
 * One short round of the search for a seed's puzzle. It takes a maze, and moves one thing in it at
 * a time, keeping each change that leaves the grade no further from the one wanted.
 */
function searchRound(grade: number, seed: number, round: number): Puzzle | undefined {
  const random = new Random(seed, round * (HIGHEST_GRADE + 1) + grade);
  const recipe = RECIPES[grade - 1];
  const [least, most] = recipe.pars;
  let best = { layout: anyLayout(recipe, random), miss: Infinity };
  for (let positions = 0; positions < recipe.patience; positions += SETTING_UP) {
    const layout =
      best.miss < Infinity ? withOneMoved(best.layout, random) : anyLayout(recipe, random);
    const opening = positionOf(layout);
    if (!isSpreadOut(opening)) continue;
    const solver = new Solver(opening, POSITIONS_A_PUZZLE);
    const par = solver.shortest(most)?.length ?? 0;
    const miss = par < least ? Infinity : missOf({ opening, par }, solver, grade);
    positions += solver.positions;
    if (solver.isSpent || miss > best.miss) continue;
    if (miss === 0) return { opening, par };
    best = { layout, miss };
  }
  return undefined;
}

const MOST_REMEMBERED = 64;
/** Verifying a game deals it again. Without this, a daily table of 30 rows would take ten seconds. */
const latest = new Map<string, Puzzle>();

/** Call it with each round in order, from 0, until it gives the seed's puzzle. */
export function dealRound(grade: number, seed: number, round: number): Puzzle | undefined {
  const key = `${grade} ${seed}`;
  const puzzle = latest.get(key) ?? searchRound(grade, seed, round);
  if (puzzle && latest.set(key, puzzle).size > MOST_REMEMBERED)
    latest.delete([...latest.keys()][0]);
  return puzzle;
}

export function dealPuzzle(grade: number, seed: number): Puzzle {
  for (let round = 0; ; round++) {
    const puzzle = dealRound(grade, seed, round);
    if (puzzle) return puzzle;
  }
}
