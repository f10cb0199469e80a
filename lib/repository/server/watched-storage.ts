import type { Result } from '../../core/result';
import type { Phrase } from '../../text/phrase';
import { BestFolder } from '../levels/best-folder';
import { LevelFiles } from '../levels/level-files';
import { Autosaves, type WatchWrite } from '../saves/autosaves';
import { SaveFolder } from '../saves/save-folder';
import { ScoreFolder } from '../scores/score-folder';
import { SettingsFile } from '../settings/settings-file';
import { EXAMPLES_FOLDER, type Storage } from '../storage';

// The files that a player has anywhere, with each write also shown to the server, for its log.

type Written = Promise<Result<void, Phrase>>;

export function watchedOwnFiles(
  folder: string,
  show: (path: string) => string,
  watch: WatchWrite,
): Pick<Storage, 'saves' | 'autosaves' | 'settings' | 'bests' | 'levels'> {
  return {
    saves: new WatchedSaves(watch, folder, EXAMPLES_FOLDER, show),
    autosaves: new Autosaves(folder, show, watch),
    settings: new WatchedSettings(watch, folder, show),
    bests: new WatchedBests(watch, folder, show),
    levels: new LevelFiles(folder, show, watch),
  };
}

class WatchedBests extends BestFolder {
  constructor(
    private readonly watch: WatchWrite,
    ...rest: ConstructorParameters<typeof BestFolder>
  ) {
    super(...rest);
  }

  override offer(...offer: Parameters<BestFolder['offer']>): Written {
    return this.watch(super.offer(...offer));
  }
}

class WatchedSaves extends SaveFolder {
  constructor(
    private readonly watch: WatchWrite,
    ...rest: ConstructorParameters<typeof SaveFolder>
  ) {
    super(...rest);
  }

  override save(...save: Parameters<SaveFolder['save']>): Written {
    return this.watch(super.save(...save));
  }
}

class WatchedSettings extends SettingsFile {
  constructor(
    private readonly watch: WatchWrite,
    ...rest: ConstructorParameters<typeof SettingsFile>
  ) {
    super(...rest);
  }

  override update(...change: Parameters<SettingsFile['update']>): Written {
    return this.watch(super.update(...change));
  }
}

export class WatchedScores extends ScoreFolder {
  constructor(
    private readonly watch: WatchWrite,
    ...rest: ConstructorParameters<typeof ScoreFolder>
  ) {
    super(...rest);
  }

  override submit(...submission: Parameters<ScoreFolder['submit']>): Written {
    return this.watch(super.submit(...submission));
  }
}
