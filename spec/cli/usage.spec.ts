import t from 'tap';
import { localGrammar } from '../support/catalog';
import { version } from '../../package.json';
import { caseText, Desk, SEEN } from '../support/desk';
import { needs } from '../support/needs';

t.jobs = 2;

const SPANISH = { LANG: 'es_ES.UTF-8' };
const words = (line) => line.split(' ').filter(Boolean);

async function inTerminal(desk, line, env = {}) {
  const terminal = desk.start('bash', ['-c', line], { env });
  await terminal.exited();
  return terminal.output;
}

t.test('--version', async (t) => {
  for (const line of ['--version', '-V', 'ship --version']) {
    t.same(await new Desk(t).run(words(line)), { status: 0, stdout: `${version}\n`, stderr: '' });
  }
});

t.test('the general help lists every command, with examples and the folders', async (t) => {
  const desk = new Desk(t);
  const help = await desk.run(['--help']);
  t.match(help, { status: 0, stderr: /^$/ });
  for (const name of words('soup maze ship load new check scores replay serve')) {
    t.match(help.stdout, `\n  ${name} `);
  }
  t.match(help.stdout, desk.saves);
  for (const word of ['-h', 'help', 'ayuda']) t.same(await desk.run([word]), help);
});

for (const { names, flags } of localGrammar().commands) {
  t.test(`the help of games ${names[0] ?? ''}, in both languages`, async (t) => {
    const desk = new Desk(t);
    for (const [language, start] of Object.entries({ en: 'Usage: ', es: 'Uso: ' })) {
      const { stdout } = await desk.run([...names.slice(-1), '--help', '--lang', language]);
      t.ok(stdout.startsWith(start));
      t.same(
        flags.filter(({ name }) => !stdout.includes(`  --${name}`)),
        [],
      );
      t.match(stdout, /\n {2}games /, 'with an example');
      t.notMatch(stdout.replaceAll(desk.saves, ''), /^.{81}/m, 'within 80 columns');
    }
  });
}

const MISUSES: [string, RegExp, object?][] = [
  ['sopu', /"sopu".*(soup|sopa)/],
  ['scroes', /"scroes".*scores/],
  ['ship --spead fast', /"--spead".*--speed/],
  ['soup --wrap', /unknown option "--wrap"/],
  ['-x', /unknown option "-x"/],
  ['ship --speed warp', /--speed.*"warp".*slow.*fast/],
  ['ship --level 0', /--level.*"0"/],
  ['maze --opponent boss', /--opponent.*"boss".*hard/],
  ['soup --seed -1', /--seed.*"-1"/],
  ['soup --seed 1.5', /--seed.*"1.5"/],
  ['soup --seed 99999999999999999999', /--seed/],
  ['soup --seed', /--seed needs a value/],
  ['soup --name --daily', /--name needs a value/],
  ['soup --name =1+1', /--name.*"=1\+1"/],
  ['soup --name \x1b[2J', /--name/],
  ['soup --daily --seed 3', /--daily.*--seed/],
  ['ship --wrap=no', /--wrap takes no value/],
  ['soup now', /unexpected argument "now"/],
  ['load', /load needs FILE/],
  ['load a b', /unexpected argument "b"/],
  ['replay', /replay needs FILE/],
  ['check', /check needs FILE/],
  ['new', /new needs GAME/],
  ['new chess', /"chess".*soup/],
  ['new soup --grade 2', /--grade needs --mode sums/],
  ['new soup --level 2', /--level is not an option of soup/],
  ['new ship --mode duel', /"duel"; expected classic, arcade or arena\n/],
  ['scores soup --mode duel', /"duel"; expected classic, sums or rush\n/],
  ['scores chess', /"chess".*soup/],
  ['serve --port 70000', /--port.*65535/],
  ['get Juego.txt', /unknown command "get"/],
  ['--lang fr', /--lang.*"fr"/],
  ['--theme pink', /--theme.*"pink".*dark/],
  ['--engine ncurses', /--engine.*neo-blessed/],
  ['scores --saves=', /--saves/],
  ['scores', /GAMES_THEME.*"pink"/, { GAMES_THEME: 'pink' }],
  ['scores', /GAMES_ASCII.*"maybe"/, { GAMES_ASCII: 'maybe' }],
  ['sopu', /orden desconocida[^]*Consulta/, SPANISH],
  ['--theme pink --lang es', /Consulta/],
  ['--theme pink', /Consulta/, { GAMES_LANG: 'es' }],
  ['--lang es --ascii --theme ñ', /^[\0-\x7f]*Consulta/],
  ['--theme pink', /--theme.*"pink"/, { SSH_ORIGINAL_COMMAND: 'scores' }],
  ['--scroes=shared', /--scores/, { SSH_ORIGINAL_COMMAND: 'scores' }],
  ['', /unknown command "check"/, { SSH_ORIGINAL_COMMAND: 'check Juego.txt' }],
  ['', /unknown option "--saves"/, { SSH_ORIGINAL_COMMAND: 'scores --saves elsewhere' }],
  ['', /unknown command "tmux"/, { SSH_ORIGINAL_COMMAND: 'tmux attach' }],
  ['', /unknown option "--saves"/, { SSH_ORIGINAL_COMMAND: 'scores --saves x', TMUX: 'on' }],
];

for (const [line, expected, env] of MISUSES) {
  t.test(`wrong usage: ${JSON.stringify(line)} ${JSON.stringify(env ?? {})}`, async (t) => {
    const desk = new Desk(t, { 'saves/Juego.txt': caseText('soup.txt') });
    const before = desk.contents();
    const { status, stdout, stderr } = await desk.run(words(line), env);
    t.same([status, stdout], [2, '']);
    t.match(stderr, expected);
    t.match(stderr, /^games: [^\n\x1b]+\n[^\n]+games --help\n$/, 'in two plain lines');
    t.same(desk.contents(), before);
  });
}

t.test('with no terminal, playing is refused in either language', async (t) => {
  const desk = new Desk(t);
  t.match(await desk.run([]), { status: 2, stdout: /^$/, stderr: /needs a terminal.*ssh -t/ });
  t.match(await desk.run(['sopa'], SPANISH), { status: 2, stderr: /necesita.*ssh -t/ });
  t.same(desk.contents(), []);
});

t.test(
  'inside tmux, inherited words that are no command of ours open the menu',
  needs('node-pty'),
  async (t) => {
    const desk = new Desk(t, { 'saves/Juego.txt': caseText('soup.txt') });
    for (const asked of ['tmux attach', 'check --print Juego.txt']) {
      const terminal = await desk.open([], SEEN.menu, {
        env: { SSH_ORIGINAL_COMMAND: asked, STY: 'on' },
      });
      await terminal.press('q');
      t.equal((await terminal.exited()).exitCode, 0, asked);
    }
    const inTmux = (asked) => desk.run([], { SSH_ORIGINAL_COMMAND: asked, TMUX: 'on' });
    t.match(await inTmux('tmux attach'), { stdout: /^$/, stderr: /needs a terminal/ });
    t.match(await inTmux('scores soup'), { status: 0, stdout: /Number Soup/ }, 'ours still count');
  },
);

t.test('a flag beats GAMES_LANG, which beats Ajustes.txt, which beats the locale', async (t) => {
  const desk = new Desk(t);
  const speaks = async (args, env) =>
    (await desk.run(['--help', ...args], env)).stdout.startsWith('Uso') ? 'es' : 'en';
  t.equal(await speaks([], { LANG: undefined }), 'en');
  t.equal(await speaks([], SPANISH), 'es');
  desk.write('saves/Ajustes.txt', 'language: en');
  t.equal(await speaks([], SPANISH), 'en');
  t.equal(await speaks([], { GAMES_LANG: 'es' }), 'es');
  t.equal(await speaks(['--lang', 'en'], { GAMES_LANG: 'es' }), 'en');
  t.equal(await speaks(['--lang=en', '--lang=es'], { GAMES_LANG: 'bad' }), 'es');
});

t.test('the folders follow flags, then GAMES_*, then XDG_DATA_HOME, then HOME', async (t) => {
  const desk = new Desk(t);
  const folders = async (line, env) => {
    const { stdout } = await desk.run(words(`--help ${line}`), { GAMES_SAVES: undefined, ...env });
    return [...stdout.matchAll(/^S(?:aves|cores): +(.*)$/gm)].map(([, path]) =>
      path.replace(desk.home, '~'),
    );
  };
  const all = { XDG_DATA_HOME: desk.path('xdg'), GAMES_SAVES: 'a', GAMES_SCORES: 'b' };
  t.same(await folders('', {}), ['~/.local/share/games', '~/.local/share/games']);
  t.same(await folders('', { XDG_DATA_HOME: all.XDG_DATA_HOME }), ['~/xdg/games', '~/xdg/games']);
  t.same(await folders('', all), ['~/a', '~/b']);
  t.same(await folders('--saves c --scores d', all), ['~/c', '~/d']);
  t.same(await folders('--saves c', {}), ['~/c', '~/c']);
});

t.test('ASCII follows the flag, then GAMES_ASCII, then the locale', async (t) => {
  const desk = new Desk(t);
  const isAscii = async (args, env) =>
    /^[\0-\x7f]+$/.test((await desk.run(['--help', '--lang', 'es', ...args], env)).stdout);
  t.notOk(await isAscii([], {}));
  t.ok(await isAscii([], { LANG: 'C' }));
  t.ok(await isAscii([], { GAMES_ASCII: '1' }));
  t.notOk(await isAscii([], { LANG: 'C', GAMES_ASCII: 'no' }));
  t.ok(await isAscii(['--ascii'], { GAMES_ASCII: '0' }));
});

t.test(
  'colour goes only to a terminal that wants it',
  needs('node-pty', 'bash', 'cat'),
  async (t) => {
    const desk = new Desk(t);
    const hasColour = async (line, env?) => (await inTerminal(desk, line, env)).includes('\x1b[');
    t.ok(await hasColour('games --help'));
    t.ok(await hasColour('games sopu >/dev/null'));
    t.notOk(await hasColour('games --help | cat', { FORCE_COLOR: '1' }));
    t.notOk(await hasColour('games sopu 2>&1 | cat'));
    t.notOk(await hasColour('games scores --json'));
    t.notOk(await hasColour('games --help', { NO_COLOR: '1' }));
    t.notOk(await hasColour('games --help', { TERM: 'dumb' }));
    t.ok(await hasColour('games --help --theme dark', { NO_COLOR: '1' }));
    desk.write('saves/Ajustes.txt', 'theme: dark');
    t.ok(await hasColour('games --help', { NO_COLOR: '1' }));
    desk.write('saves/Ajustes.txt', 'theme: mono');
    t.notOk(await hasColour('games --help'));
    t.ok(await hasColour('games --help', { GAMES_THEME: 'light' }));
  },
);

t.test(
  'a closed pipe is a quiet exit, and a full disk is a failure',
  needs('bash', '/dev/full'),
  async (t) => {
    const desk = new Desk(t);
    for (const command of ['--help', 'scores', 'new maze']) {
      // The reader has ended before the program starts.
      const line = `exec 3> >(:); wait $!; games ${command} >&3`;
      t.same(await desk.runLine(line), { status: 0, stdout: '', stderr: '' }, command);
    }
    for (const [language, cause] of Object.entries({ en: /full|space/, es: /llen|espacio/ })) {
      const { status, stderr } = await desk.runLine(`games new maze --lang ${language} >/dev/full`);
      t.equal(status, 1);
      t.match(stderr, /^games: [^\n]+\n$/);
      t.match(stderr, cause);
    }
  },
);

t.test(
  'GAMES_ENGINE and --engine choose the library that is loaded',
  needs('node-pty'),
  async (t) => {
    const desk = new Desk(t, {
      'spy.js': `process.on('exit', () => console.log('neo', /neo-blessed/.test(Object.keys(require.cache))))`,
    });
    for (const [args, env, expected] of [
      [[], {}, 'neo false'],
      [[], { GAMES_ENGINE: 'neo-blessed' }, 'neo true'],
      [['--engine', 'blessed'], { GAMES_ENGINE: 'neo-blessed' }, 'neo false'],
    ] as const) {
      const spying = { ...env, NO_COLOR: '1', NODE_OPTIONS: '--require ./spy.js' };
      const terminal = await desk.open(args, /help/, { env: spying });
      await terminal.press('q');
      await terminal.exited();
      t.match(terminal.screen, expected);
    }
  },
);
