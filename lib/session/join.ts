import type { Direction } from '../core/grid';
import { fail, type Result } from '../core/result';
import type { Refusal, Seat } from '../core/rules';
import type { Options } from '../games/options';
import type { Save } from '../games/save';
import type { Written } from './autosaver';
import type { SaveTarget } from './keep-save';
import { MatchView } from './match-view';
import type { Listener, Player, ResultStatus, Spectator } from './participant';
import type { Place } from './seating';
import type { Session } from './session';

/** Takes `seats`, which must be empty. The listener hears nothing before this returns. */
export function join(session: Session, seats: readonly Seat[], listener: Listener): Player {
  return new SeatedPlayer(session, seats, seats, listener);
}

/** A spectator sees what the players in `seats` see, and no more. */
export function watch(session: Session, seats: readonly Seat[], listener: Listener): Spectator {
  return new Participant(session, seats, [], listener);
}

class Participant extends MatchView {
  protected readonly place: Place;

  constructor(
    protected readonly session: Session,
    seen: readonly Seat[],
    played: readonly Seat[],
    listener: Listener,
  ) {
    super(session.match, seen, session.loop);
    this.place = { view: this, listener, seats: played, isActive: false };
    session.add(this.place);
  }

  get emptySeats(): Seat[] {
    return this.session.seating.emptySeats;
  }

  leave(): Promise<Written> {
    return this.session.remove(this.place);
  }
}

/** Checks that each command is this player's to give. */
class SeatedPlayer extends Participant implements Player {
  get options(): Options {
    return this.mode.rules.optionsOf(this.session.match.state);
  }

  get toAct(): Seat {
    return this.mode.rules.toAct(this.session.match.state);
  }

  get result(): ResultStatus | undefined {
    return this.session.result;
  }

  get finishedGame(): Save | undefined {
    return this.outcome && this.session.match.snapshot();
  }

  get givenNames(): (string | undefined)[] {
    const { seating, match } = this.session;
    return seating.humanSeats.map((seat) => match.header.names[seat - 1]);
  }

  submit(seat: Seat, move: unknown): Result<void, Refusal> {
    return this.holds(seat) ? this.session.loop.submit(seat, move) : fail('not-your-turn');
  }

  steer(seat: Seat, direction: Direction): void {
    if (this.holds(seat)) this.session.loop.steer(seat, direction);
  }

  pause(): boolean {
    const { terms, loop } = this.session;
    if (!terms.isRemote) loop.stopTicking();
    return !terms.isRemote;
  }

  setActive(isActive: boolean): void {
    this.place.isActive = isActive;
    this.session.runIfReady();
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
    const { encore } = this.mode;
    const [seat] = this.seats;
    if (encore && this.holds(seat)) this.session.match.submit(seat, encore.move);
  }

  quit(target?: SaveTarget): ReturnType<Player['quit']> {
    return this.session.quit(this.seats, target);
  }

  private holds(seat: Seat): boolean {
    const { isOpen, seating } = this.session;
    return isOpen && seating.has(this.place) && this.seats.includes(seat);
  }
}
