import type { Problem } from '../repository/syntax/problems';
import { KEY_SETS, type Settings } from '../repository/settings/settings';
import type { ClientOptions } from './client-options';

export type Preferences = Omit<Settings, 'player'> & Partial<Pick<Settings, 'player'>>;

const USUAL: Preferences = {
  language: 'en',
  theme: 'dark',
  keys: KEY_SETS.wasd,
  effects: true,
  mouse: true,
  splitKeys: false,
  spectators: true,
};

/** A flag beats the environment, which beats Ajustes.txt, which beats the locale. */
export function loadPreferences({
  storage,
  defaults,
  overrides,
}: Pick<ClientOptions, 'storage' | 'defaults' | 'overrides'>): {
  preferences: Preferences;
  problems: readonly Problem[];
} {
  const { values, problems } = storage.settings.read();
  const given = [defaults, values, overrides]
    .flatMap((layer) => Object.entries(layer))
    .filter(([, value]) => value !== undefined);
  return { preferences: { ...USUAL, ...Object.fromEntries(given) }, problems };
}
