import { cached } from '../../../core/cached';
import {
  columnOf,
  depthOf,
  DIRECTIONS,
  neighbour,
  rowOf,
  type Cell,
  type Direction,
} from '../../../core/grid';
import { ok } from '../../../core/result';
import type { Rules, Seat } from '../../../core/rules';
import {
  mazeRules,
  otherSeat,
  SEATS,
  startOn,
  type MazeEvent,
  type MazeMove,
  type MazeOptions,
  type MazeState,
  type Piece,
  type Side,
} from './classic';
import { isTrap, NOWHERE, stepFrom, type MazeMap, type Tile } from './geometry';
import { generateShadows } from './shadows-deal';

// The classic rules, with a record of what each side has seen.

const ACROSS: Readonly<Record<Direction, readonly Direction[]>> = {
  up: ['left', 'right'],
  down: ['left', 'right'],
  left: ['up', 'down'],
  right: ['up', 'down'],
};

/** What can be seen from `eyes`: each straight line up to a wall, and the cells that line it. */
function cellsInSight(map: MazeMap, eyes: readonly Cell[]): Set<Cell> {
  const seen = new Set(eyes);
  for (const eye of eyes) {
    for (const direction of DIRECTIONS) {
      for (
        let cell: Cell | undefined = eye;
        cell !== undefined;
        cell = stepFrom(map, cell, direction)
      ) {
        const ahead = neighbour(map, cell, direction);
        if (ahead === undefined) break;
        seen.add(ahead);
        for (const side of ACROSS[direction]) seen.add(neighbour(map, ahead, side) ?? ahead);
      }
    }
  }
  return seen;
}

export interface Memory {
  /** Each cell as it was when last seen, so a trap may since have gone. A flag counts as floor. */
  readonly tiles: readonly (Tile | undefined)[];
  /** Where each of the rival's pieces was last seen, or NOWHERE. */
  readonly rivals: readonly Cell[];
  /** The step of the game at which one of them was last seen in a new place. */
  readonly newsAt: number;
}

export interface ShadowsState extends MazeState {
  readonly memories: Readonly<Record<Seat, Memory>>;
}

type Light = 'dark' | 'remembered' | 'lit';

/**
 * The game as some seats believe it to be. A dark cell is floor, or wall on the border. A rival's
 * piece that is out of sight is NOWHERE.
 */
export interface ShadowsView extends MazeState {
  readonly light: readonly Light[];
  /** By seat, where its pieces were last seen. Empty for the viewer's own. */
  readonly lastSeen: Readonly<Record<Seat, readonly Cell[]>>;
  /** As in the viewer's memory. */
  readonly newsAt: number;
}

export function isShadowsView(view: MazeState): view is ShadowsView {
  return 'light' in view;
}

const NOTHING_SEEN: Memory = { tiles: [], rivals: [], newsAt: 0 };

function blankFor(map: MazeMap): (Tile | undefined)[] {
  return new Array<Tile | undefined>(map.tiles.length).fill(undefined);
}

function sightOf({ map, sides }: MazeState, seats: readonly Seat[]): Set<Cell> {
  const eyes = seats.flatMap((seat) => sides[seat].pieces.map(({ cell }) => cell));
  return cellsInSight(map, eyes);
}

/** What can be seen from each cell, kept because verifying a long history visits the same few. */
const sightsOn = cached<MazeMap, Cell[][]>(() => []);

function sightFrom(map: MazeMap, eye: Cell): readonly Cell[] {
  return (sightsOn(map)[eye] ??= [...cellsInSight(map, [eye])]);
}

/**
 * A piece sees at most one cell to each side of its row and its column. Testing that first halves
 * the time that a long history takes to verify.
 */
function canSee(map: MazeMap, eye: Cell, cell: Cell): boolean {
  const isNearLine =
    Math.abs(rowOf(map, eye) - rowOf(map, cell)) <= 1 ||
    Math.abs(columnOf(map, eye) - columnOf(map, cell)) <= 1;
  return isNearLine && sightFrom(map, eye).includes(cell);
}

/**
 * `memory` brought up to date with what `seat` sees now, and with `alsoSeen`. The pieces in
 * `unchanged` are skipped, since it already holds the tiles that they see.
 */
export function look(
  state: MazeState,
  seat: Seat,
  memory = NOTHING_SEEN,
  alsoSeen: readonly Cell[] = [],
  unchanged: readonly Piece[] = [],
): Memory {
  const { map, sides } = state;
  const { pieces } = sides[seat];
  let tiles = memory.tiles.length > 0 ? memory.tiles : blankFor(map);
  const note = (cell: Cell): void => {
    const tile = map.tiles[cell] === 'flag' ? 'floor' : map.tiles[cell];
    if (tiles[cell] !== tile) tiles = tiles.with(cell, tile);
  };
  alsoSeen.forEach(note);
  for (const piece of pieces)
    if (!unchanged.includes(piece)) sightFrom(map, piece.cell).forEach(note);
  const isSeen = (cell: Cell): boolean =>
    alsoSeen.includes(cell) || pieces.some((piece) => canSee(map, piece.cell, cell));
  const rivals = sides[otherSeat(seat)].pieces.map(({ cell }, index) =>
    isSeen(cell) ? cell : (memory.rivals.at(index) ?? NOWHERE),
  );
  const isNews = memory.rivals.some((cell, index) => cell !== rivals[index]);
  return { tiles, rivals, newsAt: isNews ? state.steps : memory.newsAt };
}

export const shadowsRules: Rules<MazeOptions, ShadowsState, MazeMove, MazeEvent> = {
  ...mazeRules,
  start(options, seed) {
    const deal = generateShadows(seed);
    const state = { ...startOn(deal, options, seed), turn: deal.first };
    return { ...state, memories: { 1: look(state, 1), 2: look(state, 2) } };
  },
  play(before, seat, move) {
    const played = mazeRules.play(before, seat, move);
    if (!played.ok) return played;
    const { state, events } = played.value;
    // A side sees the trap that it stepped on, and both sides see the cell of a flag that is taken.
    const [first, second] = SEATS.map((one) => {
      const noticed: Cell[] = [];
      for (const event of events)
        if ('from' in event && (one === seat || event.kind === 'flag')) noticed.push(event.from);
      const unchanged = state.map === before.map ? before.sides[one].pieces : [];
      return look(state, one, before.memories[one], noticed, unchanged);
    });
    return ok({ state: { ...state, memories: { 1: first, 2: second } }, events });
  },
};

/** With no seats only the flags show. Once the game is over, all is lit. */
export function shadowsView(state: ShadowsState, seats: readonly Seat[]): ShadowsView {
  const { map, memories, sides, opponent, computer, turn, steps } = state;
  const newsAt = Math.max(0, ...seats.map((seat) => memories[seat].newsAt));
  const known = { opponent, computer, turn, steps, seed: 0, newsAt };
  if (mazeRules.outcome(state)) {
    return { ...known, map, sides, light: map.tiles.map(() => 'lit'), lastSeen: { 1: [], 2: [] } };
  }

  const sight = sightOf(state, seats);
  const remembered = seats.map((seat) => memories[seat].tiles).reduce(mergeMemories, blankFor(map));
  const light = remembered.map((tile, cell) =>
    sight.has(cell) ? 'lit' : tile ? 'remembered' : 'dark',
  );
  const tiles = map.tiles.map((tile, cell) =>
    tile === 'flag' ? tile : (remembered[cell] ?? (depthOf(map, cell) > 0 ? 'floor' : 'wall')),
  );
  const [first, second] = SEATS.map((seat) =>
    seats.includes(seat) ? sides[seat] : hide(sides[seat], sight),
  );
  const lastSeen = (seat: Seat): readonly Cell[] =>
    seats.length === 1 && seat !== seats[0] ? memories[seats[0]].rivals : [];
  return {
    ...known,
    map: { ...map, tiles },
    sides: { 1: first, 2: second },
    light,
    lastSeen: { 1: lastSeen(1), 2: lastSeen(2) },
  };
}

/** Traps only ever vanish, so where two memories differ the one without the trap is newer. */
function mergeMemories(one: Memory['tiles'], other: Memory['tiles']): Memory['tiles'] {
  return one.map((tile, cell) => (tile && !isTrap(tile) ? tile : (other[cell] ?? tile)));
}

function hide(side: Side, sight: ReadonlySet<Cell>): Side {
  const pieces = side.pieces.map(({ cell }) => ({
    cell: sight.has(cell) ? cell : NOWHERE,
    path: [],
  }));
  return { ...side, pieces, active: NOWHERE };
}

/** The order of turns gives away a rival's lost turn or double move, but not where it happened. */
export function eventsSeen(
  events: readonly MazeEvent[],
  state: ShadowsState,
  seats: readonly Seat[],
): MazeEvent[] {
  const sight = sightOf(state, seats);
  const seen = (cell: Cell): Cell => (sight.has(cell) ? cell : NOWHERE);
  return events.flatMap((event): MazeEvent[] => {
    if (seats.includes(event.seat) || event.kind === 'flag') return [event];
    if (!('from' in event)) return event.kind === 'pick' ? [] : [event];
    const isThrown = event.kind === 'back' || event.kind === 'teleport';
    if (isThrown && !sight.has(event.from)) return [];
    return [{ ...event, from: seen(event.from), to: seen(event.to) }];
  });
}
