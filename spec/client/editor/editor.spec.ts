import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { servedGrammar } from '../../../lib/cli/grammars';
import { CATALOG } from '../../../lib/games/catalog';
import { DISK_LIMITS } from '../../../lib/repository/server/player-register';
import { ownerOf, TestHub } from '../../support/hub';
import { caseText, TestClient } from '../../support/client';
import { runCommand } from '../../support/commands';
import { keys } from '../../support/scenes/steps';
import { scratch } from '../../support/scratch';

const FIELD = `# Mine
game: ship
title: Corridor

[map]
#########
#@.*....#
#.......#
#.......#
#.......#
#.......#
#########
`;
const SHIP_EDITOR = '[Space Sweeper] [Edit]';

/** `games edit level.txt`. The cursor starts on the first free cell from the middle. */
async function edit(text, saves = scratch()) {
  const path = join(saves, 'level.txt');
  if (text !== undefined) writeFileSync(path, text);
  const { opening } = await runCommand(`edit ${path}`, saves);
  const client = await TestClient.open({ saves, opening });
  const does = (script) => keys(script)(client);
  const saved = async () => (await client.press('v'), readFileSync(path, 'utf8'));
  return { client, does, saved, path, saves };
}

const mapIn = (text) => text.split('[map]\n')[1].trim().split('\n').slice(1, -1);

t.test('a new file asks which game, and is written only when told', async (t) => {
  const { client, does, saved, path, saves } = await edit(undefined);
  t.match(client.text, 'Which game is it for?');
  await does('[Maze of Shadows] space 5000');
  t.notOk(existsSync(path));
  t.match(await saved(), /^game: maze\nformat: 2\ntitle: level\nopponent: easy\n/);
  t.notMatch(client.text, 'not saved');
  t.same(client.files('drafts'), []);
  t.match(await saved(), '#......F#.....#');
  t.match(
    (await runCommand(`check ${path}`, saves)).stdout,
    'OK (Maze of Shadows; level; a level)',
  );
});

t.test('brushes, shapes, resizing and undo, by the keys', async (t) => {
  const { client, does, saved } = await edit(FIELD);
  await does('4 space left l left left space 1 down r down right right enter');
  await client.send({ kind: 'key', name: 'right', shift: true });
  await does('up right 3 f right right down space x z right space');
  const drawn = ['#@.*.....#', '#........#', '#XXXX....#', '####.***.#', '#####**..#'];
  t.same(mapIn(await saved()), drawn);
  await does('l up up escape z left escape');
  t.same(mapIn(await saved()), drawn, 'Esc drops a shape or a size');
  await does('u u u u u u u');
  t.equal(await saved(), FIELD);
  await does('y y y y y y y y');
  t.match(client.text, 'nothing to redo');
  t.same(mapIn(await saved()), drawn);
});

t.test('the mouse picks a brush, paints and draws shapes', async (t) => {
  const { client, saved } = await edit(FIELD);
  const lines = client.screen.split('\n');
  const top = lines.findIndex((line) => line.includes('▒▒▒▒'));
  const left = lines[top].indexOf('▒');
  const drag = async (...places) => {
    const at = ([row, column]) => ({ x: left + 2 * (column - 1), y: top + row - 1 });
    for (const [index, place] of places.entries()) {
      await client.send({ kind: index === 0 ? 'press' : 'drag', ...at(place) });
    }
    await client.send({ kind: 'release', ...at(places.at(-1)) });
  };
  await client.click('hazard');
  await drag([3, 2], [3, 5], [3, 40]);
  await client.click('Rectangle');
  await drag([4, 6], [5, 7], [6, 8]);
  await client.click('ship');
  await drag([5, 2], [5, 4]);
  t.same(mapIn(await saved()), ['#..*....#', '#XXXX...#', '#....XXX#', '#..@.X.X#', '#....XXX#']);
  await client.press('u', 'u', 'u');
  t.equal(await saved(), FIELD, 'each drag is one change');
});

t.test('a problem is marked as it is drawn, and stops a trial', async (t) => {
  const { client, does } = await edit(FIELD);
  await does('up up r left left down');
  t.match(client.screen, '! 1 problem', 'the covered debris, even before the shape is finished');
  await does('escape right right left left up space down right space right up space');
  t.match(client.screen, '▒▒◆!');
  t.match(client.text, 'the debris at 2,4 cannot be reached');
  await does('n');
  t.match(client.screen, '2,4  9×7');
  await does('p');
  t.match(client.text, 'It cannot be played yet');
});

t.test('one key plays it, and a win sets its par', async (t) => {
  const { client, does, saved } = await edit(FIELD);
  await does('p escape');
  t.match(client.screen, 'EDITOR');
  t.notMatch(client.text, 'Set the par?');
  await does('p right 3000 3000 escape');
  t.match(client.text, 'Set it to 2 ticks');
  await does('enter');
  t.equal(await saved(), FIELD.replace('Corridor\n', 'Corridor\npar: 2\n'));
  t.same([...client.files('auto'), ...client.files('bests')], []);

  await does('escape [Par] ctrl-u 9 enter escape p right 3000 3000');
  t.same(await client.quit(), [], 'leaving from the result asks nothing');
});

t.test('the menu sets the title, the author and the settings', async (t) => {
  const { client, does, saved } = await edit(
    FIELD.replace('Corridor', 'Corridor\ntitulo: Pasillo'),
  );
  await does('escape [Title] home');
  await client.answer('Why? A wide ');
  await does('[Author]');
  await client.answer('Ana #1');
  t.match(client.text, 'Leave out the #');
  await does('backspace backspace enter [Par] 0 enter');
  t.match(client.text, 'Type a whole number from 1');
  await does('escape <Speed> right escape');
  t.match(
    await saved(),
    'title: Why? A wide Corridor\ntitulo: Pasillo\nauthor: Ana\nspeed: fast\n',
  );
});

t.test('unsaved work outlives Ctrl-C, and is offered back', async (t) => {
  const first = await edit(FIELD);
  await first.does('space');
  await first.client.quit();
  t.equal(readFileSync(first.path, 'utf8'), FIELD);

  const second = await edit(undefined, first.saves);
  t.match(second.client.text, 'You left changes that were never saved');
  await second.does('enter space 1000');
  // It is never closed, as after a crash.
  const third = await edit(undefined, first.saves);
  await third.does('enter space 1000');
  await second.client.quit();
  const fourth = await edit(undefined, first.saves);
  await fourth.does('enter');
  t.equal(
    mapIn(await fourth.saved())[2],
    '#...###.#',
    'a dead link that closes late undoes nothing',
  );
  t.same(fourth.client.files('drafts'), []);
});

t.test('leaving asks what to do with unsaved work', async (t) => {
  const leave = 'escape [Leave]';
  const { client, does, path, saves } = await edit(FIELD);
  await does(`space ${leave} [Leave, and keep]`);
  t.equal(client.files('drafts').length, 1);
  const again = await edit(undefined, saves);
  await again.does(`2 enter space 1000 ${leave} [Leave without saving]`);
  t.same([client.files('drafts'), readFileSync(path, 'utf8')], [[], FIELD]);
  const last = await edit(undefined, saves);
  await last.does(`space ${leave} enter`);
  t.equal(mapIn(readFileSync(path, 'utf8'))[2], '#...#...#');
  t.notMatch(last.client.screen, 'EDITOR');
});

t.test('a file that changed meanwhile is not replaced unasked', async (t) => {
  const { client, does, saved, path } = await edit(FIELD);
  writeFileSync(path, `${FIELD}# From elsewhere\n`);
  await does('space');
  t.match(await saved(), 'From elsewhere');
  t.match(client.text, 'The file has changed since you opened it');
  await does('1 enter');
  t.equal(mapIn(readFileSync(path, 'utf8'))[2], '#...#...#');
});

t.test('a draft that cannot be written is reported, and the work stays', async (t) => {
  const { client, does, saves } = await edit(FIELD);
  writeFileSync(join(saves, 'drafts'), '');
  await does('space escape [Leave] [Leave, and keep]');
  t.match(client.text, /EDITOR.*Could not write/);
  t.equal((await client.quit()).length, 1);
});

t.test("a soup's numbers and clues", async (t) => {
  const { client, does, saved } = await edit(undefined);
  await does('enter');
  await client.answer('1492');
  await does('5 6 tab');
  await client.answer('7 x 9');
  t.match(client.text, /!56 7 x 9.*"7 x 9" gives 63, not 56/);
  await does('up enter tab backspace 8 enter');
  await client.send({ kind: 'paste', text: 'Seconds = 60\r\nno number\r\n2026\r\n' });
  t.match(client.text, 'Left out: 1 line');
  await does('enter home x');
  t.match(await saved(), /\[numbers\]\n7 x 8 = 56\n- Seconds = 60\n2026\n$/);
  await does('p');
  t.match(client.text, '7 x 8');
  t.notMatch(client.screen, 'EDITOR');
});

t.test("a clue's Spanish form is typed, and outlives a change to the line", async (t) => {
  const { client, does, saved } = await edit('game: soup\ntitle: T\n[numbers]\nA dozen = 12\n');
  await does('enter tab tab');
  await client.answer('Docena =');
  t.match(client.text, 'Leave the = out of the Spanish clue.');
  await does('backspace enter enter backspace 3 enter');
  t.match(await saved(), '\nA dozen = 13 es: Docena\n');
});

t.test("a soup's own board stays while it holds the list", async (t) => {
  const { client, does, saved } = await edit(caseText('soup.txt'));
  await does('end up enter tab a enter');
  t.match(await saved(), /\[(board|tablero)\]/);
  await client.answer('999999');
  t.match(client.text, /ready.*The old board did not hold this list/);
  t.notMatch(await saved(), /\[(board|tablero)\]/);
});

t.test('what is no level is refused, and left alone', async (t) => {
  const saves = scratch();
  const refusal = async (text) => {
    writeFileSync(join(saves, 'x.txt'), text);
    const { status, stderr, opening } = await runCommand('edit x.txt', saves);
    t.same([status, opening], [1, undefined]);
    return stderr;
  };
  t.match(await refusal('Dear diary\n'), 'the line "game:" is missing');
  t.match(await refusal('game: ship\nformat: 9\n'), 'newer version');
  t.match(await refusal('game: ship\nmode: arena\n'), 'change the file with a text editor');
  t.match((await runCommand(`edit ${saves}`, saves)).stderr, 'not a regular file');
});

t.test('on a server', async (t) => {
  const server = new TestHub(t);
  const folder = server.hub.folder.players.folderOf(ownerOf('ana'));
  const arrive = async (name) => {
    const client = await server.join(name, { opening: { kind: 'edit' } });
    await client.press('escape');
    return client;
  };
  const command = servedGrammar(CATALOG).commands.find(({ names }) => names.includes('edit'));
  t.same(command.operandCount, [0, 0], 'nobody names a path');

  let ana = await arrive('ana');
  await keys(`${SHIP_EDITOR} enter enter space`)(ana);
  await ana.quit();
  ana = await arrive('ana');
  await keys(`${SHIP_EDITOR} down`)(ana);
  t.match(ana.text, 'ship-01 not saved');
  await keys('enter enter v')(ana);
  t.match(ana.text, 'Saved in packs/my-ship/ship-01.txt');
  t.match(ana.file('packs/my-ship/ship-01.txt', folder), '#....@......#.....*....#');
  await keys('escape [Leave] escape [Levels]')(ana);
  await server.wait();
  t.match(ana.text, 'My levels', 'it is in a pack');

  const luis = await arrive('luis');
  await keys(SHIP_EDITOR)(luis);
  t.notMatch(luis.text, 'ship-01');

  writeFileSync(join(folder, 'packs/my-ship/ship-02.txt'), Buffer.alloc(DISK_LIMITS.bytesAPlayer));
  await keys('escape [Edit] enter enter')(ana);
  t.match(ana.text, 'Your space on this server is full');
  await keys('enter 3 x 1 enter 1 enter enter')(ana);
  t.match(ana.screen, /EDITOR +ship-02/, 'deleting a level makes room');
});
