import t from 'tap';
import { caseFile, Desk, SOUP_ANSWERS, typed, valueIn } from '../support/desk';
import { needs } from '../support/needs';
import { Program } from '../support/ssh';
import { until } from '../support/terminal';

t.jobs = 3;

const SOUP = `load ${caseFile('soup.txt')}`;
const [FIRST, SECOND] = SOUP_ANSWERS.map((answer) => answer.join(' '));
/** Anything but letters, punctuation and line ends. */
const NOT_PLAIN = /[^\P{Cc}\r\n]|[←-⇿─-➿·]/u;

const hitsKept = (desk) => desk.savesIn('auto').map((save) => Number(valueIn(save, 'hits')));
const piped = (t, desk, words = `${SOUP} --plain`) =>
  Program.games(t, words.split(' '), desk.env());

/** What these lines are told, and the hits in the autosave that they leave. */
async function outcomeOf(t, input) {
  const desk = new Desk(t, { script: input });
  const { status, stdout, stderr } = await desk.runLine(`games ${SOUP} --plain < script`);
  t.same({ status, stderr }, { status: 0, stderr: '' });
  t.notMatch(stdout, NOT_PLAIN);
  return { stdout, hits: hitsKept(desk) };
}

t.test(
  'the end of a script autosaves all its lines, however it was saved',
  needs('bash'),
  async (t) => {
    const clean = await outcomeOf(t, `${FIRST}\n${SECOND}\n`);
    t.same(clean.hits, [3], 'the save had one');
    const windows = `\ufeff${FIRST}\r\n${SECOND}`;
    t.same(await outcomeOf(t, windows), clean);
    const wide = await outcomeOf(t, Buffer.from(windows, 'utf16le'));
    t.same(wide.hits, []);
    t.match(wide.stdout, 'must be saved as UTF-8');
    const long = await outcomeOf(t, `${FIRST}\n${'9'.repeat(300_000)}\n${SECOND}\n`);
    t.same(long.hits, clean.hits);
    t.equal(long.stdout.match(/more than 1000 characters/g).length, 1);
  },
);

t.test('a script wins a soup, and the table is told in sentences', needs('bash'), async (t) => {
  const desk = new Desk(t, { script: typed(SOUP_ANSWERS, '\n') });
  t.match(await desk.runLine(`games ${SOUP} < script`, { GAMES_PLAIN: '1' }), { status: 0 });
  const { stdout } = await desk.run(['scores', 'soup', '--plain']);
  t.match(stdout, /^Number Soup: the ten best\.\n1\. Íñigo Muñoz, 40 points, .*second/);
});

t.test('only the flag or its variable lets a pipe play', async (t) => {
  const desk = new Desk(t, { 'saves/Ajustes.txt': 'texto: sí\n' });
  const refused = { status: 2, stdout: /^$/, stderr: 'ssh -t' };
  t.match(await desk.run([]), refused);
  t.match(await new Desk(t).run([], { TERM: 'dumb' }), refused);
  t.match(await desk.run(['--no-plain'], { GAMES_PLAIN: '1' }), refused);
  t.match(await desk.run(['--plain']), { status: 0, stdout: '1. Number Soup' });
});

t.test(
  'at a terminal the setting counts, and --no-plain undoes it for one run',
  needs('node-pty'),
  async (t) => {
    const desk = new Desk(t, { 'saves/Ajustes.txt': 'plain: yes\n' });
    const plain = await desk.open([], '1. Number Soup');
    plain.send('\x04');
    t.equal((await plain.exited()).exitCode, 0);
    t.notMatch(plain.output, NOT_PLAIN);
    const drawn = await desk.open(['--no-plain'], /Settings[^]*help/);
    t.equal(drawn.emulator.buffer.active.type, 'alternate');
  },
);

t.test('a dumb terminal gets plain mode, and Ctrl-C autosaves', needs('node-pty'), async (t) => {
  const desk = new Desk(t);
  const terminal = await desk.open(SOUP.split(' '), 'Number Soup', { env: { TERM: 'dumb' } });
  terminal.send(`${FIRST}\rnonsense\r`);
  await terminal.waitFor(/nonsense[^]*help/);
  t.ok(await desk.interrupt(terminal));
  t.same(terminal.ending, { exitCode: 0, signal: 0 });
  t.notMatch(terminal.output, NOT_PLAIN);
});

for (const signal of ['SIGTERM', 'SIGHUP', 'SIGINT']) {
  t.test(`${signal} autosaves, even while nobody reads an endless answer`, async (t) => {
    const desk = new Desk(t);
    const game = piped(t, desk);
    game.child.stdin.write(`${FIRST}\n${'help\n'.repeat(100_000)}`);
    await until(() => game.stdout.includes('quit'));
    game.child.stdout.pause();
    game.child.kill(signal);
    await until(() => game.child.signalCode);
    t.equal(game.child.signalCode, signal);
    t.equal(desk.savesIn('auto').length, 1);
    game.child.stdout.resume();
  });
}

t.test(
  'a closed output autosaves and is no error, unlike a full disk',
  needs('bash', 'yes', 'head', '/dev/full'),
  async (t) => {
    const desk = new Desk(t);
    const endless = `(echo ${FIRST}; yes help) | games ${SOUP} --plain`;
    const closed = await desk.runLine(`${endless} | head -200 >/dev/null; echo \${PIPESTATUS[1]}`);
    t.same([closed.stdout, closed.stderr], ['0\n', '']);
    t.equal(desk.savesIn('auto').length, 1);
    t.match(await desk.runLine(`${endless} >/dev/full`), {
      status: 1,
      stderr: 'cannot write the output',
    });
  },
);

t.test('help and check are sentences too', needs('node-pty'), async (t) => {
  const desk = new Desk(t);
  for (const args of [['--help'], ['soup', '--help'], ['check', caseFile('soup.txt')]]) {
    const terminal = await desk.open([...args, '--plain'], /\w/);
    await terminal.exited();
    t.notMatch(terminal.output, NOT_PLAIN);
    t.notMatch(terminal.output, / {3}|\||\d\/7/);
  }
});
