import t from 'tap';
import { ROOM_LIMITS } from '../../../lib/hub/rooms/limits';
import { NAMES_A_PLAYER } from '../../../lib/repository/server/name-register';
import { ownerOf, TestHub } from '../../support/hub';
import { playing } from '../../support/client';

async function twoPlayers(t) {
  const hall = new TestHub(t);
  const [ana, luis] = [await hall.join('Ana'), await hall.join('Luis')];
  await hall.choose(ana, 'Lobby');
  return { hall, ana, luis };
}

t.test('the lobby follows who is here and what they play', async (t) => {
  const { hall, ana, luis } = await twoPlayers(t);
  t.match(ana.text, 'Luis free');
  await hall.join('Eva', { opening: playing('ship') });
  t.match(ana.text, 'Eva playing Space Sweeper');
  await hall.press(ana, 'down');
  await hall.join('Zoe');
  await hall.drop(luis);
  t.notMatch(ana.text, 'Luis');
  t.match(ana.text, '► 1 Eva', 'the highlight stays with its player');
});

t.test('a challenge that comes to nothing frees both', async (t) => {
  const endings = {
    'Luis declined': ({ hall, luis }) => hall.press(luis, '!', '2', 'enter'),
    'Luis did not answer': ({ hall }) => hall.wait(60_000),
    'Ana withdrew': ({ hall, ana }) => hall.press(ana, 'escape'),
  };
  for (const [news, end] of Object.entries(endings)) {
    await t.test(news, async (t) => {
      const { hall, ana, luis } = await twoPlayers(t);
      await hall.challenge(ana, 'Luis');
      t.match(luis.text, 'Ana challenges you');
      await end({ hall, ana, luis });
      t.match(ana.text + luis.text, news);
      await hall.challenge(ana, 'Luis');
      t.match(ana.text, 'Wait a few seconds', 'nobody can be pestered');
      t.notMatch(luis.text, 'challenges you');
      await hall.wait(5000);
      await hall.challenge(ana, 'Luis');
      t.match(luis.text, 'Ana challenges you');
    });
  }
});

t.test('a challenge ends when either side goes, and a third must wait', async (t) => {
  const { hall, ana, luis } = await twoPlayers(t);
  const eva = await hall.join('Eva');
  await hall.challenge(ana, 'Luis');
  await hall.challenge(eva, 'Luis');
  t.match(eva.text, 'Luis is busy');
  await hall.drop(luis);
  t.match(ana.text, 'Luis has gone');
  await hall.challenge(eva, 'Ana');
  await hall.drop(eva);
  t.match(ana.text, 'Eva withdrew');
  t.equal(hall.hub.matches.size, 0);
});

t.test('a challenge waits on the message line, and no stray key answers it', async (t) => {
  const { hall, ana, luis } = await twoPlayers(t);
  await hall.choose(luis, 'Settings');
  await hall.challenge(ana, 'Luis');
  await hall.press(luis, 'down', 'escape', 'enter', 'escape', 'space', 'y', '1');
  t.match(luis.screen.split('\n').at(-2), 'Ana challenges you. Press ! to answer.');
  t.equal(luis.member.room, undefined);
  await hall.press(luis, '!');
  t.match(luis.text, 'Ana challenges you: Maze of Shadows.');
  await hall.press(luis, 'escape');
  t.match(luis.text, 'Press ! to answer', 'Esc leaves it waiting');
  await hall.accept(luis);
  t.match(luis.text, 'You are player 2');
  t.notMatch(luis.text, 'to answer');
});

t.test('a challenge is seen beside a notice that its player has not cleared', async (t) => {
  const { hall, ana } = await twoPlayers(t);
  const guest = await hall.join('E$va');
  await hall.challenge(ana, 'Eva');
  t.match(guest.text, /you are Eva.*Ana challenges you/);
});

t.test('nobody challenges themselves', async (t) => {
  const { hall, ana } = await twoPlayers(t);
  await hall.join('Ana');
  await hall.challenge(ana, 'Ana');
  t.match(ana.text, 'That is you');
  t.strictSame(hall.hub.rooms.all, []);
});

t.test('abandoned matches cannot pile up', async (t) => {
  const hall = new TestHub(t);
  for (let count = 0; count < ROOM_LIMITS.matchesAPlayer; count++) {
    const pair = [await hall.join('Ana'), await hall.join(`Rival${count}`)];
    await hall.startMatch(...pair);
    for (const client of pair) await hall.drop(client);
  }
  const ana = await hall.join('Ana');
  const luis = await hall.join('Luis');
  await hall.challenge(ana, 'Luis');
  await hall.accept(luis);
  t.match(ana.text, 'Ana has no space left');
  t.equal(hall.hub.matches.size, ROOM_LIMITS.matchesAPlayer);
});

t.test('a spectator sees each game move, and no key of theirs reaches it', async (t) => {
  const moves = { soup: [...'1\n1\n1\n1\n1\n'], maze: ['tab'], ship: ['right'] };
  for (const [game, keys] of Object.entries(moves)) {
    await t.test(game, async (t) => {
      const hall = new TestHub(t);
      const ana = await hall.join('Ana', { opening: playing(game, { seed: 1 }) });
      const eva = await hall.join('Eva');
      const match = ana.member.playing.session.match;
      const names = keys.map((key) => (key === '\n' ? 'enter' : key));
      await hall.choose(eva, 'Lobby', 'Ana');
      const before = eva.screen;
      await hall.press(eva, ...names, 'up', 'down', 'left', 'space', 'p', 'i', 'n');
      await hall.wait(200);
      t.strictSame(match.snapshot().moves, []);
      t.equal(eva.screen, before);
      await hall.press(ana, ...names);
      await hall.wait(200);
      t.equal(match.snapshot().moves.length, 1);
      t.not(eva.screen, before);
      await hall.drop(ana);
      t.match(eva.text, 'Ana is away');
      await hall.press(eva, 'escape');
      t.match(eva.text, 'Nobody else');
    });
  }
});

t.test('every player of a game must allow spectators', async (t) => {
  const { hall, ana, luis } = await twoPlayers(t);
  luis.settings.change({ spectators: false });
  await hall.press(ana, 'escape');
  await hall.startMatch(ana, luis);
  const eva = await hall.join('Eva');
  await hall.choose(eva, 'Lobby');
  t.match(eva.text, 'Luis in private: Maze');
  for (const player of ['Luis', 'Ana']) {
    await hall.choose(eva, player);
    t.match(eva.text, 'cannot be watched', player);
  }
  await hall.drop(luis);
  await hall.choose(eva, 'Ana');
  t.match(eva.text, 'cannot be watched', 'nor does a drop open it');
});

t.test('a spectator follows a match through a drop, unless it turns private', async (t) => {
  const hall = new TestHub(t);
  const [ana, luis, eva] = [
    await hall.join('Ana'),
    await hall.join('Luis'),
    await hall.join('Eva'),
  ];
  await hall.startMatch(ana, luis);
  await hall.choose(eva, 'Lobby', 'Luis');
  const comeBack = async (spectators) => {
    const back = await hall.join('Luis');
    back.settings.change({ spectators });
    await hall.choose(back, 'Continue');
    await hall.press(back, 'enter');
    return back;
  };
  await hall.drop(luis);
  t.match(eva.text, 'Luis is away');
  const back = await comeBack(true);
  t.match(eva.text, /watching Luis.*Ana to move/);
  await hall.drop(back);
  await comeBack(false);
  t.match(eva.text, 'cannot be watched');
  t.notMatch(eva.text, 'watching');
});

t.test('nobody takes the name of another, or a guest code for a name', async (t) => {
  const hall = new TestHub(t);
  await hall.drop(await hall.join('Ana'));
  const guestCode = 'g-0123456789abcdef';
  const { member } = await hall.join('ana', { identity: { owner: ownerOf('x'), guestCode } });
  t.equal(member.name, 'ana 2', 'though Ana is away');
  t.match(member.account.rename('A.N.A'), { instead: 'A.N.A 2' });
  for (const name of [guestCode, guestCode.slice(2), `Me ${guestCode.slice(0, -1)}`]) {
    t.match(member.account.rename(name).reason.en, 'secret', name);
  }
  for (let count = 1; count < NAMES_A_PLAYER; count++)
    t.notOk(member.account.rename(`Eva${count}`));
  t.match(member.account.rename('One more').reason.en, `${NAMES_A_PLAYER} names`);
  t.notOk(member.account.rename('Eva1'));
  t.match((await hall.join('Lu$is')).text, 'no valid name: you are Luis');
});
