import { join } from 'node:path';
import t from 'tap';
import { gameKeyword } from '../../../lib/games/catalog';
import { optionsFor } from '../../../lib/games/game';
import { Link } from '../../support/link';
import { choose, savedIn } from '../../support/remote-play';
import { Served } from '../../support/ssh';
import { ACCOUNT, Sshd } from '../../support/sshd';
import { until } from '../../support/terminal';

/** A flight to the right that never ends, whatever the machine's load. */
function endlessFlight() {
  const game = gameKeyword.read('ship');
  for (let seed = 1; ; seed++) {
    const state = game.rules.start(optionsFor(game, { wrap: true }), seed);
    const lap = game.rules.play(state, 1, { kind: 'fly', direction: 'right', ticks: 40 });
    if (lap.ok && lap.value.events.every(({ kind }) => kind === 'flew')) {
      return `ship --wrap --seed ${seed}`;
    }
  }
}

const ROUTES = {
  'games serve': async (t) => {
    const server = await Served.open(t);
    return { server, who: { login: 'Ana' }, saves: () => server.folderOf('ana') };
  },
  sshd: async (t) => {
    const server = await Sshd.open(t);
    return { server, who: ACCOUNT, saves: () => server.saves };
  },
};

for (const [route, open] of Object.entries(ROUTES)) {
  const takeOff = async (t, delay = 0) => {
    const { server, who, saves } = await open(t);
    const link = await Link.to(t, server);
    const player = await server.visit({ ...who, port: link.port }, endlessFlight(), 'an arrow');
    link.delay = delay;
    await player.press('right');
    await player.waitFor('00:01');
    const flown = async () => (await savedIn(join(saves(), 'auto'), (one) => one.moves[0])).moves;
    return { server, who, link, player, flown };
  };

  t.test(`${route}: a stall pauses the ship, and the keys behind it do not steer`, async (t) => {
    const { link, player, flown } = await takeOff(t);
    link.stall();
    link.arrivals = [Date.now()];
    await player.press('up', 'left', 'down');
    await until(() => Date.now() - link.arrivals.at(-1) > 1000);
    t.ok(link.arrivals.length <= 16, `it flew on for ${link.arrivals.length} frames at most`);
    link.recover();
    await player.waitFor('Paused');
    // Keys count again a moment after the burst.
    await until(() => player.press('escape').then(() => player.shows('Save and leave')));
    await player.press('ctrl-c');
    await player.exited();
    t.strictSame(
      (await flown()).map(({ direction }) => direction),
      ['right'],
    );
  });

  t.test(`${route}: a steady 300 ms plays on, and a drop is offered as Continue`, async (t) => {
    const { server, who, link, player, flown } = await takeOff(t, 150);
    await player.waitFor(/00:0[3-9]|Paused/);
    t.notMatch(player.output, 'Paused');
    link.cut();
    t.equal((await player.exited()).exitCode, 255);
    const back = await until(async () => {
      const terminal = await server.visit(who);
      return terminal.shows('Continue') && terminal;
    });
    t.match(await flown(), [{ direction: 'right' }]);
    await choose(back, 'Continue');
    await back.waitFor('Ship');
    await back.press('enter');
    t.match(await back.waitFor('an arrow'), /00:0[3-9]/);
  });
}
