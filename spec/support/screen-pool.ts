import { ScreenPool } from '../../lib/host/terminal/screen-pool';

/** blessed's screens, which last as long as the test. */
export function poolFor(t, engine = 'blessed') {
  const screenPool = new ScreenPool(engine as 'blessed');
  t.teardown(() => screenPool.destroy());
  return screenPool;
}
