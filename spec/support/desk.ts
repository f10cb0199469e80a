import { spawn } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { BINARY, plainEnv, RealTerminal, ROOT, until } from './terminal';

export const caseFile = (name) => join(ROOT, 'spec', 'fixtures', 'cases', name);
export const caseText = (name) => fs.readFileSync(caseFile(name), 'utf8');

/** Fragments that tell each screen from the others. A frame may arrive in parts, so most end low. */
export const SEEN = {
  menu: /Settings[^]*Quit/,
  gameMenu: /How to play/,
  namePrompt: /Your name/,
  soup: /Misses[^]*help/,
  maze: /Legend[^]*help/,
  ship: /Debris[^]*help/,
  paused: /Paused/,
  leaveDialog: /Save and leave[^]*Cancel/,
  saved: /saved in/,
  unfinished: /unfinished game is waiting:/,
  /** A result, once it has been written. */
  result: /Rank \d|Not ranked/,
  tooSmall: /40x16/,
};

/** soup.txt's six open numbers: number, orientation, row, column and sense. */
export const SOUP_ANSWERS = [
  [2, 4, 5, 8, 2],
  [3, 1, 8, 5, 1],
  [4, 2, 11, 11, 1],
  [5, 3, 4, 9, 1],
  [6, 1, 9, 11, 2],
  [7, 3, 7, 9, 2],
];
export const typed = (answers, enter = '\r') => answers.flat().join(enter) + enter;

/** A ship with nothing in its row or its column to meet, so that it flies for as long as need be. */
export const OPEN_SPACE = [
  'game: ship\nplayer: Ana\nwrap: yes\n[map]',
  '#'.repeat(40),
  `#${'.'.repeat(37)}*#`,
  `#${'.'.repeat(38)}#`,
  `#.@${'.'.repeat(36)}#`,
  `#${'.'.repeat(38)}#`,
  '#'.repeat(40),
].join('\n');

export const valueIn = (save, key) => new RegExp(`^${key}: (.*)$`, 'm').exec(save)?.[1];

/** The lines of a written save's section, without comments. */
export function sectionIn(save, name) {
  const [body] = save.split(`\n[${name}]\n`)[1].split('\n\n');
  return body.split('\n').filter((line) => line !== '' && !line.startsWith('# '));
}

/** Counted from 1. */
export function shipIn(save) {
  const rows = sectionIn(save, 'map');
  const y = rows.findIndex((row) => row.includes('@'));
  return { row: y + 1, column: rows[y].indexOf('@') + 1 };
}

/** Each piece as `player row column`. */
export const piecesIn = (save) => sectionIn(save, 'pieces').map((line) => line.split(' from')[0]);

/** One player's home folder, and the built binary run from it. All is gone when the test ends. */
export class Desk {
  home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'games-')));
  saves = join(this.home, 'saves');
  terminals = [];

  constructor(t, files = {}) {
    for (const [name, content] of Object.entries(files)) this.write(name, content);
    t.teardown(async () => {
      await Promise.all(this.terminals.map((terminal) => terminal.kill()));
      fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
    });
  }

  env(extra) {
    return { HOME: this.home, GAMES_SAVES: this.saves, ...extra };
  }

  path(name) {
    return join(this.home, name);
  }

  write(name, content) {
    fs.mkdirSync(dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), content);
  }

  read(name) {
    return fs.existsSync(this.path(name)) ? fs.readFileSync(this.path(name), 'utf8') : undefined;
  }

  /** The text of each save in a folder of the saves folder, such as `auto`. */
  savesIn(folder) {
    const path = join(this.saves, folder);
    const names = fs.existsSync(path) ? fs.readdirSync(path) : [];
    return names
      .filter((name) => name.endsWith('.txt'))
      .flatMap((name) => this.read(join('saves', folder, name)) ?? []);
  }

  /** Every file and folder, with what each file holds. */
  contents() {
    const names = fs.readdirSync(this.home, { recursive: true }).map(String).sort();
    return names.map((name) => [name, fs.statSync(this.path(name)).isFile() && this.read(name)]);
  }

  /** Any program, with pipes for a terminal. */
  execute(command, args, env = {}): Promise<{ status; stdout; stderr }> {
    const child = spawn(command, args, {
      cwd: this.home,
      env: plainEnv(this.env(env)),
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const printed = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => (printed[name] += text));
    }
    return new Promise((resolve, reject) => {
      child.on('error', reject);
      child.on('close', (code, signal) => resolve({ status: code ?? signal, ...printed }));
    });
  }

  run(args, env = {}) {
    return this.execute(process.execPath, [BINARY, ...args], env);
  }

  /** A line of bash, in which `games` is the binary. */
  runLine(line, env = {}) {
    return this.execute('bash', ['-c', line], this.envWithGames(env));
  }

  /** `name score` for each row of a game's table. */
  async scores(game) {
    const { stdout } = await this.run(['scores', game, '--json']);
    return JSON.parse(stdout).map(({ name, score }) => `${name} ${score}`);
  }

  /** The terminal answers no status request unless told to, so a busy machine pauses no flight. */
  start(command, args, { env = {}, ...options } = {}) {
    const whole = { cwd: this.home, answers: false, ...options, env: this.envWithGames(env) };
    const terminal = new RealTerminal(command, args, whole);
    this.terminals.push(terminal);
    return terminal;
  }

  /** The binary in a terminal, once it shows `expected`. */
  async open(args, expected, options = {}) {
    const terminal = this.start(process.execPath, [BINARY, ...args], options);
    await terminal.waitFor(expected);
    return terminal;
  }

  /** Quits with Ctrl-C, and gives the one game that it autosaved. */
  async interrupt(terminal) {
    await terminal.press('ctrl-c');
    await terminal.exited();
    const autosaves = this.savesIn('auto');
    if (autosaves.length !== 1) throw new Error(`Expected one autosave, not ${autosaves.length}`);
    return autosaves[0];
  }

  /** For a game that has no autosave yet: saves it, quits, and gives the file. */
  async saveAs(file, terminal) {
    await terminal.press('escape');
    await terminal.waitFor(SEEN.leaveDialog);
    await terminal.press('enter');
    await terminal.waitFor(SEEN.saved);
    await terminal.press('ctrl-c');
    await terminal.exited();
    return this.read(join('saves', file));
  }

  /** `games` in such a terminal or line leaves its process id here. */
  async pid() {
    return Number(await until(() => this.read('pid')));
  }

  private envWithGames(env) {
    const bin = this.path('.bin');
    if (!fs.existsSync(bin)) {
      const script = `#!/bin/sh\necho $$ > "$HOME/pid"\nexec "${process.execPath}" "${BINARY}" "$@"\n`;
      fs.mkdirSync(bin);
      fs.writeFileSync(join(bin, 'games'), script, { mode: 0o755 });
    }
    return this.env({ PATH: `${bin}:${process.env.PATH}`, ...env });
  }
}

/** The rows between the header and the message line, where a flight shows. */
export const fieldOf = (terminal) => terminal.lines.slice(2, -2).join('\n');

/** Launches the ship, and waits until it has been seen in two more places. */
export async function takeOff(terminal, key = 'right') {
  const seen = new Set([fieldOf(terminal)]);
  await terminal.press(key);
  await until(
    () => seen.add(fieldOf(terminal)).size > 2,
    () => `the ship to fly, on:\n${terminal.screen}`,
  );
}

/** Where `text` starts on the screen, counted from 1 as a mouse report does. */
export function placeOf(terminal, text) {
  const y = terminal.lines.findIndex((line) => line.includes(text));
  if (y < 0) throw new Error(`No ${text} on:\n${terminal.screen}`);
  return { x: terminal.lines[y].indexOf(text) + 1, y: y + 1 };
}

/** What a program may leave switched on. */
export function modesOf({ emulator, output }) {
  return {
    screen: emulator.buffer.active.type,
    cursor: output.lastIndexOf('\x1b[?25l') <= output.lastIndexOf('\x1b[?25h'),
    mouse: emulator.modes.mouseTrackingMode,
    paste: emulator.modes.bracketedPasteMode,
  };
}
export const SHELL_MODES = { screen: 'normal', cursor: true, mouse: 'none', paste: false };
export const GAME_MODES = { screen: 'alternate', cursor: true, mouse: 'drag', paste: true };
