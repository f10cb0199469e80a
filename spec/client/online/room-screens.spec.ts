import t from 'tap';
import { usualPlan } from '../../../lib/hub/rooms/plan';
import { CATALOG } from '../../../lib/games/catalog';
import { formatSave } from '../../../lib/games/save';
import { TestHub } from '../../support/hub';
import { maze, modeNamed } from '../../support/catalog';
import { gallery } from '../../support/gallery';
import { greedyStep, soupSolution } from '../../support/remote-play';
import { faultsAtEverySize } from '../../support/sizes';

const NAMES = ['Maximiliano Wenceslá', 'Guillermina Montañés', '山田太郎山田太郎山田'];

for (const language of ['en', 'es']) {
  t.test(`a room's screens in ${language}, with the longest names`, async (t) => {
    const hall = new TestHub(t);
    const { look, matchGolden } = gallery(t);
    const clients = await hall.gather(usualPlan(maze), NAMES, { language });
    const [host, second, third] = clients;
    const { room } = host.member;
    const outsider = await hall.join('Eva', { language });
    await hall.choose(outsider, 'Lobby');
    await look('lobby with a room', outsider);
    await hall.press(outsider, 'c', ...'kfx', 'enter');
    await look('code', outsider);
    await hall.press(second, '!');
    await look('phrases', second);
    await hall.press(second, '8', 'enter', 'n');
    await look('room', host);
    await hall.choose(host, 'Invite');
    await look('inviting', host, false);
    await hall.press(host, 'escape', 'n');
    await look('countdown', third);
    await hall.wait(3000);
    const { match } = room.round.session;
    while (!match.outcome) await hall.press(clients[match.state.turn - 1], greedyStep(match.state));
    await look('result', host, false);

    await hall.press(host, 'enter');
    await hall.choose(host, 'Options');
    await look('options', host);
    await hall.press(host, 'escape');
    room.changePlan(usualPlan(modeNamed('soup')));
    await hall.begin(host);
    const answers = soupSolution(formatSave(host.member.playing.session.match.snapshot(), 'en'));
    await host.answer(...answers.trim().split('\r'));
    await hall.wait(1000);
    await look('racing', second, false);
    await hall.press(second, 'escape');
    await look('asked whether to give up', second, false);
    await hall.press(second, '3', 'enter');
    await look('the standings during a race', second, false);
    await hall.press(second, 'escape');
    await second.resize(108, 24);
    await look('racing in a wide window', second);
    await look('first home', host, false);
    await hall.press(host, 'enter');
    await look('standings', host);
    await hall.choose(host, 'Everyone');
    await look('everyone', host);
    matchGolden(`rooms-${language}`);
  });

  t.test(`every mode fits a room's screens in ${language}`, async (t) => {
    const plans = CATALOG.modes.flatMap((mode) => {
      const plan = { ...usualPlan(mode), isPrivate: true };
      return plan.isRace
        ? [plan]
        : [
            { ...plan, fillTo: 4 },
            { ...plan, isRace: true },
          ];
    });
    for (const plan of plans) {
      const hall = new TestHub(t);
      const [host] = await hall.gather(plan, NAMES.slice(0, 2), { language });
      const cutOff = [];
      const look = () => host.frame.overflowed && cutOff.push(host.screen);
      await hall.choose(host, 'Options');
      for (let row = 0; row < 12; row++) {
        look();
        await host.press('down');
      }
      await host.resize(40, 16);
      for (let row = 0; row < 12; row++) {
        look();
        await host.press('down');
      }
      await host.resize(80, 24);
      await hall.press(host, 'escape');
      cutOff.push(...(await faultsAtEverySize(host)));
      const round = await hall.begin(host);
      look();
      if (plan.isRace) t.match(host.screen, /(place|puesto) 1\/2/, 'the header has space for it');
      round.dismiss(host.member.owner, true);
      await hall.wait();
      look();
      t.strictSame(cutOff, [], plan.mode.tableFile);
    }
  });
}
