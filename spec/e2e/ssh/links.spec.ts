import { join } from 'node:path';
import t from 'tap';
import { withDefaults } from '../../../lib/games/options';
import { modeNamed } from '../../support/catalog';
import { placeOf } from '../../support/desk';
import { Link } from '../../support/link';
import { fileNeeds, needs } from '../../support/needs';
import { choose, savedIn } from '../../support/remote-play';
import { Served } from '../../support/ssh';
import { ACCOUNT, Sshd, SSHD } from '../../support/sshd';
import { until } from '../../support/terminal';

fileNeeds('ssh', 'ssh-keygen', 'node-pty');

/** A flight to the right that never ends, whatever the machine's load. */
function endlessFlight() {
  const game = modeNamed('ship');
  for (let seed = 1; ; seed++) {
    const state = game.rules.start(withDefaults(game.options, { wrap: true }), seed);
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

const LAP_COLUMNS = 76;

// What depends on how long a link takes is in spec/host/terminal, on the fake clock.
for (const [route, open] of Object.entries(ROUTES)) {
  const programs = route === 'sshd' ? needs(SSHD) : {};
  const takeOff = async (t) => {
    const { server, who, saves } = await open(t);
    const link = await Link.to(t, server);
    const player = await server.visit({ ...who, port: link.port }, endlessFlight(), 'an arrow');
    const start = placeOf(player, '▲');
    await player.launchShip();
    const flown = async () => (await savedIn(join(saves(), 'auto'), (one) => one.moves[0])).moves;
    return { server, who, link, player, flown, start };
  };

  t.test(
    `${route}: a stall pauses the ship, and keys count again after it`,
    programs,
    async (t) => {
      const { link, player, flown } = await takeOff(t);
      link.stall(['up']);
      await player.waitFor('Paused');
      link.recover();
      // Keys are ignored for a moment after a stall.
      await until(
        async () => player.shows('Save and leave') || void (await player.press('escape')),
      );
      await player.press('ctrl-c');
      await player.exited();
      t.strictSame(
        (await flown()).map(({ direction }) => direction),
        ['right'],
      );
    },
  );

  t.test(`${route}: a flight whose link drops is offered as Continue`, programs, async (t) => {
    const { server, who, link, player, flown, start } = await takeOff(t);
    link.cut();
    t.equal((await player.exited()).exitCode, 255);
    const back = await until(async () => {
      const terminal = await server.visit(who);
      return terminal.shows('Continue') && terminal;
    });
    const [{ direction, ticks }] = await flown();
    t.equal(direction, 'right');
    await choose(back, 'Continue');
    await back.waitFor('Ship');
    await back.press('enter');
    await back.waitFor('an arrow');
    t.equal(
      (start.x + 2 * ticks - placeOf(back, '▲').x) % LAP_COLUMNS,
      0,
      'the ship is where it was',
    );
  });
}
