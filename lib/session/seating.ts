import type { Seat } from '../core/rules';
import type { MatchView } from './match-view';
import type { Listener, SessionUpdate } from './participant';

/** One client at a session, as a player or a spectator. */
export interface Attachment {
  readonly view: MatchView;
  readonly listener: Listener;
  /** None for a spectator. */
  readonly seats: readonly Seat[];
  isActive: boolean;
}

/** Who is at a session, and the way to tell them things. */
export class Seating {
  private readonly attachments = new Set<Attachment>();
  private readonly observers = new Set<Listener>();
  /** People's seats that the computer plays until someone takes them again. */
  private readonly standIns = new Set<Seat>();

  constructor(readonly humanSeats: readonly Seat[]) {}

  get emptySeats(): Seat[] {
    return this.humanSeats.filter((seat) => !this.isTaken(seat));
  }

  /** Empty, with no computer standing in. */
  get awaitedSeats(): Seat[] {
    return this.emptySeats.filter((seat) => !this.standIns.has(seat));
  }

  get isDeserted(): boolean {
    return this.emptySeats.length === this.humanSeats.length;
  }

  get isEveryoneActive(): boolean {
    return [...this.attachments].every(({ seats, isActive }) => isActive || seats.length === 0);
  }

  get spectatorCount(): number {
    return [...this.attachments].filter(({ seats }) => seats.length === 0).length;
  }

  isPersons(seat: Seat): boolean {
    return this.humanSeats.includes(seat) && !this.standIns.has(seat);
  }

  isTaken(seat: Seat): boolean {
    return [...this.attachments].some(({ seats }) => seats.includes(seat));
  }

  has(attachment: Attachment): boolean {
    return this.attachments.has(attachment);
  }

  /** For the server. An observer hears every update, but not the events of a move. */
  observe(listener: Listener): void {
    this.observers.add(listener);
  }

  standIn(seats: readonly Seat[]): void {
    for (const seat of seats) this.standIns.add(seat);
  }

  add(attachment: Attachment): void {
    this.attachments.add(attachment);
    for (const seat of attachment.seats) this.standIns.delete(seat);
    for (const seat of attachment.seats) this.tell({ kind: 'seat-taken', seat }, attachment);
    if (attachment.seats.length === 0) this.tell({ kind: 'changed' }, attachment);
  }

  remove(attachment: Attachment): void {
    if (!this.attachments.delete(attachment)) return;
    for (const seat of attachment.seats) this.tell({ kind: 'seat-left', seat });
    if (attachment.seats.length === 0) this.tell({ kind: 'changed' });
  }

  tell(update: SessionUpdate, except?: Attachment): void {
    for (const attachment of [...this.attachments])
      if (attachment !== except) attachment.listener(update);
    for (const observer of this.observers) observer(update);
  }

  tellOfMove(events: readonly unknown[]): void {
    for (const { view, listener } of [...this.attachments]) {
      listener({ kind: 'moved', events: view.filter(events) });
    }
    for (const observer of this.observers) observer({ kind: 'moved', events: [] });
  }
}
