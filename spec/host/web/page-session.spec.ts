import t from 'tap';
import { servedGrammar } from '../../../lib/cli/grammars';
import { commandRunnerFor } from '../../../lib/cli/served';
import { MINUTE_MS, nextTurn } from '../../../lib/core/clock';
import { range } from '../../../lib/core/lists';
import { CATALOG } from '../../../lib/games/catalog';
import { USUAL_LIMITS } from '../../../lib/host/server/limits';
import { WHOLE_THREAD } from '../../../lib/host/share';
import { logIn } from '../../../lib/host/web/page-login';
import { PageSession } from '../../../lib/host/web/page-session';
import { WRONG_CODES } from '../../../lib/hub/codes';
import { usualPlan } from '../../../lib/hub/rooms/plan';
import { ownerOf, TestHub } from '../../support/hub';
import { screenFor } from '../../support/shared-screen';

const SIZE = { width: 80, height: 24 };
const ADDRESS = '10.0.0.1';

/** The page's sessions on a hub whose clock waits. */
function serverFor(t) {
  const { hub, clock } = new TestHub(t);
  const sessions = [];
  const none = () => undefined;
  const server = {
    hub,
    limits: USUAL_LIMITS,
    policy: { hub, folder: hub.folder, listedKeys: none, adminKeys: none },
    shares: { of: () => WHOLE_THREAD },
    sharedScreen: screenFor(t),
    runCommand: commandRunnerFor({ overrides: {}, catalog: CATALOG }, servedGrammar(CATALOG)),
    connectionsOf: () => sessions,
    isInUse: () => true,
  };
  /** Lets the server work until `isDone`, with no time passing. */
  const until = async (isDone) => {
    while (!isDone()) await nextTurn().then(() => clock.advance());
  };
  const newPage = () => ({
    address: ADDRESS,
    language: 'en',
    unreadBytes: 0,
    output: '',
    log: none,
    send(message) {
      this.output += message.text ?? message;
      if (String(message).includes('\x1b[5n')) this.listener.hearKeys(Buffer.from('\x1b[0n'));
    },
    close(farewell) {
      this.farewell = farewell;
    },
  });
  const attach = async (session, expected, size = SIZE) => {
    const page = newPage();
    t.ok(session.attach(page, size || undefined), 'the pass works');
    await until(() => page.output.includes(expected));
    return page;
  };
  const arrive = async () => {
    const session = new PageSession(server, { owner: ownerOf('Ana'), login: 'Ana' }, undefined);
    sessions.push(session);
    return [session, await attach(session, 'Settings')];
  };
  t.teardown(async () => {
    const ended = Promise.all(sessions.map((session) => session.dismiss('')));
    let isDone = false;
    void ended.then(() => (isDone = true));
    await until(() => isDone);
  });
  return { server, hub, clock, until, newPage, attach, arrive };
}

t.test('a pass lasts five minutes after its page has gone, and no longer', async (t) => {
  const { hub, clock, until, newPage, attach, arrive } = serverFor(t);
  const [session, first] = await arrive();
  clock.advance(10 * MINUTE_MS);
  first.listener.onClose();
  clock.advance(5 * MINUTE_MS - 1);
  const second = await attach(session, 'Settings');
  second.listener.onClose();
  clock.advance(5 * MINUTE_MS);
  t.notOk(session.attach(newPage(), SIZE));
  await until(() => hub.members.size === 0);
});

t.test('a second tab takes over, and a new login forgets a closed one', async (t) => {
  const { hub, newPage, attach, arrive } = serverFor(t);
  const [session, first] = await arrive();
  const second = await attach(session, 'Settings');
  t.match(first.farewell, { en: /another tab/ });
  second.listener.onClose();
  await arrive();
  t.notOk(session.attach(newPage(), SIZE));
  t.equal(hub.members.size, 1);
});

t.test('a room does not wait long for a page, and the page still comes back to it', async (t) => {
  const { hub, clock, until, attach, arrive } = serverFor(t);
  const [session, page] = await arrive();
  const [member] = hub.members;
  member.openRoom(usualPlan(CATALOG.modes[0]));
  const { code } = member.room;
  page.listener.onClose();
  clock.advance(15_000);
  await until(() => hub.members.size === 0);
  await attach(session, code);
  await attach(session, code.split('').join(' '), false);
  t.match([...hub.members], [{ room: { code } }]);
});

t.test("an admin's link lasts ten minutes", async (t) => {
  const { server, hub, clock } = serverFor(t);
  const [early, late] = range(2).map(() => hub.teachers.newToken());
  clock.advance(10 * MINUTE_MS - 1);
  t.match(logIn(server, { token: early }, ADDRESS), { value: { identity: { isAdmin: true } } });
  clock.advance(1);
  t.match(logIn(server, { token: late }, ADDRESS), { error: { en: /10 minutes old/ } });
});

t.test('wrong codes from a page slow their address', async (t) => {
  const { server, hub } = serverFor(t);
  for (const at of range(WRONG_CODES.address.atOnce)) {
    t.equal(hub.codes.delayAt(ADDRESS), 0);
    logIn(server, at % 2 ? { code: '7KQ2-M9XD' } : { name: 'lago-mesa-pino-1234' }, ADDRESS);
  }
  t.ok(hub.codes.delayAt(ADDRESS) > 0);
});
