import { DAY_MS, nextTurn } from '../../core/clock';
import { runJob } from '../../core/workers';
import { nameKey } from '../../text/names';
import { orIfUnreadable } from '../disk/files';
import { attempt } from '../disk/write';
import type { ScoreFolder } from '../scores/score-folder';
import { keysInTables } from '../scores/table-files';
import { SETTINGS_FILE } from '../settings/settings-file';
import type { KeyLinks } from './key-links';
import type { NameRegister } from './name-register';
import { DISK_LIMITS, type Owner, type PlayerRegister } from './player-register';

/** How many guests are handled in one turn of the event loop. */
const ITEMS_A_TURN = 500;

export type IsInUse = (owner: Owner) => boolean;

interface Guest {
  readonly owner: Owner;
  readonly lastVisit: number;
  /** Judged by their folder alone. They may still have a row in a table. */
  readonly hasPlayed: boolean;
  /** To look up in the tables. Empty for a guest who has played. */
  readonly names: readonly string[];
}

/** Who gives up a place first, kept only while the server is full. */
interface EvictionOrder {
  readonly unplayed: Set<Owner>;
  /** Idlest first, each with their last visit. */
  readonly played: Map<Owner, number>;
  readonly ranked: RankedNames;
}

interface Registers {
  readonly players: PlayerRegister;
  readonly names: NameRegister;
  readonly links: KeyLinks;
  readonly scores: ScoreFolder;
}

/** Removes guests: those who played nothing and have not come back, and the idlest when a newcomer needs a place. */
export class Guests {
  private order?: EvictionOrder;

  constructor(private readonly folder: Registers) {}

  /** Removes the guests who have expired, and gives their number. */
  async expire(now: Date, isInUse: IsInUse): Promise<number> {
    const { players, scores } = this.folder;
    const daysSince = (time = now.getTime()): number => (now.getTime() - time) / DAY_MS;
    const ifDue = (owner: Owner): Guest | undefined => {
      if (daysSince(players.lastVisit(owner)) < DISK_LIMITS.emptyGuestDays) return undefined;
      const guest = this.describe(owner);
      if (!guest || guest.hasPlayed) return undefined;
      const isEmpty = orIfUnreadable(false, () => !players.filesOf(owner).some(isSettings));
      const isDue = isEmpty || daysSince(guest.lastVisit) >= DISK_LIMITS.guestDays;
      return isDue && !isInUse(owner) ? guest : undefined;
    };
    this.order = undefined;
    const due: Guest[] = [];
    for await (const owner of players.guests()) {
      const guest = ifDue(owner);
      if (guest) due.push(guest);
    }
    const ranked = new RankedNames(scores);
    await ranked.lookUp(due.flatMap(({ names }) => names));
    let expired = 0;
    for (const { owner } of due) {
      await nextTurn();
      // They may have come back meanwhile.
      const guest = ifDue(owner);
      if (!guest || ranked.hasAny(guest.names)) continue;
      this.remove(owner, guest.names);
      expired++;
    }
    return expired;
  }

  /** Removes a player who has played nothing, as far as their own folder and the tables tell. */
  async discard(owner: Owner): Promise<void> {
    const { players, names, scores } = this.folder;
    const ranked = new RankedNames(scores);
    await ranked.lookUp(names.ownedBy(owner));
    const owned = names.ownedBy(owner);
    if (players.knows(owner) && !ranked.hasAny(owned)) this.remove(owner, owned);
  }

  /** A new guest who plays nothing is then evicted before anyone who has played. */
  noteNewcomer(owner: Owner): void {
    this.order?.unplayed.add(owner);
  }

  /** Removes a guest who has played nothing, or else the idlest, and gives who it was. */
  async evict(isInUse: IsInUse): Promise<Owner | undefined> {
    const { unplayed, played, ranked } = (this.order ??= await this.survey());
    for (const owner of unplayed) {
      if (isInUse(owner)) continue;
      unplayed.delete(owner);
      await ranked.lookUp(this.describe(owner)?.names ?? []);
      const guest = this.describe(owner);
      const mayGo = guest?.hasPlayed === false && !ranked.hasAny(guest.names) && !isInUse(owner);
      if (mayGo) return this.remove(owner, guest.names);
      if (guest) played.set(owner, guest.lastVisit);
      await nextTurn();
    }
    for (const [owner, lastVisit] of played) {
      if (isInUse(owner)) continue;
      played.delete(owner);
      const guest = this.describe(owner);
      // They may have entered a table since the survey, so their names stay taken.
      if (guest?.lastVisit === lastVisit) return this.remove(owner, []);
      if (guest) played.set(owner, guest.lastVisit);
      await nextTurn();
    }
    return undefined;
  }

  private async survey(): Promise<EvictionOrder> {
    const guests: Guest[] = [];
    for await (const owner of this.folder.players.guests()) {
      const guest = this.describe(owner);
      if (guest) guests.push(guest);
    }
    const ranked = new RankedNames(this.folder.scores);
    await ranked.lookUp(guests.flatMap(({ hasPlayed, names }) => (hasPlayed ? [] : names)));
    const order: EvictionOrder = { unplayed: new Set(), played: new Map(), ranked };
    guests.sort((one, other) => one.lastVisit - other.lastVisit);
    for (const [index, { owner, lastVisit, hasPlayed, names }] of guests.entries()) {
      if (index % ITEMS_A_TURN === 0) await nextTurn();
      if (hasPlayed || ranked.hasAny(names)) order.played.set(owner, lastVisit);
      else order.unplayed.add(owner);
    }
    return order;
  }

  /** Undefined for anyone but a guest. One who has linked a key is a guest no longer. */
  private describe(owner: Owner): Guest | undefined {
    const { players, names, links } = this.folder;
    // A guest whose files cannot be read is left alone.
    return orIfUnreadable(undefined, () => {
      const lastVisit = owner.startsWith('guest-') ? players.lastVisit(owner) : undefined;
      if (lastVisit === undefined || links.keysLinkedTo(owner).length > 0) return undefined;
      // Removing their folder would lift their ban.
      if (players.isBanned(owner)) return undefined;
      const hasPlayed = players.hasTried(owner) || players.hasPlayed(owner);
      return { owner, lastVisit, hasPlayed, names: hasPlayed ? [] : names.ownedBy(owner) };
    });
  }

  private remove(owner: Owner, freedNames: readonly string[]): Owner {
    const { names, players } = this.folder;
    for (const name of freedNames) names.release(name, owner);
    players.remove(owner);
    return owner;
  }
}

function isSettings({ name }: { name: string }): boolean {
  return name === SETTINGS_FILE;
}

/** Which names have a row in a table. A name that has not been looked up is assumed to have one. */
export class RankedNames {
  private readonly isRanked = new Map<string, boolean>();

  constructor(private readonly scores: ScoreFolder) {}

  async lookUp(names: readonly string[]): Promise<void> {
    const { scores, isRanked } = this;
    const unknown = names.filter((name) => !isRanked.has(nameKey(name)));
    if (unknown.length === 0) return;
    const found = await attempt('', () =>
      scores.scan((paths) => runJob(scores.workers, keysInTables, paths, unknown)),
    );
    // A table that cannot be read may hold any of them.
    for (const name of unknown) isRanked.set(nameKey(name), !found.ok);
    for (const key of found.ok ? found.value : []) isRanked.set(key, true);
  }

  hasAny(names: readonly string[]): boolean {
    return names.some((name) => this.isRanked.get(nameKey(name)) ?? true);
  }
}
