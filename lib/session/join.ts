import type { Direction } from '../core/grid';
import { fail, type Result } from '../core/result';
import type { Refusal, Seat } from '../core/rules';
import type { Mode } from '../games/mode';
import type { Options } from '../games/options';
import { isPractice, type Save } from '../games/save';
import type { Written } from '../repository/disk/write';
import type { Phrase } from '../text/phrase';
import type { SaveTarget } from './keep-save';
import { MatchView } from './match-view';
import type { Listener, Player, ResultStatus, Spectator } from './participant';
import type { Attachment } from './seating';
import type { Session } from './session';
import type { StopsLeft } from './tries';
import type { Terms } from './terms';
import type { UndoRefusal, UndoWay } from './undo';

/** Takes `seats`, which must be empty. The listener hears nothing before this returns. */
export function join(session: Session, seats: readonly Seat[], listener: Listener): Player {
  const { emptySeats } = session.seating;
  if (!seats.every((seat) => emptySeats.includes(seat))) throw new Error('A seat is not free');
  return new SeatedPlayer(session, seats, seats, listener);
}

/** A spectator sees what the players in `seats` see, and no more. */
export function watch(session: Session, seats: readonly Seat[], listener: Listener): Spectator {
  return new Participant(session, seats, [], listener);
}

class Participant extends MatchView {
  protected readonly attachment: Attachment;

  constructor(
    protected readonly session: Session,
    seen: readonly Seat[],
    played: readonly Seat[],
    listener: Listener,
  ) {
    super(session.match, seen, session.loop);
    this.attachment = { view: this, listener, seats: played, isActive: false };
    session.add(this.attachment);
  }

  get awaitedSeats(): Seat[] {
    return this.session.seating.awaitedSeats;
  }

  get turnSecondsLeft(): number | undefined {
    return this.session.loop.turnTimer.secondsLeft;
  }

  get isCovered(): boolean {
    return this.session.isCovered;
  }

  get spectatorCount(): number {
    return this.session.seating.spectatorCount;
  }

  leave(): Promise<Written> {
    return this.session.remove(this.attachment);
  }
}

/** Checks that each command is this player's to give. */
class SeatedPlayer extends Participant implements Player {
  get options(): Options {
    return this.mode.rules.optionsOf(this.session.match.state);
  }

  get terms(): Terms {
    return this.session.terms;
  }

  get toAct(): Seat {
    return this.mode.rules.toAct(this.session.match.state);
  }

  get awaitsComputer(): boolean {
    const { isOpen, loop } = this.session;
    const isRunning = isOpen && !this.outcome && this.awaitedSeats.length === 0;
    return isRunning && this.mode.think !== undefined && loop.isComputers(this.toAct);
  }

  get result(): ResultStatus | undefined {
    return this.session.result;
  }

  get finishedGame(): Save | undefined {
    return this.outcome && this.session.match.snapshot();
  }

  get seed(): number | undefined {
    return this.session.seedToShow;
  }

  get encore(): Mode['encore'] {
    return this.session.encore;
  }

  get stopsLeft(): StopsLeft | undefined {
    return this.session.stops?.left;
  }

  get isBegun(): boolean {
    return this.session.isBegun;
  }

  get autosaveFault(): Phrase | undefined {
    return this.session.autosaveFault;
  }

  get givenNames(): (string | undefined)[] {
    const { seating, match } = this.session;
    return seating.humanSeats.map((seat) => match.header.names[seat - 1]);
  }

  get isUndoFree(): boolean {
    const save = this.session.match.snapshot();
    return isPractice(save) || this.mode.undo?.isPartOf?.(save.state) === true;
  }

  submit(seat: Seat, move: unknown): Result<void, Refusal> {
    return this.holds(seat) ? this.session.submit(seat, move) : fail('not-your-turn');
  }

  steer(seat: Seat, direction: Direction): void {
    if (this.holds(seat)) this.session.loop.steer(seat, direction);
  }

  step(seat: Seat, direction: Direction): boolean {
    const { match, loop } = this.session;
    const mayStop = this.terms.stops !== 'none';
    if (!this.holds(seat) || !mayStop || !this.mode.ticks || this.outcome) return false;
    match.amend({ practice: true });
    loop.step(seat, direction);
    return true;
  }

  checkUndo(way: UndoWay): Result<void, UndoRefusal> {
    return this.session.checkUndo(way);
  }

  undo(way: UndoWay): void {
    if (this.holds(this.seats[0])) this.session.undo(way);
  }

  pause(): boolean {
    return this.session.stop('pause');
  }

  setActive(isActive: boolean, isByChoice = true): void {
    const { session, attachment, isCovered } = this;
    if (!isActive) session.stop(isByChoice ? 'pause' : 'drop');
    attachment.isActive = isActive;
    session.runIfReady();
    if (this.isCovered !== isCovered) session.seating.tell({ kind: 'changed' }, attachment);
  }

  needsName(): boolean {
    return this.session.needsName();
  }

  sign(name: string): void {
    this.session.sign(name);
  }

  retry(): void {
    if (this.result?.kind === 'failed') this.session.recordResult();
  }

  playOn(): void {
    const { encore } = this;
    const [seat] = this.seats;
    if (encore && this.holds(seat)) this.session.match.submit(seat, encore.move);
  }

  save(target: SaveTarget): Promise<Written> {
    return this.session.save(target);
  }

  quit(target?: SaveTarget): ReturnType<Player['quit']> {
    return this.session.quit(this.seats, target);
  }

  private holds(seat: Seat): boolean {
    const { isOpen, seating } = this.session;
    return isOpen && seating.has(this.attachment) && this.seats.includes(seat);
  }
}
