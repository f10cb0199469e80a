import { runJob } from '../../core/workers';
import { nameKey } from '../../text/names';
import { attempt } from '../disk/write';
import type { ScoreFolder } from '../scores/score-folder';
import { keysInTables } from '../scores/table-scans';

/** Which names have a row in a table. Each is looked up once, and until then is taken to have one. */
export class RankedNames {
  private readonly isRanked = new Map<string, boolean>();

  constructor(private readonly scores: ScoreFolder) {}

  async lookUp(names: readonly string[]): Promise<void> {
    const { scores, isRanked } = this;
    const keys = names.map(nameKey).filter((key) => !isRanked.has(key));
    if (keys.length === 0) return;
    const found = await attempt('', () =>
      scores.scan((paths) => runJob(scores.workers, keysInTables, paths, keys)),
    );
    // A table that cannot be read may hold any of them.
    for (const key of keys) isRanked.set(key, !found.ok);
    for (const key of found.ok ? found.value : []) isRanked.set(key, true);
  }

  hasAny(names: readonly string[]): boolean {
    return names.some((name) => this.isRanked.get(nameKey(name)) ?? true);
  }
}
