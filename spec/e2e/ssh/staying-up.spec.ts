import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import t from 'tap';
import { range } from '../../../lib/core/lists';
import { Random } from '../../../lib/core/random';
import { Link } from '../../support/link';
import { fileNeeds } from '../../support/needs';
import { choose } from '../../support/remote-play';
import { exec, keyOf, LOOPBACK, Served } from '../../support/ssh';
import { ROOT, until } from '../../support/terminal';

fileNeeds('ssh', 'ssh-keygen', 'node-pty');

const PROBE = join(ROOT, 'spec', 'support', 'server-probe.js');
const env = { NODE_OPTIONS: `--require "${PROBE}"` };

/** Makes an ssh2 client open its sessions with these sizes. */
function narrow(client, window, packetSize) {
  const protocol = client._protocol;
  const session = protocol.session.bind(protocol);
  protocol.session = (id) => session(id, window, packetSize);
  return protocol;
}

t.test("one client's trouble is nobody else's", async (t) => {
  const served = await Served.open(t, [], { env });
  const ana = await served.visit({ login: 'Ana' });
  const trouble = (name, cause) =>
    t.test(name, async (t) => {
      await cause(t);
      const other = ana.shows('Settings') ? 'Ajustes' : 'Settings';
      await ana.press('l');
      t.match(await ana.waitFor(other), 'Ana', 'a bystander plays on');
    });

  await trouble('a slow reader is sent the present, and no backlog', async (t) => {
    const client = await served.connect();
    const protocol = narrow(client, 1024, 32768);
    const session = await exec(client, '');
    const roundTrip = () => new Promise((done) => client.openssh_noMoreSessions(done));
    await until(() => session.output);
    for (let redraw = 0; redraw < 100; redraw++) {
      session.channel.write('\f');
      await roundTrip();
    }
    session.channel.write('l');
    await roundTrip();
    t.equal((await served.run({ login: 'Luis' }, 'scores')).status, 0);
    protocol.channelWindowAdjust(session.channel.outgoing.id, 1024 * 1024);
    await until(() => session.output.includes('Ajustes'));
    t.ok(session.output.length < 40_000, `${session.output.length} characters`);
  });

  await trouble('a reset in a game', async (t) => {
    const link = await Link.to(t, served);
    const player = await served.visit({ login: 'Luis', port: link.port }, 'ship', 'an arrow');
    link.cut();
    t.equal((await player.exited()).exitCode, 255);
  });

  await trouble('garbage on the port', async (t) => {
    const random = new Random(1);
    const noise = Buffer.from(range(20_000).map(() => random.between(0, 255)));
    const greeting = Buffer.from('SSH-2.0-x\r\n');
    const kinds = ['GET / HTTP/1.1\r\n\r\n', noise, Buffer.concat([greeting, noise])];
    for (const garbage of kinds) {
      const socket = connect({ host: LOOPBACK, port: served.port, allowHalfOpen: true });
      socket.on('error', () => undefined).write(garbage);
      t.teardown(() => socket.destroy());
    }
    await served.logs(/closed without logging in/, kinds.length);
    t.notMatch(served.log, 'Too slow', 'each is closed without waiting for the login time');
  });

  await trouble('a client that takes only tiny packets', async (t) => {
    const client = await served.connect();
    const ended = new Promise((resolve) => client.on('error', resolve));
    narrow(client, 1024, 1);
    exec(client, 'scores', {}).catch(() => undefined);
    t.match(await ended, /packet size/);
  });

  await trouble('a bug in one visit', async (t) => {
    t.notMatch(served.log, 'internal error', 'nothing above was taken for one');
    const victim = served.terminal({ login: 'Buggy' });
    t.equal((await victim.exited()).exitCode, 1);
    t.match(victim.screen, 'internal error');
    t.notMatch(victim.output, ROOT);
    await served.logs(/internal error: Error: a bug in .* \| at /);
  });
});

t.test('a thousand visits leave the heap where it began', async (t) => {
  const served = await Served.open(t, ['--max-per-address', '1000'], { env });
  const onlooker = await served.visit({ login: 'Ana' });
  await choose(onlooker, 'Lobby');
  const privateKey = readFileSync(keyOf('Luis'));
  const commands = ['', '', '', '', '', '', '', 'ship --seed 1', 'soup --daily', 'maze --daily'];
  let visits = 0;
  const heapAfter = async (count) => {
    await Promise.all(
      range(10).map(async (lane) => {
        for (let round = 0; round < count / 10; round++) {
          // One lane is asked whether it is the guest who first had its name.
          const username = lane === 1 ? 'again' : `p${lane}-${visits + round}`;
          const client = await served.connect(lane === 0 ? { privateKey } : { username });
          const session = await exec(client, commands[(lane + round) % commands.length]);
          await until(() => session.output);
          if (session.output.includes('Your guest code')) {
            session.output = '';
            session.channel.write('\r');
            await until(() => session.output);
          }
          if (round % 2) {
            session.channel.write('\x03');
            await until(() => session.isClosed);
          }
          client.destroy();
        }
      }),
    );
    await served.logs(/ closed$/, (visits += count));
    served.server.stdout = '';
    served.server.child.kill('SIGUSR2');
    return Number((await until(() => /heap (\d+)\n/.exec(served.server.stdout)))[1]);
  };
  // The first ones load what is loaded on first use.
  const before = await heapAfter(50);
  const growth = (await heapAfter(1000)) - before;
  t.ok(growth < 100_000, `${before} bytes grew by ${growth}, under 100 a visit`);
});
