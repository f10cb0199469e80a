import { fail, ok, type Result } from '../core/result';
import type { Refusal, Seat } from '../core/rules';
import type { TaskScope } from '../core/task-scope';
import { THIS_THREAD } from '../core/workers';
import { mostMovesAfter } from '../games/move-lines';
import { humanSeatsIn, type Mode } from '../games/mode';
import { isPractice, type Save } from '../games/save';
import type { Written } from '../repository/disk/write';
import type { AutosaveSlot } from '../repository/saves/autosaves';
import type { ScoreFolder } from '../repository/scores/score-folder';
import { both, type Language, type Phrase } from '../text/phrase';
import { Autosaver } from './autosaver';
import { hasLiveSeed } from './fair-play';
import { signScore } from './game-id';
import { GameLoop } from './game-loop';
import { keepSave, type SaveTarget } from './keep-save';
import { Match } from './match';
import type { ResultStatus } from './participant';
import { Scorekeeper, type Rank, type RankResult } from './scorekeeper';
import { Seating, type Attachment } from './seating';
import type { Terms } from './terms';
import { Stops, type Stop, type Tries } from './tries';
import { Undo, type UndoRefusal, type UndoWay } from './undo';

type ResultRecorder = Pick<Scorekeeper, 'hasScore' | 'needsName' | 'record'>;

const DAY_IS_OVER = both('its day is over', 'su día ya terminó');

/** After this long a game counts as begun even with no move, since its player has studied the board. */
const STUDY_SECONDS = 30;

/** What `games serve` adds to the games of one player. */
export interface ServerHooks {
  /** `mark` gives the milliseconds for which the server has been up. */
  readonly uptime: { readonly isStopped: boolean; mark(): number };
  /** Every name that the player has had. */
  readonly ownNames: () => readonly string[];
  /** Told of each game that has entered a table. */
  onRanked(rank: Rank): void;
}

export interface SessionOptions {
  /** Runs its timers and writes. It is the player's scope, or the server's for a shared game. */
  readonly tasks: TaskScope;
  readonly terms: Terms;
  /** Without one, the game is not autosaved. */
  readonly slot?: AutosaveSlot;
  /** Autosave it even if no move is made, as for a game that came from an autosave. */
  readonly isBegun?: boolean;
  readonly scores: ScoreFolder;
  /** Takes the result in place of the tables. */
  readonly scorekeeper?: ResultRecorder;
  /** The computer moves for a person who takes longer. */
  readonly turnSeconds?: number;
  /** The player's tries, if stops are counted. */
  readonly tries?: Tries;
  readonly server?: ServerHooks;
  /** The language of the files that it writes. */
  language(): Language;
  /** Asked before each move, for a game that has a closing time. */
  mayGoOn?(): boolean;
  /** Asked before the autosave is deleted, with the seats that gave the game up. False keeps it. */
  beforeDiscard?(leavers: readonly Seat[]): Promise<boolean>;
}

/** One game being played, with no screen. `openGame` makes it, and join.ts leads clients to it. */
export class Session {
  readonly match: Match;
  readonly seating: Seating;
  readonly loop: GameLoop;
  readonly terms: Terms;
  readonly stops?: Stops;
  result?: ResultStatus;
  /** Why the last autosave failed, if it did. */
  autosaveFault?: Phrase;
  private readonly autosaver?: Autosaver;
  private readonly scorekeeper: ResultRecorder;
  private readonly undoHistory?: Undo;
  private ending?: Promise<void>;
  private isClosed = false;
  /** The playing time from which it counts as begun. */
  private begunAt: number;

  constructor(
    save: Save & { id: string },
    private readonly options: SessionOptions,
  ) {
    const { tasks, slot, tries, server } = options;
    const isServed = tasks.workers !== THIS_THREAD;
    this.terms = options.terms;
    const isBegun = options.isBegun === true || this.terms.kept === 'at once';
    this.begunAt = isBegun ? 0 : save.seconds + STUDY_SECONDS;
    this.match = new Match(save, tasks, isServed ? mostMovesAfter(save.moves) : undefined);
    this.seating = new Seating(humanSeatsIn(save.mode, save.state));
    this.scorekeeper =
      options.scorekeeper ?? new Scorekeeper(options.scores, this.terms, server?.ownNames);
    this.stops = tries && new Stops(save.id, tries);
    this.autosaver =
      slot &&
      new Autosaver(
        this.match,
        slot,
        tasks,
        () => options.language(),
        () => this.isBegun,
        (write) => tasks.await(write, (written) => this.reportAutosave(written)),
        options.terms.kind === 'task',
      );
    this.loop = new GameLoop(this.match, tasks, (on) => this.autosaver?.setTicking(on), {
      seating: this.seating,
      startsTogether: this.isRemoteMatch,
      turnSeconds: options.turnSeconds,
      isTimedAway: () => save.firstSeen !== undefined && this.isOpen,
    });
    if (this.terms.undo && save.mode.undo) this.undoHistory = new Undo(this.match, tasks);
    this.match.onMove((events, made) => {
      if (!made) return this.seating.tell({ kind: 'restored' });
      if (this.seating.humanSeats.includes(made.seat)) this.begunAt = 0;
      this.result = undefined;
      if (this.match.outcome) this.checkDay();
      this.settleResult();
      this.seating.tellOfMove(events);
    });
  }

  /** False once it has been abandoned or closed. */
  get isOpen(): boolean {
    return !this.isClosed && !this.ending && (this.options.mayGoOn?.() ?? true);
  }

  /** A game that is not begun has no autosave, and so is not under Continue. */
  get isBegun(): boolean {
    return this.match.stopwatch.seconds >= this.begunAt || this.match.outcome !== undefined;
  }

  get isAutosaved(): boolean {
    return this.autosaver !== undefined && this.isBegun;
  }

  get isCovered(): boolean {
    const { emptySeats, isEveryoneActive } = this.seating;
    const isAway = emptySeats.length > 0 || !isEveryoneActive;
    return isAway && this.terms.stops !== 'none' && !this.match.outcome;
  }

  /** Whether its board is shared between connections, and not a copy as in a race. */
  get isRemoteMatch(): boolean {
    return this.terms.kind === 'match';
  }

  /** Undefined while the seed could reveal a board that someone has still to play. */
  get seedToShow(): number | undefined {
    const { match, terms, options } = this;
    const hasMoreToCome = terms.result === 'shared tables' && this.encore !== undefined;
    const isSecret =
      terms.watchers === 'nobody' || hasLiveSeed(options, match.header, options.tasks.date());
    return !match.outcome || isSecret || hasMoreToCome ? undefined : match.header.seed;
  }

  /** The way to play on, once it has been won. */
  get encore(): Mode['encore'] {
    return this.terms.encore && this.match.outcome === 'won' ? this.match.mode.encore : undefined;
  }

  /** Whether the computer could play on for someone who has gone. */
  get hasStandIn(): boolean {
    const { mode } = this.match;
    return mode.ticks ? mode.ticks.pilot !== undefined : mode.think !== undefined;
  }

  add(attachment: Attachment): void {
    this.seating.add(attachment);
    this.runIfReady();
    if (attachment.seats.length > 0) this.settleResult();
  }

  remove(attachment: Attachment): Promise<Written> {
    // A game that moves by itself, or has a time for each turn, waits for nobody who has dropped.
    const cannotWait = this.match.mode.ticks ?? this.options.turnSeconds;
    if (this.isRemoteMatch && cannotWait && this.hasStandIn) this.seating.standIn(attachment.seats);
    this.seating.remove(attachment);
    this.runIfReady();
    const goesOn = this.terms.stops === 'none' || attachment.seats.length === 0;
    return goesOn ? Promise.resolve(ok(undefined)) : this.close();
  }

  /** The computer plays these empty seats until someone takes them again. */
  standIn(seats: readonly Seat[]): void {
    this.seating.standIn(seats);
    this.runIfReady();
    this.seating.tell({ kind: 'changed' });
  }

  runIfReady(): void {
    const { awaitedSeats, isDeserted, isEveryoneActive } = this.seating;
    const { kind, stops } = this.terms;
    const isSeated = awaitedSeats.length === 0 && !isDeserted;
    // A race goes on even without its player, so that hanging up is no way to pause it.
    const isReady = kind === 'race' || (isSeated && (stops === 'none' || isEveryoneActive));
    this.loop.run(this.isOpen && isReady);
  }

  submit(seat: Seat, move: unknown): Result<void, Refusal> {
    const isForbidden = !this.terms.hints && this.match.mode.isHint?.(move);
    return isForbidden ? fail('forbidden') : this.loop.submit(seat, move);
  }

  checkUndo(way: UndoWay): Result<void, UndoRefusal> {
    if (!this.undoHistory) return fail('forbidden');
    return this.match.outcome ? fail('nothing') : this.undoHistory.check(way);
  }

  undo(way: UndoWay): void {
    if (!this.checkUndo(way).ok) return;
    // The computer may be thinking about a position that is about to go.
    this.loop.run(false);
    const { mode, state } = this.match;
    if (!mode.undo?.isPartOf?.(state)) this.match.amend({ practice: true });
    this.undoHistory?.[way]();
    this.runIfReady();
  }

  /** False if the terms do not allow it. */
  stop(stop: Stop): boolean {
    const { match, loop, stops, terms, options } = this;
    if (terms.stops === 'none') return false;
    // An easy option, such as a slow speed, is the same for everyone in a contest.
    const isAtStake =
      terms.result === 'standings' ? !match.header.practice : !isPractice(match.snapshot());
    const isTimed = match.mode.timeLimit !== undefined && match.stopwatch.isRunning;
    const isCounted = (loop.isTicking || isTimed) && isAtStake && !options.server?.uptime.isStopped;
    loop.stopTicking();
    if (!isCounted || !stops) return true;
    if (!stops.count(stop)) match.amend({ practice: true });
    this.seating.tell({ kind: 'stopped', stop });
    return true;
  }

  needsName(): boolean {
    return this.scorekeeper.needsName(this.match.snapshot());
  }

  sign(name: string): void {
    signScore(this.match, name);
    if (this.result?.kind === 'needs-name') this.recordResult();
  }

  /** The autosave goes only once the score is safe, so Continue can always try again. */
  recordResult(): void {
    const write = async (): Promise<ResultStatus> => {
      const standing = await this.record();
      if (!standing.ok) return { kind: 'failed', cause: standing.error };
      // A win that can be played on is not yet the end of a try.
      if (!this.match.mode.encore || this.match.outcome !== 'won')
        this.options.tries?.noteEnded(this.id);
      await this.discard([]);
      return { kind: 'written', standing: standing.value };
    };
    this.result = { kind: 'writing' };
    this.options.tasks.await(write(), (result) => {
      this.result = result;
      this.seating.tell({ kind: 'result' });
    });
  }

  /** Play continues, so for a shared table the saved file at once counts as an earlier copy. */
  async save(target: SaveTarget): Promise<Written> {
    const save = { ...this.match.snapshot(), id: this.id };
    this.options.tries?.notePlayedOn(save.id);
    this.begunAt = 0;
    this.autosaver?.changed();
    return keepSave(save, target, this.options.tasks.date());
  }

  async quit(
    seats: readonly Seat[],
    target?: SaveTarget,
  ): Promise<Result<RankResult | undefined, Phrase>> {
    this.checkDay();
    const save = this.match.snapshot();
    const saved = target && (await keepSave(save, target, this.options.tasks.date()));
    if (saved && !saved.ok) return saved;
    // A game may have a score though it has no result, as one that was won and played on has.
    const standing = this.scorekeeper.hasScore(save) ? await this.record() : ok(undefined);
    if (!standing.ok) return standing;
    if (target) this.options.tries?.noteSaved({ ...save, id: this.id });
    else this.options.tries?.noteEnded(this.id);
    await this.abandon(seats);
    return standing;
  }

  /** Ends it for everyone, with no result. */
  abandon(by: readonly Seat[]): Promise<void> {
    this.ending ??= this.discard(by).then((isHandedOver) =>
      this.seating.tell({ kind: 'abandoned', by, isHandedOver }),
    );
    this.runIfReady();
    return this.ending;
  }

  /** Stops it, and leaves its autosave, if it still has one, for whoever continues it. */
  close(): Promise<Written> {
    this.isClosed = true;
    if (this.result?.kind === 'written') this.options.tries?.noteEnded(this.id);
    this.runIfReady();
    return this.autosaver?.close() ?? Promise.resolve(ok(undefined));
  }

  private get id(): string {
    return this.match.header.id ?? '';
  }

  private get isDayOver(): boolean {
    const { match, terms, options } = this;
    const day = terms.kind === 'daily' ? match.header.daily : undefined;
    return day !== undefined && !options.scores.days.isOpen(day, options.tasks.date());
  }

  /** Once its day is over, a daily board and its replays are public. */
  private checkDay(): void {
    if (this.isDayOver) this.match.amend({ practice: true });
  }

  private settleResult(): void {
    if (!this.match.outcome || this.result) return;
    if (this.needsName()) this.result = { kind: 'needs-name' };
    else this.recordResult();
  }

  private async record(): Promise<Result<RankResult, Phrase>> {
    const { match, options } = this;
    // Another copy of this game may have been opened meanwhile.
    if (options.tries?.isOver(this.id)) match.amend({ practice: true });
    const standing = await this.scorekeeper.record(
      match.snapshot(),
      options.tasks.date(),
      options.language(),
    );
    if (standing.ok && standing.value.ok) options.server?.onRanked(standing.value.value);
    options.tasks.await(options.scores.idle());
    const isLate = standing.ok && !standing.value.ok && match.header.practice && this.isDayOver;
    return isLate ? ok(fail(DAY_IS_OVER)) : standing;
  }

  private async discard(leavers: readonly Seat[]): Promise<boolean> {
    const { options } = this;
    const mayGo = !options.beforeDiscard || (await options.beforeDiscard(leavers));
    if (mayGo) await this.autosaver?.discard();
    return mayGo;
  }

  /** Reports the first failure, and not each one after it. */
  private reportAutosave(written: Written): void {
    if (!written.ok && !this.autosaveFault) {
      this.seating.tell({ kind: 'autosave-failed', cause: written.error });
    }
    this.autosaveFault = written.ok ? undefined : written.error;
  }
}
