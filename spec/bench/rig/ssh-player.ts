// What the load generator's players all do.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text as textOf } from 'node:stream/consumers';
import { Client } from 'ssh2';
import { answersTo, FIRST_FRAME } from './sequences';
import { LOOPBACK } from './servers';

const LOGINS_AT_ONCE = 8;
const PATIENCE_MS = 30_000;
/** Sent with the first frame after the guest code, which leaves the mouse free to copy it. */
const MOUSE_ON = '\x1b[?1002h';

let arrivals = 0;

/** With no key and a name that nobody has had, each is a new guest, with a folder of their own. */
function credentialsFor({ username, keyFile }) {
  if (keyFile) return { username, privateKey: readFileSync(keyFile) };
  return { username: `P${process.pid}n${++arrivals}`, tryKeyboard: true };
}

export async function logIn(server) {
  const client = new Client().connect({
    host: LOOPBACK,
    port: server.port,
    ...credentialsFor(server),
  });
  await once(client.setNoDelay(true), 'ready');
  return client;
}

export function exec(client, command, options = {}) {
  return new Promise((resolve, reject) =>
    client.exec(command, options, (error, opened) => (error ? reject(error) : resolve(opened))),
  );
}

/** Runs a command with no terminal, on a connection of its own. */
export async function ask(server, command, input = '') {
  const client = await logIn(server);
  const channel = await exec(client, command);
  const closed = once(channel, 'close');
  const [out, err] = await Promise.all([textOf(channel.end(input)), textOf(channel.stderr)]);
  const [status] = await closed;
  client.end();
  return { status, out: out.trim(), err };
}

/** Resolves with what the channel has sent, once that holds `text` or matches it. */
export function shows(channel, text) {
  let output = '';
  const giveUp = setTimeout(() => {
    throw new Error(`No ${JSON.stringify(String(text))} in ${JSON.stringify(output.slice(-2000))}`);
  }, PATIENCE_MS);
  return new Promise((resolve) =>
    channel.on('data', function look(bytes) {
      output += bytes;
      if (!(text.test?.(output) ?? output.includes(text))) return;
      clearTimeout(giveUp);
      channel.off('data', look);
      resolve(output);
    }),
  );
}

/** Logs in, and resolves at the first frame after any guest code. */
export async function arrive(
  server,
  command,
  { firstFrame = FIRST_FRAME.games, cols = 80, rows = 24 } = {},
) {
  const client = await logIn(server);
  const pty = { term: 'xterm-256color', cols, rows };
  const channel = await exec(client, command, { pty });
  channel.on('data', (bytes) => {
    const answers = answersTo(bytes);
    if (answers && channel.writable) channel.write(answers);
  });
  const output = await shows(channel, firstFrame);
  if (!output.includes('Your guest code')) return { client, channel, output };
  channel.write('\r');
  return { client, channel, output: await shows(channel, MOUSE_ON) };
}

export async function repeat(count, job) {
  const results = [];
  let started = 0;
  const work = async () => {
    while (started < count) results.push(await job(started++));
  };
  await Promise.all(Array.from({ length: LOGINS_AT_ONCE }, work));
  return results;
}
