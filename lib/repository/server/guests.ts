import { DAY_MS } from '../../core/time';
import { finishInSlices, nextTurn } from '../../core/work';
import { nameKey } from '../../text/names';
import { orIfUnreadable } from '../disk/files';
import type { ScoreFolder } from '../scores/score-folder';
import { readingOfTable } from '../scores/score-table';
import { SETTINGS_FILE } from '../settings/settings-file';
import { DISK_LIMITS } from './disk-limits';
import type { KeyLinks } from './key-links';
import type { NameRegister } from './name-register';
import type { Owner, PlayerRegister } from './player-register';

/** Of a long list, between two turns of the event loop. */
const ITEMS_A_TURN = 500;

export type IsInUse = (owner: Owner) => boolean;
type IsRanked = (name: string) => boolean;

interface Guest {
  readonly owner: Owner;
  readonly lastVisit: number;
  readonly hasPlayed: boolean;
}

/** Who gives up a place first, kept only while the server is full. */
interface EvictionOrder {
  readonly unplayed: Set<Owner>;
  /** Idlest first, each with their last visit. */
  readonly played: Map<Owner, number>;
  readonly isRanked: IsRanked;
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

  /** Gives how many went. */
  async expire(now: Date, isInUse: IsInUse): Promise<number> {
    const { players } = this.folder;
    const isRanked = await this.namesInTables();
    const daysSince = (time = now.getTime()): number => (now.getTime() - time) / DAY_MS;
    let expired = 0;
    this.order = undefined;
    for await (const owner of players.each()) {
      if (daysSince(players.lastVisit(owner)) < DISK_LIMITS.emptyGuestDays) continue;
      const guest = this.describe(owner, isRanked);
      if (!guest || guest.hasPlayed) continue;
      const isEmpty = orIfUnreadable(false, () => !players.filesOf(owner).some(isSettings));
      if ((!isEmpty && daysSince(guest.lastVisit) < DISK_LIMITS.guestDays) || isInUse(owner))
        continue;
      this.remove(owner, isRanked);
      expired++;
    }
    return expired;
  }

  /** Removes a player who has played nothing, as far as their own folder and the tables tell. */
  async discard(owner: Owner): Promise<void> {
    const isRanked = await this.namesInTables();
    const { players, names } = this.folder;
    if (players.knows(owner) && !names.ownedBy(owner).some(isRanked)) this.remove(owner, isRanked);
  }

  /** So that one guest who plays nothing makes room for the next, and nobody else has to. */
  noteNewcomer(owner: Owner): void {
    this.order?.unplayed.add(owner);
  }

  /** Removes a guest who has played nothing, or else the idlest, and gives who it was. */
  async evict(isInUse: IsInUse): Promise<Owner | undefined> {
    const { unplayed, played, isRanked } = (this.order ??= await this.survey());
    for (const owner of unplayed) {
      if (isInUse(owner)) continue;
      unplayed.delete(owner);
      const guest = this.describe(owner, isRanked);
      if (guest?.hasPlayed === false) return this.remove(owner, isRanked);
      if (guest) played.set(owner, guest.lastVisit);
      await nextTurn();
    }
    for (const [owner, lastVisit] of played) {
      if (isInUse(owner)) continue;
      played.delete(owner);
      const guest = this.describe(owner, isRanked);
      // They may have entered a table since the survey, so their names stay taken.
      if (guest?.lastVisit === lastVisit) return this.remove(owner, () => true);
      if (guest) played.set(owner, guest.lastVisit);
      await nextTurn();
    }
    return undefined;
  }

  private async survey(): Promise<EvictionOrder> {
    const isRanked = await this.namesInTables();
    const guests: Guest[] = [];
    for await (const owner of this.folder.players.each()) {
      const guest = this.describe(owner, isRanked);
      if (guest) guests.push(guest);
    }
    const order: EvictionOrder = { unplayed: new Set(), played: new Map(), isRanked };
    guests.sort((one, other) => one.lastVisit - other.lastVisit);
    for (const [index, { owner, lastVisit, hasPlayed }] of guests.entries()) {
      if (index % ITEMS_A_TURN === 0) await nextTurn();
      if (hasPlayed) order.played.set(owner, lastVisit);
      else order.unplayed.add(owner);
    }
    return order;
  }

  /** Undefined for anyone but a guest. One who has linked a key is a guest no longer. */
  private describe(owner: Owner, isRanked: IsRanked): Guest | undefined {
    const { players, names, links } = this.folder;
    // A guest whose files cannot be read is left alone.
    return orIfUnreadable(undefined, () => {
      const lastVisit = owner.startsWith('guest-') ? players.lastVisit(owner) : undefined;
      if (lastVisit === undefined || links.keysLinkedTo(owner).length > 0) return undefined;
      // Their ban would go with their folder.
      if (players.isBanned(owner)) return undefined;
      const hasPlayed =
        players.hasTried(owner) || players.hasPlayed(owner) || names.ownedBy(owner).some(isRanked);
      return { owner, lastVisit, hasPlayed };
    });
  }

  /** A name that is in a table stays taken. */
  private remove(owner: Owner, isRanked: IsRanked): Owner {
    const { names, players } = this.folder;
    for (const name of names.ownedBy(owner)) if (!isRanked(name)) names.release(name, owner);
    players.remove(owner);
    return owner;
  }

  private async namesInTables(): Promise<IsRanked> {
    const names = new Set<string>();
    let isComplete = true;
    for await (const text of this.folder.scores.allTables()) {
      isComplete &&= text.ok;
      const { rows } = await finishInSlices(readingOfTable(text.ok ? text.value : ''));
      for (const [index, row] of rows.entries()) {
        if (index % ITEMS_A_TURN === ITEMS_A_TURN - 1) await nextTurn();
        names.add(nameKey(row.name));
      }
    }
    return (name) => !isComplete || names.has(nameKey(name));
  }
}

function isSettings({ name }: { name: string }): boolean {
  return name === SETTINGS_FILE;
}
