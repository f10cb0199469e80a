import t from 'tap';
import { TestArcade } from '../../support/arcade';
import { matchGolden } from '../../support/golden';
import { playing } from '../../support/client';

const NAMES = ['Maximiliano Wenceslá', 'Guillermina Montañés', 'Bartolomé de la Cruz'];

for (const language of ['en', 'es']) {
  t.test(`the online screens in ${language}, with the longest names`, async (t) => {
    const hall = new TestArcade(t);
    const screens = [];
    const look = (name, { frame, screen }, isGolden = true) => {
      t.notOk(frame.overflowed, `${name} has nothing cut off`);
      if (isGolden) screens.push(`== ${name}\n${screen.replace(/ +$/gm, '')}\n`);
    };
    const one = await hall.join(NAMES[0], { language });
    await hall.choose(one, 'Lobby|Vestíbulo');
    look('empty lobby', one);

    const two = await hall.join(NAMES[1], { language });
    const three = await hall.join(NAMES[2], { language });
    const shy = await hall.join('山田太郎山田太郎山田', { language });
    shy.settings.change({ spectators: false });
    await hall.choose(shy, 'Maze|Laberinto', 'Daily|.*día');
    await hall.join('Eva', { opening: playing('soup') });
    look('lobby', one);

    await hall.choose(two, 'Lobby|Vestíbulo');
    await hall.challenge(one, NAMES[1]);
    look('asking', one);
    look('challenge', two);
    await hall.press(two, '!');
    look('invitation', two);
    await hall.accept(two);
    look('match', two, false);
    await hall.choose(three, 'Lobby|Vestíbulo', NAMES[0]);
    look('watching', three);
    await hall.drop(two);
    look('waiting', one);
    look('watching a drop', three, false);
    await hall.choose(one, 'Wait|Esperar');
    look('waiting on the board', one, false);
    await hall.wait(5 * 60_000);
    look('time up', one, false);

    const guestCode = 'g-0123456789abcdef';
    for (const opening of [undefined, ...['soup', 'maze', 'ship'].map((game) => playing(game))]) {
      const where = opening?.mode.game.keyword.en ?? 'the menu';
      for (const codeWasUnknown of [false, true]) {
        const identity = { login: NAMES[0], guestCode, codeWasUnknown };
        const guest = await hall.join(`${where}${codeWasUnknown}`, { language, identity, opening });
        look(`a guest's arrival at ${where}`, guest, false);
        t.match(guest.screen, guestCode);
      }
    }
    for (const game of ['soup', 'ship']) {
      const player = await hall.join(game.padEnd(20, 'W'), { opening: playing(game) });
      const spectator = await hall.join(`${game} fan`, { language });
      await hall.choose(spectator, 'Lobby|Vestíbulo');
      await hall.press(spectator, 'end', 'enter');
      t.match(spectator.screen, player.member.name);
      look(`watching the ${game}`, spectator, false);
    }

    matchGolden(t, `online-${language}`, screens.join('\n'));
  });
}
