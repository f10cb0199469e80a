import { DIRECTIONS, UNREACHABLE, type Cell } from '../../../core/grid';
import { range } from '../../../core/lists';
import type { Seat } from '../../../core/rules';
import { flagsToWin, otherSeat, type MazeState } from './classic';
import {
  cellsWith,
  isTrap,
  NOWHERE,
  stepFrom,
  walkingDistances,
  type MazeMap,
  type Tile,
} from './geometry';

/** Only this many traps of a route are counted, since a drawn maze may be full of them. */
const MOST_TRAPS = 8;

/** The quickest way from every cell to the nearest of some goals. */
interface Routes {
  /** UNREACHABLE where no way leads to a goal. */
  readonly steps: Int16Array;
  readonly next: Int16Array;
  /** The first trap ahead, so that a route's delays can be added up without walking it. */
  readonly nextTrap: Int16Array;
}

/** The turns that a tile costs, beyond the step onto it. */
function delayOf(tile: Tile): number {
  switch (tile) {
    case 'double':
      return -1;
    case 'skip':
      return 1;
    case 'back':
      return 2;
    case 'teleport':
      // The piece is thrown off its route, and another has to come from further away.
      return 20;
    default:
      return 0;
  }
}

/** Dijkstra's search, outwards from the goals. No route goes through an exit. */
export function routesTo(map: MazeMap, goals: readonly Cell[]): Routes {
  const steps = new Int16Array(map.tiles.length).fill(UNREACHABLE);
  const next = new Int16Array(map.tiles.length).fill(NOWHERE);
  const nextTrap = next.slice();
  for (const goal of goals) steps[goal] = 0;

  const cellsByTurns: (Cell[] | undefined)[] = [[...goals]];
  for (let turns = 0; turns < cellsByTurns.length; turns++) {
    for (const cell of cellsByTurns[turns] ?? []) {
      const trap = isTrap(map.tiles[cell]) ? cell : nextTrap[cell];
      for (const direction of DIRECTIONS) {
        const from = stepFrom(map, cell, direction);
        if (from === undefined || steps[from] !== UNREACHABLE) continue;
        if (map.tiles[from] === 'exit') continue;
        steps[from] = steps[cell] + 1;
        next[from] = cell;
        nextTrap[from] = trap;
        (cellsByTurns[turns + 1 + delayOf(map.tiles[from])] ??= []).push(from);
      }
    }
  }
  return { steps, next, nextTrap };
}

/** Infinity if there is no way. `tiles` may lack traps that the routes were drawn with. */
export function turnsAlong(routes: Routes, from: Cell, tiles: readonly Tile[]): number {
  let turns = routes.steps[from];
  if (turns === UNREACHABLE || turns === 0) return Infinity;
  let trap = routes.nextTrap[from];
  for (let counted = 0; counted < MOST_TRAPS && trap !== NOWHERE; counted++) {
    turns += delayOf(tiles[trap]);
    trap = routes.nextTrap[trap];
  }
  return turns;
}

/** One guess at where each teleport would leave a piece. */
type TeleportGuess = (teleport: Cell) => Cell;

/** Keeps teleports that lie side by side from being guessed alike. */
const SCATTER = 37;

/** `count` guesses, spread evenly over the cells where a piece could land. */
export function guessTeleports(map: MazeMap, count: number): TeleportGuess[] {
  const teleports = cellsWith(map, 'teleport');
  const floor = cellsWith(map, 'floor');
  const landings: Cell[][] = [];
  for (const teleport of teleports) {
    if (landings[teleport]) continue;
    const distances = walkingDistances(map, [teleport]);
    const isInReach = (cell: Cell): boolean => distances[cell] >= 0;
    const region = floor.filter(isInReach);
    for (const other of teleports.filter(isInReach)) landings[other] = region;
  }
  return range(count).map((guess) => (teleport) => {
    const region = landings[teleport];
    const index = Math.floor((guess * region.length) / count) + teleport * SCATTER;
    return region.length > 0 ? region[index % region.length] : teleport;
  });
}

/** `last` is where a go-back trap one step ahead would send the piece. */
interface Piece {
  cell: Cell;
  last: Cell;
}

interface Side {
  readonly pieces: readonly Piece[];
  flags: number;
  skips: number;
}

/** A flag's worth in `pace` is multiplied by this for each step until it is taken. */
const DISCOUNT = 0.985;

/**
 * A game that the computer imagines. It repeats the rules, but changes its state in place, since one
 * decision takes many thousands of steps. It holds no seed, so `landingOf` guesses each teleport.
 */
export class Simulation {
  steps = 0;
  isOver = false;
  /** Seat 1's lead in the flags taken since the start, each counting for less the later it came. */
  pace = 0;
  /** The steps after which a side loses a turn, as a person does by going the wrong way. */
  lapses: readonly boolean[] = [];

  private constructor(
    readonly tiles: Tile[],
    private readonly sides: readonly Side[],
    public turn: Seat,
    private readonly majority: number,
    private readonly landingOf: TeleportGuess,
  ) {}

  static from(state: MazeState, landingOf: TeleportGuess): Simulation {
    const sides = [state.sides[1], state.sides[2]].map(({ pieces, flags, skips }) => ({
      pieces: pieces.map(({ cell, path }) => ({ cell, last: path.at(0) ?? cell })),
      flags,
      skips,
    }));
    return new Simulation([...state.map.tiles], sides, state.turn, flagsToWin(state), landingOf);
  }

  copy(): Simulation {
    const sides = this.sides.map(({ pieces, flags, skips }) => ({
      pieces: pieces.map(({ cell, last }) => ({ cell, last })),
      flags,
      skips,
    }));
    const copy = new Simulation(
      this.tiles.slice(),
      sides,
      this.turn,
      this.majority,
      this.landingOf,
    );
    copy.steps = this.steps;
    copy.isOver = this.isOver;
    copy.pace = this.pace;
    copy.lapses = this.lapses;
    return copy;
  }

  side(seat: Seat): Side {
    return this.sides[seat - 1];
  }

  leadOf(seat: Seat): number {
    return this.side(seat).flags - this.side(otherSeat(seat)).flags;
  }

  /** Moves a piece of the side to move, and returns what it stepped on. */
  step(index: number, to: Cell): Tile {
    const side = this.side(this.turn);
    const piece = side.pieces[index];
    const tile = this.tiles[to];
    this.tiles[to] = 'floor';
    this.steps++;

    if (tile === 'back') {
      piece.cell = piece.last;
    } else if (tile === 'teleport') {
      piece.cell = piece.last = this.landingOf(to);
    } else {
      piece.last = piece.cell;
      piece.cell = to;
    }
    if (tile === 'flag') {
      side.flags++;
      this.pace += (this.turn === 1 ? 1 : -1) * DISCOUNT ** this.steps;
    }
    if (tile === 'skip') side.skips++;
    if (this.steps < this.lapses.length && this.lapses[this.steps]) side.skips++;
    this.isOver = tile === 'exit' || side.flags >= this.majority;
    if (tile !== 'double') this.passTurn();
    return tile;
  }

  passTurn(): void {
    const own = this.side(this.turn);
    const rival = this.side(otherSeat(this.turn));
    const cancelled = Math.min(own.skips, rival.skips);
    own.skips -= cancelled;
    rival.skips -= cancelled;
    if (rival.skips > 0) rival.skips--;
    else this.turn = otherSeat(this.turn);
  }
}

/** A drawn maze may hold hundreds of flags. Only the nearest are planned for. */
const MOST_FLAGS = 9;

export interface Target {
  /** Undefined for the exits, which count as one target. */
  readonly flag: Cell | undefined;
  readonly routes: Routes;
}

/** One piece's walk to one target. */
export interface Errand {
  readonly piece: number;
  readonly target: Target;
  readonly turns: number;
}

export function findTargets(state: MazeState, most = MOST_FLAGS): Target[] {
  const { map } = state;
  const targets = nearestFlags(state, most).map((flag) => ({
    flag,
    routes: routesTo(map, [flag]),
  }));
  return [...targets, { flag: undefined, routes: routesTo(map, cellsWith(map, 'exit')) }];
}

function nearestFlags({ map, sides }: MazeState, most: number): Cell[] {
  const flags = cellsWith(map, 'flag');
  if (flags.length <= most) return flags;
  const pieces = [...sides[1].pieces, ...sides[2].pieces].map(({ cell }) => cell);
  const distances = walkingDistances(map, pieces);
  return flags
    .filter((flag) => distances[flag] > 0)
    .sort((one, other) => distances[one] - distances[other])
    .slice(0, most);
}

/** A flag is worth walking to until it is taken, and an exit only while it would win. */
function isWorthwhile(game: Simulation, seat: Seat, { flag }: Target): boolean {
  return flag === undefined ? game.leadOf(seat) > 0 : game.tiles[flag] === 'flag';
}

/** Everything that `seat` could set out to do, shortest first. */
export function errandsOf(game: Simulation, seat: Seat, targets: readonly Target[]): Errand[] {
  const worthwhile = targets.filter((target) => isWorthwhile(game, seat, target));
  const errands: Errand[] = [];
  game.side(seat).pieces.forEach(({ cell }, piece) => {
    for (const target of worthwhile) {
      const turns = turnsAlong(target.routes, cell, game.tiles);
      if (turns < Infinity) errands.push({ piece, target, turns });
    }
  });
  return errands.sort((one, other) => one.turns - other.turns);
}

/** What the normal player would do: the first of `errandsOf`, without the cost of the list. */
function shortestErrand(
  game: Simulation,
  seat: Seat,
  targets: readonly Target[],
): Errand | undefined {
  const { pieces } = game.side(seat);
  let shortest: Errand | undefined;
  for (let piece = 0; piece < pieces.length; piece++) {
    for (const target of targets) {
      if (!isWorthwhile(game, seat, target)) continue;
      const turns = turnsAlong(target.routes, pieces[piece].cell, game.tiles);
      if (turns < (shortest?.turns ?? Infinity)) shortest = { piece, target, turns };
    }
  }
  return shortest;
}

/** A leg ends at a flag, a teleport or an exit. A generated maze has fewer of those than this. */
const MOST_LEGS = 14;

/**
 * Runs `errand` against a rival who plays as normal does, until the piece takes a flag, leaves or
 * is teleported. False if the rival spoils it first.
 */
export function runErrand(
  game: Simulation,
  seat: Seat,
  errand: Errand,
  targets: readonly Target[],
): boolean {
  for (let leg = 0; leg < MOST_LEGS; leg++) {
    const reply = shortestErrand(game, otherSeat(seat), targets);
    if (runLeg(game, seat, errand, reply) === seat) return true;
    if (game.isOver || !isWorthwhile(game, seat, errand.target)) return false;
  }
  return false;
}

/** Plays the rest of the game, with both sides playing as normal does. */
export function playOut(game: Simulation, targets: readonly Target[], legs = MOST_LEGS): void {
  for (let leg = 0; leg < legs && !game.isOver; leg++) {
    const errand = shortestErrand(game, 1, targets);
    const reply = shortestErrand(game, 2, targets);
    if (!errand && !reply) return;
    runLeg(game, 1, errand, reply);
  }
}

/** Both sides walk until one reaches a flag, a teleport or an exit. Returns that side. */
function runLeg(game: Simulation, seat: Seat, errand?: Errand, reply?: Errand): Seat {
  for (;;) {
    const mover = game.turn;
    const walk = mover === seat ? errand : reply;
    if (!walk) {
      game.passTurn();
      continue;
    }
    const to = walk.target.routes.next[game.side(mover).pieces[walk.piece].cell];
    // A go-back trap follows the piece's path, and an edited path may lead anywhere.
    if (to === NOWHERE) return mover;
    const tile = game.step(walk.piece, to);
    if (tile === 'flag' || tile === 'teleport' || tile === 'exit') return mover;
  }
}
