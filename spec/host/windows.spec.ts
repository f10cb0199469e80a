import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import t from 'tap';
import { askServer, openAdminSocket } from '../../lib/host/server/admin-socket';
import {
  colourCountOf,
  needsAscii,
  suggestedSettings,
  windowsEnvironment,
} from '../../lib/host/terminal/environment';
import { JobControl } from '../../lib/host/terminal/job-control';
import { adminAddress } from '../../lib/repository/server/server-claim';
import { AS_WINDOWS, onWindows } from '../support/platform';
import { scratch } from '../support/scratch';

const ROOT = join(__dirname, '..', '..');
const WHO = { words: ['admin', 'who'], language: 'en', ascii: false } as const;

/** Runs `code` in a process that takes itself for Windows once it has loaded `file` as `it`. */
function runWith(file, code, env = {}) {
  const program = `const it = require('./lib/host/${file}.ts'); ${AS_WINDOWS} ${code}`;
  const options = { cwd: ROOT, env: { ...process.env, ...env }, encoding: 'utf8' } as const;
  return spawnSync(process.execPath, ['--import=tsx', '-e', program], options);
}

t.test('Ctrl-Z does nothing', async (t) => {
  const jobs = new JobControl(
    () => t.fail('it stepped aside'),
    () => t.fail('it gave up the terminal'),
  );
  await onWindows(() => jobs.suspend());
});

t.test('a closed console ends the process with a status, as no signal can be sent', async (t) => {
  t.has(runWith('own-process', "it.dieBy('SIGHUP')"), { status: 129, signal: null });
});

t.test("the log reaches a console without `cat`, and not from the server's thread", async (t) => {
  const bin = scratch();
  fs.writeFileSync(join(bin, 'cat'), '#!/bin/sh\n', { mode: 0o755 });
  const code = `process.stderr.isTTY = true; const log = it.openLog(); log.write('hello');
    log.close().then(() => console.log(process.stderr.bytesWritten))`;
  for (const PATH of [bin, scratch()])
    t.match(runWith('server/log-stream', code, { PATH }), { stderr: /Z hello\n$/, stdout: /^0\n/ });
});

t.test('npm, which is a batch file there, is started through the shell', async (t) => {
  const root = scratch();
  for (const name of ['prepare.mjs', 'load-bundle.js'])
    fs.cpSync(join(ROOT, 'tools', name), join(root, 'tools', name));
  const comspec = join(root, 'shell');
  fs.writeFileSync(comspec, '#!/bin/sh\necho "shell: $*"; exit 1\n', { mode: 0o755 });
  const args = ['--import', `data:text/javascript,${AS_WINDOWS}`, join(root, 'tools/prepare.mjs')];
  const { stderr } = spawnSync(process.execPath, args, { env: { comspec, PATH: root } });
  t.match(String(stderr), /^shell: .*npm ci /);
});

// On Linux, a pipe's name is taken for that of a socket in the server's folder.
t.test('the admin pipe', (t) =>
  onWindows(async () => {
    t.teardown(() => process.chdir(ROOT));
    const folder = scratch();
    const orders = [];
    const open = () =>
      openAdminSocket(folder, async (request, complain) => {
        orders.push(request);
        complain('working\n');
        return { out: 'nobody', status: 0 };
      });
    const close = await open();
    const { path, passwords } = adminAddress();
    t.match(path, /^\\\\\.\\pipe\\games-[\da-f]{64}$/);
    const complaints = [];
    const ask = () => askServer(folder, WHO, (line) => complaints.push(line));
    t.same([await ask(), complaints], [{ out: 'nobody', status: 0 }, ['working']]);
    t.equal(await open(), undefined, 'keeps a second server off the folder');

    for (const first of ['', 'guess\n'])
      t.equal(await text(connect(path).end(`${first}${JSON.stringify(WHO)}\n`)), '');
    t.same(orders, [WHO], 'takes no order from someone who knows only its name');

    const copy = scratch();
    fs.cpSync(join(folder, 'admin/pipe_secret'), join(copy, 'admin/pipe_secret'));
    process.chdir(copy);
    t.not(adminAddress().path, path, 'is not that of a copy of the folder');

    process.chdir(folder);
    close();
    let heard;
    const impostor = createServer((socket) => (heard = text(socket.end(`${passwords.caller}\n`))));
    await once(impostor.listen(path), 'listening');
    await t.rejects(ask(), { code: 'ECONNREFUSED' });
    t.notMatch(await heard, 'who', 'a program that takes its name later hears no order');
    const closeNext = await open();
    t.not(adminAddress().path, path, 'and does not stop the next server');
    closeNext();
    impostor.close();
  }),
);

t.test("a console has 256 colours, accents, and the system's language", async (t) => {
  const env = windowsEnvironment();
  t.same([colourCountOf(env), needsAscii(env)], [256, false]);
  t.match(suggestedSettings(env).language, /^(en|es)$/);
});
