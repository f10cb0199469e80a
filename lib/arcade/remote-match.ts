import { otherSeat, SEATS, type Seat } from '../core/rules';
import type { Game } from '../games/game';
import { formatSave, type Save } from '../games/save';
import { Alarm } from '../core/clock';
import { Match } from '../session/match';
import { DAY_MS, type Owner } from '../repository/server/server-folder';
import { Autosaver, type Written } from '../session/autosaver';
import type { Arcade } from './arcade';

/** How long a seat is held while the other player waits. */
export const SEAT_HELD_MINUTES = 5;

export type News = 'rival-dropped' | 'rival-back' | 'rival-left' | 'time-up';

/** A match between two connections. It outlives both of them, and the server too. */
export class Duel {
  readonly match: Match<Game>;
  /** Resolves once all that was asked of the disk on this match's behalf is there. */
  written: Promise<void> = Promise.resolve();
  private readonly seated = new Map<Seat, (news: News) => void>();
  private readonly autosaver: Autosaver;
  private readonly expiry: Alarm;
  private readonly id: string;

  constructor(
    private readonly arcade: Arcade,
    save: Save & { id: string },
    readonly owners: readonly Owner[],
    public lastPlayed: number,
  ) {
    const { clock, folder } = arcade;
    this.id = save.id;
    this.match = new Match(save.game, save, clock);
    this.expiry = new Alarm(clock);
    const slot = folder.matchSlot(save.id);
    this.autosaver = new Autosaver(
      this.match,
      () => slot,
      clock,
      () => 'en',
      (write) => this.track(write),
    );
    this.holdSeats();
  }

  get isOpen(): boolean {
    return this.arcade.duels.has(this);
  }

  get isFull(): boolean {
    return this.seated.size === SEATS.length;
  }

  /** Notes whose the seats are, without which a restart could not give them back. */
  recordSeats(): void {
    this.written = this.arcade.track(this.arcade.folder.createMatch(this.id, this.owners));
  }

  isSeated(seat: Seat): boolean {
    return this.seated.has(seat);
  }

  seatsHeldFor(owner: Owner): Seat[] {
    return SEATS.filter((seat) => this.owners[seat - 1] === owner && !this.isSeated(seat));
  }

  sit(seat: Seat, hear: (news: News) => void): void {
    this.seated.set(seat, hear);
    this.holdSeats();
    this.seated.get(otherSeat(seat))?.('rival-back');
  }

  /** The player is gone without having said so. */
  drop(seat: Seat): void {
    this.seated.delete(seat);
    if (!this.isOpen) return;
    this.lastPlayed = this.arcade.clock.date().getTime();
    this.holdSeats();
    this.seated.get(otherSeat(seat))?.('rival-dropped');
  }

  /**
   * Ends the match as one between connections. If it is unfinished, everyone who did not choose
   * to leave it gets it as a game of their own, so that nobody loses a game to another's whim. If
   * it is finished, so does whoever was away and has not seen how it ended.
   */
  async dissolve(leaver?: Seat): Promise<void> {
    if (!this.arcade.duels.delete(this)) return this.written;
    this.expiry.cancel();
    this.match.stopwatch.run(false);
    const heirs = SEATS.filter(
      (seat) => seat !== leaver && !(this.match.outcome && this.isSeated(seat)),
    );
    const text = formatSave(this.match.snapshot(), 'en');
    const copies = Promise.all(heirs.map((seat) => this.bequeath(this.owners[seat - 1], text)));
    const done = Promise.all([copies, this.written]).then(async ([written]) => {
      // If a copy could not be written the match's own file stays, and is taken up at the next start.
      if (!written.every(({ ok }) => ok)) return this.shelve();
      await this.autosaver.discard();
      await this.arcade.folder.removeSeats(this.id);
    });
    this.written = this.arcade.track(done);
    this.arcade.log(`match ${this.id} ${this.match.outcome ? 'finished' : 'dissolved'}`);
    for (const seat of heirs) this.seated.get(seat)?.(leaver ? 'rival-left' : 'time-up');
    await this.written;
  }

  /** Leaves the match on disk, for the next start. */
  shelve(): void {
    this.expiry.cancel();
    this.track(this.autosaver.close());
  }

  private async bequeath(owner: Owner, text: string): Promise<Written> {
    const slot = this.arcade.folder.storageOf(owner).autosaves.create(this.id);
    const written = await slot.write(text);
    await slot.release();
    return written;
  }

  private holdSeats(): void {
    const { isFull } = this;
    this.match.stopwatch.run(isFull && !this.match.outcome);
    const away = this.arcade.clock.date().getTime() - this.lastPlayed;
    const delay = this.seated.size > 0 ? SEAT_HELD_MINUTES * 60_000 : DAY_MS - away;
    if (isFull) this.expiry.cancel();
    else this.expiry.after(delay, () => void this.dissolve());
  }

  private track(write: Promise<Written>): void {
    const report = (written: Written): void => {
      if (!written.ok) this.arcade.log(`match ${this.id}: ${written.error.en}`);
    };
    void this.arcade.track(write.then(report));
  }
}
