import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { TestHub } from '../support/hub';
import { runCommand } from '../support/commands';
import { askServer, enter, openContest } from '../support/contests';
import { winSoup } from '../support/play';
import { scratch } from '../support/scratch';

t.test('a table is told in sentences, by the flag or the setting, and stays inert', async (t) => {
  const saves = scratch();
  const table = 'name;score;seconds;date\nEva\x1b[2J;50;65;2026-01-02\nLuis;1;;\x1b]x\x07\n';
  writeFileSync(join(saves, 'Listado.txt'), table);
  const { stdout } = await runCommand('scores soup --plain', saves);
  t.match(stdout, /^Number Soup: the ten best\.\n1\. Eva\w*, 50 points, 1 minute 5 seconds, 2026-/);
  t.match(stdout, '\n2. Luis, 1 point');
  t.notMatch(stdout, /[\x07\x1b]/);
  const json = await runCommand('scores soup --json', saves);

  writeFileSync(join(saves, 'Ajustes.txt'), 'texto: sí\n');
  t.equal((await runCommand('scores soup', saves)).stdout, stdout);
  t.match((await runCommand('scores soup --no-plain', saves)).stdout, /# +Name +Score/);
  t.equal((await runCommand('scores soup --json', saves)).stdout, json.stdout);
});

t.test("so are a contest's results", async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall);
  await winSoup(await enter(hall, 'Ana', code));
  const { stdout } = await askServer(hall, 'Teacher', `contest results ${code} --plain`);
  t.match(stdout, /^[^\n]+\n1\. Ana: won, 50 points, \d+ seconds?\.\n$/);
});
