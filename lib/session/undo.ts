import { fail, ok, type Result } from '../core/result';
import type { TaskScope } from '../core/task-scope';
import { openingOf } from '../games/game-record';
import { humanSeatsIn } from '../games/mode';
import type { Save } from '../games/save';
import { playThrough } from '../games/timeline';
import type { Made, Match } from './match';

/** Each turn keeps a whole state, and a server holds hundreds of games. */
export const MOST_TURNS = 500;

/** `too-late`: the earlier position's deadline has passed, and undo does not turn the clock back. */
export type UndoRefusal = 'nothing' | 'too-late' | 'forbidden';
export type UndoWay = 'undo' | 'redo';

interface Moment {
  readonly state: unknown;
  /** How many moves of the history lead to it. */
  readonly moveCount: number;
}

/** The moments just before each turn of a person, oldest first. */
class TurnList {
  moments: Moment[] = [];
  isMidTurn = false;

  constructor(private readonly mode: Save['mode']) {}

  /** Gives whether the move was any part of a turn. */
  note({ seat, move, before, moveCount }: Made, events: readonly unknown[]): boolean {
    const { mode } = this;
    if (mode.undo?.isFree?.(move)) return false;
    if (!this.isMidTurn && humanSeatsIn(mode, before).includes(seat)) {
      if (this.moments.push({ state: before, moveCount }) > MOST_TURNS) this.moments.shift();
    }
    this.isMidTurn = mode.undo?.turnGoesOn?.(events) ?? false;
    return true;
  }
}

/** A job. */
export function turnsIn(save: Save): Pick<TurnList, 'moments' | 'isMidTurn'> {
  const { mode, moves = [] } = save;
  const turns = new TurnList(mode);
  playThrough(mode, openingOf(mode, save), moves, (step, moveCount) =>
    turns.note({ moveCount, ...step }, step.events),
  );
  return { moments: turns.moments, isMidTurn: turns.isMidTurn };
}

interface Undone {
  readonly from: Moment;
  /** Where the game stood, and the moves that led there from `from`. */
  readonly state: unknown;
  readonly moves: readonly unknown[];
  readonly isMidTurn: boolean;
}

/** Takes back people's turns, each with whatever the computer answered, and plays them again. */
export class Undo {
  private readonly turns: TurnList;
  private undone: Undone[] = [];

  constructor(
    private readonly match: Match,
    tasks: TaskScope,
  ) {
    const opened = match.snapshot();
    const turns = new TurnList(match.mode);
    this.turns = turns;
    match.onMove((events, made) => {
      if (made && turns.note(made, events)) this.undone = [];
    });
    if (!opened.moves?.length || match.outcome) return;
    tasks.compute(turnsIn, [opened], (earlier) => {
      if (match.state === opened.state) turns.isMidTurn = earlier.isMidTurn;
      turns.moments = [...earlier.moments, ...turns.moments].slice(-MOST_TURNS);
    });
  }

  check(way: UndoWay): Result<void, UndoRefusal> {
    const { mode, stopwatch } = this.match;
    const target = (way === 'undo' ? this.turns.moments : this.undone).at(-1);
    if (!target) return fail('nothing');
    const deadline = mode.timeLimit?.deadline(target.state) ?? Infinity;
    return deadline > stopwatch.seconds * 1000 ? ok(undefined) : fail('too-late');
  }

  undo(): void {
    const { match, turns } = this;
    const from = turns.moments.pop();
    if (!from) return;
    const moves = match.snapshot().moves?.slice(from.moveCount) ?? [];
    this.undone.push({ from, state: match.state, moves, isMidTurn: turns.isMidTurn });
    turns.isMidTurn = false;
    match.restore(from.state, from.moveCount, []);
  }

  redo(): void {
    const { match, turns } = this;
    const undone = this.undone.pop();
    if (!undone) return;
    turns.moments.push(undone.from);
    turns.isMidTurn = undone.isMidTurn;
    match.restore(undone.state, undone.from.moveCount, undone.moves);
  }
}
