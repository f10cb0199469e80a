import fs = require('node:fs');
import { join } from 'node:path';
import { codeOf, namesIn, unlessMissing } from '../disk/files';

const WAIT = { tries: 500, pauseMs: 15 };

/**
 * The paths of claims that this process has let go of and could not delete, as on a disk that went
 * read-only. They belong to the process, as its claims do, and not to any one client.
 */
const undeleted = new Set<string>();

/**
 * Which files some client has open. A claim is an empty file named after its holder's
 * process, so it needs no timer to stay fresh and lapses the moment that its holder dies.
 */
export class Claims {
  constructor(private readonly folder: string) {}

  /** Gives the way to release the claim, or undefined if someone else has it. Throws if unsure. */
  take(name: string): (() => void) | undefined {
    const own = `${name}@${process.pid}@${startTimeOf(process.pid)}`;
    // An undeleted claim is still on disk, and is simply taken up again.
    let isOwn = undeleted.delete(join(this.folder, own));
    // Only once: by a second time, another client of this process may hold the same name.
    const release = (): void => {
      if (isOwn && !this.remove(own)) undeleted.add(join(this.folder, own));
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
      // Claim first and look after: of two clients that race, at least one sees the other.
      const claims = this.live().filter((claim) => claim.startsWith(`${name}@`));
      isFree = claims.every((claim) => isOwn && claim === own);
    } finally {
      if (!isFree) release();
    }
    return isFree ? release : undefined;
  }

  /** Waits until nobody else has the claim, and holds it while `job` runs. */
  async whileHeld(name: string, job: () => Promise<void>): Promise<void> {
    for (let tries = 0; tries < WAIT.tries; tries++) {
      const release = this.take(name);
      if (release) return job().finally(release);
      // At random, since two that ask at the same instant both step back.
      await new Promise((resolve) => setTimeout(resolve, WAIT.pauseMs * (0.5 + Math.random())));
    }
    throw Object.assign(new Error(`${name} is claimed`), { code: 'ELOCKED' });
  }

  held(): Set<string> {
    return new Set(this.live().map((claim) => claim.split('@')[0]));
  }

  private live(): string[] {
    return namesIn(this.folder).filter((claim) => {
      const [, pid, startTime] = claim.split('@');
      const isLetGo = undeleted.has(join(this.folder, claim));
      const alive = !isLetGo && Number(pid) > 0 && startTimeOf(Number(pid)) === startTime;
      if (!alive) this.remove(claim);
      return alive;
    });
  }

  /** Gives whether it is gone. */
  private remove(claim: string): boolean {
    const path = join(this.folder, claim);
    try {
      unlessMissing(() => fs.unlinkSync(path));
    } catch {
      return false;
    }
    undeleted.delete(path);
    return true;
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
