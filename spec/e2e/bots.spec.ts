import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import t from 'tap';
import { forcedGrammar, servedGrammar } from '../../lib/cli/grammars';
import { CATALOG } from '../../lib/games/catalog';
import { Desk } from '../support/desk';
import { fileNeeds, needs } from '../support/needs';
import { until } from '../support/terminal';

fileNeeds('bash', '/proc/self');

/** A bot in bash, which runs `each` for every turn, with a legal `$move` and the `$turn`. */
const script = (each, first = '') => `${first}
while read -r line; do
  [[ $line =~ \\"turn\\":([0-9]+).*\\"legal\\":\\[\\"([^\\"]+) ]] || continue
  turn=\${BASH_REMATCH[1]} move=\${BASH_REMATCH[2]}
  ${each}
done
`;
const onTurn2 = (does, first = '') =>
  script(`if ((turn == 2)); then ${does}; else echo $move; fi`, first);
const PATIENT = '--move-ms 60000';

async function tournament(desk, line) {
  const { status, stdout, stderr } = await desk.runLine(`games tournament ${line} --json`);
  return { status, stderr, standings: status === 0 && JSON.parse(stdout) };
}

function isAlive(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

for (const [name, code, report, limit = PATIENT] of [
  [
    'a crash',
    onTurn2('echo boom >&2; exit 3'),
    /turn 2, in seat 1: it crashed, with status 3[^]*\| boom/,
  ],
  ['an early end', onTurn2('exit'), /turn 2.*ended with no answer/],
  ['an illegal move', onTurn2("printf 'x\\e[2J\\n'"), /turn 2.*not a legal move[^]*It said: "x/],
  [
    'a stray print',
    // The shell's own printf writes each line apart, and a late one is taken for the next answer.
    script('env printf "%s\\nthinking hard\\n" $move'),
    /turn 2.*extra line[^]*only for moves[^]*thinking hard/,
  ],
  ['a flood', onTurn2("yes | tr -d '\\n'"), /turn 2.*far too much/],
  ['a flood of errors', onTurn2('yes >&2'), /turn 2.*far too much/],
  ['a hang', onTurn2('sleep 600'), /turn 2.*no answer in 50 ms/, '--move-ms 50'],
  [
    'no flush',
    'cat > /dev/null; echo 1R',
    /turn 1.*only when its input was closed[^]*flush=True/,
    '--move-ms 50',
  ],
  ['no end of line', 'printf 1R; cat > /dev/null', /turn 1.*no end of line/, '--move-ms 50'],
]) {
  t.test(`${name} loses the game, with a report`, async (t) => {
    const desk = new Desk(t, { 'bad.sh': code });
    const { status, stderr, standings } = await tournament(
      desk,
      `maze bad.sh easy --games 2 --seed 4 ${limit}`,
    );
    t.equal(status, 0);
    t.match(standings, [
      { name: 'easy', wins: 2, faults: 0 },
      { name: 'bad.sh', games: 2, losses: 2, faults: 2 },
    ]);
    t.match(stderr, report);
    t.match(stderr, /It was sent: \{"protocol":1,"game":"maze"/);
    t.notMatch(stderr, '\x1b');
  });
}

t.test("a report's command plays that very game", async (t) => {
  const desk = new Desk(t, {
    'my bot.sh': script('if [[ $line == *\'"seat":3,"turn":3\'* ]]; then exit 1; fi; echo $move'),
  });
  const { stderr } = await tournament(
    desk,
    `maze --mode heroes "my bot.sh" random easy --games 3 ${PATIENT}`,
  );
  const again = await desk.runLine(/again: (.*)/.exec(stderr)[1]);
  const sentIn = (report) => /It was sent: .*"seat":3.*/.exec(report)[0];
  t.equal(sentIn(again.stderr), sentIn(stderr));
});

t.test('results are the same on any number of cores, and replays are verified', async (t) => {
  const desk = new Desk(t, { 'a.sh': script('echo $move') });
  const line = `maze a.sh random easy --games 4 --seed 9 ${PATIENT}`;
  const one = await tournament(desk, `${line} --cores 1 --replays out`);
  t.same((await tournament(desk, `${line} --cores 3`)).standings, one.standings);
  t.match(one.standings, [{ name: 'easy', games: 8 }, {}, {}]);
  t.equal(readdirSync(desk.path('out')).length, 12);
  const analysis = await desk.run(['analyse', 'out/classic-9-random-easy.txt', '--json']);
  t.ok(JSON.parse(analysis.stdout).chances.length > 10);
  t.same(await desk.scores('maze'), []);
});

t.test('one process plays every game, unless it could remember a hidden board', async (t) => {
  for (const [mode, starts] of [
    ['classic', 1],
    ['shadows', 2],
  ]) {
    const desk = new Desk(t, { 'a.sh': script('echo $move', 'printf x >> starts') });
    await tournament(desk, `maze --mode ${mode} a.sh normal --games 4 --cores 1 ${PATIENT}`);
    t.equal(desk.read('starts').length, starts, mode);
  }
});

t.test('no shell reads a name, and a spreadsheet takes it as text', async (t) => {
  const name = '=a;touch $(touch pwned) b.sh';
  const desk = new Desk(t, {
    [name]: script('echo $move'),
    eva: `#!/bin/bash\n[[ $1 == '$x y' ]] || exit\n${script('echo $move')}`,
  });
  chmodSync(desk.path('eva'), 0o755);
  const { stdout, stderr } = await desk.run([
    'torneo',
    'ship',
    name,
    './eva "$x y"',
    '--games',
    '1',
    '--csv',
    ...PATIENT.split(' '),
  ]);
  t.notMatch(stderr, 'lost');
  t.match(stdout, /name,games,wins,draws,losses,faults[^]*'=a;touch/);
  t.equal(desk.read('pwned'), undefined);
});

t.test('a bot that cannot be found or played is refused before any game', async (t) => {
  const desk = new Desk(t, { 'a.xyz': '' });
  for (const [line, status, message] of [
    ['maze nobody.py easy', 1, 'nobody.py: there is no such file or command'],
    ['maze a.xyz easy', 1, 'give its whole command'],
    ['maze easy hard --mode expedition', 2, 'has many boards'],
    ['maze easy hard random --games 1000000', 2, 'at most 1000000 games'],
  ])
    t.match(await tournament(desk, line), { status, stderr: message });
});

const LITTER = 'sleep 600 & echo $! >> pids; setsid sleep 600 & echo $! >> pids; echo $$ >> pids';
const pidsOf = (desk) => (desk.read('pids') ?? '').split('\n').filter(Boolean);

t.test('nothing outlives a tournament', needs('setsid'), async (t) => {
  const desk = new Desk(t, { 'a.sh': onTurn2('exit 1', LITTER) });
  await tournament(desk, `maze a.sh easy --games 2 ${PATIENT}`);
  t.equal(pidsOf(desk).length, 6);
  t.ok(await until(() => !pidsOf(desk).some(isAlive)));
});

for (const [how, line, end] of [
  [
    'Ctrl-C in a tournament',
    'tournament maze a.sh easy --cores 1',
    (terminal) => terminal.press('ctrl-c'),
  ],
  [
    'a tournament that is killed',
    'tournament maze a.sh easy --cores 1',
    (_, pid) => process.kill(pid, 'SIGKILL'),
  ],
  [
    'Ctrl-C while watching',
    'maze --bot a.sh --opponent easy',
    (terminal) => terminal.press('ctrl-c'),
  ],
  [
    'a hang-up while watching',
    'maze --bot a.sh --opponent easy',
    (_, pid) => process.kill(pid, 'SIGHUP'),
  ],
]) {
  t.test(`nothing outlives ${how}`, needs('setsid', 'node-pty'), async (t) => {
    const desk = new Desk(t, { 'a.sh': `trap '' INT TERM HUP; ${LITTER}; wait` });
    const terminal = desk.start('bash', ['-c', `games ${line} --move-ms 0; sleep 600`]);
    await until(() => pidsOf(desk).length === 3);
    await end(terminal, await desk.pid());
    t.ok(await until(() => !pidsOf(desk).some(isAlive)));
  });
}

t.test('no server runs a bot', async (t) => {
  for (const { commands } of [servedGrammar(CATALOG), forcedGrammar(CATALOG)]) {
    const words = commands.flatMap(({ names, flags }) => [
      ...names,
      ...flags.map(({ name }) => name),
    ]);
    t.same(
      words.filter((word) => ['maze', 'bot', 'tournament'].includes(word)),
      ['maze'],
    );
  }
});

t.test("a script's next line waits for the bot", async (t) => {
  const desk = new Desk(t, { 'a.sh': script('echo $move; printf x >> moves') });
  const game = `games maze --bot a.sh --opponent human --seed 1 --plain ${PATIENT}`;
  const { stdout } = await desk.runLine(`printf 'right\\nright\\nright\\n' | ${game}`);
  t.notMatch(stdout, 'Not your turn');
  t.match(desk.read('moves'), /^xx/);
});
