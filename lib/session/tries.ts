import type { Save } from '../games/save';
import { orIfUnreadable, tryReading } from '../repository/disk/files';
import type { TryLog } from '../repository/saves/try-log';
import { digestOf } from './game-id';
import { tableOf } from './tables';

/** A game's step in the log is one of these, or else the fingerprint of its latest save. */
const PLAYING = 'playing';
const OVER = 'over';

export type DailyTry =
  { readonly status: 'unused' } | { readonly status: 'open' | 'over'; readonly id: string };

type Daily = Pick<Save, 'mode' | 'daily'>;

/**
 * One player's tries at shared tables. A game can be continued but never rewound, and each daily
 * game is played once. Where the log cannot be read or written, a game is taken for practice.
 */
export class Tries {
  constructor(private readonly log: TryLog) {}

  dailyTry(daily: Daily): DailyTry {
    return orIfUnreadable<DailyTry>({ status: 'open', id: '' }, () => {
      // If two connections begin at once, the first line in the log counts.
      const id = this.log.valuesOf(keyOf(daily)).at(0);
      if (id === undefined) return { status: 'unused' };
      return { status: this.stepOf(id) === OVER ? 'over' : 'open', id };
    });
  }

  /** Notes that a game is being played, and gives whether it may still rank. */
  begin(save: Save & { id: string }): boolean {
    return orIfUnreadable(false, () => {
      const step = this.stepOf(save.id);
      if (step !== undefined && step !== OVER && step !== PLAYING) this.log.add(save.id, PLAYING);
      if (save.daily === undefined) return step !== OVER;
      if (this.log.valuesOf(keyOf(save)).length === 0) this.log.add(keyOf(save), save.id);
      if (this.log.valuesOf(keyOf(save))[0] !== save.id) return false;
      if (step === undefined) this.log.add(save.id, PLAYING);
      return step !== OVER;
    });
  }

  /** Whether the game has been played on, or has ended, since this save of it was made. */
  isRewound(save: Save): boolean {
    return save.id !== undefined && isBehind(save, this.knownStep(save.id));
  }

  isOver(id: string): boolean {
    return this.knownStep(id) === OVER;
  }

  noteSaved(save: Save & { id: string }): void {
    if (!this.isOver(save.id)) this.add(save.id, fingerprintOf(save));
  }

  /** From now on, every save of this game is an earlier copy. */
  notePlayedOn(id: string): void {
    if (!this.isOver(id)) this.add(id, PLAYING);
  }

  /** A game that the log does not know has no copies, and needs no line. */
  noteEnded(id: string): void {
    if (this.knownStep(id) !== undefined) this.forfeit(id);
  }

  /** From now on, no copy of this game ranks. */
  forfeit(id: string): boolean {
    return this.isOver(id) || this.add(id, OVER);
  }

  noteStops(id: string, stop: string, count: number): void {
    this.add(`${id}/${stop}s`, String(count));
  }

  stopsOf(id: string, stop: string): number {
    return Number(orIfUnreadable([], () => this.log.valuesOf(`${id}/${stop}s`)).at(-1) ?? 0);
  }

  knownStep(id: string): string | undefined {
    return orIfUnreadable(PLAYING, () => this.stepOf(id));
  }

  private stepOf(id: string): string | undefined {
    return this.log.valuesOf(id).at(-1);
  }

  private add(key: string, value: string): boolean {
    return tryReading(() => this.log.add(key, value)).ok;
  }
}

/** Whether a save is from before `step`, the last that the log knows of its game. */
export function isBehind(save: Save, step: string | undefined): boolean {
  return step !== undefined && step !== fingerprintOf(save);
}

function keyOf({ mode, daily }: Daily): string {
  return tableOf(mode, daily).fileName;
}

function fingerprintOf({ mode, moves = [], seconds }: Save): string {
  return digestOf([seconds, ...moves.map((move) => mode.notation.format(move))].join(' '));
}

/** A `pause` is the player's choice. A `drop` is a link that was cut, or that stalled. */
export type Stop = 'pause' | 'drop';

/** With more stops, a flight would be a game of turns, and a rush could be solved off the clock. */
const FREE_STOPS: Readonly<Record<Stop, number>> = { pause: 3, drop: 3 };

/** Below 0, the game has become practice. */
export type StopsLeft = Readonly<Record<Stop, number>>;

/** Counts the stops of one flight or rush, across all its sittings. */
export class Stops {
  left: StopsLeft;

  constructor(
    private readonly id: string,
    private readonly tries: Tries,
  ) {
    const leftOf = (stop: Stop): number => FREE_STOPS[stop] - tries.stopsOf(id, stop);
    this.left = { pause: leftOf('pause'), drop: leftOf('drop') };
  }

  /** Gives whether the stop was one of the free ones. */
  count(stop: Stop): boolean {
    this.left = { ...this.left, [stop]: this.left[stop] - 1 };
    this.tries.noteStops(this.id, stop, FREE_STOPS[stop] - this.left[stop]);
    return this.left[stop] >= 0;
  }
}
