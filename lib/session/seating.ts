import type { Seat } from '../core/rules';
import type { MatchView } from './match-view';
import type { Listener, SessionEvent } from './participant';

/** One client's place at a session. */
export interface Place {
  readonly view: MatchView;
  readonly listener: Listener;
  /** None for a spectator. */
  readonly seats: readonly Seat[];
  isActive: boolean;
}

/** Who is at a session, and the way to tell them things. */
export class Seating {
  private readonly places = new Set<Place>();

  constructor(readonly humanSeats: readonly Seat[]) {}

  get emptySeats(): Seat[] {
    return this.humanSeats.filter((seat) => !this.isTaken(seat));
  }

  get isEveryoneActive(): boolean {
    return [...this.places].every(({ seats, isActive }) => isActive || seats.length === 0);
  }

  /** An observer who sees no seat's view, such as the server itself, is not counted. */
  get spectatorCount(): number {
    return [...this.places].filter(({ seats, view }) => seats.length === 0 && view.seats.length > 0)
      .length;
  }

  isTaken(seat: Seat): boolean {
    return [...this.places].some(({ seats }) => seats.includes(seat));
  }

  has(place: Place): boolean {
    return this.places.has(place);
  }

  add(place: Place): void {
    this.places.add(place);
    for (const seat of place.seats) this.tell({ kind: 'seat-taken', seat }, place);
    if (place.seats.length === 0) this.tell({ kind: 'changed' }, place);
  }

  remove(place: Place): void {
    if (!this.places.delete(place)) return;
    for (const seat of place.seats) this.tell({ kind: 'seat-left', seat });
    if (place.seats.length === 0) this.tell({ kind: 'changed' });
  }

  tell(event: SessionEvent, except?: Place): void {
    for (const place of [...this.places]) if (place !== except) place.listener(event);
  }

  tellOfMove(events: readonly unknown[]): void {
    for (const { view, listener } of [...this.places]) {
      listener({ kind: 'moved', events: view.filter(events) });
    }
  }
}
