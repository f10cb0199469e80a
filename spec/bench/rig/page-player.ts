// A player on the page's socket, with no browser. Its `channel` is used as an SSH one is.
import { once } from 'node:events';
import { Duplex } from 'node:stream';
import { WebSocket } from 'ws';
import { CATALOG } from '../../../lib/games/catalog';
import { formatSave } from '../../../lib/games/save';
import { newSave } from '../../../lib/session/new-save';
import { answersTo } from './sequences';
import { LOOPBACK } from './servers';
import { shows } from './ssh-player';

/** A page runs no command, so it uploads the games of `ENDLESS_FLIGHT` and `ENDLESS_MAZE`. */
const GAMES = {
  maze: { item: '2', load: '8', options: { opponent: 'human' }, begun: 'First to' },
  ship: { item: '3', load: '6', options: { wrap: true }, begun: 'to launch' },
};

let arrivals = 0;

/** Comes in as a new guest, and resolves once the game is on the screen. */
export async function loadOnPage({ webPort }, game) {
  const { item, load, options, begun } = GAMES[game];
  const mode = CATALOG.classicOf(CATALOG.gameKeyword.read(game));
  const save = formatSave(newSave(mode, { options, seed: 7 }, new Date(), 7), 'en');
  const origin = `http://${LOOPBACK}:${webPort}`;
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/socket`, { origin });
  const channel = new Duplex({
    read() {},
    write: (bytes, _, done) => done(void socket.send(bytes)),
  });
  const tell = (message) => socket.send(JSON.stringify(message));
  socket.on('message', (bytes: Buffer, isBinary) => {
    const answers = answersTo(bytes);
    if (answers) channel.write(answers);
    if (isBinary) channel.push(bytes);
    else if (bytes.includes('ask-for-file'))
      tell({ kind: 'file', bytes: Buffer.from(save).toString('base64') });
  });
  const press = (keys, expected) => Promise.all([shows(channel, expected), channel.write(keys)]);
  await once(socket, 'open');
  tell({ kind: 'hello', name: `W${process.pid}n${++arrivals}`, size: { width: 80, height: 24 } });
  await shows(channel, 'Settings');
  await press(`${item}\r`, 'Load');
  await press(`${load}\ru`, 'OK');
  await press('\r\x1b[H\r', begun);
  return { channel };
}
