import t from 'tap';
import { ROOM_LIMITS } from '../../../lib/hub/rooms/limits';
import { canRace, capacityOf, optionsFor, usualPlan } from '../../../lib/hub/rooms/plan';
import { range } from '../../../lib/core/lists';
import { seatsUpTo } from '../../../lib/core/rules';
import { MINUTE_MS } from '../../../lib/core/clock';
import { CATALOG } from '../../../lib/games/catalog';
import { SHARED_START_MS } from '../../../lib/session/game-loop';
import { Tries } from '../../../lib/session/tries';
import { keyNamed } from '../../../lib/ui/input';
import { WITH_AUCTION } from '../../fourth-game/catalog';
import { classicAuction } from '../../fourth-game/game';
import { TestHub } from '../../support/hub';
import { maze, modeNamed } from '../../support/catalog';
import { playing } from '../../support/client';
import { Headless } from '../../support/headless';
import { greedyStep } from '../../support/remote-play';
import { scratch } from '../../support/scratch';

const arena = modeNamed('ship', 'arena');

async function roomOf(t, mode, names, plan = {}) {
  const hall = new TestHub(t, scratch(), WITH_AUCTION);
  const clients = await hall.gather({ ...usualPlan(mode), ...plan }, names);
  return { hall, clients, room: clients[0].member.room };
}

const seated = (clients, seat) => clients.find(({ member }) => member.playing?.seats[0] === seat);
const namesIn = ({ session }) => session.match.header.names.filter(Boolean);

async function playMaze(hall, clients, { session: { match } }) {
  while (!match.outcome)
    await hall.press(seated(clients, match.state.turn), greedyStep(match.state));
}

t.test('every mode can be raced, and seats any number that its board holds', async (t) => {
  for (const mode of CATALOG.modes) {
    const name = `${mode.game.keyword.en} ${mode.keyword.en}`;
    const plan = usualPlan(mode);
    t.ok(canRace(mode), name);
    t.equal(mode.humanSeats(optionsFor({ ...plan, isRace: true }, 30).value).length, 1, name);
    if (plan.isRace) continue;
    const most = capacityOf(plan);
    for (const people of seatsUpTo(most)) {
      const filled = optionsFor({ ...plan, fillTo: most }, people).value;
      t.strictSame([mode.humanSeats(filled).length, mode.seatCount(filled)], [people, most], name);
      if (people > 1) t.equal(mode.seatCount(optionsFor(plan, people).value), people, name);
    }
  }
  t.equal(capacityOf(usualPlan(arena)), 6);
});

t.test('a room is opened and found from the lobby', async (t) => {
  const hall = new TestHub(t);
  const [ana, luis, eva] = [
    await hall.join('Ana'),
    await hall.join('Luis'),
    await hall.join('Eva'),
  ];
  for (const client of [ana, luis, eva]) await hall.choose(client, 'Lobby');
  await hall.press(ana, 'n', 'down', 'right', 'home', 'enter');
  const { code, plan } = ana.member.room;
  t.equal(plan.mode, maze);
  t.match(luis.text, `Room ${code} Maze of Shadows · 1`);
  await hall.press(ana, 'enter');
  t.match(ana.text, 'Wait for another player');
  await hall.choose(luis, 'Room');
  t.match(ana.text, '2 people');

  await hall.choose(ana, 'Options', 'Private', 'Use these options');
  t.notMatch(eva.text, code, 'a private room is not listed');
  await hall.press(eva, 'c', ...'kkk111', 'enter');
  t.match(eva.text, 'No room or contest has the code KKK111');
  await hall.press(eva, 'escape', 'c', ...code.toLowerCase(), 'enter');
  t.match(eva.text, `ROOM ${code}`);

  await hall.begin(ana);
  t.match(eva.text, 'watching', 'whoever has no seat watches');
  const outsider = await hall.join('Zoe');
  await hall.choose(outsider, 'Lobby', 'Ana');
  t.match(outsider.text, 'cannot be watched');
});

t.test('after a game all stay, with a tally, and take turns at the seats', async (t) => {
  const { hall, clients, room } = await roomOf(t, maze, ['Ana', 'Luis', 'Eva']);
  const [ana, luis, eva] = clients;
  const first = await hall.begin(ana);
  t.strictSame(namesIn(first), ['Ana', 'Luis']);
  await playMaze(hall, clients, first);
  const [winner, loser] = first.session.match.outcome === 'won' ? [ana, luis] : [luis, ana];
  t.match([winner.text, loser.text, eva.text], [/won 1 of 1/, /won 0 of 1/, /The end/]);

  await hall.press(luis, 'n');
  t.match(ana.text, 'Luis wants to play again');
  t.equal(room.countdown, 0, 'only the owner starts it');
  const second = await hall.begin(ana);
  t.strictSame(namesIn(second), ['Eva', 'Luis']);
  t.not(second.session.match.header.seed, first.session.match.header.seed);
  t.match(ana.text, /watching.*Eva to move/, 'and the spectator follows the room');
  t.equal(room.attendance.get(winner.member.owner).wins, 1);
});

t.test('the owner can remove someone, and another takes over from an owner who goes', async (t) => {
  const { hall, clients, room } = await roomOf(t, maze, ['Ana', 'Luis', 'Eva']);
  const [ana, luis, eva] = clients;
  await hall.choose(luis, 'Everyone here', 'Eva');
  t.notMatch(luis.text, /remove Eva/i, 'nobody else can');
  await hall.press(luis, 'escape');
  await hall.choose(ana, 'Everyone here', 'Eva', 'Remove Eva');
  t.match(eva.text, /Settings.*removed you/);
  t.match((await hall.enter(room, 'Eva')).text, 'removed you');

  await hall.drop(ana);
  t.match(luis.text, /Options.*Luis now owns the room/);
  const back = await hall.enter(room, 'Ana');
  t.match(back.text, 'Options', 'an owner who only dropped has it back');
  await hall.choose(back, 'Leave the room', 'Leave the room');
  await hall.press(luis, 'escape');
  t.strictSame(hall.hub.rooms.all, [], 'it closes behind the last');
});

t.test('an empty room closes after its time, and rooms are limited', async (t) => {
  const hall = new TestHub(t);
  const open = (name) => new Headless(hall, name).member.openRoom(usualPlan(maze));
  for (let count = 0; count < ROOM_LIMITS.roomsAPlayer; count++) t.notOk(open('Ana'));
  t.match(open('Ana').en, 'already have 3 rooms');
  for (const index of range(ROOM_LIMITS.rooms - ROOM_LIMITS.roomsAPlayer)) open(`Guest ${index}`);
  t.match(open('Luis').en, 'as many rooms as it can hold');
  for (const member of [...hall.hub.members]) member.leave();
  await hall.wait(ROOM_LIMITS.heldMinutes * MINUTE_MS - 1);
  t.strictSame([hall.hub.rooms.all.length, hall.hub.rooms.listed], [ROOM_LIMITS.rooms, []]);
  await hall.wait(1);
  t.strictSame([hall.hub.rooms.all, hall.clock.pending], [[], 0]);
});

t.test("a player's newer connection takes over their seat", async (t) => {
  const { hall, clients, room } = await roomOf(t, maze, ['Ana', 'Luis']);
  await hall.begin(clients[0]);
  const again = await hall.enter(room, 'Luis');
  t.match(clients[1].text, 'from another terminal');
  t.match(again.text, 'You are player 2');
  t.notMatch(clients[0].text, 'not connected');
});

t.test('the computer fills seats, and moves for whoever runs out of time', async (t) => {
  const plan = { fillTo: 3, turnSeconds: 10 };
  const { hall, clients } = await roomOf(t, classicAuction, ['Ana'], plan);
  const { match } = (await hall.begin(clients[0])).session;
  const moves = () => match.snapshot().moves.length;
  t.ok(match.header.practice, 'so a win there does not rank');
  await hall.wait(9000);
  await hall.press(clients[0], '1');
  await hall.wait(400);
  t.equal(moves(), 3);
  await hall.wait(9999);
  t.equal(moves(), 3, 'each move has its full time');
  await hall.wait(201);
  t.equal(moves(), 4);
});

t.test('in the maze a change of piece buys no time, and the time left is shown', async (t) => {
  const { hall, clients } = await roomOf(t, maze, ['Ana', 'Luis'], { turnSeconds: 10 });
  const { match } = (await hall.begin(clients[0])).session;
  await hall.wait(6010);
  await hall.press(clients[0], 'tab');
  t.match(clients[1].text, '4 s to move');
  await hall.wait(4200);
  t.equal(match.state.steps, 1);
});

t.test('a time for a move that came from a flag is among the options', async (t) => {
  const { hall, clients } = await roomOf(t, maze, ['Ana'], { turnSeconds: 45 });
  const [ana] = clients;
  await hall.choose(ana, 'Options');
  await ana.pointAt('Time for a move');
  t.match(ana.text, '45 seconds');
  await hall.press(ana, 'left', 'right');
  t.match(ana.text, '45 seconds');
});

t.test('three play on when one of them leaves or stays away', async (t) => {
  const names = ['Ana', 'Luis', 'Eva', 'Zoe'];
  const { hall, clients, room } = await roomOf(t, classicAuction, names);
  const [ana, luis, eva, zoe] = clients;
  const { match } = (await hall.begin(ana)).session;
  await hall.press(zoe, 'escape');
  await hall.choose(zoe, 'Leave the game');
  await hall.drop(eva);
  await hall.choose(ana, 'Let the computer play');
  await hall.press(ana, '1');
  await hall.press(luis, '2');
  await hall.wait(400);
  t.equal(match.snapshot().moves.length, 4);
  const back = await hall.enter(room, 'Eva');
  t.strictSame(back.member.playing.seats, [3], 'whoever dropped has the seat back');
  t.equal(zoe.member.playing, undefined, 'but not whoever left');
});

t.test('a spectator of a match sees no hand', async (t) => {
  const { hall, clients, room } = await roomOf(t, classicAuction, ['Ana', 'Luis']);
  await hall.begin(clients[0]);
  const [inRoom, inLobby] = [await hall.enter(room, 'Eva'), new Headless(hall, 'Zoe')];
  inLobby.watch(clients[0]);
  t.match(inRoom.text, 'Ana: 0 [?] Luis: 0 [?]');
  t.strictSame(inLobby.game.state.hands, {});
});

t.test("a room's game outlives the server, and goes on in a room", async (t) => {
  const { hall, clients } = await roomOf(t, classicAuction, ['Ana', 'Luis', 'Eva']);
  await hall.begin(clients[0]);
  await hall.press(clients[0], '5');
  await hall.stop();
  const again = new TestHub(t, hall.saves, WITH_AUCTION);
  const back = [];
  for (const name of ['Eva', 'Ana', 'Luis']) {
    back.push(await again.join(name));
    await again.choose(back.at(-1), 'Continue');
    await again.press(back.at(-1), 'enter');
  }
  t.match(back[1].text, 'Ana: 0 [1 2 3 4]');
  t.equal(new Set(back.map(({ member }) => member.room)).size, 1);
  await again.press(back[2], '1');
  t.equal(back[0].member.playing.session.match.snapshot().moves.length, 2);
});

t.test('in the arena all start together, and fly on through a drop', async (t) => {
  const { hall, clients, room } = await roomOf(t, arena, ['Ana', 'Luis', 'Eva'], { fillTo: 4 });
  const { match } = (await hall.begin(clients[0])).session;
  const ticks = () => 900 - match.state.ticksLeft;
  await hall.press(clients[0], 'up');
  await hall.wait(SHARED_START_MS + 99);
  t.strictSame([ticks(), match.state.ships.length], [0, 4]);
  await hall.drop(clients[2]);
  await hall.wait(1000);
  t.equal(ticks(), 10);
  t.match(clients[0].text, 'Eva is away');
  const back = await hall.enter(room, 'Eva');
  await hall.press(back, 'down');
  await hall.wait(100);
  t.equal(match.state.ships[2].heading, 'down');
  for (const client of [clients[0], clients[1], back]) await hall.drop(client);
  await hall.wait(MINUTE_MS);
  t.equal(ticks(), 11, 'it waits only when all have gone');
});

t.test(
  'with 150 ms of round trip, a turn lands within two cells of where it was pressed',
  async (t) => {
    const ONE_WAY_MS = 75;
    const { hall, clients } = await roomOf(t, arena, ['Ana', 'Luis']);
    const [ana] = clients;
    const { match } = (await hall.begin(ana)).session;
    const { clock } = hall;
    const flight = [];
    match.onMove(() => flight.push({ at: clock.now(), ...match.state.ships[0] }));
    await hall.wait(SHARED_START_MS + 2300);
    const turnsTo = { up: 'right', right: 'down', down: 'left', left: 'up' };
    const slips = [];
    // Keys are pressed at every phase of the tick, by someone who sees each frame late.
    for (const phase of range(10)) {
      while (match.state.ships[0].wait > 0 || flight.at(-3).wait > 0) clock.advance(100);
      clock.advance(100 - ((clock.now() - flight.at(-1).at) % 100) + phase * 10);
      const seen = flight.findLastIndex(({ at }) => at + ONE_WAY_MS <= clock.now());
      const turn = turnsTo[flight[seen].heading];
      clock.advance(ONE_WAY_MS);
      ana.inner.receive(keyNamed(turn));
      clock.advance(300);
      const next = flight.slice(seen + 1);
      if (next.every(({ wait }) => wait === 0))
        slips.push(next.findIndex(({ heading }) => heading === turn));
    }
    t.ok(slips.length >= 5, 'most turns did not end in a crash');
    t.strictSame([Math.min(...slips), Math.max(...slips)], [1, 2]);
  },
);

t.test("phrases are read in the reader's language, limited, and can be muted", async (t) => {
  const { hall, clients, room } = await roomOf(t, maze, ['Ana', 'Eva']);
  const [ana, eva] = clients;
  const luis = await hall.enter(room, 'Luis', { language: 'es' });
  const say = (digit) => hall.press(ana, '!', digit, 'enter');
  await hall.press(eva, '!', 'end', 'enter');
  await say('4');
  t.match(luis.text, 'Ana: ¡Buena partida!');
  t.notMatch(eva.text, 'Good game');
  for (const digit of '125') await say(digit);
  t.match(ana.text, 'Wait a few seconds');
  t.notMatch(luis.text, '¿Otra?');
  await hall.begin(ana);
  await hall.wait(5000);
  await say('3');
  t.match(luis.screen, /Ana: ¡Bien jugado!$/, 'over a game, on the last line');
  t.notMatch(eva.text, 'Well played');
});

t.test('anyone in a room can invite a free player', async (t) => {
  const { hall, clients, room } = await roomOf(t, maze, ['Ana', 'Luis'], { isPrivate: true });
  const eva = await hall.join('Eva');
  await hall.choose(clients[1], 'Invite someone', 'Eva');
  t.match(eva.text, 'Luis invites you to a room');
  await hall.accept(eva);
  t.strictSame([eva.member.room, room.round], [room, undefined]);
});

t.test("a player's save can be a room's level, and their own copy is then practice", async (t) => {
  const hall = new TestHub(t);
  const ana = await hall.join('Ana', { opening: playing('soup', {}) });
  const { state, header } = ana.member.playing.session.match;
  await hall.press(ana, 'escape', 'enter', 'enter');
  await hall.choose(ana, 'Lobby');
  await hall.press(ana, 'n');
  await hall.choose(ana, 'Board');
  t.match(ana.text, /Juego\.txt.*becomes a practice game/);
  await hall.choose(ana, 'Open the room');
  const luis = await hall.enter(ana.member.room, 'Luis');
  t.notMatch(luis.text, 'Juego', "a file's name is free text");
  await hall.begin(ana);
  t.equal(luis.member.playing.session.match.state.board, state.board);
  t.ok(new Tries(ana.storage.tryLog).isOver(header.id));
});
