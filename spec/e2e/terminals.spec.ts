import { writeSync } from 'node:fs';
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
import { KEYS, until } from '../support/terminal';

t.jobs = 3;

const ROOM =
  'game: maze\n[pieces]\n1 4 4\n2 6 6\n[map]\n#########\n#......F#\n' +
  '#.......#\n'.repeat(5) +
  '#########';
const ONE_UP = ['1 3 4', '2 6 6'];

/** Won only by one tick to the right and then one up. */
const DOG_LEG = 'game: ship\nplayer: Ana\nlevel: 3\n[map]\n######\n#.*X.#\n#@.X.#\n#....#\n######';

const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

/** Blocks between the parts, so that this process's other tests cannot stretch the gap. */
function sendApart(terminal, parts, gap) {
  parts.forEach((part, index) => {
    if (index > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, gap);
    writeSync(terminal.pty.fd, part);
  });
}

async function piecesAfter(t, parts, gap, tries = 6) {
  const desk = new Desk(t, { 'room.txt': ROOM });
  const terminal = await desk.open(['load', 'room.txt'], SEEN.maze);
  sendApart(terminal, parts, gap);
  const pieces = piecesIn(await desk.interrupt(terminal));
  // A busy machine can stretch the gap on its way, until Esc rightly counts alone.
  const wasStretched = pieces[0] === '1 4 4' && tries > 1;
  return wasStretched ? piecesAfter(t, parts, gap, tries - 1) : pieces;
}

for (const middle of ['[', 'O']) {
  for (const parts of [[`\x1b${middle}A`], ['\x1b', `${middle}A`], [`\x1b${middle}`, 'A']]) {
    t.test(`${JSON.stringify(parts)} 20 ms apart is one Up`, async (t) => {
      t.same(await piecesAfter(t, parts, 20), ONE_UP);
    });
  }

  t.test(`ESC ${middle} A split 200 ms apart is never a letter or another way`, async (t) => {
    const terminal = await new Desk(t).open(['load', caseFile('soup.txt')], SEEN.soup);
    // With a run half marked, Esc opens no dialog that would hide what the rest does.
    sendApart(terminal, [' \x1b', `${middle}A`], 200);
    terminal.send(typed(SOUP_ANSWERS[0]));
    t.match(await terminal.waitFor(/Hits\s+2/), '[9]', 'the cursor has not gone left');
    t.same(await piecesAfter(t, [`\x1b${middle}`, 'A'], 200), ONE_UP);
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
  return valueIn(await desk.interrupt(terminal), 'player');
}

t.test('a name is as typed, with a letter split across reads and either Backspace', async (t) => {
  const bytes = Buffer.from('Íñigoñ\x7fé\b');
  const parts = [bytes.subarray(0, 1), bytes.subarray(1, 3), bytes.subarray(3)];
  t.equal(await nameAfter(t, (terminal) => sendApart(terminal, parts, 30)), 'Íñigo');
});

t.test('a pasted name works in a name box', async (t) => {
  t.equal(await nameAfter(t, (terminal) => terminal.send(pasted('Ana María'))), 'Ana María');
});

for (const [how, wrap] of [
  ['marked', pasted],
  ['unmarked', (text) => text],
]) {
  for (const [file, seen, text, unchanged] of [
    ['soup.txt', SEEN.soup, '2\r1\r1\r1\r1\r', { score: '40', misses: '1' }],
    ['maze-traps.txt', SEEN.maze, 'ddsawd qe\r', { steps: '0', turn: '1' }],
  ]) {
    t.test(`a 10 kB ${how} paste does nothing to ${file}`, async (t) => {
      const desk = new Desk(t);
      const terminal = await desk.open(['load', caseFile(file)], seen);
      terminal.send(wrap(text.repeat(1000)));
      // An unmarked paste ends with a silence, so Ctrl-C is pressed until one has passed.
      await until(async () => {
        await sleep(300);
        terminal.send(KEYS['ctrl-c']);
        return terminal.ending;
      });
      const [save] = desk.savesIn('auto');
      for (const [key, value] of Object.entries(unchanged)) t.equal(valueIn(save, key), value);
    });
  }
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

for (const line of ['TERM=dumb games', 'games ship </dev/null', 'games maze >screen']) {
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
  await terminal.press('1', 'enter', '4', 'enter');
  t.match(await terminal.waitFor(/Ana.*30/), /Eva.*50[^]*Luis.*40/);
  t.notMatch(terminal.output.slice(sent), /\x1b\[2J|\x1b\]|[\x07\x9b]/);
  for (const args of [['scores'], ['scores', '--json'], ['check', 'Listado.txt', '--print']]) {
    const { stdout, stderr } = await desk.run(args);
    t.match(stdout, 'Luis');
    t.notMatch(stdout + stderr, /[\x07\x1b\x9b]/, args.join(' '));
  }
});
