import { FailingDisk } from '../../support/failing-disk';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { speakable } from '../../../lib/client/plain/speakable';
import { CATALOG } from '../../../lib/games/catalog';
import { loading, playing } from '../../support/client';
import { PlainTestClient } from '../../support/plain';
import { scratch } from '../../support/scratch';

const open = (opening, saves = scratch()) =>
  PlainTestClient.open({ saves, opening, language: 'en' });
const NAMED = { seed: 7, names: ['Ana', 'Luis'] };
const MISSES = Array(6).fill('1 1 1 1 1');

t.test('quit promises nothing while the game cannot be kept', async (t) => {
  const saves = scratch();
  const client = await open(playing('soup', NAMED), saves);
  await new FailingDisk(saves, (_, call) => /write|mkdir/.test(call)).run(async () => {
    await client.enter('7 1 15 1 1');
    await client.wait(5000);
    t.match(await client.enter('quit'), /No autosave\. Could not write/);
    await client.ending.unsaved;
  });
});

for (const mode of CATALOG.modes) {
  t.test(`${mode.game.keyword.en} ${mode.keyword.en} keeps the promised commands`, async (t) => {
    const saves = scratch();
    const client = await open({ kind: 'game', mode, request: NAMED }, saves);
    const status = await client.enter('status');
    t.notMatch(await client.enter('ayuda', 'mirar', 'estado'), 'Not understood');
    t.match(await client.enter('back'), 'Leave the game?');
    t.equal(await client.enter('estado'), status, 'under a dialog too');
    t.equal(await client.enter('guardar'), `Game saved in ${mode.game.saveFile}.`);
    t.match(await client.enter('salir'), 'Continue will bring this game back.');
    await client.ending.unsaved;
    const again = await open({ kind: 'menu' }, saves);
    await again.enter('continue', 1);
    t.equal(await again.enter('status'), status);
    await again.quit();
  });
}

t.test('status and save work on a result, and are never taken for a name', async (t) => {
  const client = await open(playing('soup', { seed: 7 }));
  for (const line of ['status', 'guardar'])
    t.equal(await client.enter(line), 'You are not playing a game just now.\nType a name.');
  t.match(await client.enter('?!x'), 'hyphens');
  await client.enter('Ana', ...MISSES);
  t.match(await client.enter('status'), /^Score: -10\./);
  t.match(await client.enter('save'), /^The game is over/);
  t.equal(await client.enter('quit'), 'See you soon.');
});

t.test('a win that still waits for its name is kept under Continue', async (t) => {
  const saves = scratch();
  const position = 'game: maze\nopponent: hard\n[map]\n#######\n#AF...#\n#####.#\n#B....#\n#######';
  const client = await open(loading(position), saves);
  t.match(await client.enter('right'), 'Your name for the table.');
  t.match(await client.enter('status'), /^Flags: you with 1[^]*Your name for the table/);
  t.match(await client.enter('quit'), 'waits for a name, under Continue');
  t.same(await client.ending.unsaved, []);
  await (await open({ kind: 'menu' }, saves)).enter('continue', 1, 'Zoe');
  t.match(readFileSync(join(saves, 'Listado-laberinto.txt'), 'utf8'), 'Zoe');
});

t.test('help gives the four directions one line', async (t) => {
  for (const game of ['maze', 'ship']) {
    const client = await open(playing(game, NAMED));
    t.match(await client.enter('help'), /^up, down, left or right N: [^\n]*\n(?!down)/);
  }
});

t.test('a guess that has been begun is asked for again, and goes on', async (t) => {
  const client = await open(playing('soup', NAMED));
  await client.enter(2, 1);
  for (const line of ['status', 'look', 'row 9']) t.match(await client.enter(line), /\nRow\?$/);
  t.match(await client.enter('help', 'save', 9, 7, 1), 'Found number 2!');
});

t.test('a second game is not taught again, but its rules can be asked for', async (t) => {
  const client = await open(playing('soup', NAMED));
  t.match(client.said, 'To guess');
  await client.enter(...MISSES);
  t.match(await client.enter('new game'), /^Number Soup\.\nThe board has 15 rows/);
  t.match(await client.enter('rules'), /To hear the board[^]*To guess/);
});

t.test('an entry typed as a rush ends chooses nothing on its result', async (t) => {
  const client = await open(playing('soup', { ...NAMED, mode: 'rush' }));
  t.match(await client.wait(180_000), '1. menu.');
  t.match(await client.enter(1), /^The time is up\./);
  await client.wait(5000);
  t.match(await client.enter(1), /^Main menu\./);
});

t.test('a flight through a level is promised no medal', async (t) => {
  const level = readFileSync('saves/packs/1-flight-school/01-first-lap.txt', 'utf8');
  const { said } = await open(loading(level));
  t.match(said, 'First lap, practice.');
  t.notMatch(said, 'gold');
});

t.test('a line is made fit for a voice', async (t) => {
  for (const [language, line, said] of [
    ['en', '★ Rings ─→ two 🚀️.', 'Rings two.'],
    ['en', '✓ verified · \x1b[31mred', 'verified, [31mred'],
    ['en', 'Classic, 15×15.', 'Classic, 15 by 15.'],
    ['en', "Íñigo O'Neil, 李: 90° .5", "Íñigo O'Neil, 李: 90° .5"],
    ['es', 'A 1 paso de 1 bandera.', 'A un paso de una bandera.'],
    ['es', 'Ficha 1: 11 pasos, 1 abajo.', 'Ficha 1: 11 pasos, 1 abajo.'],
  ])
    t.equal(speakable(line, language), said);
});
