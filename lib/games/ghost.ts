import { DIRECTIONS, type Cell, type Direction } from '../core/grid';
import type { Phrase } from '../text/phrase';

// A flight reduced to what it takes to race it: where the ship was on each tick, and its split times.

export interface Pose {
  readonly cell: Cell;
  readonly heading: Direction;
}

/** For a mode with ticks in which an earlier flight can be raced as a ghost. */
export interface GhostRules<Event = unknown, View = unknown> {
  /** "level" or "wave", with its article in Spanish. */
  readonly stageName: Phrase;
  /** Two flights from one seed have the same field in the same stage. */
  stageOf(view: View): number;
  piecesLeft(view: View): number;
  /** The ship, after the tick with these events. */
  poseOf(view: View, events: readonly Event[]): Pose;
  isDelivery?(events: readonly Event[]): boolean;
}

/** A moment at which two flights can be compared. */
export interface Split {
  readonly kind: 'piece' | 'delivery' | 'finish';
  /** Both are counted from the start of the stage. */
  readonly pieces: number;
  readonly tick: number;
}

export interface Stage {
  readonly number: number;
  readonly pieces: number;
  /** A pose for each tick, packed into a number, since many objects are slow to pass from a job. */
  readonly path: number[];
  readonly splits: Split[];
}

export type Course = Stage[];

export function startCourse(rules: GhostRules, view: unknown): Course {
  return [{ number: rules.stageOf(view), pieces: rules.piecesLeft(view), path: [], splits: [] }];
}

/** Adds the tick that led to `view`, and gives its split if it has one. */
export function extendCourse(
  course: Course,
  rules: GhostRules,
  { view, events, isWon }: { view: unknown; events: readonly unknown[]; isWon: boolean },
): Split | undefined {
  const { number, pieces: all, path, splits } = course[course.length - 1];
  const isNextStage = rules.stageOf(view) !== number;
  const last = splits.at(-1);
  if (isNextStage) course.push(...startCourse(rules, view));
  // Flying on after a win is a move, but no tick.
  if (last?.kind === 'finish') return undefined;
  const { cell, heading } = rules.poseOf(view, events);
  const tick = path.push(cell * DIRECTIONS.length + DIRECTIONS.indexOf(heading));
  const pieces = isNextStage ? all : all - rules.piecesLeft(view);
  const add = (kind: Split['kind']): Split => splits[splits.push({ kind, pieces, tick }) - 1];
  if (isNextStage || isWon) return add('finish');
  if (rules.isDelivery?.(events)) return add('delivery');
  return pieces > (last?.pieces ?? 0) ? add('piece') : undefined;
}

function sameStage(ghost: Course, { number }: Stage): Stage | undefined {
  return ghost.find((stage) => stage.number === number);
}

/** The ghost starts each stage with the player, so that it is always on the same field. */
export function poseBeside(own: Course, ghost: Course): Pose | undefined {
  const stage = own[own.length - 1];
  const { path = [] } = sameStage(ghost, stage) ?? {};
  // Its last tick is a crash, or takes it off the field.
  if (stage.path.length === 0 || stage.path.length >= path.length) return undefined;
  const packed = path[stage.path.length - 1];
  const { length } = DIRECTIONS;
  return { cell: Math.floor(packed / length), heading: DIRECTIONS[packed % length] };
}

/** Whether the ghost's flight ended before it had got as far as this split. */
export function isBeyond(ghost: Course, stage: Stage, { kind, pieces }: Split): boolean {
  const last = sameStage(ghost, stage)?.splits.at(-1);
  return last?.kind !== 'finish' && (kind === 'finish' || pieces > (last?.pieces ?? 0));
}

/** By how many ticks the player was ahead at a split. Undefined if the ghost has no such split. */
export function leadAt(ghost: Course, stage: Stage, split: Split): number | undefined {
  const same = sameStage(ghost, stage)?.splits.find(
    ({ kind, pieces }) => kind === split.kind && pieces === split.pieces,
  );
  return same && same.tick - split.tick;
}

/** The ticks that the player gained, or lost if below 0, on the way to a split. */
export interface Gain {
  readonly stage: number;
  readonly split: Split;
  readonly ticks: number;
}

/** One for each split that both flights have. */
export function gainsOver(own: Course, ghost: Course): Gain[] {
  return own.flatMap((stage) => {
    let before = 0;
    return stage.splits.flatMap((split) => {
      const lead = leadAt(ghost, stage, split);
      if (lead === undefined) return [];
      const ticks = lead - before;
      before = lead;
      return { stage: stage.number, split, ticks };
    });
  });
}
