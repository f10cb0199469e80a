import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { BINARY, until } from '../../support/terminal';
import { scratchFolder } from './scratch';
import { FIRST_FRAME } from './sequences';
import { Wiretap } from './wiretap';

const FOLDERS = [...process.env.PATH.split(delimiter), '/usr/games', '/usr/sbin'];
const PACKAGES = { ssh: 'openssh-client', sshd: 'openssh-server' };
const reportedMissing = new Set();

/** The path of a program. If there is none, it says once what to install. */
export function installed(name) {
  const path = FOLDERS.map((folder) => join(folder, name)).find((one) => existsSync(one));
  if (!path && !reportedMissing.has(name)) {
    reportedMissing.add(name);
    console.error(`${name} is missing, so it is left out: apt install ${PACKAGES[name] ?? name}`);
  }
  return path;
}

/** The built binary, with a new folder of saves. */
export function openGames(args = [], { settings = '', env = {} } = {}) {
  const saves = scratchFolder();
  if (settings) writeFileSync(join(saves, 'Ajustes.txt'), `${settings}\n`);
  const command = [process.execPath, BINARY, ...args, '--saves', saves];
  return Wiretap.open(command, FIRST_FRAME.games, env);
}

/** Undefined if the peer is not installed. */
export async function openPeer(name, home = scratchFolder()) {
  const path = installed(name);
  return path && Wiretap.open([path], FIRST_FRAME[name], { HOME: home });
}

/** A home in which nsnake has our 100 ms tick, and goes through walls as the ship does. */
export async function nsnakeHome() {
  const home = scratchFolder();
  const file = join(home, '.local/share/nsnake/settings.ini');
  const read = () => (existsSync(file) ? readFileSync(file, 'utf8') : '');
  // It crashes on a partial file, so it is left to write a whole one as it quits.
  (await openPeer('nsnake', home)).send('q');
  await until(() => read().includes('quit='));
  const settings = read()
    .replace(/starting_speed=\d+/, 'starting_speed=8')
    .replace('teleport=0', 'teleport=1');
  writeFileSync(file, settings);
  return home;
}

/** nsnake with a game under way. Undefined if it is not installed. */
export async function playNsnake() {
  if (!installed('nsnake')) return undefined;
  const nsnake = await openPeer('nsnake', await nsnakeHome());
  nsnake.send('\r');
  await nsnake.arrivalOf('Score');
  return nsnake;
}
