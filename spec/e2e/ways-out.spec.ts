import { constants } from 'node:os';
import { join } from 'node:path';
import t from 'tap';
import {
  caseFile,
  Desk,
  fieldOf,
  GAME_MODES,
  modesOf,
  OPEN_SPACE,
  SEEN,
  SHELL_MODES,
  shipIn,
  SOUP_ANSWERS,
  takeOff,
  typed,
  valueIn,
} from '../support/desk';
import { fileNeeds } from '../support/needs';
import { ROOT, until } from '../support/terminal';

fileNeeds('node-pty', 'bash', 'stty', 'sleep');

t.jobs = 3;

const FAULTY = { NODE_OPTIONS: `--require "${join(ROOT, 'spec/support/throw-on-signal.js')}"` };
const PROMPT = 'ready$';

const SCREENS = {
  menu: { args: [], seen: SEEN.menu, autosaves: 0 },
  'name prompt': { args: ['soup'], seen: SEEN.namePrompt, autosaves: 0 },
  dialog: {
    args: ['maze', '--engine', 'neo-blessed'],
    seen: SEEN.maze,
    autosaves: 1,
    reach: (terminal) =>
      terminal
        .press('up', 'down', 'left', 'right', 'escape')
        .then(() => terminal.waitFor(SEEN.leaveDialog)),
  },
  flight: { args: ['load', 'space.txt'], seen: SEEN.ship, autosaves: 1, reach: takeOff },
  result: {
    args: ['load', caseFile('ship-last-level.txt')],
    seen: SEEN.ship,
    autosaves: 0,
    reach: (terminal) => terminal.press('up').then(() => terminal.waitFor(SEEN.result)),
  },
};
const WAYS = {
  Quit: { key: 'q', status: 0, only: 'menu' },
  'Ctrl-C': { key: 'ctrl-c', status: 0 },
  SIGTERM: { signal: 'SIGTERM', status: 143 },
  SIGINT: { signal: 'SIGINT', status: 130, only: 'flight' },
  'an internal error': { signal: 'SIGUSR2', status: 1, says: /^games: internal error: a planted/ },
};

for (const [way, { key, signal, status, says = /^$/, only }] of Object.entries(WAYS)) {
  for (const [name, { args, seen, autosaves, reach }] of Object.entries(SCREENS)) {
    if (only && only !== name) continue;
    t.test(`${way} at the ${name} leaves the terminal as it was`, async (t) => {
      const desk = new Desk(t, { 'space.txt': OPEN_SPACE });
      const script = 'stty -g >before; games "$@" 2>errors; echo $? >status; stty -g >after';
      const terminal = desk.start('bash', ['-c', script, '-', ...args], { env: FAULTY });
      await terminal.waitFor(seen);
      await reach?.(terminal);
      if (key) await terminal.press(key);
      else process.kill(await desk.pid(), signal);
      await terminal.exited();
      t.equal(Number(desk.read('status')), status);
      t.equal(desk.read('after'), desk.read('before'));
      t.same(modesOf(terminal), SHELL_MODES);
      t.match(desk.read('errors'), says);
      t.notMatch(desk.read('errors'), /^\s+at /m);
      t.equal(desk.savesIn('auto').length, autosaves);
    });
  }
}

async function hangUp(t, terminal) {
  terminal.pty.destroy();
  t.equal((await terminal.exited()).signal, constants.signals.SIGHUP, 'it ends, and not by abort');
}

for (const withDialog of [false, true]) {
  t.test(`the line closes ${withDialog ? 'with a dialog open' : 'mid-game'}`, async (t) => {
    const desk = new Desk(t);
    const first = await desk.open(['load', caseFile('soup.txt')], SEEN.soup);
    first.send(typed([SOUP_ANSWERS[0], [3, 1, 1, 1, 1]]) + (withDialog ? 'q' : ''));
    await first.waitFor(withDialog ? SEEN.leaveDialog : /Score\s+30/);
    await hangUp(t, first);

    const second = await desk.open([], /Continue/);
    await second.press('enter');
    await second.waitFor('Íñigo');
    await second.press('enter');
    await second.waitFor(SEEN.soup);
    second.send(typed(SOUP_ANSWERS.slice(1)));
    await second.waitFor(SEEN.result);
    t.same(await desk.scores('soup'), ['Íñigo Muñoz 30']);
  });
}

t.test('the link drops in flight, and `games ship` asks whether to continue', async (t) => {
  const desk = new Desk(t, { 'space.txt': OPEN_SPACE });
  const first = await desk.open(['load', 'space.txt'], SEEN.ship, { answers: true });
  await first.launchShip();
  await hangUp(t, first);
  const [autosave] = desk.savesIn('auto');
  t.notSame(shipIn(autosave), shipIn(`\n${OPEN_SPACE}`));

  const declining = await desk.open(['ship'], SEEN.unfinished);
  await declining.press('2', 'enter');
  await declining.waitFor(SEEN.ship);
  const continuing = await desk.open(['ship'], SEEN.unfinished);
  t.ok(desk.savesIn('auto').includes(autosave), 'a new game does not replace it');
  await continuing.press('enter');
  await continuing.waitFor(SEEN.ship);
  await continuing.press('ctrl-c');
  await continuing.exited();
  const same = desk.savesIn('auto').filter((one) => valueIn(one, 'id') === valueIn(autosave, 'id'));
  t.same(same.map(shipIn), [shipIn(autosave)]);
});

/** In flight, as a job of an interactive shell. */
async function flyFromShell(desk) {
  desk.write('space.txt', OPEN_SPACE);
  // Without line editing, the shell switches on no terminal modes of its own.
  const shell = desk.start('bash', ['--norc', '--noediting', '-i'], { env: { PS1: PROMPT } });
  await shell.waitFor(PROMPT);
  shell.send('games load space.txt\r');
  await shell.waitFor(SEEN.ship);
  await takeOff(shell);
  return shell;
}

async function expectUsableShell(t, shell) {
  await shell.waitFor(/Stopped/);
  shell.send('echo $((6 * 7))th\r');
  await shell.waitFor('42th');
  t.match(shell.screen, 'echo $((6 * 7))th', 'typing is echoed');
}

async function expectPausedGame(t, shell) {
  await until(
    () => shell.shows(SEEN.paused) && shell.shows(SEEN.ship) && shell.shows('help'),
    () => `the paused game, on:\n${shell.screen}`,
  );
  await until(() => modesOf(shell).mouse !== 'none');
  t.same(modesOf(shell), GAME_MODES);
  t.notMatch(shell.screen, /42th|Stopped/);
  // With no Enter after it, so the terminal is raw again.
  await takeOff(shell, 'down');
}

for (const [how, stop] of [
  ['Ctrl-Z', (shell) => shell.press('ctrl-z')],
  ['SIGTSTP', (_, pid) => process.kill(pid, 'SIGTSTP')],
  ['SIGSTOP', (_, pid) => process.kill(pid, 'SIGSTOP')],
]) {
  t.test(`${how} then fg, twice`, async (t) => {
    const desk = new Desk(t);
    const shell = await flyFromShell(desk);
    for (let round = 0; round < 2; round++) {
      await stop(shell, await desk.pid());
      await expectUsableShell(t, shell);
      if (how !== 'SIGSTOP') t.same(modesOf(shell), SHELL_MODES);
      shell.send(`printf '\\033[2J'; fg\r`);
      await expectPausedGame(t, shell);
    }
  });
}

t.test('a window resized while the game is stopped is noticed on fg, even after bg', async (t) => {
  const shell = await flyFromShell(new Desk(t));
  await shell.press('ctrl-z');
  await expectUsableShell(t, shell);
  shell.resize(30, 12);
  shell.send('bg; wait; echo $((6 * 8))th\r');
  await shell.waitFor('48th');
  t.same(modesOf(shell), SHELL_MODES);
  shell.send('fg\r');
  await shell.waitFor('30x12');
  shell.resize(80, 24);
  await expectPausedGame(t, shell);
});

t.test('`kill %1` ends a stopped game, and it is autosaved', async (t) => {
  const desk = new Desk(t);
  const shell = await flyFromShell(desk);
  await shell.press('ctrl-z');
  await expectUsableShell(t, shell);
  shell.send('kill %1; while kill -0 $(cat pid); do sleep 0.05; done; echo $((6 * 8))th\r');
  await shell.waitFor('48th');
  t.same(modesOf(shell), SHELL_MODES);
  t.notSame(shipIn(desk.savesIn('auto')[0]), shipIn(`\n${OPEN_SPACE}`));
});

t.test('with no job control, Ctrl-Z only pauses', async (t) => {
  const desk = new Desk(t, { 'space.txt': OPEN_SPACE });
  const terminal = await desk.open(['load', 'space.txt'], SEEN.ship);
  await takeOff(terminal);
  await terminal.press('ctrl-z');
  await expectPausedGame(t, terminal);
});

t.test('a window that shrinks in flight pauses it, and then shows it whole again', async (t) => {
  const desk = new Desk(t, { 'space.txt': OPEN_SPACE });
  const terminal = await desk.open(['load', 'space.txt'], SEEN.ship);
  await takeOff(terminal);
  terminal.resize(20, 5);
  await terminal.waitFor(/40x16[^]*20x5/);
  const sent = terminal.output.length;
  terminal.resize(1, 1);
  await until(() => terminal.output.length > sent);
  terminal.resize(80, 24);
  await terminal.waitFor(/Paused[^]*help/);
  const field = fieldOf(terminal);
  const before = terminal.output.length;
  await terminal.press('ctrl-l');
  await until(() => terminal.output.slice(before).includes('help'));
  await new Promise((resolve) => terminal.emulator.write('', resolve));
  t.equal(fieldOf(terminal), field, 'it is what a full redraw gives');
  await expectPausedGame(t, terminal);
});

t.test('launched at 20x5, it shows the size notice and takes no keys until enlarged', async (t) => {
  const desk = new Desk(t);
  const args = ['load', caseFile('maze-traps.txt')];
  const terminal = await desk.open(args, /40x16[^]*20x5/, { cols: 20, rows: 5 });
  const sent = terminal.output.length;
  await terminal.press('right', 'ctrl-l');
  await until(() => terminal.output.slice(sent).includes('\x1b[2J'));
  terminal.resize(80, 24);
  await terminal.waitFor(SEEN.maze);
  t.notMatch(terminal.screen, SEEN.tooSmall);
  t.equal(valueIn(await desk.saveAs('Laberinto.txt', terminal), 'steps'), '0');
});

t.test("a game follows its window to a phone's size, and below the minimum q quits", async (t) => {
  const desk = new Desk(t);
  const terminal = await desk.open(['load', caseFile('maze-traps.txt')], SEEN.maze);
  terminal.resize(45, 30);
  // Only the narrow layout offers b, and puts its keys this low.
  await until(() => /\bb \w+/.test(terminal.lines.slice(-2).join(' ')));
  const before = terminal.screen;
  await terminal.press('d');
  await until(() => terminal.screen !== before);
  terminal.resize(39, 16);
  await terminal.waitFor(/40x16[^]*39x16[^]*q quit/);
  await terminal.press('q');
  t.equal((await terminal.exited()).exitCode, 0);
  t.same(modesOf(terminal), SHELL_MODES);
  t.equal(desk.savesIn('auto').length, 1);
});
