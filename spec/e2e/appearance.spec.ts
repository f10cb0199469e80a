import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { isAmbiguous } from '../../lib/text/width';
import { Look } from '../../lib/ui/style';
import { cellLookOf } from '../../lib/ui/themes';
import {
  caseFile,
  Desk,
  modesOf,
  piecesIn,
  placeOf,
  SEEN,
  SOUP_ANSWERS,
  typed,
  valueIn,
} from '../support/desk';
import { fileNeeds, needs } from '../support/needs';
import { Served } from '../support/ssh';
import { until } from '../support/terminal';

fileNeeds('node-pty');

t.jobs = 3;

const COLOUR = /\x1b\[(\d+;)*([349]\d|10\d)(?<!39|49)[;m]/;
const CLEAR = '\x1b[2J';
const mouse = (button, { x, y }, final) => `\x1b[<${button};${x};${y}${final}`;
const click = (place) => mouse(0, place, 'M') + mouse(0, place, 'm');

const ROOM =
  'game: maze\n[pieces]\n1 3 3\n1 2 6\n2 6 3\n2 6 6\n[map]\n' +
  '#########\n#......F#\n' +
  '#.......#\n'.repeat(5) +
  '#########';

/** Menus, help, all three boards, a dialog and a result. Gives all that was sent. */
async function tour(desk, args, env) {
  const soup = await desk.open(['load', caseFile('soup.txt'), ...args], /7638/, { env });
  await soup.press('?');
  await until(() => !soup.shows('3083'));
  await soup.press('enter', typed(SOUP_ANSWERS));
  await soup.waitFor(/Rank 1|Puesto 1/);
  await soup.press('enter', '1', 'enter', '7', 'enter');
  await soup.waitFor(/1\W+.*igo Mu.*40/);
  const others = [];
  for (const game of ['maze', 'ship']) {
    const terminal = await desk.open([game, '--seed', '1', ...args], /00:0/, { env });
    await terminal.press('escape');
    await terminal.waitFor(/Cancel/);
    others.push(terminal);
  }
  return [soup, ...others].map(({ output }) => output).join('');
}

t.test('by default there is colour, and there are glyphs beyond ASCII', async (t) => {
  const output = await tour(new Desk(t), [], {});
  t.ok(COLOUR.test(output));
  t.ok(output.includes('Íñigo'));
});

for (const [how, args, env] of [
  ['--ascii', ['--ascii', '--lang', 'es'], {}],
  ['LANG=C', [], { LANG: 'C' }],
  ['a Latin-1 locale', ['--engine', 'neo-blessed'], { LANG: 'es_ES.ISO-8859-1' }],
]) {
  t.test(`with ${how} every byte is 7-bit`, async (t) => {
    const output = await tour(new Desk(t), args, env);
    t.same(output.match(/[^\0-\x7f]/g), null);
    t.ok(output.includes('Inigo'));
  });
}

t.test('NO_COLOR sends no colour, unless the player has chosen a theme', async (t) => {
  t.equal(COLOUR.exec(await tour(new Desk(t), [], { NO_COLOR: '1' })), null);
  const desk = new Desk(t, { 'saves/Ajustes.txt': 'theme: light' });
  t.match((await desk.open([], /help/, { env: { NO_COLOR: '1' } })).output, COLOUR);
});

/** Letters, and what the console's usual fonts have, by their own tables. */
const BEYOND_CONSOLE = /[^\0-~\p{L}¡¿«»·°±÷•←↑→↓≈≤≥─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬█░▒■▲▼♦]/gu;

t.test('the Linux console gets only glyphs that its fonts have', async (t) => {
  const output = await tour(new Desk(t), [], { TERM: 'linux' });
  t.same(output.match(BEYOND_CONSOLE), null);
  t.ok(output.includes('┌─') && output.includes('Íñigo'));
});

const ROUTES = {
  'at home': async (t, options) => new Desk(t).open([], /help/, { answers: true, ...options }),
  'over serve': async (t, options) =>
    (await Served.open(t)).visit({ login: 'Ana', ...options }, '', /help/),
};

for (const [route, open] of Object.entries(ROUTES)) {
  const programs = route === 'over serve' ? needs('ssh', 'ssh-keygen') : {};
  t.test(`${route}, a white terminal gets the light theme`, programs, async (t) => {
    const terminal = await open(t, { background: 'ffff/ffff/ffff' });
    const keyInk = () => terminal.emulator.buffer.active.getLine(23).getCell(1).getFgColor();
    await t.resolves(until(() => keyInk() === cellLookOf(Look.key, 'light', 256).ink));
  });

  t.test(`${route}, TERM=linux gets the console's menu`, programs, async (t) => {
    const { output } = await open(t, { env: { TERM: 'linux' } });
    t.same(output.match(BEYOND_CONSOLE), null);
  });

  t.test(
    `${route}, a terminal that draws ambiguous glyphs wide gets a sound screen`,
    programs,
    async (t) => {
      const rowsOf = ({ lines }) =>
        lines.map((line) => line.replace(/[^a-uw-z\d]/gi, ' ').trimEnd());
      const [usual, wide] = [await open(t, {}), await open(t, { ambiguousWide: true })];
      await until(() => wide.shows(/\+---[^]*help/));
      t.same([...wide.screen].filter(isAmbiguous), []);
      t.same(rowsOf(wide).at(-1), rowsOf(usual).at(-1));
      t.same(placeOf(wide, 'Space Sweeper'), placeOf(usual, 'Space Sweeper'));
    },
  );
}

t.test('a larger window centres the same screen, also after a resize', async (t) => {
  const desk = new Desk(t);
  const usual = await desk.open([], /help/);
  const large = await desk.open([], /help/, { cols: 120, rows: 40 });
  const part = (x, y) => large.lines.slice(y, y + 24).map((line) => line.slice(x).trimEnd());
  const expected = usual.lines.map((line) => line.trimEnd());
  t.same(part(20, 8), expected);
  large.resize(100, 30);
  await until(() => String(part(10, 3)) === String(expected));
  t.equal(large.screen.replace(/\s/g, ''), usual.screen.replace(/\s/g, ''));
});

t.test('a menu at rest sends nothing, and Ctrl-L sends it all again', async (t) => {
  const terminal = await new Desk(t).open(['--theme', 'dark'], /help/, { answers: true });
  await until(() => terminal.output.endsWith('\x1b[5n'));
  const { output, screen } = terminal;
  await sleep(1500);
  t.equal(terminal.output, output);
  terminal.emulator.write('\x1b[HNOISE');
  await terminal.waitFor('NOISE');
  await terminal.press('ctrl-l');
  await until(() => terminal.screen === screen);
  t.ok(terminal.output.slice(output.length).includes(CLEAR));
});

for (const size of [{}, { cols: 131, rows: 41 }]) {
  const window = size.cols ? 'a large window' : '80x24';

  t.test(`the mouse chooses from menus in ${window}`, async (t) => {
    const terminal = await new Desk(t).open([], /help/, size);
    await until(() => modesOf(terminal).mouse === 'drag');
    terminal.send(click(placeOf(terminal, 'Space Sweeper')));
    await terminal.waitFor(SEEN.gameMenu);
    terminal.send(click(placeOf(terminal, 'Best scores')));
    t.match(await terminal.waitFor('The ten best'), /Space Sweeper/i);
  });

  t.test(`the mouse drags a run in the soup in ${window}`, async (t) => {
    const desk = new Desk(t);
    const terminal = await desk.open(['load', caseFile('soup.txt')], SEEN.soup, size);
    // 1084 runs right from row 11, column 11.
    const start = placeOf(terminal, '1  0  8  4  3');
    const at = (digit) => ({ x: start.x + 3 * digit, y: start.y });
    terminal.send(mouse(0, at(0), 'M') + mouse(32, at(2), 'M') + mouse(0, at(3), 'm'));
    const save = await desk.interrupt(terminal);
    t.match(save, /^1084 found 11 11 horizontal 1$/m);
    t.equal(valueIn(save, 'score'), '40');
  });
}

t.test('with the mouse off, the terminal is never asked to report it', async (t) => {
  const desk = new Desk(t, { 'saves/Ajustes.txt': 'mouse: no' });
  const terminal = await desk.open([], SEEN.menu);
  await terminal.press('enter');
  await terminal.waitFor(SEEN.gameMenu);
  t.notMatch(terminal.output, /\x1b\[\?100\dh/);
});

for (const [keys, [up, left, down, right, first, second]] of [
  ['wasd', 'wasdqe'],
  ['wasd', 'WASDQE'],
  ['vi', 'khjlqe'],
  ['azerty', 'zqsdae'],
  ['i j k l u o', 'ijkluo'],
  ['wasd', 'цфывйу'],
  ['wasd', 'ςασδ;ε'],
  ['цфывйу', 'цфывйу'],
]) {
  t.test(`keys: ${keys} moves with ${up}${left}${down}${right}, and so do arrows`, async (t) => {
    const desk = new Desk(t, { 'saves/Ajustes.txt': `keys: ${keys}`, 'room.txt': ROOM });
    const terminal = await desk.open(['load', 'room.txt'], SEEN.maze);
    await terminal.press(up, left, first, down, second, right, 'down', 'down');
    t.same(piecesIn(await desk.interrupt(terminal)), ['1 2 3', '1 4 6', '2 6 2', '2 7 7']);
  });
}

t.test('the language key switches at once, and is remembered', async (t) => {
  const desk = new Desk(t);
  const terminal = await desk.open([], SEEN.menu);
  await terminal.press('l');
  await terminal.waitFor('Ajustes');
  await terminal.press('q');
  await terminal.exited();
  t.match((await desk.run(['--help'])).stdout, /^Uso/);
});
