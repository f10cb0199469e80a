import { rankedSeatIn } from '../games/mode';
import { isCleared, solved } from '../games/level';
import type { Save } from '../games/save';
import { playOne } from '../games/timeline';
import { ignoreFileErrors, orIfUnreadable } from '../repository/disk/files';
import type { TryLog } from '../repository/saves/try-log';

export type Help = 'move' | 'solution';

/** A level's steps in the log, in order: each failure, and then each help that has been shown. */
const STEPS = ['none', '1', '2', '3', 'move', 'solution'];

/** Counts a player's failures at a level, and the help shown. If the log fails, it counts in memory. */
export class LevelHelp {
  private step: number;

  constructor(
    private readonly log: TryLog,
    /** The name of the level's best. */
    private readonly name: string,
  ) {
    const logged = orIfUnreadable([], () => log.valuesOf(name));
    this.step = Math.max(0, ...logged.map((step) => STEPS.indexOf(step)));
  }

  get due(): Help | undefined {
    if (this.wasShown('move')) return 'solution';
    return STEPS[this.step + 1] === 'move' ? 'move' : undefined;
  }

  wasShown(help: Help): boolean {
    return this.step >= STEPS.indexOf(help);
  }

  noteFailure(): void {
    if (!this.due) this.advance();
  }

  noteShown(help: Help): void {
    if (!this.wasShown(help)) this.advance();
  }

  private advance(): void {
    this.step++;
    ignoreFileErrors(() => this.log.add(this.name, STEPS[this.step]));
  }
}

/** A job: a level's solution, or its first turn, to be watched. Undefined if it does not clear it. */
export function helpToWatch(level: Save, help: Help): Save | undefined {
  const whole = solved(level);
  if (!whole || !isCleared(whole)) return undefined;
  if (help === 'solution') return whole;
  const { mode, moves = [] } = whole;
  let state = whole.opening;
  const last = moves.findIndex((move) => {
    const step = playOne(mode, state, move);
    state = step?.state;
    if (step?.seat !== rankedSeatIn(mode, state)) return false;
    return !mode.undo?.isFree?.(move) && !mode.undo?.turnGoesOn?.(step.events);
  });
  return { ...whole, state, moves: moves.slice(0, last + 1) };
}
