import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import t from 'tap';
import { WebSocket } from 'ws';
import { BareSocket, serveWeb } from '../../support/browser';
import { fileNeeds } from '../../support/needs';
import { keyOf, LOOPBACK, newFolder, Program, publicKeyOf, Served } from '../../support/ssh';
import { BINARY, RealTerminal } from '../../support/terminal';

fileNeeds('ssh', 'ssh-keygen', 'openssl', 'node-pty');

const serve = (t, ...flags) =>
  Program.games(t, ['serve', '--port', '0', '--saves', newFolder(), ...flags]).ended();
const tokenIn = (link) => link.split('=')[1];
const refusalOf = async (t, served, hello, options = {}) =>
  (await BareSocket.open(t, served, hello, options)).farewell();

async function comeIn(t, served, hello, expected = 'Settings', options = {}) {
  const page = await BareSocket.open(t, served, hello, options);
  await page.waitFor(expected);
  return page;
}

function fileWith(content) {
  const path = join(newFolder(), 'file');
  mkdirSync(join(path, '..'));
  writeFileSync(path, content);
  return path;
}

t.test('it is off unless asked for, and off loopback it needs a word on TLS', async (t) => {
  const served = await Served.open(t);
  t.notMatch(served.log + served.server.stdout, /web|http/);
  const link = await Program.games(t, ['admin', 'link', '--saves', served.folder]).ended();
  t.match(link, { status: 1, stderr: /Start it with --web/ });
  const misuses = [
    [['--web', '0', '--host', '0.0.0.0'], /--tls-cert and --tls-key.*--no-tls/],
    [['--web', '0', '--host', '127.0.0.1,::'], /--no-tls/],
    [['--no-tls'], /--no-tls needs --web/],
    [['--web', '0', '--tls-cert', 'a'], /--tls-cert needs --tls-key/],
    [['--web', '0', '--tls-cert', 'a', '--tls-key', 'b', '--no-tls'], /not both/],
    [['--web', '0', '--url', 'example.org'], /--url/],
    [['--web', '0', '--trust-proxy', 'nginx'], /IP addresses/],
  ];
  for (const [flags, stderr] of misuses)
    t.match(await serve(t, ...flags), { status: 2, stderr }, flags.join(' '));
  const junk = fileWith('junk');
  t.match(await serve(t, '--web', '0', '--tls-cert', junk, '--tls-key', junk), {
    status: 1,
    stderr: /in PEM/,
  });
  t.match(await serve(t, '--web', String(served.port)), { status: 1, stderr: /port is in use/ });
});

t.test('with a certificate it speaks TLS', async (t) => {
  const [cert, key] = [fileWith(''), fileWith('')];
  const subject = ['-subj', '/CN=games', '-addext', `subjectAltName=IP:${LOOPBACK}`];
  execFileSync(
    'openssl',
    ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert, ...subject],
    { stdio: 'ignore' },
  );
  const { url } = await serveWeb(t, ['--tls-cert', cert, '--tls-key', key]);
  const socket = new WebSocket(`${url.replace('https', 'wss')}socket`, {
    origin: url.slice(0, -1),
    ca: readFileSync(cert),
  });
  t.teardown(() => socket.terminate());
  await once(socket, 'open');
  socket.send(JSON.stringify({ kind: 'hello', name: 'Ana' }));
  t.match(JSON.parse((await once(socket, 'message'))[0]), { kind: 'welcome' });
});

t.test('the page has a strict policy, and bad requests get a short error', async (t) => {
  const served = await serveWeb(t);
  const page = await fetch(served.url, { headers: { 'Accept-Language': 'es-MX,es' } });
  t.match(await page.text(), '<html lang="es"');
  t.match(
    page.headers.get('content-security-policy'),
    /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
  );
  t.notMatch(page.headers.get('content-security-policy'), /unsafe|\*/);
  const answerTo = async (request) =>
    text(connect(served.webPort, LOOPBACK).end(`${request}\r\nHost: a\r\n\r\n`));
  const statuses = {
    'GET /../package.json HTTP/1.1': 404,
    'GET // HTTP/1.1': 404,
    'GET /%zz?% HTTP/1.1': 404,
    'POST / HTTP/1.1': 405,
    'SSH-2.0-OpenSSH': 400,
    [`GET /${'a'.repeat(20_000)} HTTP/1.1`]: 431,
  };
  for (const [request, status] of Object.entries(statuses))
    t.match(
      await answerTo(request),
      new RegExp(`^HTTP/1.1 ${status} [^]{0,700}$`),
      request.slice(0, 30),
    );
  for (const hello of [{ name: 7, size: 'large' }, { pass: {} }, { name: '\x1b[2J' }])
    t.match(await refusalOf(t, served, hello), 'A name has');
  t.match(
    await refusalOf(t, served, { name: 'Ana', size: { width: 5000, height: 24 } }),
    'at most 1000',
  );
  t.notMatch(served.log, /internal error|package/);
});

t.test("another site's page cannot connect, even under a name that leads here", async (t) => {
  const served = await serveWeb(t);
  const rebound = `evil.example:${served.webPort}`;
  const strangers = [
    { origin: 'http://evil.example' },
    { origin: undefined },
    { origin: 'null' },
    { origin: `http://${rebound}`, headers: { host: rebound } },
  ];
  for (const options of strangers)
    await t.rejects(BareSocket.open(t, served, undefined, options), /403/);
  const behindProxy = await serveWeb(t, ['--url', 'https://school.example/games']);
  t.equal(behindProxy.url, 'https://school.example/games/');
  await t.rejects(BareSocket.open(t, behindProxy), /403/);
  await comeIn(t, behindProxy, { name: 'Ana' }, 'Settings', { origin: 'https://school.example' });
});

t.test(
  "both doors share the limits, and a proxy's header counts only if the host says so",
  async (t) => {
    const from = (address) => ({ headers: { 'X-Forwarded-For': `10.9.9.9, ${address}` } });
    const served = await serveWeb(t, ['--max-per-address', '2']);
    await served.visit({ login: 'Ana' });
    await comeIn(t, served, { name: 'Luis' }, 'Settings', from('10.0.0.1'));
    t.match(await refusalOf(t, served, { name: 'Eva' }, from('10.0.0.2')), 'Too many sessions');
    t.match(await served.run({ login: 'Eva' }, 'scores'), {
      status: 255,
      stderr: /Too many sessions/,
    });

    const proxied = await serveWeb(t, ['--max-per-address', '1', '--trust-proxy', LOOPBACK]);
    await comeIn(t, proxied, { name: 'Luis' }, 'Settings', from('10.0.0.1'));
    await comeIn(t, proxied, { name: 'Eva' }, 'Settings', from('10.0.0.2'));
    t.match(await refusalOf(t, proxied, { name: 'Zoe' }, from('10.0.0.2')), 'Too many sessions');
    t.match((await proxied.admin('who')).stdout, /Luis .* 10\.0\.0\.1/);
  },
);

t.test('silence and floods are limited as over SSH', async (t) => {
  const hasty = await serveWeb(t, ['--login-seconds', '1']);
  t.match(await refusalOf(t, hasty, undefined), 'Too slow');
  await once(connect(hasty.webPort, LOOPBACK).resume(), 'close');
  const served = await serveWeb(t);
  for (const flood of ['x'.repeat(100_000), { kind: 'ping', padding: 'x'.repeat(100_000) }]) {
    const page = await comeIn(t, served, { name: `Flood ${typeof flood}` });
    for (let count = 0; count < 10; count++) page.send(flood);
    t.match(await page.farewell(), 'Too much input');
    t.match(await refusalOf(t, served, { pass: (await page.told('welcome')).pass }), 'has ended');
  }
});

t.test('a guest is one player at both doors, and a ban shuts both', async (t) => {
  const served = await serveWeb(t);
  const page = await comeIn(t, served, { name: 'Ana' });
  const [code] = await page.waitFor(/g-\w{16}/);
  await served.visit({ login: code, key: null }, '', 'Welcome, Ana');
  t.match(await refusalOf(t, served, { name: 'ana' }), 'type your guest code');
  await comeIn(t, served, { name: code }, 'Welcome, Ana');
  t.match(await refusalOf(t, served, { name: `${code}x` }), 'not right', 'it never becomes a name');
  await served.admin('ban', 'Ana');
  t.match(await page.farewell(), 'banned');
  t.match(await refusalOf(t, served, { code }), 'banned');
  t.match(await refusalOf(t, served, { pass: (await page.told('welcome')).pass }), 'has ended');
  t.notMatch(served.log, code);
});

t.test("a link code lets a key's player in once, on that key's terms", async (t) => {
  const keys = fileWith(
    `${publicKeyOf('Ana').trim()} name=Anita\nrestrict ${publicKeyOf('Eva')}from="${LOOPBACK}" ${publicKeyOf('Zoe')}`,
  );
  const flags = [
    '--authorized-keys',
    keys,
    '--admin-keys',
    `${keyOf('Luis')}.pub`,
    '--trust-proxy',
    LOOPBACK,
  ];
  const served = await serveWeb(t, flags);
  const codeOf = async (login) => {
    await served.run({ login }, 'put Nave.txt', '');
    return /\w{4}-\w{4}/.exec((await served.run({ login }, 'link')).stdout)[0];
  };
  const code = await codeOf('Ana');
  t.notMatch((await comeIn(t, served, { code }, 'Welcome, Anita')).screen, 'Classes');
  t.match(await refusalOf(t, served, { code }), 'not right');
  await comeIn(t, served, { code: await codeOf('Luis') }, 'Classes');
  t.match(await refusalOf(t, served, { code: await codeOf('Eva') }), 'does not let that key play');
  const elsewhere = { headers: { 'X-Forwarded-For': '10.0.0.1' } };
  t.match(await refusalOf(t, served, { code: await codeOf('Zoe') }, elsewhere), /address/);
  t.match(await refusalOf(t, served, { name: 'Pepe' }), 'needs a code');
});

t.test(
  "an admin's link is printed only to a terminal, and gives a code that can be replaced",
  async (t) => {
    const folder = newFolder();
    const args = [
      BINARY,
      'serve',
      '--port',
      '0',
      '--web',
      '0',
      '--classes-only',
      '--saves',
      folder,
    ];
    const first = new RealTerminal(process.execPath, args, { cols: 120 }).endWith(t);
    const [link] = /http\S+#admin=\w{26}/.exec(await first.waitFor(/#admin=\w{26}/));
    const door = { webPort: new URL(link).port };
    const teacher = await comeIn(t, door, { token: tokenIn(link), name: 'Ruiz' }, 'Classes');
    const { teacherCode } = await teacher.told('welcome');
    t.match(await refusalOf(t, door, { token: tokenIn(link), name: 'Eva' }), 'has been used');
    await first.press('ctrl-c');
    t.match(await teacher.farewell(), 'stopping');
    await first.waitFor('stopped');

    const served = await serveWeb(t, ['--classes-only'], { folder });
    const overSsh = (login, command, input = '') =>
      served.run({ login, key: null }, command, input);
    t.notMatch(served.server.stdout, /admin/);
    await overSsh(teacherCode, 'class new 1A', 'Ana Gil\nLuis Paz');
    t.match(await overSsh(teacherCode, 'admin link Ruiz'), { status: 1, stderr: /own computer/ });
    const withOldCode = await comeIn(t, served, { code: teacherCode });
    const again = await comeIn(
      t,
      served,
      { token: tokenIn(await served.adminLink('Ruiz')) },
      'Welcome, Ruiz',
    );
    t.match(await withOldCode.farewell(), 'has been replaced');
    const { teacherCode: newCode } = await again.told('welcome');
    t.match((await overSsh(newCode, 'class list')).stdout, '1A: 2 pupils');
    t.match(await refusalOf(t, served, { code: teacherCode }), 'not right');
    await served.admin('ban', 'Ruiz');
    t.match(await refusalOf(t, served, { code: newCode }), 'banned');
    t.match(await overSsh(newCode, 'admin unban Ruiz'), { status: 255, stderr: /banned/ });

    const piped = await serveWeb(t);
    await piped.admin('who');
    t.match(piped.server.stdout, /run: games admin link/);
    t.notMatch(piped.server.stdout + piped.log, '#admin');
  },
);
