import t from 'tap';
import { TestHub } from '../../support/hub';
import { gallery } from '../../support/gallery';
import { playing } from '../../support/client';

const NAMES = ['Maximiliano Wenceslá', 'Guillermina Montañés', 'Bartolomé de la Cruz'];

for (const language of ['en', 'es']) {
  t.test(`the online screens in ${language}, with the longest names`, async (t) => {
    const hall = new TestHub(t);
    const { look, matchGolden } = gallery(t);
    const one = await hall.join(NAMES[0], { language });
    await hall.choose(one, 'Lobby');
    await look('empty lobby', one);

    const two = await hall.join(NAMES[1], { language });
    const three = await hall.join(NAMES[2], { language });
    const shy = await hall.join('山田太郎山田太郎山田', { language });
    shy.settings.change({ spectators: false });
    await hall.choose(shy, 'Maze', 'Daily');
    await hall.join('Eva', { opening: playing('soup') });
    await look('lobby', one);

    await hall.choose(two, 'Lobby');
    await hall.challenge(one, NAMES[1]);
    await look('asking', one);
    await look('challenge', two);
    await hall.press(two, '!');
    await look('invitation', two);
    await hall.accept(two);
    await look('match', two, false);
    await hall.choose(three, 'Lobby', NAMES[0]);
    await look('watching', three);
    await hall.drop(two);
    await look('waiting', one);
    await look('watching a drop', three, false);
    await hall.choose(one, 'Wait');
    await look('waiting on the board', one, false);
    await hall.wait(5 * 60_000);
    await look('time up', one, false);

    const guestCode = 'g-0123456789abcdef';
    for (const opening of [undefined, ...['soup', 'maze', 'ship'].map((game) => playing(game))]) {
      const where = opening?.mode.game.keyword.en ?? 'the menu';
      for (const codeWasUnknown of [false, true]) {
        const identity = { login: NAMES[0], guestCode, codeWasUnknown };
        const guest = await hall.join(`${where}${codeWasUnknown}`, { language, identity, opening });
        await look(`a guest's arrival at ${where}`, guest, false);
        t.match(guest.screen, guestCode);
      }
    }
    for (const game of ['soup', 'ship']) {
      const player = await hall.join(game.padEnd(20, 'W'), { opening: playing(game) });
      const spectator = await hall.join(`${game} fan`, { language });
      await hall.choose(spectator, 'Lobby');
      await hall.press(spectator, 'end', 'enter');
      t.match(spectator.text, new RegExp(`(watching|mirando a) ${player.member.name}`));
      await look(`watching the ${game}`, spectator, false);
    }

    matchGolden(`online-${language}`);
  });
}
