import { execFileSync } from 'node:child_process';
import readXlsxFile from 'read-excel-file/node';
import t from 'tap';
import { range } from '../../../lib/core/lists';
import { fileNeeds } from '../../support/needs';
import { keyOf, Served } from '../../support/ssh';

fileNeeds('ssh', 'ssh-keygen', 'node-pty');

const TEACHER = { login: 'Teacher' };
const FLAGS = ['--classes-only', '--admin-keys', `${keyOf('Teacher')}.pub`];
const GIVEN = ['María', 'José Luis', 'Lucía', 'Íñigo', 'Ana', 'Pablo', 'Sofía'];
const SURNAMES = ['García Pérez', 'Núñez de la Torre Villavicencio', 'Álvarez Ruiz', 'Díaz Soto'];
const NAMES = SURNAMES.flatMap((surnames) => GIVEN.map((given) => `${surnames}, ${given}`));
const LIST = [
  'Matemáticas 1.º A',
  'N.º;Alumno/a;Repite',
  ...NAMES.map((name, at) => `${at + 1};${name};No`),
].join('\r\n');

/** What the command prints, as bytes. */
const fileFrom = (served, command) => execFileSync('ssh', served.argsFor(TEACHER, command));
const jsonFrom = async (served, command) =>
  JSON.parse((await served.run(TEACHER, `${command} --json`)).stdout);

async function schoolWithCards(t) {
  const served = await Served.open(t, FLAGS);
  t.match(await served.run(TEACHER, 'class new 1A', LIST), { status: 0, stdout: /^28 names/ });
  return { served, cards: await jsonFrom(served, 'class cards 1A') };
}

t.test('28 pupils do a task, and their marks outlast the server', async (t) => {
  const { served, cards } = await schoolWithCards(t);
  t.match(fileFrom(served, 'class cards 1A').toString('latin1'), /^%PDF-[^]*%%EOF\n$/);
  const task = (await served.run(TEACHER, 'contest new soup --table 7 --class 1A')).stdout.trim();
  const projector = await served.visit(TEACHER, `watch ${task}`, /Missing \(28\)/);
  const doTask = async ({ code }, at) => {
    const pupil = await served.visit(
      { login: at % 2 ? code.toUpperCase() : code, key: null },
      '',
      /Due \d{4}/,
    );
    await pupil.press('enter');
    await pupil.waitFor(/12\) +7 × \d+ = \?/);
    const questions = [...pupil.screen.matchAll(/(\d+)\) +7 × (\d+)/g)];
    for (const [, number, factor] of at === 27 ? [] : questions)
      pupil.send(`${number}\r${at < 11 && factor === '8' ? '54\r' : ''}${7 * factor}\r`);
    if (at < 27) await pupil.waitFor(new RegExp(`Now find 0?${7 * questions.at(-1)[2]}\\b`));
  };
  await Promise.all(cards.map(doTask));
  await projector.waitFor(/In \(28\)/);
  await served.server.kill('SIGTERM');

  const after = await Served.open(t, FLAGS, { folder: served.folder });
  await after.run(TEACHER, `contest close ${task}`);
  t.match(
    (await after.run(TEACHER, `contest report ${task}`)).stdout,
    '7 × 8: 11 of 28 wrong, mostly 54',
  );
  const [{ data }] = await readXlsxFile(fileFrom(after, 'class marks 1A --xlsx'));
  const markAt = (at) => (at < 11 ? 9.6 : at < 27 ? 10 : 0);
  t.strictSame(
    data.slice(1),
    range(28).map((at) => [at + 1, NAMES[at], markAt(at), markAt(at)]),
  );
});

t.test('only pupils and teachers get in, and no code is logged', async (t) => {
  const { served, cards } = await schoolWithCards(t);
  const [{ code }] = cards;
  const words = code.split('-');
  const mistyped = [`${code}7`, code.slice(1), words.slice(0, 3).join('-'), words.join('.') + 'x'];
  for (const login of mistyped)
    t.match(
      await served.run({ login, key: null }, 'scores'),
      { status: 255, stderr: /code is not right/ },
      login,
    );
  for (const key of [null, keyOf('Eva')])
    t.match(await served.run({ login: 'Eva', key }, 'scores'), {
      status: 255,
      stderr: /code on your card/,
    });
  const pupil = await served.visit({ login: code, key: keyOf('Eva') }, '', /María G\./);
  await served.run(TEACHER, 'class reset 1A 1');
  await pupil.waitFor(/new code/);
  t.equal((await served.run({ login: code, key: null }, 'scores')).status, 255);
  t.notMatch(served.log, new RegExp(`\\b(${words[1]}|María)\\b`));
});

t.test('a pupil who changes seats takes their try along', async (t) => {
  const { served, cards } = await schoolWithCards(t);
  const task = (await served.run(TEACHER, 'contest new soup --table 7 --class 1A')).stdout.trim();
  const sit = () =>
    served.visit({ login: cards[0].code, key: null }, `join ${task}`, /12\) +7 × \d+ = \?/);
  const first = await sit();
  const [, factor] = /\b1\) +7 × (\d+)/.exec(first.screen);
  first.send(`1\r${7 * factor}\r`);
  await first.waitFor('Now find');
  const second = await sit();
  await first.waitFor(/Your try is saved[^]*another seat|another seat[^]*Your try is saved/);
  t.match(second.screen, new RegExp(`7 × ${factor} = ${7 * factor}`));
});
