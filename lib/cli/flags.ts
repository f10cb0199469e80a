import { ENGINES, type Engine } from '../host/terminal/engines';
import { needsAscii, suggestedSettings, type Environment } from '../host/terminal/environment';
import type { Launch } from '../host/terminal/terminal';
import { zoneName } from '../repository/scores/time-zones';
import { yesOrNo, type ValueType } from '../repository/syntax/fields';
import { mismatch, quoted } from '../repository/syntax/problems';
import { SETTINGS, type Settings } from '../repository/settings/settings';
import { both, oneOf, phrase } from '../text/phrase';
import { UsageError, type Flag, type Invocation } from './command';

export const anyText: ValueType<string> = {
  expected: both('some text', 'un texto'),
  read: (text) => text || undefined,
  write: (text) => text,
};

const engine: ValueType<Engine> = {
  expected: oneOf(ENGINES),
  read: (text) => ENGINES.find((name) => name === text),
  write: (name) => name,
};

const FOLDER = both('DIR', 'CARPETA');

export const HELP: Flag<true> = {
  name: 'help',
  help: both('Show this help.', 'Muestra esta ayuda.'),
};
export const VERSION: Flag<true> = {
  name: 'version',
  help: both('Show the version.', 'Muestra la versión.'),
};
export const LANG: Flag<Settings['language']> = {
  name: 'lang',
  shape: 'es|en',
  type: SETTINGS.language,
  help: both('The language.', 'El idioma.'),
};
const THEME: Flag<Settings['theme']> = {
  name: 'theme',
  shape: 'auto|dark|light|mono',
  type: SETTINGS.theme,
  help: both('The colours.', 'Los colores.'),
};
const ASCII: Flag<boolean> = {
  name: 'ascii',
  help: both('Draw with plain ASCII characters only.', 'Dibuja solo con caracteres ASCII.'),
};
export const PLAIN: Flag<boolean> = {
  name: 'plain',
  help: both(
    'Play in lines of text, for a screen reader or a script.',
    'Juega con líneas de texto, para un lector de pantalla o un script.',
  ),
};
const NO_PLAIN: Flag<true> = {
  name: 'no-plain',
  help: both(
    'Draw screens this time, even if plain mode is set.',
    'Dibuja pantallas esta vez, aunque esté activado el modo de texto.',
  ),
};
export const SAVES: Flag<string> = {
  name: 'saves',
  shape: FOLDER,
  type: anyText,
  help: both('The folder of saves and settings.', 'La carpeta de partidas y ajustes.'),
};
export const SCORES: Flag<string> = {
  name: 'scores',
  shape: FOLDER,
  type: anyText,
  help: both(
    'A folder of score tables to share with others.',
    'Una carpeta de puntajes para compartir con otros.',
  ),
};
export const TIMEZONE: Flag<string> = {
  name: 'timezone',
  shape: both('ZONE', 'ZONA'),
  type: zoneName,
  help: both(
    'Where the day turns for a server or a shared folder, such as America/Lima. The folder keeps it.',
    'Dónde cambia el día en un servidor o una carpeta compartida, como America/Lima. La carpeta la recuerda.',
  ),
};
const ENGINE: Flag<Engine> = {
  name: 'engine',
  shape: 'blessed|neo-blessed',
  type: engine,
  help: both('The library that draws the screen.', 'La biblioteca que dibuja la pantalla.'),
};

/** None of these names a path, so a remote player may give them. */
export const HARMLESS_FLAGS: readonly Flag[] = [LANG, THEME, ASCII, PLAIN, NO_PLAIN, HELP, VERSION];
export const GLOBAL_FLAGS: readonly Flag[] = [SAVES, SCORES, TIMEZONE, ENGINE, ...HARMLESS_FLAGS];

export function readValue<Value>(source: string, type: ValueType<Value>, text: string): Value {
  const value = type.read(text);
  if (value === undefined)
    throw new UsageError(phrase`${source}: ${mismatch(quoted(text), type.expected)}`);
  return value;
}

export type DisplayOptions = Omit<Launch, 'opening' | 'storage' | 'catalog'>;

type Flags = Pick<Invocation, 'value'>;

/** Reads a variable such as GAMES_PLAIN, which takes 1, 0, yes or no. */
const onOrOff: ValueType<boolean> = {
  ...yesOrNo,
  read: (text) => (/^[01]$/.test(text) ? text === '1' : yesOrNo.read(text)),
};

/** A flag beats its `GAMES_` variable. */
function choiceOf<Value>(flag: Flag<Value>, flags: Flags, env: Environment): Value | undefined {
  const variable = `GAMES_${flag.name.toUpperCase()}`;
  const text = env[variable];
  const type = flag.type ?? (onOrOff as ValueType<Value>);
  return flags.value(flag) ?? (text ? readValue(variable, type, text) : undefined);
}

/** What is not chosen comes from `base`, or from the locale. */
function displayOptionsFrom(
  given: Flags['value'],
  env: Environment,
  base?: DisplayOptions,
): DisplayOptions {
  return {
    engine: given(ENGINE) ?? base?.engine ?? 'blessed',
    ascii: given(ASCII) ?? (base?.ascii || needsAscii(env)),
    defaults: { ...base?.defaults, ...suggestedSettings(env) },
    overrides: {
      language: given(LANG) ?? base?.overrides.language,
      theme: given(THEME) ?? base?.overrides.theme,
      plain: given(NO_PLAIN) ? false : (given(PLAIN) ?? base?.overrides.plain),
    },
  };
}

export function displayOptionsOf(
  flags: Flags,
  env: Environment,
  base?: DisplayOptions,
): DisplayOptions {
  return displayOptionsFrom((flag) => choiceOf(flag, flags, env), env, base);
}

/** Ignores invalid values, so that their error can be printed with the options that are valid. */
export function displayOptionsDespiteErrors(
  flags: Flags,
  env: Environment,
  base?: DisplayOptions,
): DisplayOptions {
  return displayOptionsFrom((flag) => ifValid(() => choiceOf(flag, flags, env)), env, base);
}

/** Undefined if `read` throws. For a value that is needed before the line has been checked. */
export function ifValid<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
