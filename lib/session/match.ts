import type { Cancel, Clock } from '../core/clock';
import { fail, ok, type Result } from '../core/result';
import type { Outcome, Refusal, Seat } from '../core/rules';
import { appendMove, type GameRecord } from '../games/game-record';
import type { Mode } from '../games/mode';
import { isLevel, type Save } from '../games/save';

/** A move, with the state and the length of the history before it. */
export interface Made {
  readonly seat: Seat;
  readonly move: unknown;
  readonly before: unknown;
  readonly moveCount: number;
}

/** `made` is undefined after an undo or a redo. */
export type MoveListener = (events: readonly unknown[], made?: Made) => void;

/** A game's state, history and playing time. Every kind of player's moves end up here. */
export class Match {
  readonly mode: Mode;
  readonly stopwatch: Stopwatch;
  private opened: Save;
  private position: unknown;
  private history?: unknown[];
  /** By token. As in a history that was read, equal moves share one object. */
  private readonly knownMoves = new Map<string, unknown>();
  private readonly listeners = new Set<MoveListener>();

  /** Past `mostMoves`, the game goes on without its history. */
  constructor(
    opened: Save,
    clock: Clock,
    private readonly mostMoves = Infinity,
  ) {
    this.opened = opened;
    this.mode = opened.mode;
    this.position = opened.state;
    this.history = opened.moves && [...opened.moves];
    this.stopwatch = new Stopwatch(clock, opened.seconds);
  }

  get state(): unknown {
    return this.position;
  }

  get outcome(): Outcome | undefined {
    return this.mode.rules.outcome(this.position);
  }

  /** What does not change from move to move. Cheaper than a `snapshot`. */
  get header(): Omit<GameRecord, 'state' | 'moves' | 'seconds'> {
    return this.opened;
  }

  snapshot(): Save {
    return {
      ...this.opened,
      seconds: Math.round(this.stopwatch.seconds * 1000) / 1000,
      state: this.position,
      moves: this.history && [...this.history],
    };
  }

  amend(change: Partial<Pick<GameRecord, 'id' | 'names' | 'practice' | 'title' | 'author'>>): void {
    this.opened = { ...this.opened, ...change };
  }

  /** With no `to`, their seats are left without a name. */
  rename(isTheirs: (name: string | undefined) => boolean, to: string | undefined): void {
    this.amend({ names: this.opened.names.map((name) => (isTheirs(name) ? to : name)) });
  }

  submit(seat: Seat, move: unknown): Result<void, Refusal> {
    const played = this.mode.rules.play(this.position, seat, move);
    if (!played.ok) return fail(played.error);
    const made = { seat, move, before: this.position, moveCount: this.history?.length ?? 0 };
    this.position = played.value.state;
    this.remember(move);
    if (this.outcome) this.stopwatch.run(false);
    for (const listener of [...this.listeners]) listener(played.value.events, made);
    return ok(undefined);
  }

  /** Sets the state. The history becomes its first `kept` moves, followed by `more`. */
  restore(state: unknown, kept: number, more: readonly unknown[]): void {
    this.position = state;
    this.history?.splice(kept, Infinity, ...more);
    for (const listener of [...this.listeners]) listener([]);
  }

  onMove(listener: MoveListener): Cancel {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private remember(move: unknown): void {
    const { history } = this;
    if (!history || !appendMove(this.mode.notation, history, move)) return;
    // The move before it can no longer be merged with another, so it can now be shared.
    const before = history.length - 2;
    if (before >= 0) history[before] = this.shared(history[before]);
    if (history.length > this.mostMoves) this.dropHistory();
  }

  private shared(move: unknown): unknown {
    const token = this.mode.notation.format(move);
    if (!this.knownMoves.has(token)) this.knownMoves.set(token, move);
    return this.knownMoves.get(token);
  }

  private dropHistory(): void {
    const { opened } = this;
    this.history = undefined;
    // A level's medal needs its moves, so without them it is practice.
    this.opened = { ...opened, edited: true, practice: opened.practice || isLevel(opened) };
  }
}

/** A game's time. */
export class Stopwatch {
  private startedAt?: number;

  constructor(
    private readonly clock: Clock,
    private banked: number,
  ) {}

  get seconds(): number {
    const lap = this.startedAt === undefined ? 0 : this.clock.now() - this.startedAt;
    return this.banked + lap / 1000;
  }

  get isRunning(): boolean {
    return this.startedAt !== undefined;
  }

  run(running: boolean): void {
    if (running === this.isRunning) return;
    this.banked = this.seconds;
    this.startedAt = running ? this.clock.now() : undefined;
  }
}
