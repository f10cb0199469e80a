import { PassThrough, Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import t from 'tap';
import { PlayerQueues } from '../../lib/core/workers';
import { SHARE, Shares } from '../../lib/host/share';
import { LogStream, MOST_UNREAD_LOG } from '../../lib/host/server/log-stream';
import { Outbox } from '../../lib/host/server/pacing';
import { RationedWorkers, WORKERS_SHARE } from '../../lib/host/workers/rationed-workers';
import { think } from '../../lib/session/computer-player';
import { FakeClock } from '../support/fake-clock';

async function passUntil(clock, time) {
  while (clock.now() < time) await nextTurn(clock.advance(5));
}

t.test('all the connections of a flooder get one share, and others do not wait', async (t) => {
  const clock = new FakeClock();
  const shares = new Shares(clock);
  const done = [];
  // The time goes where a frame's does: in a promise that the job sets off.
  const dear = (index) => () =>
    void Promise.resolve().then(() => clock.stall(10, done.push(index)));
  for (let index = 0; index < 1000; index++) shares.of('flooder').take(dear(index));
  await nextTurn();
  t.same(done, [0]);
  await passUntil(clock, 5000);
  const allowed = (SHARE.burstMs + 5 * SHARE.msASecond) / 10;
  t.ok(done.length > allowed * 0.8 && done.length <= allowed + 1, `${done.length} jobs ran`);
  t.same(done, [...done.keys()]);
  let isHeard = false;
  shares.of('other').take(() => (isHeard = true));
  t.ok(isHeard);
});

t.test('dear keys of many players do not share one turn', async (t) => {
  const clock = new FakeClock();
  const shares = new Shares(clock);
  let done = 0;
  for (const player of 'abcde')
    await nextTurn(shares.of(player).take(() => clock.stall(10, done++)));
  t.equal(done, 1);
  clock.advance();
  t.equal(done, 5);
});

t.test('a pause of the whole machine costs its player a second at most', async (t) => {
  const clock = new FakeClock();
  const share = new Shares(clock).of('ana');
  let isHeard = false;
  await nextTurn(share.take(() => clock.stall(60_000)));
  share.take(() => (isHeard = true));
  clock.advance(1000);
  t.ok(isHeard);
});

t.test('a player who keeps the workers busy rests, but the computer does not', async (t) => {
  const jobsIn20s = (job) => {
    const clock = new FakeClock();
    const pool = { start: (_job, _args, done) => clock.at(clock.now() + 100, done) };
    const workers = new PlayerQueues(new RationedWorkers(pool, clock)).of('ana');
    let done = 0;
    for (let count = 0; count < 500; count++) workers.start(job, [], () => done++, t.threw);
    clock.advance(20_000);
    return done;
  };
  const allowed = (WORKERS_SHARE.burstMs + 20 * WORKERS_SHARE.msASecond) / 100;
  t.ok(Math.abs(jobsIn20s(String) - allowed) <= 2);
  t.equal(jobsIn20s(think), 200);
});

t.test('long output goes whole and in order, a piece each time the client reads', async (t) => {
  const clock = new FakeClock();
  const outbox = new Outbox(clock);
  const pieces = [];
  let read;
  const stream = (name) =>
    new Writable({ write: (bytes, _, then) => (pieces.push([name, `${bytes}`]), (read = then)) });
  const [out, err] = [stream('out'), stream('err')];
  const long = `a${'🙂'.repeat(20_000)}`;
  outbox.add(out, long);
  outbox.add(err, 'one\n');
  outbox.add(err, 'two\n');
  outbox.send(out, 'frame');
  let isEmpty = false;
  outbox.whenEmpty(() => (isEmpty = true));
  await passUntil(clock, 50);
  t.equal(pieces.length, 1);
  while (!isEmpty) await nextTurn(read()).then(() => clock.advance());
  t.equal(
    pieces.slice(0, 3).reduce((text, [, piece]) => text + piece, ''),
    long,
  );
  t.same(pieces.slice(3), [
    ['err', 'one\ntwo\n'],
    ['out', 'frame'],
  ]);
});

t.test('a log that nobody reads is bounded, and then says what it dropped', async (t) => {
  const stream = new PassThrough();
  const log = new LogStream(stream);
  for (let count = 0; count < 3000; count++) log.write('x'.repeat(1000));
  t.ok(stream.writableLength < MOST_UNREAD_LOG + 2000);
  let text = '';
  await nextTurn(stream.on('data', (bytes) => (text += bytes)));
  await nextTurn(log.write('later'));
  const [, dropped] = /not read: (\d+)\n\S+ later\n$/.exec(text);
  t.equal(text.match(/x\n/g).length + Number(dropped), 3000);
});
