import { setImmediate as nextTurn } from 'node:timers/promises';
import t from 'tap';
import { CATALOG } from '../../../lib/games/catalog';
import { Terminal } from '../../../lib/host/terminal/terminal';
import { isAmbiguous } from '../../../lib/text/width';
import { USUAL } from '../../../lib/ui/sizes';
import { Ink } from '../../../lib/ui/style';
import { cellLookOf } from '../../../lib/ui/themes';
import { openStorage, readSave } from '../../support/catalog';
import { Desk, OPEN_SPACE } from '../../support/desk';
import { FakeClock } from '../../support/fake-clock';
import { screenFor } from '../../support/shared-screen';
import { KEYS } from '../../support/terminal';

const [QUESTION, ANSWER] = ['\x1b[5n', '\x1b[0n'];
const CLEAR = '\x1b[2J';
const NORMAL_SCREEN = '\x1b[?1049l';

/** A ship about to launch. Its first frame has been sent, and nothing has been answered. */
async function opened(t, { glyphs = 'all', ascii = false, theme = 'auto', share } = {}) {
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
    USUAL,
    256,
    {
      engine: 'blessed',
      ascii,
      defaults: {},
      overrides: { theme },
      catalog: CATALOG,
      storage: openStorage({ saves, scores: saves }),
      opening: { kind: 'load', save: readSave(OPEN_SPACE).value, notes: [] },
    },
    { clock, entropy: () => 1, sharedScreen: screenFor(t), share },
    glyphs,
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
  return { terminal, wire, after, first: wire.sent };
}

/** In flight, on a terminal that answers, with a question still on its way. */
async function inFlight(t) {
  const flight = await opened(t);
  t.match(await flight.after(ANSWER + KEYS.right, 3), QUESTION);
  return flight;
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
  const queued = await after('', 30);
  t.match(queued, 'Paused');
  t.notMatch(queued, QUESTION, 'it is not asked again and again');
  t.notMatch(queued, CLEAR);
  t.ok(queued.split('►').length <= 11, 'only the ticks before the pause were drawn');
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

t.test('a steady round trip of 600 ms plays on', async (t) => {
  const { after } = await inFlight(t);
  for (let round = 0; round < 10; round++) {
    const sent = await after(ANSWER, 6);
    t.ok(sent.includes(QUESTION) && !sent.includes('Paused'));
  }
});

const background = (hex) => `\x1b]11;rgb:${hex}/${hex}/${hex}\x1b\\`;
const themesIn = (sent) =>
  ['auto', 'dark', 'light'].filter((theme) =>
    new RegExp(`38;5;${cellLookOf(Ink.cyan, theme, 256).ink}m`).test(sent),
  );

t.test('the first frame suits any background, and the answer then picks a theme', async (t) => {
  for (const [hex, theme] of [
    ['ffff', 'light'],
    ['e3', 'light'],
    ['2b2b', 'dark'],
  ]) {
    const { first, after } = await opened(t);
    t.same(themesIn(first), ['auto']);
    t.same(themesIn(await after(background(hex))), [theme]);
  }
});

t.test("a theme that the player chose stays, whatever the terminal's background", async (t) => {
  const { first, after } = await opened(t, { theme: 'dark' });
  t.same(themesIn(first), ['dark']);
  t.equal(await after(background('ffff')), '');
});

t.test('where ambiguous glyphs are wide, the screen is drawn anew without them', async (t) => {
  const { first, after } = await opened(t);
  const ambiguous = (text) => [...text].filter(isAmbiguous);
  t.ok(ambiguous(first).includes('▲'));
  const again = await after('\x1b[1;7R');
  t.match(again, CLEAR);
  t.match(again, 'help');
  t.same(ambiguous(again), []);
});

t.test('where they are narrow nothing changes, even at an Alt-F3 later', async (t) => {
  const { after } = await opened(t);
  t.equal(await after('\x1b[1;4R\x1b[1;7R'), '');
});

t.test('the Linux console is taken for dark, and asked only for its status', async (t) => {
  const { first } = await opened(t, { glyphs: 'console' });
  t.same(themesIn(first), ['dark']);
  t.notMatch(first, /\x1b\]|\$p|6n|[►╭]/);
});

const scrollModes = (sent) => sent.match(/(?<=\x1b\[\?1007)[hlrs]/g);

t.test('alternate scroll is off while we run, and as it was afterwards', async (t) => {
  for (const [answer, last] of [
    ['\x1b[?1007;1$y', 'h'],
    ['\x1b[?1007;2$y', 'r'],
    ['', 'r'],
  ]) {
    const { first, after } = await opened(t);
    t.same(scrollModes(first), ['s', 'l']);
    t.same(scrollModes(await after(answer + ANSWER + KEYS['ctrl-c'])), [last]);
  }
});

t.test('leaving before the first answers have come waits for them', async (t) => {
  const { terminal, after } = await opened(t);
  let hasEnded = false;
  void terminal.ended.then(() => (hasEnded = true));
  await after(KEYS['ctrl-c'], 3);
  t.equal(await after(`${background('ffff')}\x1b[?1007;1$y`), '\x1b[?1007h');
  t.notOk(hasEnded);
  await after(ANSWER);
  t.ok(hasEnded);
});

t.test('a terminal that has long been silent is not waited for', async (t) => {
  const { terminal, after } = await opened(t);
  let hasEnded = false;
  void terminal.ended.then(() => (hasEnded = true));
  await after('', 20);
  await after(KEYS['ctrl-c']);
  t.ok(hasEnded);
});

/** In flight, on a server that gives this player a turn only at `turn()`, for one key. */
async function keptWaiting(t) {
  const jobs = [];
  const flight = await opened(t, { share: { sliceMs: 0, take: (job) => jobs.push(job) } });
  const turn = () => (jobs.shift()(), flight.after(''));
  await flight.after(ANSWER + KEYS.right);
  await turn();
  t.match(await flight.after('', 3), QUESTION);
  return { ...flight, jobs, turn, screens: flight.terminal.client.screens };
}

t.test('keys wait for their turn, in order, and the link does not look stalled', async (t) => {
  const { after, turn, screens, jobs } = await keptWaiting(t);
  await after('x?b');
  for (let round = 0; round < 6; round++) await after(ANSWER, 3);
  t.ok(screens.top.ticking);
  t.notOk(screens.isStalled);
  await turn();
  t.match(await turn(), 'Help');
  const help = screens.top;
  await turn();
  t.notOk(screens.has(help));
  t.same(jobs, []);
});

t.test('steering needs no turn, but overtakes no key', async (t) => {
  const { after, terminal } = await keptWaiting(t);
  await after(KEYS.up);
  t.equal(terminal.waitingBytes, 0);
  await after('x' + KEYS.down);
  t.equal(terminal.waitingBytes, 2);
});

t.test('Ctrl-C keeps its place in a burst, and by itself waits only a second', async (t) => {
  const { after, screens } = await keptWaiting(t);
  await after('xx\x03', 11);
  t.ok(screens.top);
  await after('\x03', 11);
  t.notOk(screens.top);
});

t.test('keys typed while a screen is being read go to that screen', async (t) => {
  const { terminal, after } = await opened(t);
  const { screens } = terminal.client;
  let typed = '';
  screens.loading++;
  await after('12');
  await after('3');
  screens.loading--;
  screens.push({ update: ({ char }) => (typed += char), draw() {}, actions: () => [] });
  await after('');
  t.equal(typed, '123');
});

t.test('clicks that have waited each meet the screen as it is by then', async (t) => {
  const { terminal, after } = await opened(t);
  const { screens } = terminal.client;
  const clicked = [];
  const page = (number) => ({
    update() {},
    actions: () => [],
    draw: (frame) =>
      frame.onClick({ x: 0, y: 0, width: 9, height: 9 }, () => {
        clicked.push(number);
        screens.push(page(number + 1));
      }),
  });
  screens.push(page(1));
  screens.loading++;
  await after('\x1b[<0;2;2M'.repeat(2));
  screens.loading--;
  screens.push(page(2));
  await after('');
  t.same(clicked, [2, 3]);
});

t.test('a large frame is synchronized where the terminal can, and a tick is not', async (t) => {
  for (const [report, can] of [
    ['\x1b[?2026;2$y', true],
    ['\x1b[?2026;0$y', false],
  ]) {
    const { after, first } = await opened(t);
    t.match(first, '\x1b[?2026$p');
    const whole = await after(report + ANSWER + '\f');
    t.equal(whole.startsWith('\x1b[?2026h') && whole.endsWith('\x1b[?2026l'), can);
    t.notMatch(await after(KEYS.right, 3), '2026');
  }
});
