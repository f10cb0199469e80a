// A folder that is both a player's at home and a server's, written as text in the released formats.
import { execFileSync } from 'node:child_process';
import { createHmac } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { STARTER_LANGUAGE, starterOf } from '../../../lib/cli/bots/starters';
import { range } from '../../../lib/core/lists';
import { idOf as ownerOf } from '../../../lib/repository/server/player-register';
import { ownerOfPupil } from '../../../lib/hub/classes/classes';
import { pupilCode } from '../../../lib/hub/classes/pupil-code';
import { maze } from '../../support/catalog';
import { BINARY, plainEnv, ROOT } from '../../support/terminal';
import { scratchFolder } from '../rig/scratch';
import { ENDLESS_FLIGHT } from '../rig/sequences';
import { newKeyFile } from '../rig/servers';

export const UPLOAD_BYTES = 127 * 1024;

/** `rows` are those of the soup's best scores, and `entrants` those of the largest contests. */
// prettier-ignore
export const SIZES = {
  usual: { days: 30, rows: 10, players: 100, online: 4, contests: 20, entrants: 30, packs: 1, levels: 20, ownLevels: 3, saves: 1, saveBytes: 2200, games: 100, copies: 3, classes: 3, tasks: 10 },
  tenfold: { days: 300, rows: 100, players: 1000, online: 40, contests: 200, entrants: 300, packs: 10, levels: 200, ownLevels: 30, saves: 10, saveBytes: 22_000, games: 1000, copies: 30, classes: 20, tasks: 100 },
  limit: { days: 1095, rows: 23_000, players: 8400, online: 390, contests: 2000, entrants: 499, packs: 100, levels: 200, ownLevels: 99, saves: 14, saveBytes: UPLOAD_BYTES, games: 5000, copies: 200, classes: 40, tasks: 100 },
};

const ROWS_A_DAY = 30;
const USUAL_ENTRANTS = 10;
const CONTESTS_A_PLAYER = 100;
const DAY_MS = 24 * 60 * 60 * 1000;
const GAMES = ['soup', 'maze', 'ship'];
const CLASS_SECRET = 'ab'.repeat(32);
const HEADER = 'name;score;seconds;date;id\n';

const textAt = (path) => readFileSync(join(ROOT, path), 'utf8');
const stored = (path) => textAt(`spec/fixtures/format-2-server/${path}`);
export const LEVEL = textAt('saves/packs/2-salvage-crew/01-first-delivery.txt');
const WON_SOUP = stored('replays/81e503f553e7.txt').replace('practice: yes\n', '');
const CONTEST_LEVEL = stored('contests/GZL402/level.txt');
const CONTEST_TRY = stored('contests/GZL402/key-3a3dbc5d5038a10a7689c60043125968.txt');

const timeOf = (daysAgo) => new Date(Date.now() - daysAgo * DAY_MS).toISOString();
const dateOf = (daysAgo) => timeOf(daysAgo).slice(0, 10);
const idOf = (number) => number.toString(16).padStart(12, '0');
const lines = (count, lineOf) => range(count).map(lineOf).join('');
const playedBy = (name, id, save) =>
  save.replace(/^player: .*/m, `player: ${name}`).replace(/^id: .*/m, `id: ${id}`);
const pupil = (number) => ({ name: `Pupil${number}`, owner: ownerOf('key', `${number}`) });
const codeOf = (number) => `FG${'HJK'[Math.floor(number / 1000)]}${`${1000 + number}`.slice(-3)}`;
/** A seed of its own, so that no two levels are the same to a cache. */
const levelOf = (number) => `seed: ${number}\n${LEVEL}`;

export function newPerson(name) {
  const keyFile = newKeyFile();
  const [, key] = readFileSync(`${keyFile}.pub`, 'utf8').split(' ');
  return { name, username: name, keyFile, owner: ownerOf('key', Buffer.from(key, 'base64')) };
}

/** A true history, since it ends where it began. */
export function flightOf(bytes) {
  const toAndFro = 'R2 L2 R2 L2 R2 L2 R2 L2\n';
  const command = [BINARY, 'new', ...ENDLESS_FLIGHT];
  const fresh = execFileSync(process.execPath, command, { env: plainEnv() });
  return `${fresh}\n[moves]\n${toAndFro.repeat((bytes - fresh.length) / toAndFro.length)}`;
}

function* register({ name, owner }) {
  yield [`players/${owner}/.names`, `${name}\n`];
  yield [`players/${owner}/.games`, '1\n'];
  yield [`names/${name.toLowerCase()}`, `${owner}\n`];
}

/** Only the ten best and the latest day have replays, which keeps the folder quick to write. */
function* tables({ days, rows, players }) {
  const nameOf = (number) => pupil(number % players).name;
  const row = (number, day) =>
    `${nameOf(number)};50;${day === 0 ? number : 60};${dateOf(day)};${idOf(number)}\n`;
  yield ['Listado.txt', HEADER + lines(rows, (number) => row(number, 0))];
  for (const day of range(days)) {
    for (const [index, game] of GAMES.entries()) {
      const first = rows + (day * GAMES.length + index) * ROWS_A_DAY;
      const text = lines(ROWS_A_DAY, (place) => row(first + place, day + 1));
      yield [`daily/${dateOf(day + 1)}-${game}.txt`, HEADER + text];
    }
  }
  for (const number of [...range(10), ...range(ROWS_A_DAY).map((place) => rows + place)])
    yield [`replays/${idOf(number)}.txt`, playedBy(nameOf(number), idOf(number), WON_SOUP)];
}

function* contest(code, owner, entrants, daysAgo) {
  const [opened, closes] = [timeOf(daysAgo + 1), timeOf(daysAgo || -1)];
  const ended = entrants.map((entrant) => `${opened} ${entrant.owner}\n`).join('');
  const head = `format: 2\ntitle: "Homework"\nowner: ${owner}\nopened: ${opened}\ncloses: ${closes}`;
  yield [`contests/${code}.txt`, `${head}\n\n[ended]\n${ended}\n[practice]\n`];
  yield [`contests/${code}/level.txt`, CONTEST_LEVEL];
  for (const [index, { name, owner }] of entrants.entries())
    yield [`contests/${code}/${owner}.txt`, playedBy(name, idOf(index), CONTEST_TRY)];
}

/** The first hundred are `teacher`'s. */
function* closedContests({ contests, players, days }, teacher) {
  for (const number of range(contests)) {
    const { owner } = number < CONTESTS_A_PLAYER ? teacher : pupil(number % players);
    const entrants = range(USUAL_ENTRANTS).map((at) => pupil((number * 7 + at) % players));
    yield* contest(codeOf(number), owner, entrants, 1 + (number % days));
  }
}

const ROLL = range(28).map((at) => ({
  id: at + 1,
  name: `Surname${at} Other, Child${at}`,
  resets: 0,
}));
const classOf = (number) => ({ id: idOf(number).padStart(16, '0'), name: `${number + 1}A` });
const taskOf = (number) => `XH${'FGHJK'[Math.floor(number / 1000)]}${`${1000 + number}`.slice(-3)}`;

/** Each class's last task is open. Only the first class has its tries' files: marks read none that ended. */
function* classes({ classes: count, tasks }, teacher) {
  const command = [BINARY, 'new', 'soup', '--table', '7', '--answer-first', '--seed', '7'];
  const level = execFileSync(process.execPath, command, { env: plainEnv(), encoding: 'utf8' });
  yield ['class_secret', `${CLASS_SECRET}\n`];
  for (const number of range(count)) {
    const group = classOf(number);
    const codes = range(tasks).map((task) => taskOf(number * tasks + task));
    const owners = ROLL.map((one) => ownerOfPupil(group, one));
    const roll = ROLL.map(({ id, name }) => `${id} 0 "${name}"\n`).join('');
    const head = `format: 2\nname: ${group.name}\nteacher: ${teacher.owner}`;
    yield [`classes/${group.id}.txt`, `${head}\n[pupils]\n${roll}[tasks]\n${codes.join('\n')}\n`];
    for (const [at, owner] of owners.entries())
      yield* register({ name: `Child${number}x${at}`, owner });
    for (const [task, code] of codes.entries()) {
      const daysAgo = tasks - 1 - task;
      const [opened, closes] = [timeOf(daysAgo + 1), timeOf(daysAgo || -1)];
      const done = daysAgo > 0 ? owners : owners.slice(1);
      const ended = done.map((owner) => `${opened} ${owner}\n`).join('');
      const marks = done.map((owner) => `${owner} 9.6 54+${' +'.repeat(11)}\n`).join('');
      const fields = `owner: ${teacher.owner}\nclass: ${group.id}\nopened: ${opened}\ncloses: ${closes}`;
      yield [
        `contests/${code}.txt`,
        `format: 2\ntitle: "Sevens"\n${fields}\n[ended]\n${ended}[marks]\n${marks}`,
      ];
      yield [`contests/${code}/level.txt`, level];
      for (const owner of number === 0 ? done : []) yield [`contests/${code}/${owner}.txt`, level];
    }
  }
}

/** The first pupil of 1A, who logs in with the code on their card. */
function firstPupil() {
  const hash = createHmac('sha256', CLASS_SECRET).update(`${classOf(0).id} 1 0`);
  return { ...newPerson('Child'), username: pupilCode(hash.digest()) };
}

function* hostKeys() {
  const names = { ed25519: 'host_key', ecdsa: 'host_key_ecdsa', rsa: 'host_key_rsa' };
  for (const [type, name] of Object.entries(names)) yield [name, readFileSync(newKeyFile(type))];
}

/** What years of use leave on a server, as pairs of a path and a text. */
export function* history(size, teacher) {
  for (const person of [teacher, ...range(size.players).map(pupil)]) yield* register(person);
  yield* hostKeys();
  yield* tables(size);
  yield* closedContests(size, teacher);
}

function* ownGames(folder, { saves, games }, flight) {
  const line = (daysAgo, id) => `${dateOf(daysAgo)} soup classic won score=40 id=${idOf(id)}\n`;
  yield [`${folder}/Nave.txt`, flight];
  for (const number of range(saves)) {
    const id = idOf(0xf00000 + number);
    yield [`${folder}/auto/${id}.txt`, `id: ${id}\n${flight.replace(/^id: .*\n/m, '')}`];
  }
  yield [`${folder}/record/.started`, ''];
  yield [`${folder}/record/dailies.txt`, lines(games, (at) => line(games - at, at))];
  yield [`${folder}/record/games.txt`, lines(Math.min(games, 1000), (at) => line(1, games + at))];
}

function* ownLevels(folder, size) {
  for (const number of range(size.ownLevels))
    yield [`${folder}/packs/my-ship/ship-${`${101 + number}`.slice(1)}.txt`, levelOf(number)];
}

function* packs(size) {
  for (const pack of range(size.packs)) {
    for (const level of range(size.levels))
      yield [`packs/club${pack}/${level}.txt`, levelOf(pack * size.levels + level)];
  }
}

export function writeFiles(folder, ...lists) {
  for (const list of lists) {
    for (const [path, text] of list) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
  }
  // Or the program's first writes would wait for the disk to take all of this in.
  execFileSync('sync', ['--file-system', folder]);
}

/**
 * Ana has the saves and the record, Eva the levels, and Bea a seat in a match. Luis has nothing.
 * Teacher is an admin, and owns the contests and the classes. `words` fills the recipes' command lines.
 */
export function newWorld(size) {
  const [saves, files] = [scratchFolder(), scratchFolder()];
  const names = ['Ana', 'Bea', 'Eva', 'Luis', 'Teacher'];
  const people = Object.fromEntries(names.map((name) => [name, newPerson(name)]));
  const { Ana, Bea, Eva, Teacher } = people;
  const flight = flightOf(size.saveBytes);
  const entrants = range(size.entrants).map(pupil);
  const toEnd = ['XZS001', 'XZS002', 'XZS003', 'XZS004'];
  writeFiles(files, [
    ['flight.txt', flight],
    ['level.txt', LEVEL],
    ['bot.js', starterOf(STARTER_LANGUAGE.read('js'), maze, 'en')],
    ['list.csv', ROLL.map(({ name }) => `${name};12\n`).join('')],
    ['maze.txt', textAt('spec/fixtures/coach/shadows.txt')],
  ]);
  writeFiles(
    saves,
    history(size, Teacher),
    packs(size),
    classes(size, Teacher),
    ...Object.values(people).map(register),
    ...['.', `players/${Ana.owner}`].map((folder) => ownGames(folder, size, flight)),
    ...['.', `players/${Eva.owner}`].map((folder) => ownLevels(folder, size)),
    ...['XZS000', ...toEnd].map((code) => contest(code, Teacher.owner, entrants, 0)),
    [
      ['matches/672a56ff26f1.txt', stored('matches/672a56ff26f1.txt')],
      ['matches/672a56ff26f1.seats', `${Bea.owner}\n${pupil(0).owner}\n`],
    ],
  );
  let [used, dailies, deleted] = [0, 0, 0];
  const words = {
    FILES: () => files,
    SAVES: () => saves,
    COPIES: () => size.copies,
    CONTEST: () => 'XZS000',
    SPARE_CONTEST: () => toEnd.shift(),
    OPEN_TASK: () => taskOf(size.tasks - 1),
    NEW_CLASS: () => `New${++used}`,
    SPARE_CLASS: () => classOf(++deleted).name,
    ROLL_NUMBER: () => 2 + (++used % 27),
    UNTRIED_GAME: () => GAMES[dailies++ % GAMES.length],
    PUPIL: () => pupil(++used).name,
    NEW_NAME: () => `Renamed${++used}`,
  };
  return {
    saves,
    people: { ...people, Child: firstPupil() },
    words,
    flags: ['--web', '0', '--admin-keys', `${Teacher.keyFile}.pub`],
  };
}
