import t from 'tap';
import { arcadeShip } from '../../lib/games/ship/game';
import { pilot } from '../../lib/games/ship/rules/arena-bot';
import { Painter } from '../../lib/host/terminal/painter';
import { ship } from '../support/catalog';
import { playing, TestClient } from '../support/client';
import { goodMove } from '../support/positions';
import { scratch } from '../support/scratch';
import { screenFor } from '../support/shared-screen';

const TICKS = 400;
const FLIGHTS = {
  classic: [{}, (state) => goodMove(ship, state).direction],
  arcade: [{ firstWave: 6 }, (state) => goodMove(arcadeShip, state).headings[0]],
  arena: [{ players: 6, opponent: 'hard' }, (state) => pilot(state, 1)],
};

/** The mean size of a frame, while the computer's pilot flies. */
async function bytesATick(t, mode, size) {
  const [options, steer] = FLIGHTS[mode];
  const opening = playing('ship', { mode, seed: 3, options });
  const client = await TestClient.open({ saves: scratch(), opening, size });
  const { player } = client.inner.screens.top;
  const painter = new Painter(screenFor(t), 256);
  const paint = () => painter.paint(client.frame, size, 'dark', 'all', true);
  let [bytes, ticks] = [0, 0];
  for (paint(); ticks < TICKS && !player.outcome; ticks++) {
    player.steer(1, steer(player.state));
    await client.wait(player.mode.ticks.period(player.state));
    bytes += Buffer.byteLength(paint());
  }
  await client.quit();
  return Math.round(bytes / ticks);
}

t.test('a tick sends few bytes, with effects on', async (t) => {
  for (const [mode, atUsualSize] of Object.entries({ classic: 110, arcade: 270, arena: 321 })) {
    const usual = await bytesATick(t, mode, { width: 80, height: 24 });
    const large = await bytesATick(t, mode, { width: 160, height: 48 });
    t.ok(usual <= atUsualSize, `${mode}: ${usual} at 80×24`);
    t.ok(large < 1500, `${mode}: ${large} at 160×48`);
  }
});
