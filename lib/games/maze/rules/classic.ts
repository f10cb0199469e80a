import { cached } from '../../../core/cached';
import type { Cell, Direction } from '../../../core/grid';
import { Random } from '../../../core/random';
import { fail, ok } from '../../../core/result';
import type { Outcome, Played, Rules, Seat } from '../../../core/rules';
import { generateMaze, type Layout } from './classic-deal';
import {
  cellsWith,
  isTrap,
  openWays,
  stepFrom,
  walkingDistances,
  type MazeMap,
  type Trap,
} from './geometry';

/** The two sides of a classic maze. */
export const SEATS: readonly Seat[] = [1, 2];

export function otherSeat(seat: Seat): Seat {
  return seat === 1 ? 2 : 1;
}

export type Opponent = 'human' | 'easy' | 'normal' | 'hard';

/** How far a go-back trap sends a piece, and so how much of its path a piece remembers. */
export const PATH_LENGTH = 2;

export interface MazeOptions {
  readonly opponent: Opponent;
  /** The computer's side, unless the opponent is human. */
  readonly computer: Seat;
}

export interface Piece {
  readonly cell: Cell;
  /** The cells that it came from, latest first. */
  readonly path: readonly Cell[];
}

export interface Side {
  readonly pieces: readonly Piece[];
  /** Counted from 0. */
  readonly active: number;
  readonly flags: number;
  /** Turns owed. */
  readonly skips: number;
}

export interface MazeState extends MazeOptions {
  readonly seed: number;
  readonly map: MazeMap;
  readonly sides: Readonly<Record<Seat, Side>>;
  readonly turn: Seat;
  readonly steps: number;
  /** Its file drew the pieces on the map, and did not list them. */
  readonly hasDrawnPieces?: boolean;
}

/** A pick names its side, because it may come out of turn and a history has no seats. */
export type MazeMove =
  | { readonly kind: 'step'; readonly direction: Direction }
  | { readonly kind: 'pick'; readonly seat: Seat; readonly piece: number };

/** `from` and `to` are where the piece was and is: for a trap, the trap and where it left it. */
export type MazeEvent =
  | {
      readonly kind: 'step' | 'flag' | 'exit' | Trap;
      readonly seat: Seat;
      readonly from: Cell;
      readonly to: Cell;
    }
  | { readonly kind: 'pick' | 'skipped' | 'skips-cancel'; readonly seat: Seat };

export function startOn({ map, starts }: Layout, options: MazeOptions, seed: number): MazeState {
  const [first, second] = starts.map((cells) => ({
    pieces: cells.map((cell) => ({ cell, path: [] })),
    active: 0,
    flags: 0,
    skips: 0,
  }));
  return { ...options, seed, map, sides: { 1: first, 2: second }, turn: 1, steps: 0 };
}

export function activePiece(state: MazeState, seat: Seat): Piece {
  return state.sides[seat].pieces[state.sides[seat].active];
}

const flagsOn = cached((map: MazeMap) => cellsWith(map, 'flag').length);

export function flagsToWin({ map, sides }: MazeState): number {
  return Math.floor((flagsOn(map) + sides[1].flags + sides[2].flags) / 2) + 1;
}

/** How many more flags `seat` holds than its rival. */
export function leadOf(state: MazeState, seat: Seat): number {
  return state.sides[seat].flags - state.sides[otherSeat(seat)].flags;
}

export function hasLeftByExit({ map, sides }: MazeState): boolean {
  const isOut = (piece: Piece): boolean => map.tiles[piece.cell] === 'exit';
  return sides[1].pieces.some(isOut) || sides[2].pieces.some(isOut);
}

function outcome(state: MazeState): Outcome | undefined {
  const lead = leadOf(state, 1);
  const flagsLeft = flagsOn(state.map);
  // A majority of all the flags is the same as a lead that the rest cannot make up.
  if (Math.abs(lead) <= flagsLeft && flagsLeft > 0 && !hasLeftByExit(state)) return undefined;
  return outcomeOfLead(lead);
}

export function outcomeOfLead(lead: number): Outcome {
  if (lead === 0) return 'draw';
  return lead > 0 ? 'won' : 'lost';
}

function withSide(state: MazeState, seat: Seat, change: Partial<Side>): MazeState {
  const { sides } = state;
  const side = { ...sides[seat], ...change };
  return { ...state, sides: seat === 1 ? { 1: side, 2: sides[2] } : { 1: sides[1], 2: side } };
}

function withActivePiece(state: MazeState, piece: Piece): MazeState {
  const { pieces, active } = state.sides[state.turn];
  return withSide(state, state.turn, { pieces: pieces.with(active, piece) });
}

function teleportTarget(state: MazeState, from: Cell): Cell {
  const distances = walkingDistances(state.map, [from]);
  const taken = [...state.sides[1].pieces, ...state.sides[2].pieces].map((piece) => piece.cell);
  const free = cellsWith(state.map, 'floor').filter(
    (cell) => distances[cell] > 0 && !taken.includes(cell),
  );
  return free.length > 0 ? new Random(state.seed, state.steps).pick(free) : from;
}

/** Applies a flag or trap, already gone from the map, to the side that stepped on it. */
function trigger(state: MazeState, tile: 'flag' | Trap): MazeState {
  const side = state.sides[state.turn];
  const { cell, path } = activePiece(state, state.turn);
  switch (tile) {
    case 'flag':
      return withSide(state, state.turn, { flags: side.flags + 1 });
    case 'skip':
      return withSide(state, state.turn, { skips: side.skips + 1 });
    case 'back':
      return withActivePiece(state, { cell: path[path.length - 1], path: [] });
    case 'teleport':
      return withActivePiece(state, { cell: teleportTarget(state, cell), path: [] });
    case 'double':
      return state;
  }
}

function passTurn(state: MazeState, events: MazeEvent[]): MazeState {
  const seat = state.turn;
  const rival = otherSeat(seat);
  const cancelled = Math.min(state.sides[1].skips, state.sides[2].skips);
  let next = state;
  if (cancelled > 0) {
    events.push({ kind: 'skips-cancel', seat });
    next = withSide(next, seat, { skips: next.sides[seat].skips - cancelled });
    next = withSide(next, rival, { skips: next.sides[rival].skips - cancelled });
  }
  if (next.sides[rival].skips === 0) return { ...next, turn: rival };
  events.push({ kind: 'skipped', seat: rival });
  return withSide(next, rival, { skips: next.sides[rival].skips - 1 });
}

function step(state: MazeState, direction: Direction): Played<MazeState, MazeEvent> {
  const { map, turn: seat } = state;
  const { cell: from, path } = activePiece(state, seat);
  const to = stepFrom(map, from, direction);
  if (to === undefined) return fail('blocked');

  const tile = map.tiles[to];
  const moved = { cell: to, path: [from, ...path].slice(0, PATH_LENGTH) };
  const events: MazeEvent[] = [{ kind: tile === 'exit' ? 'exit' : 'step', seat, from, to }];
  let next = withActivePiece({ ...state, steps: state.steps + 1 }, moved);
  if (tile === 'flag' || isTrap(tile)) {
    // A sprung trap is removed: with one route between cells, a lasting one could seal a flag off.
    next = trigger({ ...next, map: { ...map, tiles: map.tiles.with(to, 'floor') } }, tile);
    events.push({ kind: tile, seat, from: to, to: activePiece(next, seat).cell });
  }
  const keepsTurn = tile === 'double' || outcome(next) !== undefined;
  return ok({ state: keepsTurn ? next : passTurn(next, events), events });
}

function play(state: MazeState, seat: Seat, move: MazeMove): Played<MazeState, MazeEvent> {
  if (outcome(state)) return fail('over');
  // Switching piece is free and may come out of turn, so that one can plan during the rival's turn.
  if (seat !== (move.kind === 'pick' ? move.seat : state.turn)) return fail('not-your-turn');
  if (move.kind === 'step') return step(state, move.direction);
  if (!state.sides[seat].pieces[move.piece]) return fail('invalid');
  const events = [{ kind: 'pick', seat } as const];
  return ok({ state: withSide(state, seat, { active: move.piece }), events });
}

function legalMoves(state: MazeState, seat: Seat): MazeMove[] {
  if (outcome(state)) return [];
  const ways = seat === state.turn ? openWays(state.map, activePiece(state, seat).cell) : [];
  return [
    ...ways.map((direction): MazeMove => ({ kind: 'step', direction })),
    ...state.sides[seat].pieces.map((_, piece): MazeMove => ({ kind: 'pick', seat, piece })),
  ];
}

export const mazeRules: Rules<MazeOptions, MazeState, MazeMove, MazeEvent> = {
  start: (options, seed) => startOn(generateMaze(seed), options, seed),
  optionsOf: ({ opponent, computer }) => ({ opponent, computer }),
  toAct: (state) => state.turn,
  legalMoves,
  play,
  outcome,
};
