import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { fileNeeds } from '../../support/needs';
import { Served } from '../../support/ssh';

fileNeeds('ssh', 'ssh-keygen', 'node-pty');

const TEACHER = { login: 'Teacher' };
const LEVEL = `game: soup
title: Two numbers
[board]
1 2 3 0 0 0
0 0 0 0 0 0
4 5 6 0 0 0
0 0 0 0 0 0
0 0 0 0 0 0
0 0 0 0 0 0
[numbers]
123
456
`;
const [FIRST, SECOND, MISS] = ['1\r2\r1\r1\r1\r', '2\r2\r3\r1\r1\r', '2\r2\r6\r1\r1\r'];

t.test('a contest goes on across a restart, and its marks can be taken away', async (t) => {
  const before = await Served.open(t);
  const opened = await before.run(TEACHER, 'contest new - --minutes 30 --title Año 5', LEVEL);
  t.match(opened, { status: 0, stdout: /^[A-Z]{3}\d{3}\n$/, stderr: /^$/ });
  const code = opened.stdout.trim();

  const ana = await before.visit({ login: 'Ana' }, `join ${code.toLowerCase()}`, /one try/);
  ana.send(FIRST + SECOND);
  await ana.waitFor(/Rank 1 of 1/);
  const luis = await before.visit({ login: 'Luis' }, `join ${code}`, /one try/);
  luis.send(FIRST);
  await luis.waitFor(/Found 123/);
  t.equal((await before.server.kill('SIGTERM')).status, 0);
  t.match(readFileSync(join(before.folder, 'contests', `${code}.txt`), 'utf8'), 'Año 5');

  const after = await Served.open(t, [], { folder: before.folder });
  const projector = await after.visit(TEACHER, `watch ${code}`, /Ana.*won[^]*Luis.*playing/);
  await after.visit({ login: 'Ana' }, `join ${code}`, /You have had your one try/);
  const back = await after.visit({ login: 'Luis' }, `join ${code}`, /123/);
  back.send(MISS + SECOND);
  await back.waitFor(/Rank 2 of 2/);
  await projector.waitFor(/Luis.*won/);

  t.match(await after.run({ login: 'Luis' }, `contest close ${code}`), { status: 1 });
  t.match(await after.run(TEACHER, `contest close ${code}`), { status: 0 });
  t.match(await after.run(TEACHER, 'contest list'), {
    stdout: `${code}  Año 5 (2 players, closed, `,
  });
  t.match(
    (await after.run(TEACHER, `contest results ${code} --csv`)).stdout,
    /^\ufeffrank,name,score,seconds,status,finished,hits,misses,mark\r\n1,Ana,50,\d+,won,\S+,2,0,10\r\n2,Luis,40,\d+,won,\S+,2,1,7.5\r\n$/,
  );
});
