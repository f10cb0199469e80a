import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import {
  caseFile,
  Desk,
  fieldOf,
  OPEN_SPACE,
  piecesIn,
  SEEN,
  shipIn,
  SOUP_ANSWERS,
  typed,
  valueIn,
} from '../support/desk';
import { fileNeeds } from '../support/needs';
import { KEYS, until } from '../support/terminal';

fileNeeds('node-pty', 'bash', 'env');

t.jobs = 3;

const ROOM =
  'game: maze\n[pieces]\n1 4 4\n2 6 6\n[map]\n#########\n#......F#\n' +
  '#.......#\n'.repeat(5) +
  '#########';
const ONE_UP = ['1 3 4', '2 6 6'];

/** Won only by one tick to the right and then one up. */
const DOG_LEG = 'game: ship\nplayer: Ana\nlevel: 3\n[map]\n######\n#.*X.#\n#@.X.#\n#....#\n######';

const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

// How bytes that come apart in time are read is in spec/host/terminal, on the fake clock.
for (const [what, keys] of [
  ['an arrow', KEYS.up],
  ['an arrow in application mode', '\x1bOA'],
  ['Alt-Up', `\x1b${KEYS.up}`],
  ['an arrow behind sequences that mean nothing here', `\x1bq\x1b[3$\x1bP>|sd\x1b\\${KEYS.up}`],
]) {
  t.test(`${what} is one Up`, async (t) => {
    const desk = new Desk(t, { 'room.txt': ROOM });
    const terminal = await desk.open(['load', 'room.txt'], SEEN.maze);
    terminal.send(keys);
    t.same(piecesIn(await desk.interrupt(terminal)), ONE_UP);
  });
}

for (const [what, keys] of [
  ['two arrows in one write turn on consecutive ticks', KEYS.right + KEYS.up],
  ['a burst of one arrow leaves no backlog', KEYS.right.repeat(30) + KEYS.up],
]) {
  t.test(what, async (t) => {
    const desk = new Desk(t, { 'turn.txt': DOG_LEG });
    const terminal = await desk.open(['load', 'turn.txt'], SEEN.ship);
    terminal.send(keys);
    t.equal(valueIn(await until(() => desk.savesIn('replays')[0]), 'result'), 'won');
  });
}

t.test('an arrow held at 30 a second does not hurry the ship', async (t) => {
  const desk = new Desk(t, { 'space.txt': OPEN_SPACE.replace('wrap', 'speed: slow\nwrap') });
  const terminal = await desk.open(['load', 'space.txt'], SEEN.ship);
  const [start, waiting] = [performance.now(), fieldOf(terminal)];
  for (let presses = 0; presses < 30; presses++) {
    terminal.send(KEYS.right);
    await sleep(33);
  }
  await until(() => fieldOf(terminal) !== waiting);
  const flown = shipIn(await desk.interrupt(terminal)).column - 3;
  // A slow machine can only raise this bound.
  t.ok(flown <= (performance.now() - start) / 160 + 1, `${flown} cells is one a tick at most`);
});

const onKeypad = (text) =>
  text.replace(/[^]/g, (key) => `\x1bO${String.fromCharCode(key.charCodeAt(0) + 64)}`);

for (const [what, keys] of [
  ['CR', typed(SOUP_ANSWERS)],
  ['CR LF', typed(SOUP_ANSWERS, '\r\n')],
  ['the keypad in application mode', onKeypad(typed(SOUP_ANSWERS))],
]) {
  t.test(`the soup is answered with ${what}`, async (t) => {
    const desk = new Desk(t);
    const terminal = await desk.open(['load', caseFile('soup.txt')], SEEN.soup);
    terminal.send(keys);
    // A second Enter would dismiss the result.
    await terminal.waitFor(SEEN.result);
    t.same(await desk.scores('soup'), ['Íñigo Muñoz 40']);
    t.match(terminal.screen, SEEN.result);
  });
}

t.test("the keypad's -1 asks to leave", async (t) => {
  const terminal = await new Desk(t).open(['load', caseFile('soup.txt')], SEEN.soup);
  terminal.send(onKeypad('-1\r'));
  t.match(await terminal.waitFor(SEEN.leaveDialog), /without saving/);
});

async function nameAfter(t, type) {
  const desk = new Desk(t);
  const terminal = await desk.open(['soup'], SEEN.namePrompt);
  type(terminal);
  await terminal.press('enter');
  await terminal.waitFor(SEEN.soup);
  return valueIn(await desk.saveAs('Juego.txt', terminal), 'player');
}

t.test('a name is as typed, with either Backspace, and Alt-B loses nothing', async (t) => {
  t.equal(await nameAfter(t, (terminal) => terminal.send('Íñi\x1bbgoñ\x7fé\b')), 'Íñigo');
});

t.test('a pasted name works in a name box', async (t) => {
  t.equal(await nameAfter(t, (terminal) => terminal.send(pasted('Ana María'))), 'Ana María');
});

for (const [file, saveFile, seen, text, unchanged] of [
  ['soup.txt', 'Juego.txt', SEEN.soup, '2\r1\r1\r1\r1\r', { score: '40', misses: '1' }],
  ['maze-traps.txt', 'Laberinto.txt', SEEN.maze, 'ddsawd qe\r', { steps: '0', turn: '1' }],
]) {
  t.test(`a paste does nothing to ${file}`, async (t) => {
    const desk = new Desk(t);
    const terminal = await desk.open(['load', caseFile(file)], seen);
    terminal.send(pasted(text.repeat(50)));
    const save = await desk.saveAs(saveFile, terminal);
    for (const [key, value] of Object.entries(unchanged)) t.equal(valueIn(save, key), value);
  });
}

t.test('every TERM gets the same screen, and nothing on standard error', async (t) => {
  const desk = new Desk(t);
  const screenWith = async (setting) => {
    const terminal = desk.start('bash', ['-c', `env ${setting} games 2>>errors`]);
    await terminal.waitFor(/help/);
    const letters = terminal.screen.replace(/[^\w\n]/g, ' ').replace(/ +$/gm, '');
    await terminal.press('q');
    t.equal((await terminal.exited()).exitCode, 0);
    return { letters, has256: terminal.output.includes('38;5;') };
  };
  const { letters } = await screenWith('TERM=xterm-256color');
  for (const name of 'xterm putty screen-256color tmux-256color linux vt100 unknown'.split(' ')) {
    t.same(await screenWith(`TERM=${name}`), { letters, has256: name.includes('256') }, name);
  }
  t.same(await screenWith('-u TERM'), { letters, has256: false }, 'unset');
  t.equal(desk.read('errors'), '');
});

for (const line of ['TERM=dumb games --no-plain', 'games ship </dev/null', 'games maze >screen']) {
  t.test(`${line} gives a message and status 2`, async (t) => {
    const terminal = new Desk(t).start('bash', ['-c', line]);
    t.equal((await terminal.exited()).exitCode, 2);
    t.match(terminal.output, 'ssh -t');
    t.notMatch(terminal.output, line.includes('dumb') ? '\x1b' : '\x1b[?');
  });
}

t.test('an escape code or a tag in a name in a score table is inert', async (t) => {
  const table = 'name;score\nEva\x1b[2J;50\n{red-fg}Luis;40\n\x9b2JAna\x1b]x\x07;30\n';
  const desk = new Desk(t, { 'saves/Listado.txt': table });
  const terminal = await desk.open([], /help/);
  const sent = terminal.output.length;
  await terminal.press('1', 'enter', '7', 'enter');
  t.match(await terminal.waitFor(/Ana.*30/), /Eva.*50[^]*Luis.*40/);
  t.notMatch(terminal.output.slice(sent), /\x1b\[2J|\x1b\]|[\x07\x9b]/);
  for (const args of [['scores'], ['scores', '--json'], ['check', 'Listado.txt', '--print']]) {
    const { stdout, stderr } = await desk.run(args);
    t.match(stdout, 'Luis');
    t.notMatch(stdout + stderr, /[\x07\x1b\x9b]/, args.join(' '));
  }
});
