import type { Settings } from '../../repository/settings/settings';
import type { GlyphSet } from '../../text/ascii';
import type { ColourCount } from '../../ui/themes';

/** The process's own, or what an SSH client sent. */
export type Environment = Readonly<Record<string, string | undefined>>;

const RICH_TERMINALS = /256|direct|truecolor|alacritty|kitty|foot|ghostty|wezterm/;

/** Windows sets none of these variables, though its consoles have 256 colours and it has a language. */
export function windowsEnvironment(): Environment {
  return {
    TERM: 'xterm-256color',
    LANG: `${new Intl.Locale(Intl.DateTimeFormat().resolvedOptions().locale).language}.UTF-8`,
  };
}

export function colourCountOf({ TERM = '', COLORTERM }: Environment): ColourCount {
  if (/^vt\d|-(m|mono)$/.test(TERM)) return 0;
  return RICH_TERMINALS.test(TERM) || (COLORTERM && TERM !== 'linux') ? 256 : 16;
}

/** A dumb terminal cannot move its cursor. */
export function isDumb({ TERM }: Environment): boolean {
  return TERM === 'dumb';
}

export function glyphSetOf({ TERM = '' }: Environment): GlyphSet {
  return /^(screen\.)?linux/.test(TERM) ? 'console' : 'all';
}

/** A locale that is set and is not UTF-8. Many SSH clients send none, and nearly all are UTF-8. */
export function needsAscii(env: Environment): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return !!locale && !/utf-?8/i.test(locale);
}

/** What the locale and the terminal suggest, where nobody has chosen. */
export function suggestedSettings(env: Environment): Partial<Settings> {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  const namesLanguage = locale && !/^(C|POSIX)($|\.)/.test(locale);
  // COLORFGBG ends in the background's palette index, of which 7 and 15 are white.
  const isLight = /;(7|15)$/.test(env.COLORFGBG ?? '');
  return {
    ...(namesLanguage && { language: /^es($|[_.@-])/i.test(locale) ? 'es' : 'en' }),
    ...(isLight && { theme: 'light' }),
    ...(env.NO_COLOR && { theme: 'mono' }),
  };
}
