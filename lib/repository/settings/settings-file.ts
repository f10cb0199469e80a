import { join } from 'node:path';
import type { Language } from '../../text/phrase';
import {
  orIfUnreadable,
  readText,
  readTextOrThrow,
  spellingNotice,
  spellingsOf,
} from '../disk/files';
import { unreadable } from '../syntax/problems';
import { editSettings, parseSettings, type Settings, type SettingsReading } from './settings';
import { attempt, JobQueue, unwatched, writeText, type Written } from '../disk/write';

export const SETTINGS_FILE = 'Ajustes.txt';

export class SettingsFile {
  private readonly queue = new JobQueue();

  constructor(
    private readonly saves: string,
    private readonly show: (path: string) => string,
    private readonly watch = unwatched,
  ) {}

  get shownPath(): string {
    return this.show(
      orIfUnreadable(undefined, () => this.existing()) ?? join(this.saves, SETTINGS_FILE),
    );
  }

  read(): SettingsReading {
    const spellings = orIfUnreadable([], () => spellingsOf(join(this.saves, SETTINGS_FILE)));
    if (spellings.length === 0) return { values: {}, notes: [], problems: [] };
    const text = readText(spellings[0].path, this.shownPath);
    const reading = text.ok
      ? parseSettings(text.value)
      : { values: {}, notes: [], problems: unreadable(text.error).problems };
    const message = spellingNotice(spellings);
    if (!message) return reading;
    return { ...reading, problems: [{ severity: 'warning', message }, ...reading.problems] };
  }

  /** Changes only what is given, in the file as it now stands: it may have been edited since. */
  update(change: Partial<Settings>, language: Language): Promise<Written> {
    const written = this.queue.run(() =>
      attempt(this.shownPath, async () => {
        const path = this.existing();
        const text = editSettings(
          path === undefined ? '' : readTextOrThrow(path),
          change,
          language,
        );
        await writeText(path ?? join(this.saves, SETTINGS_FILE), text);
      }),
    );
    return this.watch(written);
  }

  private existing(): string | undefined {
    return spellingsOf(join(this.saves, SETTINGS_FILE))[0]?.path;
  }
}
