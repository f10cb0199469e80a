import { setImmediate as nextTurn } from 'node:timers/promises';
import t from 'tap';
import { GAMES } from '../../../lib/games/catalog';
import { readSave } from '../../../lib/games/save';
import { Terminal } from '../../../lib/host/terminal/terminal';
import { openStorage } from '../../../lib/repository/storage';
import { SCREEN } from '../../../lib/ui/frame';
import { Desk, OPEN_SPACE } from '../../support/desk';
import { FakeClock } from '../../support/fake-clock';
import { KEYS } from '../../support/terminal';

const [QUESTION, ANSWER] = ['\x1b[5n', '\x1b[0n'];
const NORMAL_SCREEN = '\x1b[?1049l';

/** In flight, on a terminal that answers, with a question still on its way. */
async function inFlight(t) {
  const { saves } = new Desk(t);
  const clock = new FakeClock();
  const wire = {
    sent: '',
    congested: false,
    write: (text) => void (wire.sent += text),
    isCongested: () => wire.congested,
  };
  const terminal = new Terminal(
    wire,
    SCREEN,
    256,
    {
      ...{ engine: 'blessed', ascii: false, defaults: {}, overrides: {} },
      catalog: GAMES,
      storage: openStorage({ saves, scores: saves }),
      opening: { kind: 'load', save: readSave(OPEN_SPACE).value, notes: [] },
    },
    { clock, entropy: () => 1 },
  );
  /** Gives what was sent meanwhile. */
  const after = async (bytes, ticks = 0) => {
    wire.sent = '';
    terminal.feed(Buffer.from(bytes));
    await nextTurn();
    for (let tick = 0; tick < ticks; tick++) {
      clock.advance(100);
      await nextTurn();
    }
    return wire.sent;
  };
  t.teardown(async () => {
    terminal.client.end();
    await after(ANSWER);
    await (
      await terminal.ended
    ).unsaved;
  });
  await nextTurn();
  t.match(await after(ANSWER + KEYS.right, 3), QUESTION);
  return { terminal, wire, after };
}

t.test('a congested wire is sent nothing, and then only the latest frame', async (t) => {
  const { wire, after } = await inFlight(t);
  wire.congested = true;
  t.equal(await after(ANSWER, 10), '');
  wire.congested = false;
  t.equal((await after('', 1)).split('►').length - 1, 1);
});

t.test('a silent link pauses the flight, and keys typed meanwhile do not count', async (t) => {
  const { after } = await inFlight(t);
  t.match(await after('', 10), 'Paused');
  t.equal(await after(ANSWER + KEYS.down, 5), '');
  t.match(await after(KEYS.down, 2), '▼');
});

t.test("stepping aside waits for the terminal's answer, which the shell would get", async (t) => {
  const { terminal, after } = await inFlight(t);
  let comeBack;
  void terminal.stepAside(() => new Promise((resolve) => (comeBack = resolve)));
  t.equal(await after('', 2), '');
  t.notOk(comeBack);
  t.match(await after(ANSWER), NORMAL_SCREEN);
  t.equal(await after('\f', 5), '', 'nothing is drawn over the shell');
  comeBack();
  t.match(await after(''), 'Paused');
});

t.test('ending waits for that answer too, but not for ever', async (t) => {
  const { terminal, after } = await inFlight(t);
  let hasEnded = false;
  void terminal.ended.then(() => (hasEnded = true));
  t.match(await after(KEYS['ctrl-c'], 2), NORMAL_SCREEN);
  t.notOk(hasEnded);
  await after('', 10);
  t.ok(hasEnded);
});
