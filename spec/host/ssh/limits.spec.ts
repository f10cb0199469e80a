import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import t from 'tap';
import { range } from '../../../lib/core/lists';
import { SHARE } from '../../../lib/host/share';
import { MOST_UNREAD_LOG } from '../../../lib/host/server/log-stream';
import { WORKERS_SHARE } from '../../../lib/host/workers/rationed-workers';
import * as limits from '../../../lib/host/server/limits';
import { networkOf } from '../../../lib/host/server/addresses';
import { startUpload } from '../../../lib/host/server/upload';
import { LINK_LIMITS } from '../../../lib/repository/server/key-links';
import { NAMES_A_PLAYER } from '../../../lib/repository/server/name-register';
import { DISK_LIMITS } from '../../../lib/repository/server/server-folder';
import { FakeClock } from '../../support/fake-clock';

const { ConnectionLimiter, INPUT, UPLOAD, USUAL_LIMITS, WIRE } = limits;

t.test('each address has its own count, and its own allowance that refills', async (t) => {
  const clock = new FakeClock();
  const limiter = new ConnectionLimiter(clock, { ...USUAL_LIMITS, sessions: 3, perAddress: 2 });
  const enter = (address) => limiter.enter(address)?.en ?? 'in';
  t.match(['a', 'a', 'a', 'b', 'c'].map(enter), [/^in$/, /^in$/, /your address/, /^in$/, /full/]);
  limiter.leave('a');
  t.strictSame(
    range(4).map(() => limiter.reenter('a')),
    Array(4).fill(undefined),
  );
  limiter.tidy();
  t.match(enter('a'), 'Wait a minute');
  clock.advance(10_000);
  t.equal(enter('a'), 'in');
});

t.test(
  'an IPv6 client counts as its /64, and an IPv4 one as itself on either socket',
  async (t) => {
    const networks = {
      '2001:db8:1:2:aaaa::1': '2001:db8:1:2::/64',
      '2001:db8:1:2::ffff': '2001:db8:1:2::/64',
      '2001:db8:1:3::1': '2001:db8:1:3::/64',
      'fe80::1%br-lan.2': 'fe80::/64',
      '::ffff:192.0.2.7': '192.0.2.7',
      '192.0.2.7': '192.0.2.7',
    };
    t.strictSame(Object.keys(networks).map(networkOf), Object.values(networks));
  },
);

t.test('an upload that does not end is refused in time', async (t) => {
  const [clock, channel] = [new FakeClock(), new PassThrough()];
  const upload = startUpload(channel, { writable: true }, clock).bytes;
  channel.write('game: soup\n');
  clock.advance(UPLOAD.seconds * 1000);
  t.match(await upload, { ok: false, error: { en: 'within 30 s' } });
});

t.test('the hosting page states the limits that the server has', async (t) => {
  const page = readFileSync(join(__dirname, '..', '..', '..', 'docs', 'hosting.md'), 'utf8');
  const rate = ({ burstBytes, bytesASecond }) =>
    `${burstBytes / 1024} KiB at once, then ${bytesASecond / 1024} KiB`;
  const time = ({ burstMs, msASecond }) => `${burstMs} ms at once, then ${msASecond} ms`;
  const rows = {
    Sessions: USUAL_LIMITS.sessions,
    'Sessions from one address': USUAL_LIMITS.perAddress,
    'New connections from an address': USUAL_LIMITS.perAddress * limits.CONNECTIONS_A_MINUTE,
    'Connections still logging in': USUAL_LIMITS.logins,
    'Time to log in': USUAL_LIMITS.loginSeconds,
    'Attempts to log in': limits.LOGIN_ATTEMPTS,
    'Time with no key pressed': USUAL_LIMITS.idleSeconds,
    Window: limits.LARGEST_WINDOW,
    'Input to a session': rate(INPUT),
    'All input on a connection': rate(WIRE),
    'Input still waiting for its turn': `${limits.MOST_WAITING_BYTES / 1024} KiB`,
    "Time on a player's input": time(SHARE),
    'Time reading for a player': time(WORKERS_SHARE),
    'Unread log': `${MOST_UNREAD_LOG / 1024} KiB`,
    Upload: `${UPLOAD.bytes / 1024} KiB, within ${UPLOAD.seconds}`,
    'Disk for a player': `${DISK_LIMITS.bytesAPlayer / 1024 ** 2} MiB,`,
    'Names of a player': NAMES_A_PLAYER,
    'Linked keys of a player': LINK_LIMITS.keysAPlayer,
    Players: DISK_LIMITS.players,
    'A guest who has played nothing': `${DISK_LIMITS.guestDays} days, or ${DISK_LIMITS.emptyGuestDays}`,
  };
  for (const [limit, value] of Object.entries(rows)) {
    t.match(page, new RegExp(`^\\| ${limit} +\\| ${value} `, 'm'), limit);
  }
});
