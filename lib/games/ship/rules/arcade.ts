import { gapBetween, type Cell, type Direction } from '../../../core/grid';
import { Random } from '../../../core/random';
import { fail } from '../../../core/result';
import { playedBySeatOne, type Outcome } from '../../../core/rules';
import { aimComet, generateWave, HOME, type PickUpKind, type Wave } from './arcade-deal';
import { drifted, flyComet, isMineDue, patrol, type Comet, type Mine } from './arcade-hazards';
import { tickLength, type Speed } from './classic';
import { FIELD_SIZE, LAST_LEVEL } from './classic-deal';
import { Ground, step } from './geometry';
import {
  headingAfter,
  playTicks,
  pulled,
  towMoves,
  towValue,
  type Ship,
  type Ticked,
  type TowMove,
} from './tow';

export const LIVES = 3;
/** How long things last, in milliseconds, whatever the speed. */
const DURATIONS = {
  /** A danger shows at least a second before it can hurt. */
  warning: 1200,
  launchShield: 1500,
  shield: 8000,
  magnet: 12_000,
};
/** Keeps the streams of a wave's comets apart from those of other waves. */
const STREAMS_A_WAVE = 100_000;

export interface ArcadeOptions {
  readonly speed: Speed;
  readonly firstWave: number;
}

/** All but the seed, which tells where comets will come from. */
export interface ArcadeView extends ArcadeOptions, Wave {
  readonly wave: number;
  /** Ticks since the wave began. */
  readonly tick: number;
  readonly lives: number;
  readonly ship: Ship;
  /** Ticks of magnet left. */
  readonly magnet: number;
  readonly comets: readonly Comet[];
  /** Clearing this wave wins, and no other follows. */
  readonly isOnlyWave?: boolean;
}

export interface ArcadeState extends ArcadeView {
  readonly seed: number;
}

export type ArcadeObstacle = 'wall' | 'hazard' | 'tow' | 'mine' | 'comet';

export type ArcadeEvent =
  | Ticked
  | { readonly kind: 'delivered'; readonly pieces: number }
  | { readonly kind: 'cut'; readonly pieces: number; readonly by: 'mine' | 'comet' }
  | { readonly kind: 'picked-up'; readonly pickUp: PickUpKind }
  | { readonly kind: 'crashed'; readonly cell: Cell; readonly into: ArcadeObstacle }
  | { readonly kind: 'new-wave' };

type Pace = Pick<ArcadeView, 'speed' | 'wave'>;

/** Milliseconds a tick. It shortens as in the classic game's extra levels, but every second wave. */
export function periodOf({ speed, wave }: Pace): number {
  return tickLength({ speed, level: LAST_LEVEL + Math.floor((wave - 1) / 2) });
}

export function ticksIn(duration: keyof typeof DURATIONS, pace: Pace): number {
  return Math.ceil(DURATIONS[duration] / periodOf(pace));
}

function launchedFrom(home: Cell, points: number, pace: Pace): Ship {
  return {
    cell: home,
    home,
    heading: 'up',
    tow: [],
    shield: ticksIn('launchShield', pace),
    points,
  };
}

type Progress = ArcadeOptions & Pick<ArcadeState, 'seed' | 'wave' | 'lives'>;

function beginWave({ speed, firstWave, seed, wave, lives }: Progress, points: number): ArcadeState {
  const ship = launchedFrom(HOME, points, { speed, wave });
  const dealt = generateWave(seed, wave);
  return { speed, firstWave, seed, wave, lives, ship, tick: 0, magnet: 0, comets: [], ...dealt };
}

function isCleared({ debris, ship, lives }: ArcadeView): boolean {
  return debris.length === 0 && ship.tow.length === 0 && lives > 0;
}

export function outcomeOf(state: ArcadeView): Outcome | undefined {
  if (state.lives === 0) return 'lost';
  return state.isOnlyWave && isCleared(state) ? 'won' : undefined;
}

/** A wave with nothing left to collect or deliver gives way to the next at once. */
export function afterClearing(state: ArcadeState): ArcadeState {
  if (!isCleared(state) || state.isOnlyWave) return state;
  return beginWave({ ...state, wave: state.wave + 1 }, state.ship.points);
}

/** What passes over a cell in one tick. A mine that steps was in one cell, and enters another. */
const Swept = { mineWas: 1, mineEnters: 2, burnt: 4 };

/** `swept` has the `Swept` bits of each cell. */
function moveHazards(state: ArcadeView): { mines: Mine[]; comets: Comet[]; swept: Uint8Array } {
  const { terrain } = state;
  const tick = state.tick + 1;
  const swept = new Uint8Array(FIELD_SIZE.width * FIELD_SIZE.height);
  const mines = state.mines.map((mine) => {
    const next = isMineDue(terrain, mine, tick) ? patrol(terrain, mine) : mine;
    swept[mine.cell] |= Swept.mineWas;
    if (next.cell !== mine.cell) swept[next.cell] |= Swept.mineEnters;
    return next;
  });
  const comets: Comet[] = [];
  for (const comet of state.comets) {
    const flown = flyComet(terrain, comet);
    if (flown.next) comets.push(flown.next);
    for (const cell of flown.burnt) swept[cell] |= Swept.burnt;
  }
  return { mines, comets, swept };
}

/** The comet that is announced on the next tick, if one is due. */
function newComets(state: ArcadeState): Comet[] {
  const { terrain, seed, wave, cometEvery } = state;
  const tick = state.tick + 1;
  if (cometEvery === 0 || tick % cometEvery !== 0) return [];
  const random = new Random(seed, wave * STREAMS_A_WAVE + tick);
  return [{ ...aimComet(terrain, state.ship.cell, random), wait: ticksIn('warning', state) }];
}

function obstacleAt(state: ArcadeView, cell: Cell, swept: Uint8Array): ArcadeObstacle | undefined {
  const { terrain, ship } = state;
  if (terrain.ground[cell] === Ground.wall) return 'wall';
  // The last piece moves out of the way.
  if (ship.tow.includes(cell) && cell !== ship.tow.at(-1)) return 'tow';
  if (ship.shield > 0) return undefined;
  if (terrain.ground[cell] === Ground.hazard) return 'hazard';
  if (swept[cell] & (Swept.mineWas | Swept.mineEnters)) return 'mine';
  return swept[cell] & Swept.burnt ? 'comet' : undefined;
}

/** What the ship would hit on the next tick, if it flew that way. */
export function obstacleAhead(view: ArcadeView, heading: Direction): ArcadeObstacle | undefined {
  return obstacleAt(view, step(view.terrain, view.ship.cell, heading), moveHazards(view).swept);
}

/** The piece that the ship takes on reaching `cell`: one a tick, even with a magnet. */
function catchAt({ terrain, debris, magnet, ship }: ArcadeState, cell: Cell): Cell | undefined {
  // A longer tow would keep its last piece where the ship now is.
  if (cell === ship.tow.at(-1)) return undefined;
  if (debris.includes(cell)) return cell;
  return magnet > 0 ? debris.find((piece) => gapBetween(terrain, piece, cell) <= 2) : undefined;
}

/** A comet burns the tow off where it crosses. A mine only knocks out a piece. */
function damaged(tow: readonly Cell[], swept: Uint8Array, events: ArcadeEvent[]): readonly Cell[] {
  const burntAt = tow.findIndex((cell) => swept[cell] & Swept.burnt);
  if (burntAt >= 0) {
    events.push({ kind: 'cut', by: 'comet', pieces: tow.length - burntAt });
    return tow.slice(0, burntAt);
  }
  if (!tow.some((cell) => swept[cell] & Swept.mineEnters)) return tow;
  events.push({ kind: 'cut', by: 'mine', pieces: 1 });
  return tow.slice(0, -1);
}

function pickUp(state: ArcadeState, events: ArcadeEvent[]): ArcadeState {
  const found = state.pickUps.find(({ cell }) => cell === state.ship.cell);
  if (!found) return state;
  events.push({ kind: 'picked-up', pickUp: found.kind });
  const next = { ...state, pickUps: state.pickUps.filter((other) => other !== found) };
  switch (found.kind) {
    case 'shield':
      return { ...next, ship: { ...state.ship, shield: ticksIn('shield', state) } };
    case 'magnet':
      return { ...next, magnet: ticksIn('magnet', state) };
    case 'life':
      return { ...next, lives: state.lives + 1 };
  }
}

function crash(state: ArcadeState): ArcadeState {
  const { ship } = state;
  const lives = state.lives - 1;
  // The last crash stays on the screen as it happened.
  if (lives === 0) return { ...state, lives };
  const relaunched = launchedFrom(ship.home, ship.points, state);
  return { ...state, lives, ship: relaunched, magnet: 0, comets: [] };
}

function fly(state: ArcadeState, wanted: Direction, events: ArcadeEvent[]): ArcadeState {
  const { terrain, ship } = state;
  const heading = headingAfter(ship, wanted);
  const cell = step(terrain, ship.cell, heading);
  const { mines, comets, swept } = moveHazards(state);
  const into = obstacleAt(state, cell, swept);
  if (into) {
    events.push({ kind: 'crashed', cell, into });
    return crash(state);
  }
  const caught = catchAt(state, cell);
  let tow = pulled(ship, caught !== undefined);
  let { points } = ship;
  if (terrain.ground[cell] === Ground.station && tow.length > 0) {
    events.push({ kind: 'delivered', pieces: tow.length });
    points += towValue(tow.length);
    tow = [];
  }
  if (ship.shield === 0) tow = damaged(tow, swept, events);
  const left = caught === undefined ? state.debris : state.debris.filter((one) => one !== caught);
  const tick = state.tick + 1;
  const flown = {
    ...state,
    tick,
    ship: { cell, home: ship.home, heading, tow, shield: Math.max(0, ship.shield - 1), points },
    magnet: Math.max(0, state.magnet - 1),
    debris: state.drift ? drifted(terrain, left, tick) : left,
    mines,
    comets: comets.concat(newComets(state)),
  };
  return pickUp(flown, events);
}

export const arcadeRules = playedBySeatOne<ArcadeOptions, ArcadeState, TowMove, ArcadeEvent>({
  start: (options, seed) =>
    beginWave({ ...options, seed, wave: options.firstWave, lives: LIVES }, 0),
  optionsOf: ({ speed, firstWave }) => ({ speed, firstWave }),
  legalMoves: (state) => (outcomeOf(state) ? [] : towMoves(1)),
  play(state, move) {
    if (move.headings.length !== 1) return fail('invalid');
    const tick = (before: ArcadeState, events: ArcadeEvent[]): ArcadeState => {
      const after = afterClearing(fly(before, move.headings[0], events));
      if (after.wave !== before.wave) events.push({ kind: 'new-wave' });
      return after;
    };
    return playTicks(state, move, (current) => outcomeOf(current) !== undefined, tick);
  },
  outcome: outcomeOf,
});
