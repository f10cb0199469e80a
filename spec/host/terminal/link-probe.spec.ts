import t from 'tap';
import { LinkProbe } from '../../../lib/host/terminal/link-probe';
import { FakeClock } from '../../support/fake-clock';

const QUESTION = '\x1b[5n';

function link({ hasAnswered = true } = {}) {
  const clock = new FakeClock();
  const stalls = [];
  const probe = new LinkProbe(clock, (stalled) => stalls.push(stalled));
  probe.question();
  if (hasAnswered) probe.answered();
  /** Gives how many questions were asked. With no `roundTrip`, none is answered. */
  const fly = (ticks, roundTrip?) => {
    let asked = 0;
    for (let tick = 0; tick < ticks; tick++) {
      clock.advance(100);
      probe.check();
      if (probe.question() !== QUESTION) continue;
      asked++;
      if (roundTrip) clock.at(clock.now() + roundTrip, () => probe.answered());
    }
    return asked;
  };
  return { clock, stalls, probe, fly };
}

t.test('a quick link is asked every third tick, and a slow steady one never stalls', async (t) => {
  const { stalls, fly } = link();
  t.equal(fly(21, 10), 7);
  fly(100, 750);
  t.same(stalls, []);
});

t.test('a terminal that never answers plays on, and is seldom asked', async (t) => {
  const { stalls, probe, fly } = link({ hasAnswered: false });
  t.equal(fly(100), 3);
  t.same(stalls, []);
  t.notOk(probe.expectsAnswer);
});

t.test('silence is a stall, which ends a moment after the answer', async (t) => {
  const { clock, stalls, probe, fly } = link();
  t.equal(fly(10), 1);
  t.same(stalls, []);
  t.equal(fly(50), 0);
  t.same(stalls, [true]);
  t.ok(probe.expectsAnswer);
  probe.answered();
  clock.advance(249);
  t.same(stalls, [true], 'keys typed during the stall do not count');
  clock.advance(1);
  t.same(stalls, [true, false]);
});

t.test('a lost question does not lock the player out', async (t) => {
  const { clock, stalls, probe, fly } = link();
  fly(20);
  for (let second = 0; second < 3; second++) {
    probe.heardKey();
    clock.advance(1000);
  }
  fly(50);
  t.same(stalls, [true, false]);
});

t.test('a question that the shell may have eaten is no stall', async (t) => {
  const { clock, stalls, probe, fly } = link();
  fly(2);
  clock.stall(60_000);
  probe.forgetQuestion();
  fly(20, 10);
  t.same(stalls, []);
});

t.test('closing leaves nothing waiting', async (t) => {
  const { clock, probe, fly } = link();
  fly(20);
  probe.heardKey();
  t.equal(clock.pending, 1);
  probe.close();
  t.equal(clock.pending, 0);
});
