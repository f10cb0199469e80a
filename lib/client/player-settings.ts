import type { TaskScope } from '../core/task-scope';
import { KEY_SETS, type Settings } from '../repository/settings/settings';
import { SETTINGS_FILE, type SettingsFile } from '../repository/settings/settings-file';
import { describeProblem, type Problem } from '../repository/syntax/problems';
import type { Language } from '../text/phrase';
import { KeyMap } from '../ui/key-map';
import type { MessageLine } from './message-line';

export type Preferences = Omit<Settings, 'player'> & Partial<Pick<Settings, 'player'>>;

const USUAL: Preferences = {
  language: 'en',
  theme: 'auto',
  keys: KEY_SETS.wasd,
  effects: true,
  mouse: true,
  splitKeys: false,
  spectators: true,
  bell: false,
  plain: false,
};

export interface SettingsSources {
  readonly storage: { readonly settings: SettingsFile };
  /** From the locale and the terminal. Ajustes.txt beats these. */
  readonly defaults: Partial<Settings>;
  /** From flags and the environment. These beat Ajustes.txt. */
  readonly overrides: Partial<Settings>;
}

/** A flag beats the environment, which beats Ajustes.txt, which beats the locale. */
export function loadPreferences({ storage, defaults, overrides }: SettingsSources): {
  preferences: Preferences;
  problems: readonly Problem[];
} {
  const { values, problems } = storage.settings.read();
  const given = [defaults, values, overrides]
    .flatMap((layer) => Object.entries(layer))
    .filter(([, value]) => value !== undefined);
  return { preferences: { ...USUAL, ...Object.fromEntries(given) }, problems };
}

/** One player's settings, as they stand now. */
export class PlayerSettings {
  values: Preferences;
  keys: KeyMap;

  constructor(
    private readonly sources: SettingsSources,
    private readonly tasks: TaskScope,
    private readonly messages: MessageLine,
    private readonly redraw: () => void,
  ) {
    const { preferences, problems } = loadPreferences(sources);
    this.values = preferences;
    this.keys = new KeyMap(preferences.keys);
    if (problems.length === 0) return;
    messages.add({ text: describeProblem(SETTINGS_FILE, problems[0]), tone: 'warning' });
  }

  get language(): Language {
    return this.values.language;
  }

  /** Takes effect at once, and is kept in Ajustes.txt. */
  change(change: Partial<Settings>): void {
    this.values = { ...this.values, ...change };
    this.keys = new KeyMap(this.values.keys);
    this.tasks.await(this.sources.storage.settings.update(change, this.language), (written) => {
      if (!written.ok) this.messages.notice = { text: written.error, tone: 'bad' };
      this.redraw();
    });
  }
}
