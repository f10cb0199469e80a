import { Alarm, DAY_MS, MINUTE_MS } from '../core/clock';
import { ok } from '../core/result';
import type { Seat } from '../core/rules';
import type { TaskScope } from '../core/task-scope';
import { winnersIn } from '../games/mode';
import { formatSave, type Save } from '../games/save';
import type { Written } from '../repository/disk/write';
import type { AutosaveSlot } from '../repository/saves/autosaves';
import type { Owner, ServerFolder } from '../repository/server/server-folder';
import { openGame } from '../session/open-game';
import type { SessionUpdate } from '../session/participant';
import type { Session } from '../session/session';
import type { Playing } from './presence';
import { ROOM_LIMITS } from './rooms/limits';
import type { Round } from './rooms/round';

export interface MatchHost {
  readonly folder: ServerFolder;
  readonly tasks: TaskScope;
  readonly matches: Map<string, RemoteMatch>;
  log(line: string): void;
}

/** A game between connections, and who has each seat. It survives disconnections and restarts. */
export class RemoteMatch implements Round {
  readonly id: string;
  readonly session: Session;
  onChange?: () => void;
  /** Those who are out of it for good, and whether that was their own choice. */
  private readonly dismissed = new Map<Owner, boolean>();
  private readonly expiry: Alarm;
  private readonly slot: AutosaveSlot;
  private handedOver: Promise<Written> = Promise.resolve(ok(undefined));

  constructor(
    private readonly host: MatchHost,
    save: Save & { id: string },
    /** In the order of the seats that people play. */
    readonly owners: readonly Owner[],
    public lastPlayed: number,
    turnSeconds?: number,
  ) {
    const { tasks, folder } = host;
    this.id = save.id;
    this.expiry = new Alarm(tasks);
    this.slot = folder.matchSlot(save.id, owners);
    this.session = openGame(save, 'match', 'dealt', {
      tasks,
      turnSeconds,
      slot: this.slot,
      scores: folder.scores,
      language: () => 'en',
      beforeDiscard: (leavers) => this.handOver(leavers),
    });
    this.session.seating.observe((update) => this.hear(update));
    host.matches.set(this.id, this);
    this.holdSeats();
  }

  static start(
    host: MatchHost,
    save: Save & { id: string },
    players: readonly { owner: Owner }[],
    turnSeconds?: number,
  ): RemoteMatch {
    const owners = players.map(({ owner }) => owner);
    const match = new RemoteMatch(host, save, owners, host.tasks.date().getTime(), turnSeconds);
    host.log(`match ${save.id} started: ${owners.join(' against ')}`);
    return match;
  }

  get isOver(): boolean {
    return this.session.match.outcome !== undefined || !this.session.isOpen;
  }

  get winners(): Owner[] | undefined {
    const { mode, state, outcome } = this.session.match;
    if (!outcome) return undefined;
    return winnersIn(mode, state).flatMap((seat) => this.ownerOf(seat) ?? []);
  }

  /** Whether two people would still be playing, with the computer in these seats. */
  canSpare(seats: readonly Seat[]): boolean {
    const { seating, hasStandIn } = this.session;
    const isLeft = (seat: Seat): boolean =>
      !seats.includes(seat) && !this.dismissed.has(this.ownerOf(seat));
    return hasStandIn && seating.humanSeats.filter(isLeft).length > 1;
  }

  /** Writes it as it stands. Its players may be told that it is saved only if this succeeds. */
  keep(): Promise<Written> {
    if (!this.host.matches.has(this.id)) return this.handedOver;
    return this.slot.write(formatSave(this.session.match.snapshot(), 'en'));
  }

  seatsOf(owner: Owner): Playing | undefined {
    const { session, host, id } = this;
    const seats = session.seating.humanSeats.filter((seat) => this.ownerOf(seat) === owner);
    const isIn = seats.length > 0 && !this.dismissed.has(owner);
    return isIn && session.isOpen && host.matches.has(id) ? { session, seats } : undefined;
  }

  dismiss(owner: Owner, isByChoice: boolean): void {
    const own = this.seatsOf(owner);
    if (!own || this.isOver) return;
    this.dismissed.set(owner, isByChoice);
    this.goOnWithout(own.seats);
  }

  stopWaiting(): void {
    this.goOnWithout(this.session.seating.awaitedSeats);
  }

  /** The computer takes their seats if it can. Otherwise the match ends. */
  private goOnWithout(seats: readonly Seat[]): void {
    const { session, host } = this;
    if (this.canSpare(seats)) return session.standIn(seats);
    const leavers = seats.filter((seat) => this.dismissed.get(this.ownerOf(seat)));
    host.tasks.await(session.abandon(leavers));
  }

  /** Leaves the match on disk, for the next start. */
  shelve(): void {
    this.expiry.cancel();
    this.host.tasks.await(this.session.close().then((written) => this.report(written)));
  }

  private hear(update: SessionUpdate): void {
    if (update.kind === 'autosave-failed') this.report({ ok: false, error: update.cause });
    if (update.kind === 'seat-left') this.lastPlayed = this.host.tasks.date().getTime();
    if (update.kind === 'moved' && !this.isOver) return;
    if (update.kind !== 'changed' || this.session.seating.awaitedSeats.length === 0)
      this.holdSeats();
    this.onChange?.();
  }

  private holdSeats(): void {
    const { tasks, matches } = this.host;
    const { awaitedSeats, isDeserted } = this.session.seating;
    const away = tasks.date().getTime() - this.lastPlayed;
    this.expiry.cancel();
    if (!matches.has(this.id) || !this.session.isOpen) return;
    if (isDeserted) this.expiry.after(DAY_MS - away, () => tasks.await(this.session.abandon([])));
    else if (awaitedSeats.length > 0) {
      this.expiry.after(ROOM_LIMITS.heldMinutes * MINUTE_MS, () => this.stopWaiting());
    }
  }

  /**
   * Saves a copy for each player who has neither given up nor seen the end, so that nobody loses a
   * game because a rival left. Gives whether every copy was written.
   */
  private async handOver(leavers: readonly Seat[]): Promise<boolean> {
    const { match, seating } = this.session;
    if (!this.host.matches.delete(this.id)) return false;
    this.expiry.cancel();
    this.host.log(`match ${this.id} ${match.outcome ? 'finished' : 'dissolved'}`);
    const text = formatSave(match.snapshot(), 'en');
    const copies = seating.humanSeats
      .filter((seat) => !leavers.includes(seat) && !this.dismissed.get(this.ownerOf(seat)))
      .filter((seat) => !(match.outcome && seating.isTaken(seat)))
      .map((seat) => this.copyTo(this.ownerOf(seat), text));
    this.handedOver = Promise.all(copies).then(
      (all) => all.find((one) => !one.ok) ?? ok(undefined),
    );
    if ((await this.handedOver).ok) return true;
    // The match's own files stay, and it is taken up at the next start. It is listed again so that
    // the server writes it once more when it stops, since the disk may still be full now.
    this.host.matches.set(this.id, this);
    this.shelve();
    return false;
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
