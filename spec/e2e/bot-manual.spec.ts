// The first bots, and the examples of the pages about bots, as a reader would run them.
import { spawnSync } from 'node:child_process';
import t from 'tap';
import { CATALOG } from '../../lib/games/catalog';
import { Desk } from '../support/desk';
import { blocksOf, read } from '../support/manual';
import { fileNeeds } from '../support/needs';

fileNeeds('bash', 'python3', 'g++');

/** So that a busy machine causes no fault. */
const PATIENT = '--move-ms 60000';
/** Some containers do not let a process make namespaces. */
const canSandbox =
  spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', 'true']).status === 0;

const linesOf = (block) =>
  block
    .trim()
    .split('\n')
    .map((line) => line.replace(/ +#.*/, ''));

async function run(t, desk, line) {
  const more = / (tournament|torneo) /.test(line) ? PATIENT : / --bot /.test(line) ? '--plain' : '';
  const { status, stdout, stderr } = await desk.runLine(`${line} ${more}`);
  t.same([status, /lost on|perdió en/.test(stderr)], [0, false], line, { stderr });
  return stdout;
}

t.test('the reference', async (t) => {
  const page = read('docs/bots.md');
  const desk = new Desk(
    t,
    Object.fromEntries(['first.py', 'jail'].map((name) => [name, blocksOf(page, name)[0]])),
  );
  let printed = '';
  for (const line of blocksOf(page, 'sh').flatMap(linesOf))
    if (canSandbox || !line.includes('jail')) printed += await run(t, desk, line);
  t.match(printed, blocksOf(page, 'text')[0], 'the standings');

  await run(
    t,
    desk,
    `games tournament maze "bash -c 'tee heard | python3 first.py'" normal --games 1 --seed 1`,
  );
  const heard = desk
    .read('heard')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  t.strictSame(
    [heard[0], heard.at(-1)],
    blocksOf(page, 'json').map((text) => JSON.parse(text)),
  );
});

for (const name of ['docs/bot-lesson.md', 'docs/leccion-bots.md']) {
  t.test(name, async (t) => {
    const [page, desk] = [read(name), new Desk(t)];
    const [create, watch, measure] = blocksOf(page, 'sh').flatMap(linesOf);
    const standings = async () => JSON.parse(await run(t, desk, `${measure} --json`));
    await run(t, desk, create);
    await run(t, desk, watch);
    t.equal((await standings())[1].name, 'ana.py', 'the first bot loses to easy');
    const search = blocksOf(page, 'python').join('\n\n');
    desk.write('ana.py', desk.read('ana.py').replace(/def choose[^]*?return best\n/, search));
    const [first, second] = await standings();
    t.ok(first.name === 'ana.py' && first.points > 0.9 && first.low > second.high);
  });
}

for (const mode of CATALOG.modes.filter(({ bots }) => bots)) {
  const game = `${mode.game.keyword.en} --mode ${mode.keyword.en}`;
  t.test(`the first bots of ${game} beat random, and not normal`, async (t) => {
    const desk = new Desk(t);
    const bots = ['a.py', 'a.js', 'a.cpp'];
    for (const bot of bots) await run(t, desk, `games bot new ${bot.slice(2)} ${game} > ${bot}`);
    const players = mode.options.players ? '--players 2' : '';
    // In a puzzle, normal is only a little better than they are.
    const line = `games tournament ${game} ${bots.join(' ')} random normal ${players} --games ${mode.solving ? 20 : 2} --seed 1 --json`;
    const standings = JSON.parse(await run(t, desk, line));
    t.same([standings[0].name, standings[4].name], ['normal', 'random']);
    t.ok(standings[0].points > standings[1].points && standings[3].points > standings[4].points);
    t.equal(standings[1].score, standings[3].score, 'all three play alike');
  });
}
