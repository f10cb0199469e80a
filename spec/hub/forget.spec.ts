import { FailingDisk } from '../support/failing-disk';
import fs from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { forget } from '../../lib/hub/admin/forget';
import { findPlayer } from '../../lib/hub/admin/players';
import { rename } from '../../lib/hub/admin/rename';
import { linkKey } from '../../lib/hub/linking';
import { formatSave } from '../../lib/games/save';
import { whenSynced } from '../../lib/repository/disk/small-files';
import { writeText } from '../../lib/repository/disk/write';
import { ownerOf, TestHub } from '../support/hub';
import { maze, readSave } from '../support/catalog';
import { AS_ADMIN, askServer, enter, resultsOf, summary } from '../support/contests';
import { winSoup } from '../support/play';
import { FIXTURES, fresh, playAtRandom } from '../support/positions';
import { greedyStep } from '../support/remote-play';
import { STRIDE } from '../support/runs';
import { scratch } from '../support/scratch';

const [ZOE, LUIS, LAPTOP] = ['Zoraida', 'Luis', 'laptop'].map((name) => ownerOf(name));

function controlOf(hall) {
  const disconnect = async (owner) => {
    for (const client of hall.clients) if (client.member.owner === owner) await hall.drop(client);
  };
  return { hub: hall.hub, disconnect, fixedNameOf: () => undefined };
}

/** Every file or folder whose name or text has `pattern`. */
function mentionsIn(folder, pattern) {
  const textOf = (path) => (fs.statSync(path).isFile() ? fs.readFileSync(path, 'utf8') : '');
  const names = fs.readdirSync(folder, { recursive: true });
  return names.filter((name) => pattern.test(`${name}\n${textOf(join(folder, name))}`));
}

function releasedServer(t) {
  const saves = scratch();
  fs.cpSync(join(FIXTURES, 'format-2-server'), saves, { recursive: true });
  return new TestHub(t, saves);
}

function enrol({ hub: { folder }, clock }, owner, ...names) {
  folder.enrol(owner, clock.date());
  for (const name of names) folder.names.claim(name, owner);
}

t.test("no file has a forgotten player's names, and rivals' games stay verified", async (t) => {
  const hall = new TestHub(t);
  const { folder } = hall.hub;
  enrol(hall, ZOE, 'Zoraidita', 'Zoraida');
  folder.names.hold('Zoraida Held', ZOE);
  const [zoe, luis] = [await hall.join('Zoraida'), await hall.join('Luis')];
  const { match } = await hall.startMatch(zoe, luis);
  await hall.press([zoe, luis][match.state.turn - 1], greedyStep(match.state));
  await hall.wait(1000);
  const game = { ...playAtRandom(fresh(maze, 7), 3, 9), names: ['Luis', 'Zoraidita'] };
  const files = ['Laberinto.txt', 'old/Laberinto-1.txt', 'auto/a3f91c07be52.txt', 'bests/a.txt']
    .map((name) => join(folder.players.folderOf(LUIS), name))
    .concat(join(hall.saves, 'replays', `${game.id}.txt`));
  for (const path of files) await writeText(path, formatSave(game, 'es'));
  for (const path of files) fs.utimesSync(path, 1e9, 1e9);
  await writeText(join(folder.players.folderOf(LUIS), 'Ajustes.txt'), 'player: ZORAIDA\n');
  await writeText(
    join(hall.saves, 'Listado-laberinto.txt'),
    `# Well done, Zoraida\nname;score;seconds;date;id\nZoraida;9\nLuis;8;;;${game.id}\nZoraidita;lots\n`,
  );

  t.same(await forget(controlOf(hall), 'zoraida'), { ok: true, value: 1 });
  t.same(mentionsIn(hall.saves, /zoraid/i), []);
  await hall.stop();
  t.same(mentionsIn(hall.saves, /zoraid/i), [], 'nor does an open game write it again');
  for (const path of files) {
    const { value } = readSave(fs.readFileSync(path, 'utf8'));
    t.same([value.edited, value.names, value.moves], [false, ['Luis', undefined], game.moves]);
  }
  t.equal(fs.statSync(files[1]).mtimeMs, 1e12, 'Load lists them in the same order');
  t.equal(luis.storage.autosaves.waiting().length, 2, 'their match is his to continue');
});

t.test('a game that a rival has open loses the name too', async (t) => {
  const hall = new TestHub(t);
  enrol(hall, ZOE, 'Zoraida');
  const game = { ...playAtRandom(fresh(maze, 7), 3, 9), names: ['Luis', 'Zoraida'] };
  await writeText(join(hall.saves, 'players', LUIS, 'auto', 'a.txt'), formatSave(game, 'en'));
  const luis = await hall.join('Luis');
  await hall.choose(luis, 'Continue');
  await hall.press(luis, 'enter');
  t.match(luis.text, 'Zoraida');
  await forget(controlOf(hall), 'Zoraida');
  await hall.stop();
  t.same(mentionsIn(hall.saves, /zoraida/i), []);
});

t.test('each player of a released server can be forgotten, or renamed first', async (t) => {
  const hall = releasedServer(t);
  const { players, names } = hall.hub.folder;
  for (const [index, owner] of (await players.list()).entries()) {
    const owned = names.ownedBy(owner);
    if (index % 2 && owned[0]) t.ok((await rename(controlOf(hall), owner, 'Zoraida')).ok);
    t.ok((await forget(controlOf(hall), owner)).ok);
    const pattern = new RegExp(
      `(?<!\\p{L})(${['Zoraida', ...owned].join('|')})(?!\\p{L}| \\d)`,
      'iu',
    );
    t.same(mentionsIn(hall.saves, pattern), [], owned.join());
  }
});

t.test("a name that is only in a contest's results can be renamed and forgotten", async (t) => {
  const hall = releasedServer(t);
  const { contests, folder } = hall.hub;
  await hall.wait();
  const [entrant] = (await folder.players.list()).filter(
    (one) => /^guest/.test(one) && contests.needs(one),
  );
  const name = folder.names.lastUsedBy(entrant);
  folder.removePlayer(entrant);
  t.same(await contests.entrantsNamed(name), [entrant]);
  t.ok((await rename(controlOf(hall), name, 'Zoraida')).ok);
  t.same(await contests.entrantsNamed('Zoraida'), [entrant]);
  t.ok((await forget(controlOf(hall), 'Zoraida')).ok);
  t.same(mentionsIn(hall.saves, /zoraida/i), []);
  t.match(await forget(controlOf(hall), 'Zoraida'), { error: { en: /No player/ } });
});

t.test("after link --force, the key's earlier player is erased too", async (t) => {
  const hall = new TestHub(t);
  const { folder } = hall.hub;
  enrol(hall, ZOE, 'Zoraida');
  enrol(hall, LAPTOP, 'Zoraida 2');
  folder.players.countGame(LAPTOP);
  const code = folder.links.newCode({ owner: ZOE }, hall.clock.date());
  t.ok(linkKey(hall.hub, { key: LAPTOP, owner: LAPTOP }, code, { force: true }).ok);
  t.ok((await forget(controlOf(hall), 'Zoraida')).ok);
  t.same(mentionsIn(hall.saves, /zoraida|key-/i), []);
});

t.test('a forget that fails lifts no ban and sets none, whichever call fails', async (t) => {
  for (const isBanned of [true, false]) {
    const [wrong, hall] = [[], new TestHub(t)];
    const { folder } = hall.hub;
    let failures = 0;
    for (let call = 0, hasFailed = true; hasFailed; call += STRIDE) {
      enrol(hall, ZOE, 'Zoraida');
      folder.links.link(LAPTOP, ZOE);
      folder.players.setBanned(ZOE, isBanned);
      await whenSynced().catch(() => undefined);
      const disk = new FailingDisk(hall.saves, (number) => number === call);
      const { ok } = await disk.run(() => forget(controlOf(hall), 'Zoraida').catch(() => ({})));
      hasFailed = disk.failed.length > 0;
      if (ok) continue;
      failures++;
      const owners = [findPlayer(folder, 'Zoraida'), folder.links.ownerOf(LAPTOP)];
      if (owners.some((owner) => owner !== ZOE) || folder.players.isBanned(ZOE) !== isBanned)
        wrong.push(disk.failed);
    }
    t.same([wrong, failures > 0], [[], true]);
  }
});

t.test("a forgotten teacher's name leaves their contest, and the marks stay", async (t) => {
  const hall = new TestHub(t);
  await hall.join('Zoraida');
  const input = 'game: soup\ntitle: Dates by Zoraida\nauthor: Zoraida\n[numbers]\n1492\n';
  const command = 'contest new - --title "Zoraida, 5B"';
  const code = (await askServer(hall, 'Zoraida', command, { input })).stdout.trim();
  const ana = await enter(hall, 'Ana', code);
  await winSoup(ana);
  await hall.drop(ana);
  await enter(hall, 'Luis', code);
  t.match(await forget(controlOf(hall), 'Zoraida'), { ok: true });
  await hall.wait(1000);
  t.same(mentionsIn(hall.saves, /zoraid/i), []);
  await hall.stop();
  t.same(mentionsIn(hall.saves, /zoraid/i), []);
  const rows = await resultsOf(new TestHub(t, hall.saves), code, 'Head', AS_ADMIN);
  t.same(summary(rows), ['1 Ana 50 won', '2 Luis 50 playing']);
});

t.test("a key's earlier player stays, if another key still leads to it", async (t) => {
  const hall = new TestHub(t);
  const { links, players } = hall.hub.folder;
  enrol(hall, ZOE, 'Zoraida');
  enrol(hall, LAPTOP, 'Luis');
  links.link(LUIS, LAPTOP);
  links.link(LAPTOP, ZOE);
  t.ok((await forget(controlOf(hall), 'Zoraida')).ok);
  t.same([players.knows(ZOE), players.knows(LAPTOP), links.ownerOf(LUIS)], [false, true, LAPTOP]);
});
