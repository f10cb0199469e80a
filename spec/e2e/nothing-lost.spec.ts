import { chmodSync, existsSync, mkdirSync } from 'node:fs';
import t from 'tap';
import { caseFile, caseText, Desk, SEEN, SOUP_ANSWERS, typed, valueIn } from '../support/desk';
import { fileNeeds, needs } from '../support/needs';
import { BINARY, until } from '../support/terminal';

fileNeeds('node-pty');

t.jobs = 3;

const IS_ROOT = process.getuid() === 0;
const PROGRAMS = IS_ROOT ? ['bash', 'setpriv'] : ['bash'];

/** Root writes anywhere, until it gives up that power. */
const AS_ANY_USER = IS_ROOT ? 'setpriv --bounding-set -dac_override --inh-caps -dac_override' : '';

async function win(terminal) {
  terminal.send(typed(SOUP_ANSWERS));
  await terminal.waitFor(SEEN.result);
}

for (const [what, line, mode] of [
  ['a full disk', `ulimit -f 0; exec "${process.execPath}" "${BINARY}" load Juego.txt`, 0o755],
  [
    'a read-only folder',
    `exec ${AS_ANY_USER} "${process.execPath}" "${BINARY}" load Juego.txt`,
    0o555,
  ],
]) {
  t.test(
    `${what} at save leaves the old file whole and the game open`,
    needs(...PROGRAMS),
    async (t) => {
      const desk = new Desk(t, { 'saves/Juego.txt': caseText('soup.txt') });
      chmodSync(desk.saves, mode);
      t.teardown(() => chmodSync(desk.saves, 0o755));
      const terminal = desk.start('bash', ['-c', line]);
      await terminal.waitFor(SEEN.soup);
      terminal.send(`${typed(SOUP_ANSWERS[0])}q\r`);
      await terminal.waitFor(/still open/);
      t.equal(desk.read('saves/Juego.txt'), caseText('soup.txt'));
      await terminal.press('3', 'enter', typed(SOUP_ANSWERS[1]));
      await terminal.waitFor(/Hits\s+3/);

      await terminal.press('ctrl-c');
      t.equal((await terminal.exited()).exitCode, 1, 'the autosave that failed is a failure');
      t.match(terminal.screen, /auto/, 'and is reported in the shell');
    },
  );
}

t.test('two players who finish at the same moment both rank', async (t) => {
  const names = ['Ana', 'Luis'];
  const desk = new Desk(t);
  const terminals = await Promise.all(
    names.map((name) => {
      desk.write(name, caseText('soup.txt').replace('Íñigo Muñoz', name));
      return desk.open(['load', name], SEEN.soup);
    }),
  );
  await Promise.all(terminals.map(win));
  t.same((await desk.scores('soup')).sort(), ['Ana 40', 'Luis 40']);
});

t.test("a player killed with an autosave and the table's lock holds nobody up", async (t) => {
  const desk = new Desk(t);
  const killed = await desk.open(['load', caseFile('soup.txt')], SEEN.soup);
  killed.send(typed(SOUP_ANSWERS[0]));
  await until(() => desk.savesIn('auto').some((save) => valueIn(save, 'hits') === '2'));
  const meanwhile = await desk.open([], SEEN.menu);
  t.notMatch(meanwhile.screen, 'Continue', 'a game is not offered while it is open');
  await killed.kill('SIGKILL');
  const lock = desk.path('saves/.lock/tables');
  mkdirSync(lock, { recursive: true });

  const next = await desk.open(['soup'], SEEN.unfinished);
  await next.press('enter');
  await next.waitFor(SEEN.soup);
  next.send(typed(SOUP_ANSWERS.slice(1)));
  await next.waitFor(SEEN.result);
  t.same(await desk.scores('soup'), ['Íñigo Muñoz 40']);
  t.notOk(existsSync(lock));
});

t.test('one save loaded and won three times has one row', async (t) => {
  const desk = new Desk(t);
  for (let round = 0; round < 3; round++) {
    await win(await desk.open(['load', caseFile('soup.txt')], SEEN.soup));
  }
  t.same(await desk.scores('soup'), ['Íñigo Muñoz 40']);
});

t.test('a damaged line in a table survives the next win', async (t) => {
  const desk = new Desk(t, { 'saves/Listado.txt': caseText('scores-damaged.txt') });
  await win(await desk.open(['load', caseFile('soup.txt')], SEEN.soup));
  t.equal((await desk.scores('soup')).length, 5);
  t.match(desk.read('saves/Listado.txt'), /^Marta;lots$/m);
});

t.test('Ctrl-C straight after the winning move loses no score', async (t) => {
  const desk = new Desk(t);
  const terminal = await desk.open(['load', caseFile('soup.txt')], SEEN.soup);
  terminal.send(`${typed(SOUP_ANSWERS)}\x03`);
  t.equal((await terminal.exited()).exitCode, 0);
  t.same(await desk.scores('soup'), ['Íñigo Muñoz 40']);
  t.same(desk.savesIn('auto'), []);
});
