import { join } from 'node:path';
import t from 'tap';
import { WRONG_CODES } from '../../../lib/hub/codes';
import { range } from '../../../lib/core/lists';
import { Link } from '../../support/link';
import { fileNeeds } from '../../support/needs';
import { choose, savedIn, soupSolution } from '../../support/remote-play';
import { Served } from '../../support/ssh';

fileNeeds('ssh', 'ssh-keygen', 'node-pty');

const ANA = { login: 'Ana' };
const IN_ROOM = /ROOM ([A-Z]{3}\d{3})/;

/** Gives the owner's terminal and the room's code. */
async function openRoom(served, words) {
  const terminal = await served.visit(ANA, `room ${words}`, IN_ROOM);
  return [terminal, IN_ROOM.exec(terminal.screen)[1]];
}

/** One after another, so that their seats are in this order. */
async function joinAll(served, code, people) {
  const terminals = [];
  for (const who of people) terminals.push(await served.visit(who, `join ${code}`, IN_ROOM));
  return terminals;
}

const allShow = (terminals, text) => Promise.all(terminals.map((one) => one.waitFor(text)));

t.test('a bad command changes nothing, and guessing codes is slowed', async (t) => {
  const served = await Served.open(t);
  const misuses = {
    room: /GAME/,
    'room chess': /chess/,
    'room soup --seed 7': /--seed/,
    'room soup --daily': /--daily/,
    'room soup --speed fast': /--speed is not an option of soup/,
    'room soup --turn-seconds 10': /take turns on one board/,
    'room maze --turn-seconds 1': /5 to 300/,
    'room maze': /needs a terminal/,
    join: /CODE/,
  };
  for (const [command, complaint] of Object.entries(misuses)) {
    t.match(await served.run(ANA, command), { status: 2, stderr: complaint }, command);
  }
  t.match(await served.run(ANA, 'join hello'), { status: 1, stderr: /three letters/ });
  for (let count = 0; count < WRONG_CODES.player.atOnce; count++) {
    t.match(await served.run(ANA, 'join kkk111'), { status: 1, stderr: /No room .* KKK111/ });
  }
  t.match(await served.run(ANA, 'join kkk111'), { status: 1, stderr: /Too many wrong codes/ });
  const luis = await served.visit({ login: 'Luis' });
  await choose(luis, 'Lobby');
  t.notMatch(await luis.waitFor('Only you'), /Room [A-Z]/);
});

t.test('four share a maze in a private room, and each moves in turn', async (t) => {
  const served = await Served.open(t);
  const [ana, code] = await openRoom(served, 'maze --mode heroes --private');
  const others = ['Luis', 'Eva', 'Zoe'].map((login) => ({ login }));
  const players = [ana, ...(await joinAll(served, code.toLowerCase(), others))];
  await ana.waitFor('4 people');
  await choose(ana, 'Start');
  await allShow(players, /HEROES(?![^]*Everyone here)/i);
  const matches = join(served.folder, 'matches');
  t.strictSame((await savedIn(matches)).names, ['Ana', 'Luis', 'Eva', 'Zoe']);
  for (const [index, player] of players.entries()) {
    await player.press('enter');
    await savedIn(matches, ({ moves }) => moves.length === index + 1);
  }
  await players[3].press('!', '2', 'enter');
  await allShow(players, 'Zoe: Good luck!');
});

t.test('an arena flies on through a drop, and its pilot comes back', async (t) => {
  const served = await Served.open(t);
  const link = await Link.to(t, served);
  const [ana, code] = await openRoom(served, 'ship --mode arena --players 4');
  await joinAll(served, code, [{ login: 'Luis', port: link.port }, { login: 'Eva' }]);
  await ana.press('n');
  // 01:28 or any later reading, since a busy machine may miss one.
  t.match(await ana.waitFor(/Time left +(?!01:30|01:29)\d/), 'Robot 4');
  link.cut();
  await ana.waitFor('Luis is away');
  const clockOf = ({ screen }) => /\d\d:\d\d/.exec(screen)[0];
  await ana.waitFor(new RegExp(`Time left +(?!${clockOf(ana)})\\d`));
  const luis = await served.visit({ login: 'Luis' }, `join ${code}`, 'Time left');
  t.match(luis.screen, /Luis[^\n]*\n[^\n]*YOU/);
  await ana.waitFor('Luis is back');
});

t.test('forty race on one board', async (t) => {
  const served = await Served.open(t);
  const [teacher, code] = await openRoom(served, 'soup');
  await choose(teacher, 'Only watch');
  const pupils = [];
  for (const batch of range(5)) {
    const logins = range(8).map((index) => `Pupil${batch}${index}`);
    const enter = (login) => served.visitAsNewGuest(login, `join ${code}`, IN_ROOM);
    pupils.push(...(await Promise.all(logins.map(enter))));
  }
  await teacher.waitFor('41 people');
  await choose(teacher, 'Start');
  const screens = await allShow(pupils, 'space mark');

  // All that a pupil has is the screen.
  const soupOn = (screen) => {
    const rows = [...screen.matchAll(/^│ [ \d]\d((?:[ [\]]+\d){15})/gm)];
    const numbers = [...screen.matchAll(/││ +\d {2}(\d{3,4}) /g)].map(([, digits]) => digits);
    return [...rows.map(([, row]) => row.match(/\d/g).join(' ')), ...numbers].join('\n');
  };
  const soups = new Set(screens.map(soupOn));
  t.equal(soups.size, 1);
  const solution = soupSolution([...soups][0]);
  const [first, ...rest] = pupils;
  first.send(solution);
  t.notMatch(await first.waitFor('Place 1 of 40'), 'Seed');
  await allShow(rest, 'place 2/40 · 1 Pupil00');
  await teacher.waitFor('Still playing: 39');
  for (const pupil of rest) pupil.send(solution);
  await allShow(rest, /Place \d+ of 40/);
  t.match(await teacher.waitFor('The seed was'), /1 Pupil00 +✓ 50/);
  t.notMatch((await served.run(ANA, 'scores soup')).stdout, 'Pupil');
});
