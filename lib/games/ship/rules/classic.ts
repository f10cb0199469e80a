import { cached } from '../../../core/cached';
import { DIRECTIONS, type Cell, type Direction } from '../../../core/grid';
import { fail, ok } from '../../../core/result';
import { playedBySeatOne, type Outcome, type Played } from '../../../core/rules';
import { generateField, LAST_LEVEL } from './classic-deal';
import { cellAhead, lapLength, type Field } from './geometry';

const TICK_MS = { slow: 160, normal: 100, fast: 70 };
const SPEED_UP_MS = 4;
const SHORTEST_TICK_MS = 50;

export type Speed = keyof typeof TICK_MS;

export interface ShipOptions {
  readonly firstLevel: number;
  readonly speed: Speed;
  readonly wrap: boolean;
}

export interface Crash {
  readonly cell: Cell;
  readonly into: 'wall' | 'hazard';
}

export interface ShipState extends ShipOptions {
  readonly seed: number;
  readonly level: number;
  readonly collected: number;
  readonly field: Field;
  readonly lost: boolean;
  /** Clearing this field wins, whatever its number. */
  readonly isOnlyField?: boolean;
  /** What it hit. A lost save with no history does not say. */
  readonly crash?: Crash;
}

export type ShipMove =
  | { readonly kind: 'fly'; readonly direction: Direction; readonly ticks: number }
  | { readonly kind: 'fly-on' };

export type ShipEvent =
  | { readonly kind: 'flew'; readonly from: Cell; readonly direction: Direction }
  | { readonly kind: 'collected'; readonly cell: Cell }
  | { readonly kind: 'crashed'; readonly direction: Direction }
  | { readonly kind: 'new-level' };

function start(options: ShipOptions, seed: number): ShipState {
  const level = options.firstLevel;
  return { ...options, seed, level, collected: 0, field: generateField(seed, level), lost: false };
}

function outcome(state: ShipState): Outcome | undefined {
  if (state.lost) return 'lost';
  return state.field.debris.length === 0 ? 'won' : undefined;
}

export function tickLength(state: Pick<ShipState, 'level' | 'speed'>): number {
  const levelsFlownOn = Math.max(0, state.level - LAST_LEVEL);
  return Math.max(SHORTEST_TICK_MS, TICK_MS[state.speed] - SPEED_UP_MS * levelsFlownOn);
}

function nextLevel(state: ShipState): ShipState {
  return { ...state, level: state.level + 1, field: generateField(state.seed, state.level + 1) };
}

/** A cleared level gives way to the next at once, except the one that wins the game. */
export function afterClearing(state: ShipState): ShipState {
  const cleared = state.field.debris.length === 0 && !state.lost;
  return cleared && state.level !== LAST_LEVEL && !state.isOnlyField ? nextLevel(state) : state;
}

function withShipAt(state: ShipState, ship: Cell): ShipState {
  return { ...state, field: { ...state.field, ship } };
}

function collect(state: ShipState, cell: Cell, events: ShipEvent[]): ShipState {
  events.push({ kind: 'collected', cell });
  const debris = state.field.debris.filter((other) => other !== cell);
  const next = afterClearing({
    ...state,
    collected: state.collected + 1,
    field: { ...state.field, ship: cell, debris },
  });
  if (next.level !== state.level) events.push({ kind: 'new-level' });
  return next;
}

/** Searching the lists would make verifying slow: a drawn field may have hundreds of hazards. */
const setOf = cached((cells: readonly Cell[]) => new Set(cells));

function fly(state: ShipState, direction: Direction, ticks: number): Played<ShipState, ShipEvent> {
  const events: ShipEvent[] = [];
  let current = state;
  // Kept apart, so that the empty ticks of a long history do not each copy the state.
  let ship = state.field.ship;
  let emptyTicks = 0;
  for (let left = ticks; left > 0; left--) {
    if (outcome(current)) return fail('over');
    const { field } = current;
    const cell = cellAhead(field, ship, direction, current.wrap);
    const hitsWall = field.walls.has(cell);
    if (hitsWall || setOf(field.hazards).has(cell)) {
      events.push({ kind: 'crashed', direction });
      current = { ...current, lost: true, crash: { cell, into: hitsWall ? 'wall' : 'hazard' } };
      continue;
    }
    events.push({ kind: 'flew', from: ship, direction });
    if (setOf(field.debris).has(cell)) {
      current = collect(current, cell, events);
      ship = current.field.ship;
      emptyTicks = 0;
      continue;
    }
    ship = cell;
    // A whole lap with nothing in it will repeat for ever, so further laps need not be flown.
    const lap = lapLength(field, direction);
    if (++emptyTicks === lap) left = ((left - 1) % lap) + 1;
  }
  return ok({ state: withShipAt(current, ship), events });
}

/** A winner may fly on, since otherwise every winner would score 15. */
function canFlyOn(state: ShipState): boolean {
  return outcome(state) === 'won' && !state.isOnlyField;
}

function legalMoves(state: ShipState): ShipMove[] {
  if (!outcome(state)) return DIRECTIONS.map((direction) => ({ kind: 'fly', direction, ticks: 1 }));
  return canFlyOn(state) ? [{ kind: 'fly-on' }] : [];
}

function play(state: ShipState, move: ShipMove): Played<ShipState, ShipEvent> {
  if (move.kind === 'fly') {
    const isCount = Number.isSafeInteger(move.ticks) && move.ticks > 0;
    return isCount ? fly(state, move.direction, move.ticks) : fail('invalid');
  }
  if (!canFlyOn(state)) return fail('invalid');
  return ok({ state: nextLevel(state), events: [{ kind: 'new-level' }] });
}

export const shipRules = playedBySeatOne<ShipOptions, ShipState, ShipMove, ShipEvent>({
  start,
  optionsOf: ({ firstLevel, speed, wrap }) => ({ firstLevel, speed, wrap }),
  legalMoves,
  play,
  outcome,
});
