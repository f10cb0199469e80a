import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import t from 'tap';
import { readInPieces } from '../../lib/host/server/pacing';
import { SystemClock } from '../../lib/host/system';
import { FakeClock } from '../support/fake-clock';

const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;
const reach = (clock, deadline) => new Promise((resolve) => clock.at(deadline, resolve));

t.test('jobs that are due together share a timer, which goes with the last of them', async (t) => {
  const clock = new SystemClock(4);
  const [before, due] = [timers(), Math.ceil(clock.now() / 4) * 4 + 60_000];
  const cancels = [0, 1, 2].map((early) => clock.at(due - early, () => t.fail('it ran')));
  t.equal(timers(), before + 1);
  cancels[0]();
  cancels[1]();
  t.equal(timers(), before + 1);
  cancels[2]();
  t.equal(timers(), before);
});

t.test(
  'a job can call off a later one of its batch, and set another for its own time',
  async (t) => {
    const clock = new SystemClock(4);
    const [due, ran] = [clock.now(), []];
    let again;
    const cancelFirst = clock.at(due, () => {
      ran.push('first');
      again = reach(clock, due).then(() => ran.push('again'));
      cancelSecond();
    });
    const cancelSecond = clock.at(due, () => ran.push('second'));
    await reach(clock, due);
    cancelFirst();
    t.same(ran, ['first']);
    await again;
    t.same(ran, ['first', 'again']);
  },
);

t.test('a job that throws costs the rest of its batch nothing', async (t) => {
  const clock = new SystemClock(4);
  const due = clock.now();
  const caught = new Promise((resolve) => process.setUncaughtExceptionCaptureCallback(resolve));
  t.teardown(() => process.setUncaughtExceptionCaptureCallback(null));
  clock.at(due, () => {
    throw new Error('a bug');
  });
  await reach(clock, due);
  t.match(await caught, { message: 'a bug' });
});

t.test('a paced socket is heard only in its turn, and at once when that is cheap', async (t) => {
  const [clock, socket] = [new FakeClock(), new PassThrough()];
  let heard = '';
  socket.on('data', (bytes) => (heard += bytes));
  let isCheap = false;
  readInPieces(socket, clock, () => isCheap);
  const send = (text) => nextTurn(socket.write(text));
  await send('a');
  await send('b');
  t.equal(heard, '');
  clock.advance();
  t.equal(heard, 'ab');
  isCheap = true;
  await send('c');
  t.equal(heard, 'abc');
  t.equal(clock.pending, 0);

  const sizes = [];
  socket.on('data', (bytes) => sizes.push(bytes.length));
  await send('d'.repeat(5000));
  t.same(sizes, [], 'much is never cheap');
  clock.advance();
  t.same(sizes, [2048, 2048, 904]);
});

t.test('a paced socket still ends', async (t) => {
  const socket = new PassThrough().resume();
  readInPieces(socket, new SystemClock());
  await t.resolves(once(socket.end('last words'), 'end'));
});
