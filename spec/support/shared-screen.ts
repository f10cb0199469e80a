import { SharedScreen } from '../../lib/host/terminal/shared-screen';

/** A blessed screen that lasts as long as the test. */
export function screenFor(t, engine = 'blessed') {
  const screen = new SharedScreen(engine as 'blessed');
  t.teardown(() => screen.destroy());
  return screen;
}
