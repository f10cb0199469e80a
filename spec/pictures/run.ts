// `npm run pictures`: plays the built binary in a real terminal, and remakes docs/pictures/.
// `npm run pictures -- phone large` remakes only those.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { columnOf, rowOf } from '../../lib/core/grid';
import { formatSave } from '../../lib/games/save';
import { maze, ship, soup } from '../support/catalog';
import { fresh, goodMove, matchOf, submit } from '../support/positions';
import { BINARY, RealTerminal, ROOT, until } from '../support/terminal';
import { Film } from './film';
import { photograph } from './photograph';

const scratch = mkdtempSync(join(tmpdir(), 'games-pictures-'));

const USUAL = { cols: 80, rows: 24 };
const PHONE = { cols: 45, rows: 30 };
const LARGE = { cols: 160, rows: 48 };

function launch(args, size = USUAL) {
  const saves = mkdtempSync(join(scratch, 'saves-'));
  return new RealTerminal(process.execPath, [BINARY, '--saves', saves, ...args], size);
}

function fileOf(save) {
  const path = join(scratch, save.mode.game.saveFile);
  writeFileSync(path, formatSave(save, 'en'));
  return path;
}

async function keep(name, terminal, picture = () => photograph(terminal.emulator).encode('png')) {
  await sleep(200);
  writeFileSync(join(ROOT, 'docs', 'pictures', name), await picture());
  await terminal.kill();
  console.log(`docs/pictures/${name}`);
}

async function menuPicture() {
  const terminal = launch([]);
  await terminal.waitFor('Quit');
  await terminal.press('down');
  await keep('menu.png', terminal);
}

async function soupPicture() {
  const match = matchOf({ ...fresh(soup, 11), names: ['Ana'] });
  for (const move of [0, 1, 'miss', 2, 3]) {
    submit(match, move === 'miss' ? { kind: 'stray' } : goodMove(soup, match.state));
  }
  const terminal = launch(['load', fileOf(match.snapshot())]);
  await terminal.waitFor('Score');
  const { index, placement } = goodMove(soup, match.state);
  const place = [placement.row + 1, placement.column + 1];
  await terminal.press(
    [index + 1, placement.orientation, ...place, placement.sense, ''].join('\r'),
  );
  await terminal.press('left', 'left', 'up');
  await keep('soup.png', terminal);
}

/** Both players' keys are the computer's choices, so that the game is a real contest. */
async function mazePicture(name, size, seed) {
  const match = matchOf(fresh(maze, seed));
  const terminal = launch(['maze', '--seed', String(seed), '--name', 'Ana'], size);
  await terminal.waitFor('Nearest flag');
  while (match.state.sides[1].flags + match.state.sides[2].flags < 4) {
    for (const move of maze.think({ ...match.state, opponent: 'hard' })) {
      await terminal.press(move.kind === 'pick' ? String(move.piece + 1) : move.direction);
      submit(match, move);
    }
  }
  await keep(name, terminal);
}

/** A whole live flight from the start of level 3: a key, then the tick that takes it, and so on. */
async function shipFilm() {
  const match = matchOf({ ...fresh(ship, 21), names: ['Ana'], seconds: 19 });
  while (match.state.level < 3) submit(match, goodMove(ship, match.state));
  const terminal = launch(['load', fileOf(match.snapshot())]);
  const film = new Film(terminal);
  await terminal.waitFor('Press an arrow');
  film.shoot(900);
  const shipIsAt = (cell) => {
    const { field } = match.state;
    return /[►◄▲▼]/.test(terminal.lines[1 + rowOf(field, cell)][columnOf(field, cell) * 2]);
  };
  for (;;) {
    const move = goodMove(ship, match.state);
    submit(match, move);
    await terminal.press(move.direction);
    if (match.outcome) break;
    await until(() => shipIsAt(match.state.field.ship));
    film.shoot(100);
  }
  await terminal.waitFor('verified');
  film.shoot(2500);
  await keep('ship.gif', terminal, () => film.develop());
}

async function heroesPicture() {
  const args = 'maze --mode heroes --players 4 --opponent hard --seed 3';
  const terminal = launch(args.split(' '), LARGE);
  await terminal.waitFor('Giant');
  await terminal.press('enter');
  await terminal.waitFor('Nearest flag');
  await keep('heroes.png', terminal);
}

async function expeditionPicture() {
  const terminal = launch('maze --mode expedition --seed 3'.split(' '));
  await terminal.waitFor('Choose a hero');
  await terminal.press('enter', 'enter');
  await terminal.waitFor('Begin');
  await keep('expedition.png', terminal);
}

async function puzzlePicture() {
  const terminal = launch('maze --mode puzzle --grade 5 --attempts 3 --seed 3'.split(' '));
  await terminal.waitFor('Nearest flag');
  await keep('puzzle.png', terminal);
}

async function coachPicture() {
  const terminal = launch(['analyse', join(ROOT, 'spec/fixtures/coach/heroes.txt')]);
  await terminal.waitFor('Better');
  await keep('coach.png', terminal);
}

async function botPicture() {
  const file = join(scratch, 'ana.js');
  const starter = execFileSync(process.execPath, [BINARY, 'bot', 'new', 'js'], {
    encoding: 'utf8',
  });
  const note = 'console.error(`${move}, flag at ${find(turn.map, "F")}`);';
  writeFileSync(file, starter.replace(/\/\/ To see.*/, note));
  const terminal = launch(['maze', '--bot', file, '--opponent', 'easy', '--seed', '1'], {
    cols: 110,
    rows: 24,
  });
  await terminal.waitFor('flag at');
  await terminal.press('home', ...Array(70).fill('right'));
  await keep('bot.png', terminal);
}

async function arenaPicture() {
  const args = 'ship --mode arena --players 6 --opponent hard --seed 3';
  const terminal = launch(args.split(' '), LARGE);
  await terminal.waitFor('Time left');
  // The player circles, while the robots gather their tows.
  for (let turn = 0; turn < 22; turn++) {
    await terminal.press(['right', 'down', 'left', 'up'][turn % 4]);
    await sleep(300);
  }
  await keep('arena.png', terminal);
}

/** The page's spec takes them on its way through a class. */
function browserPictures() {
  const env = { ...process.env, SHOTS: scratch, TAP_TIMEOUT: '600' };
  execFileSync(process.execPath, ['--import=tsx', 'spec/e2e/web/browser.spec.ts'], {
    cwd: ROOT,
    env,
  });
  for (const [shot, name] of [
    ['phone-find', 'phone'],
    ['projector', 'projector'],
  ])
    copyFileSync(
      join(scratch, `${shot}.png`),
      join(ROOT, 'docs', 'pictures', `browser-${name}.png`),
    );
}

const PICTURES = {
  browser: browserPictures,
  menu: menuPicture,
  soup: soupPicture,
  maze: () => mazePicture('maze.png', USUAL, 12),
  phone: () => mazePicture('phone.png', PHONE, 3),
  large: () => mazePicture('large.png', LARGE, 7),
  heroes: heroesPicture,
  expedition: expeditionPicture,
  puzzle: puzzlePicture,
  coach: coachPicture,
  bot: botPicture,
  arena: arenaPicture,
  ship: shipFilm,
};

async function main(wanted) {
  const names = Object.keys(PICTURES);
  try {
    const unknown = wanted.find((name) => !names.includes(name));
    if (unknown) {
      console.error(`There is no picture "${unknown}". Choose from: ${names.join(', ')}.`);
      process.exitCode = 2;
    } else for (const name of wanted.length > 0 ? wanted : names) await PICTURES[name]();
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

void main(process.argv.slice(2));
