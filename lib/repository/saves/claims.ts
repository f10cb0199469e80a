import fs = require('node:fs');
import { join } from 'node:path';
import { codeOf, namesIn, unlessMissing } from '../disk/files';

/**
 * Which autosaves are open in some visit. A claim is an empty file named after its holder's
 * process, so it needs no timer to stay fresh and lapses the moment that its holder dies.
 */
export class Claims {
  constructor(private readonly folder: string) {}

  /** Gives the way to release the claim, or undefined if someone else has it. Throws if unsure. */
  take(name: string): (() => void) | undefined {
    const own = `${name}@${process.pid}@${startTimeOf(process.pid)}`;
    let isOwn = false;
    // Only once: by a second time, another visit of this process may hold the same name.
    const release = (): void => {
      if (isOwn) this.remove(own);
      isOwn = false;
    };
    try {
      fs.mkdirSync(this.folder, { recursive: true });
      fs.writeFileSync(join(this.folder, own), '', { flag: 'wx' });
      isOwn = true;
    } catch {
      // A game can be continued where nothing can be written, unless it is claimed already.
    }
    let isFree = false;
    try {
      // Claim first and look after: of two visits that race, at least one sees the other.
      const claims = this.live().filter((claim) => claim.startsWith(`${name}@`));
      isFree = claims.every((claim) => isOwn && claim === own);
    } finally {
      if (!isFree) release();
    }
    return isFree ? release : undefined;
  }

  held(): Set<string> {
    return new Set(this.live().map((claim) => claim.split('@')[0]));
  }

  private live(): string[] {
    return namesIn(this.folder).filter((claim) => {
      const [, pid, startTime] = claim.split('@');
      const alive = Number(pid) > 0 && startTimeOf(Number(pid)) === startTime;
      if (!alive) this.remove(claim);
      return alive;
    });
  }

  private remove(claim: string): void {
    try {
      fs.unlinkSync(join(this.folder, claim));
    } catch {
      // It lapses by itself.
    }
  }
}

const STATE_FIELD = 0;
const START_TIME_FIELD = 19;

/** Tells a process from a later one with the same id. Undefined once it has ended. */
function startTimeOf(pid: number): string | undefined {
  const stat = unlessMissing(() => fs.readFileSync(`/proc/${pid}/stat`, 'latin1'));
  if (stat === undefined) return exists(pid) ? 'running' : undefined;
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return fields[STATE_FIELD] === 'Z' ? undefined : fields[START_TIME_FIELD];
}

/** For systems with no /proc. */
function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
