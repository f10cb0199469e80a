import type { Game } from '../games/game';
import { readSave } from '../games/save';
import type { Cancel, Clock } from '../core/clock';
import type { Match } from '../session/match';
import type { Owner, ServerFolder } from '../repository/server/server-folder';
import { newId } from '../session/game-id';
import { newSave } from '../session/new-save';
import { Duel } from './remote-match';
import type { Member } from './member';

/** What the visits of one server share: who is here, and the matches between them. */
export class Arcade {
  readonly members = new Set<Member>();
  readonly duels = new Set<Duel>();
  private readonly listeners = new Set<() => void>();
  private readonly writes = new Set<Promise<unknown>>();

  constructor(
    readonly folder: ServerFolder,
    readonly clock: Clock,
    readonly log: (event: string) => void,
  ) {}

  /** Takes up the matches that were in play when the server last stopped. */
  restoreDuels(): void {
    for (const { id, owners, text, modified } of this.folder.storedMatches()) {
      const { value: save } = readSave(text);
      if (save) this.duels.add(new Duel(this, { ...save, id }, owners, modified));
      else this.log(`match ${id} cannot be read`);
    }
  }

  startDuel(game: Game, players: readonly Member[], entropy: () => number): Duel {
    const now = this.clock.date();
    const request = { options: game.duelOptions, names: players.map(({ name }) => name) };
    const save = { ...newSave(game, request, now, entropy()), id: newId(entropy) };
    const owners = players.map(({ owner }) => owner);
    const duel = new Duel(this, save, owners, now.getTime());
    this.duels.add(duel);
    duel.recordSeats();
    this.log(`match ${save.id} started: ${request.names.join(' against ')}`);
    return duel;
  }

  duelsOf(owner: Owner): Duel[] {
    return [...this.duels].filter((duel) => duel.owners.includes(owner));
  }

  isInUse(owner: Owner): boolean {
    const isHere = [...this.members].some((member) => member.owner === owner);
    return isHere || this.duelsOf(owner).length > 0;
  }

  playersOf(match: Match<Game>): Member[] {
    return [...this.members].filter(({ playing }) => playing === match);
  }

  /** Everyone who plays a match must allow it, and one who is away cannot. */
  admitsSpectators(match: Match<Game>): boolean {
    const lacksPlayer = [...this.duels].some((duel) => duel.match === match && !duel.isFull);
    return !lacksPlayer && this.playersOf(match).every((player) => player.allowsSpectators);
  }

  /** Told whenever someone comes, goes, or starts or stops playing. */
  listen(listener: () => void): Cancel {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  announce(): void {
    for (const listener of [...this.listeners]) listener();
  }

  /** A write that belongs to no one visit. The server waits for it before it stops. */
  track(write: Promise<unknown>): Promise<void> {
    const tracked: Promise<void> = write
      .then(
        () => undefined,
        (error: unknown) => this.log(`write failed: ${String(error)}`),
      )
      .finally(() => this.writes.delete(tracked));
    this.writes.add(tracked);
    return tracked;
  }

  async close(): Promise<void> {
    for (const duel of this.duels) duel.shelve();
    while (this.writes.size > 0) await Promise.all(this.writes);
  }
}
