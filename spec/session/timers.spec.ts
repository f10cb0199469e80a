import t from 'tap';
import { range } from '../../lib/core/lists';
import { Alarm } from '../../lib/core/clock';
import { Stopwatch } from '../../lib/session/match';
import { Ticker } from '../../lib/session/ticker';
import { FakeClock } from '../support/fake-clock';

function ticking(onTick = () => {}) {
  const clock = new FakeClock();
  const ticks = [];
  const ticker = new Ticker(
    clock,
    () => 100,
    () => {
      ticks.push(clock.now());
      onTick();
    },
  );
  ticker.start();
  return { clock, ticks, ticker };
}

t.test('late ticks do not drift', async (t) => {
  const { clock, ticks } = ticking();
  clock.stall(7);
  for (let tick = 0; tick < 1000; tick++) {
    clock.stall(100);
    clock.advance(0);
  }
  t.same(
    ticks,
    range(1000).map((tick) => 107 + tick * 100),
  );
});

t.test('ticks missed in a stall are dropped', async (t) => {
  const { clock, ticks } = ticking();
  clock.advance(100);
  clock.stall(1030);
  clock.advance(200);
  t.same(ticks, [100, 1130, 1300], 'a whole period or more later, and on the same beat');
});

t.test('starting again gains no speed', async (t) => {
  const { clock, ticks, ticker } = ticking();
  clock.advance(60);
  ticker.start();
  clock.advance(90);
  ticker.stop();
  ticker.start();
  clock.advance(100);
  t.same(ticks, [100, 250]);
});

t.test('a tick can stop its ticker', async (t) => {
  const { clock, ticks, ticker } = ticking(() => ticker.stop());
  clock.advance(1000);
  t.same([ticks, ticker.running, clock.pending], [[100], false, 0]);
});

t.test('a stopwatch counts only while it runs, on top of saved time', async (t) => {
  const clock = new FakeClock();
  const stopwatch = new Stopwatch(clock, 95);
  for (const running of [false, true, true, false, false, true]) {
    stopwatch.run(running);
    clock.advance(1500);
  }
  t.equal(stopwatch.seconds, 99.5);
});

t.test('setting an alarm again replaces its job', async (t) => {
  const clock = new FakeClock();
  const alarm = new Alarm(clock);
  const rung = [];
  alarm.after(10, () => rung.push('first'));
  alarm.after(20, () => rung.push('second'));
  clock.advance(50);
  t.same([rung, alarm.isSet], [['second'], false]);
});
