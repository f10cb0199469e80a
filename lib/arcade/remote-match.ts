import { Alarm } from '../core/clock';
import type { Seat } from '../core/rules';
import type { TaskScope } from '../core/task-scope';
import { formatSave, type Save } from '../games/save';
import { DAY_MS, type Owner, type ServerFolder } from '../repository/server/server-folder';
import type { Written } from '../session/autosaver';
import type { SessionEvent } from '../session/participant';
import { Session } from '../session/session';

/** How long a seat is held while another player waits. */
export const SEAT_HELD_MINUTES = 5;

export interface MatchHost {
  readonly folder: ServerFolder;
  readonly tasks: TaskScope;
  readonly matches: Map<string, RemoteMatch>;
  log(event: string): void;
}

/** A session between connections, and whose its seats are. It outlives them, and the server too. */
export class RemoteMatch {
  readonly id: string;
  readonly session: Session;
  private readonly expiry: Alarm;
  private seatsRecorded: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly host: MatchHost,
    save: Save & { id: string },
    /** In the order of the seats that people play. */
    readonly owners: readonly Owner[],
    public lastPlayed: number,
  ) {
    const { tasks, folder } = host;
    this.id = save.id;
    this.expiry = new Alarm(tasks);
    this.session = new Session(save, {
      tasks,
      terms: { sharesScores: true, isRemote: true },
      slot: folder.matchSlot(save.id),
      scores: folder.scores,
      language: () => 'en',
      beforeDiscard: (leavers) => this.handOver(leavers),
    });
    this.session.seating.observe((event) => this.hear(event));
    host.matches.set(this.id, this);
    this.holdSeats();
  }

  /** Notes whose the seats are, without which a restart could not give them back. */
  recordSeats(): void {
    const { folder, tasks } = this.host;
    const write = folder.createMatch(this.id, this.owners);
    this.seatsRecorded = write;
    tasks.await(write.then((written) => this.report(written)));
  }

  seatsOf(owner: Owner): Seat[] {
    return this.session.seating.humanSeats.filter((seat) => this.ownerOf(seat) === owner);
  }

  seatsHeldFor(owner: Owner): Seat[] {
    return this.session.seating.emptySeats.filter((seat) => this.ownerOf(seat) === owner);
  }

  /** Leaves the match on disk, for the next start. */
  shelve(): void {
    this.expiry.cancel();
    this.host.tasks.await(this.session.close().then((written) => this.report(written)));
  }

  private hear(event: SessionEvent): void {
    if (event.kind === 'autosave-failed') this.report({ ok: false, error: event.cause });
    if (event.kind === 'seat-left') this.lastPlayed = this.host.tasks.date().getTime();
    if (event.kind === 'seat-left' || event.kind === 'seat-taken') this.holdSeats();
  }

  private holdSeats(): void {
    const { tasks, matches } = this.host;
    const { emptySeats, humanSeats } = this.session.seating;
    if (emptySeats.length === 0 || !matches.has(this.id)) return this.expiry.cancel();
    const away = tasks.date().getTime() - this.lastPlayed;
    const delay =
      emptySeats.length < humanSeats.length ? SEAT_HELD_MINUTES * 60_000 : DAY_MS - away;
    this.expiry.after(delay, () => tasks.await(this.session.abandon([])));
  }

  /**
   * Everyone who has neither given the game up nor seen how it ended gets it as a game of their
   * own, so that nobody loses a game to another's whim. Gives whether every copy was written.
   */
  private async handOver(leavers: readonly Seat[]): Promise<boolean> {
    const { match, seating } = this.session;
    if (!this.host.matches.delete(this.id)) return false;
    this.expiry.cancel();
    this.host.log(`match ${this.id} ${match.outcome ? 'finished' : 'dissolved'}`);
    const text = formatSave(match.snapshot(), 'en');
    const copies = await Promise.all(
      seating.humanSeats
        .filter((seat) => !leavers.includes(seat) && !(match.outcome && seating.isTaken(seat)))
        .map((seat) => this.copyTo(this.ownerOf(seat), text)),
    );
    await this.seatsRecorded;
    const areAllWritten = copies.every(({ ok }) => ok);
    // Otherwise the match's own files stay, and it is taken up at the next start.
    if (areAllWritten) await this.host.folder.removeSeats(this.id);
    else this.shelve();
    return areAllWritten;
  }

  private async copyTo(owner: Owner, text: string): Promise<Written> {
    const slot = this.host.folder.storageOf(owner).autosaves.create(this.id);
    const written = await slot.write(text);
    await slot.release();
    this.report(written);
    return written;
  }

  private ownerOf(seat: Seat): Owner {
    return this.owners[this.session.seating.humanSeats.indexOf(seat)];
  }

  private report(written: Written): void {
    if (!written.ok) this.host.log(`match ${this.id}: ${written.error.en}`);
  }
}
