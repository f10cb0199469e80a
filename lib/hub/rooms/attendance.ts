import { Alarm, MINUTE_MS, type Clock } from '../../core/clock';
import type { Owner } from '../../repository/server/server-folder';
import type { Phrase } from '../../text/phrase';
import type { Presence } from '../presence';
import { ROOM_LIMITS } from './limits';

/** One player in a room, whichever connection they come on. */
export class Attendee {
  name = '';
  /** Absent while they have dropped, and their place is held. */
  presence?: Presence;
  /** Tells their client that they have been put out of the room. */
  onEjected?: (reason: Phrase) => void;
  onlyWatches = false;
  /** Their client is in plain mode, which cannot keep up with a game that moves by itself. */
  isPlain = false;
  isReady = false;
  wins = 0;
  /** Their place in the queue. The lowest tickets get the seats of the next game, in order. */
  ticket = 0;
  readonly absence: Alarm;

  constructor(
    readonly owner: Owner,
    clock: Clock,
  ) {
    this.absence = new Alarm(clock);
  }
}

/** Who is in a room, which of them owns it, and whose turn it is to play. */
export class Attendance {
  /** In the order in which they came. */
  private readonly attendees = new Map<Owner, Attendee>();
  private tickets = 0;

  constructor(
    private readonly clock: Clock,
    private readonly onLongAbsence: (attendee: Attendee) => void,
  ) {}

  get all(): Attendee[] {
    return [...this.attendees.values()];
  }

  get size(): number {
    return this.attendees.size;
  }

  get present(): Attendee[] {
    return this.all.filter(({ presence }) => presence);
  }

  /** Whoever has been here longest. An owner who drops has the room back on their return. */
  get host(): Attendee | undefined {
    for (const attendee of this.attendees.values()) if (attendee.presence) return attendee;
    return undefined;
  }

  get(owner: Owner): Attendee | undefined {
    return this.attendees.get(owner);
  }

  add(presence: Presence): Attendee {
    const { owner, name } = presence;
    const attendee = this.get(owner) ?? new Attendee(owner, this.clock);
    attendee.ticket ||= ++this.tickets;
    attendee.name = name;
    attendee.presence = presence;
    attendee.absence.cancel();
    this.attendees.set(owner, attendee);
    return attendee;
  }

  holdPlace(attendee: Attendee): void {
    attendee.isReady = false;
    attendee.absence.after(ROOM_LIMITS.heldMinutes * MINUTE_MS, () => this.onLongAbsence(attendee));
  }

  delete(attendee: Attendee): void {
    attendee.absence.cancel();
    this.attendees.delete(attendee.owner);
  }

  /** Who would play a game with this many seats. */
  lineUp(capacity: number, canPlay: (attendee: Attendee) => boolean): Attendee[] {
    return this.present
      .filter((attendee) => !attendee.onlyWatches && canPlay(attendee))
      .sort((one, other) => one.ticket - other.ticket)
      .slice(0, capacity);
  }

  /** Moves the players to the back of the queue. Whoever moved first goes last. */
  noteGame([first, ...others]: readonly Attendee[]): void {
    for (const attendee of [...others, first]) attendee.ticket = ++this.tickets;
    for (const attendee of this.all) attendee.isReady = false;
  }
}
