import fs = require('node:fs');
import { join } from 'node:path';
import { ignoreFileErrors, namesIn, orIfUnreadable } from '../disk/files';
import { breakHold, Hold, isHolderAlive, lastBeatOf } from '../disk/hold';

export const CLAIMS_FOLDER = '.open';

const BEAT_MS = 2000;
export const LAPSE_MS = 10_000;

/**
 * Which files some client has open. A claim lapses the moment that its holder dies, or, if the
 * holder is on another machine or in another process namespace, when its heartbeat has stopped.
 */
export class Claims {
  private readonly folder: string;

  /** A server is alone in its folder, so it needs no heartbeat and heeds nobody else's. */
  constructor(
    saves: string,
    private readonly isServers = false,
  ) {
    this.folder = join(saves, CLAIMS_FOLDER);
  }

  /** Undefined if someone else has it. Throws if unsure. */
  take(name: string): Hold | undefined {
    const hold = new Hold(this.folder, name);
    // A failure is ignored, so that a game can still be continued on a read-only disk.
    ignoreFileErrors(() => fs.mkdirSync(hold.path, { recursive: true }));
    let isFree = false;
    try {
      // Claim first and look after: of two clients that race, at least one sees the other.
      isFree = this.live().every((claim) => claim === hold.name || nameIn(claim) !== name);
    } finally {
      if (!isFree) hold.release();
    }
    if (isFree && !this.isServers) hold.beatEvery(BEAT_MS);
    return isFree ? hold : undefined;
  }

  /** The names of the claimed files. It also deletes lapsed claims. */
  held(): Set<string> {
    return new Set(this.live().map(nameIn));
  }

  private live(): string[] {
    return namesIn(this.folder).filter((claim) => {
      const path = join(this.folder, claim);
      const isAlive = isHolderAlive(claim) ?? (!this.isServers && this.isBeating(path));
      if (!isAlive) ignoreFileErrors(() => breakHold(path));
      return isAlive;
    });
  }

  /** The disk stamps both the beat and a file made now, so the machines' clocks play no part. */
  private isBeating(path: string): boolean {
    const probe = new Hold(this.folder, '');
    const now = orIfUnreadable(undefined, () => {
      fs.mkdirSync(probe.path);
      return lastBeatOf(probe.path);
    });
    probe.release();
    return Math.abs((now ?? Date.now()) - (lastBeatOf(path) ?? 0)) < LAPSE_MS;
  }
}

function nameIn(claim: string): string {
  return claim.split('@')[0];
}
