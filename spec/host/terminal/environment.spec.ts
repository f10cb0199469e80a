import t from 'tap';
import {
  colourCountOf,
  glyphSetOf,
  needsAscii,
  suggestedSettings,
} from '../../../lib/host/terminal/environment';

function each(title, read, rows) {
  t.test(title, async (t) => {
    for (const [env, expected] of rows) t.strictSame(read(env), expected, JSON.stringify(env));
  });
}

each('how many colours', colourCountOf, [
  [{ TERM: 'xterm-256color' }, 256],
  [{ TERM: 'tmux-256color' }, 256],
  [{ TERM: 'alacritty' }, 256],
  [{ TERM: 'xterm', COLORTERM: 'truecolor' }, 256],
  [{ TERM: 'linux', COLORTERM: 'truecolor' }, 16],
  [{ TERM: 'putty' }, 16],
  [{ TERM: '/dev/zero' }, 16],
  [{}, 16],
  [{ TERM: 'vt100', COLORTERM: 'truecolor' }, 0],
  [{ TERM: 'xterm-mono' }, 0],
]);

each('when only ASCII will do', needsAscii, [
  [{}, false],
  [{ LANG: '' }, false],
  [{ LANG: 'C.UTF-8' }, false],
  [{ LANG: 'es_CU.utf8' }, false],
  [{ LANG: 'C', LC_CTYPE: 'UTF-8' }, false],
  [{ LANG: 'C' }, true],
  [{ LANG: 'es_ES.ISO-8859-1' }, true],
  [{ LANG: 'en_US.UTF-8', LC_CTYPE: 'en_US.UTF-8', LC_ALL: 'POSIX' }, true],
]);

each('what the locale and the terminal suggest', suggestedSettings, [
  [{}, {}],
  [{ LANG: 'es_MX.UTF-8' }, { language: 'es' }],
  [{ LANG: 'es' }, { language: 'es' }],
  [{ LANG: 'estonian' }, { language: 'en' }],
  [{ LANG: 'fr_FR.UTF-8' }, { language: 'en' }],
  [{ LANG: 'en_US', LC_MESSAGES: 'es_ES' }, { language: 'es' }],
  [{ LC_MESSAGES: 'es_ES', LC_ALL: 'C' }, {}],
  [{ LANG: 'C.UTF-8' }, {}],
  [{ LANG: 'POSIX' }, {}],
  [{ LANG: 'es_ES', LC_ALL: '' }, { language: 'es' }],
  [{ COLORFGBG: '0;15' }, { theme: 'light' }],
  [{ COLORFGBG: '0;default;7' }, { theme: 'light' }],
  [{ COLORFGBG: '15;0' }, {}],
  [{ COLORFGBG: '0;15', NO_COLOR: '1' }, { theme: 'mono' }],
  [{ NO_COLOR: '' }, {}],
]);

each('which glyphs', glyphSetOf, [
  [{ TERM: 'linux' }, 'console'],
  [{ TERM: 'linux-16color' }, 'console'],
  [{ TERM: 'screen.linux' }, 'console'],
  [{ TERM: 'xterm' }, 'all'],
  [{}, 'all'],
]);
