import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { linkKey } from '../../lib/hub/linking';
import { usualPlan } from '../../lib/hub/rooms/plan';
import { ownerOfKey } from '../../lib/hub/identity';
import { DAY_MS } from '../../lib/core/clock';
import { ownerOf, TestHub } from '../support/hub';
import { maze } from '../support/catalog';
import { playing } from '../support/client';
import { FailingDisk } from '../support/failing-disk';
import { missNumber } from '../support/play';

const guestCode = 'g-0123456789abcdef';
const GUEST = { owner: ownerOf('eva', 'guest'), guestCode };
const keyOf = (name) => ({ owner: ownerOf(name), key: ownerOf(name) });

t.test('the login name suggests a name on the first visit only', async (t) => {
  const hall = new TestHub(t);
  await hall.drop(await hall.join('Ana'));
  const { owner } = keyOf('Ana');
  t.equal((await hall.join('agarcia', { identity: { owner } })).member.name, 'Ana');
  t.strictSame(hall.hub.folder.names.ownedBy(owner), ['Ana']);
});

t.test('a guest code shows on arrival and on request, and on no other menu', async (t) => {
  const hall = new TestHub(t);
  const eva = await hall.join('eva', { identity: GUEST });
  t.match(eva.screen, guestCode);
  await hall.press(eva, 'down');
  t.notMatch(eva.screen, guestCode);
  await hall.choose(eva, 'Settings');
  t.notMatch(eva.screen, guestCode);
  await hall.choose(eva, 'Guest code');
  t.match(eva.screen, guestCode);
  await hall.choose(eva, 'Link a key');
  t.match(eva.screen, /ssh HOST link \w{4}-\w{4}/);
});

t.test('a failing disk takes no name away', async (t) => {
  const hall = new TestHub(t);
  const { folder } = hall.hub;
  const fullDisk = new FailingDisk(hall.saves, (_, call) => /write|rename/.test(call));
  const returning = { identity: { ...GUEST, login: undefined } };
  const first = await fullDisk.run(() => hall.join('eva', { identity: GUEST }));
  t.ok(fullDisk.failed.length > 0);
  first.member.account.leave();
  const second = await fullDisk.run(() => hall.join('', returning));
  await fullDisk.run(() => second.member.account.rename('Evita'));
  t.equal((await hall.join('', returning)).member.name, 'eva');
  t.equal(folder.failures.count, 2);
});

t.test(
  'only a move makes a guest one who has played, and only an ending counts a game',
  async (t) => {
    const hall = new TestHub(t);
    const { players } = hall.hub.folder;
    for (const language of ['en', 'es']) {
      const owner = ownerOf(language);
      const fly = () => hall.join(language, { language, opening: playing('ship', { seed: 1 }) });
      await hall.drop(await fly());
      t.strictSame([players.filesOf(owner).length, players.hasPlayed(owner)], [0, false]);
      const pilot = await fly();
      await hall.press(pilot, 'right');
      await hall.wait(300);
      await hall.drop(pilot);
      t.strictSame([players.gamesFinished(owner), players.hasPlayed(owner)], [0, true]);
    }
    const loser = await hall.join('loser', { opening: playing('soup', { seed: 1 }) });
    for (let miss = 0; miss < 6; miss++) await missNumber(loser);
    t.equal(loser.member.playing.session.match.outcome, 'lost');
    await hall.drop(loser);
    t.equal(players.gamesFinished(ownerOf('loser')), 1);
  },
);

t.test('a link loses no game unasked, gives no second try, and its code expires', async (t) => {
  const hall = new TestHub(t);
  const { hub, clock } = hall;
  const { folder } = hub;
  const eva = await hall.join('eva', { identity: GUEST });
  const luis = await hall.join('Luis');
  const link = (code, force, more) => linkKey(hub, { ...keyOf('Luis'), ...more }, code, { force });
  const stale = eva.member.account.newLinkCode();
  clock.advance(10 * 60_000);
  t.match(link(stale, true).error.en, 'over 10 minutes old');

  const code = eva.member.account.newLinkCode();
  t.match(link(code, true).error.en, 'another terminal');
  await hall.drop(luis);
  writeFileSync(join(folder.players.folderOf(ownerOf('Luis')), 'Juego.txt'), 'his game');
  folder.storageOf(ownerOf('Luis')).tryLog.add('today', 'seen');
  t.match(link(code, true, { fixedName: 'Luis' }).error.en, 'listed this key as Luis');
  t.match(link(code, false).error.en, '--force');
  t.equal(folder.links.ownerOf(ownerOf('Luis')), ownerOf('Luis'));
  t.strictSame(link(code, true), { ok: true, value: 'eva' });
  await hall.drop(eva);
  t.equal(folder.links.ownerOf(ownerOf('Luis')), GUEST.owner);
  t.strictSame(folder.storageOf(GUEST.owner).tryLog.valuesOf('today'), ['seen']);
  t.equal(folder.players.filesOf(ownerOf('Luis')).length, 1);
  const later = new Date(clock.date().getTime() + 400 * DAY_MS);
  t.equal(await folder.expireGuests(later, () => false), 0, 'a guest with a key does not expire');
});

t.test("a banned player's link code does not work", async (t) => {
  const hall = new TestHub(t);
  const code = (await hall.join('eva', { identity: GUEST })).member.account.newLinkCode();
  const link = () => linkKey(hall.hub, keyOf('Luis'), code, { force: false });
  hall.hub.folder.players.setBanned(GUEST.owner, true);
  t.notOk(link().ok);
  hall.hub.folder.players.setBanned(GUEST.owner, false);
  t.ok(link().ok);
});

t.test('a listed name joins a key to its holder, unless they are two people', async (t) => {
  const hall = new TestHub(t);
  const { folder } = hall.hub;
  const [old, fresh, known] = ['Ana', 'fresh', 'known'].map((name) => ownerOf(name));
  await hall.join('Ana');
  mkdirSync(folder.players.folderOf(known));
  const leadsTo = (key, lines) =>
    ownerOfKey(folder, key, new Map([[key, { name: 'Ana' }], ...lines]));
  t.equal(leadsTo(fresh, []), old, 'the replacement of a lost key');
  t.equal(leadsTo(known, [[old, { name: 'ana' }]]), old, 'a second key');
  t.equal(leadsTo(fresh, [[old, { name: 'Bea' }]]), fresh);
  t.equal(leadsTo(fresh, [[old, {}]]), fresh);
  t.equal(leadsTo(known, []), known);
});

t.test('two players of one maze cannot have the same name', async (t) => {
  const hall = new TestHub(t);
  const ana = await hall.join('Ana');
  ana.inner.router.startGame(maze, { options: { opponent: 'human' } }, true);
  await ana.answer('A.N.A');
  t.match(ana.text, 'Another player in this game has that name');
  await ana.answer('2');
  t.strictSame(ana.member.playing.session.match.header.names, ['Ana', 'A.N.A2']);
});

t.test(
  "a new guest's code stays until a key is pressed, whatever else is to be said",
  async (t) => {
    const hall = new TestHub(t);
    writeFileSync(join(hall.saves, 'motd.txt'), 'No running.');
    const identity = { ...GUEST, isNewGuest: true };
    for (const opening of [undefined, playing('soup'), playing('ship')]) {
      const eva = await hall.join('eva', { identity, opening });
      await hall.wait(60_000);
      t.match(eva.screen, guestCode);
      t.notOk(eva.member.playing);
      await hall.press(eva, 'x');
      t.notMatch(eva.screen, guestCode);
      t.match(eva.screen, 'No running.');
      t.equal(eva.member.playing !== undefined, opening !== undefined);
      await hall.drop(eva);
    }
  },
);

t.test('the warning to an idle player stays until a key is pressed', async (t) => {
  const hall = new TestHub(t);
  const [ana] = await hall.gather(usualPlan(maze), ['Ana']);
  ana.member.hear({ kind: 'idle', ms: 60_000 });
  await hall.wait(59_000);
  t.match(ana.screen, 'Press a key, or you will be disconnected');
  await hall.press(ana, 'down');
  t.notMatch(ana.screen, 'disconnected');
});
