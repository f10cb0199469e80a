import t from 'tap';
import { ENGINES } from '../../lib/host/terminal/engines';
import {
  caseFile,
  caseText,
  Desk,
  OPEN_SPACE,
  piecesIn,
  sectionIn,
  SEEN,
  shipIn,
  SOUP_ANSWERS,
  takeOff,
  typed,
  valueIn,
} from '../support/desk';
import { choose } from '../support/remote-play';
import { fileNeeds } from '../support/needs';
import { KEYS, until } from '../support/terminal';

fileNeeds('node-pty');

t.jobs = 3;

/** Whoever steps right first takes the only flag. */
const race = (first) =>
  `game: maze\nplayer1: Ana\nplayer2: Luis\nturn: ${first}\n[pieces]\n1 2 2\n2 4 2\n[map]\n` +
  (first === 1 ? '#####\n#.F.#\n#.#.#\n#...#\n#####' : '#####\n#...#\n#.#.#\n#.F.#\n#####');

const finished = (desk) => until(() => desk.savesIn('replays')[0]);

for (const engine of ENGINES) {
  const load = (desk, file, expected) => desk.open(['load', file, '--engine', engine], expected);

  t.test(`${engine}: the soup is saved, loaded from the menu and won`, async (t) => {
    const desk = new Desk(t);
    const first = await load(desk, caseFile('soup.txt'), SEEN.soup);
    t.match(first.screen, 'Íñigo Muñoz');
    first.send(typed(SOUP_ANSWERS.slice(0, 2)));
    t.equal(valueIn(await desk.saveAs('Juego.txt', first), 'hits'), '3');
    t.same(desk.savesIn('auto'), []);

    const second = await desk.open(['--engine', engine], SEEN.menu);
    await choose(second, 'Number Soup');
    await choose(second, 'Load');
    await second.waitFor('Juego.txt');
    await second.press('enter');
    await second.waitFor(SEEN.soup);
    second.send(typed(SOUP_ANSWERS.slice(2)));
    await second.waitFor(SEEN.result);
    t.same(await desk.scores('soup'), ['Íñigo Muñoz 40']);
    await second.press('enter');
    await second.waitFor(SEEN.menu);
    await second.press('q');
    t.match(await second.exited(), { exitCode: 0, signal: 0 });
  });

  t.test(`${engine}: the soup is lost below zero, and does not rank`, async (t) => {
    const desk = new Desk(t);
    const terminal = await load(desk, caseFile('soup.txt'), SEEN.soup);
    terminal.send(typed(Array(5).fill([2, 1, 1, 1, 1])));
    const replay = await finished(desk);
    t.same([valueIn(replay, 'result'), valueIn(replay, 'score')], ['lost', '-10']);
    t.same(await desk.scores('soup'), []);
  });

  t.test(`${engine}: the maze's traps work across a save and a load`, async (t) => {
    const desk = new Desk(t);
    const first = await load(desk, caseFile('maze-traps.txt'), SEEN.maze);
    first.send(KEYS.right.repeat(6));
    const save = await desk.saveAs('Laberinto.txt', first);
    t.same(piecesIn(save), ['1 2 4', '2 6 4']);
    t.same([valueIn(save, 'turn'), valueIn(save, 'steps')], ['1', '6']);
    t.same(sectionIn(save, 'map').join('').match(/\d/g), ['3']);

    const second = await load(desk, 'Laberinto.txt', SEEN.maze);
    second.send(KEYS.right.repeat(5));
    t.equal(valueIn(await desk.interrupt(second), 'flags'), '1 1');
  });

  for (const [first, result, winner] of [
    [1, 'won', 'Ana'],
    [2, 'lost', 'Luis'],
  ]) {
    t.test(`${engine}: the maze is ${result} by player 1`, async (t) => {
      const desk = new Desk(t, { 'race.txt': race(first) });
      const terminal = await load(desk, 'race.txt', SEEN.maze);
      await terminal.press('right');
      await terminal.waitFor(new RegExp(`${winner} wins`, 'i'));
      t.equal(valueIn(await finished(desk), 'result'), result);
    });
  }

  for (const [key, shown, result, collected, table] of [
    ['right', /GANA/, 'won', '15', ['Ana 15']],
    ['down', /PIERDE[^]*hazard|hazard[^]*PIERDE/, 'lost', '13', ['Ana 13']],
    ['up', /PIERDE[^]*wall|wall[^]*PIERDE/, 'lost', '13', ['Ana 13']],
  ]) {
    t.test(`${engine}: one press of ${key} on the ship's last level`, async (t) => {
      const desk = new Desk(t);
      const terminal = await load(desk, caseFile('ship-last-level.txt'), SEEN.ship);
      await terminal.press(key);
      await terminal.waitFor(SEEN.result);
      t.match(terminal.screen, shown);
      const replay = await finished(desk);
      t.same([valueIn(replay, 'result'), valueIn(replay, 'collected')], [result, collected]);
      if (result === 'won') t.same(shipIn(replay), { row: 3, column: 4 + 11 });
      t.same(await desk.scores('ship'), table);
    });
  }

  t.test(`${engine}: a flight is saved, and loads where it was`, async (t) => {
    const desk = new Desk(t, { 'space.txt': OPEN_SPACE });
    const first = await load(desk, 'space.txt', SEEN.ship);
    await takeOff(first);
    const saved = shipIn(await desk.saveAs('Nave.txt', first));
    t.notSame(saved, shipIn(`\n${OPEN_SPACE}`));
    t.same(shipIn(await desk.saveAs('Nave.txt', await load(desk, 'Nave.txt', SEEN.ship))), saved);
  });
}

t.test('a seeded flight is verified, and `games replay` shows it to its end', async (t) => {
  const desk = new Desk(t);
  const args = ['ship', '--seed', '7', '--speed', 'fast', '--name', 'Ana'];
  const flight = await desk.open(args, SEEN.ship);
  await flight.press('up');
  await flight.waitFor(SEEN.result);
  const file = `${valueIn(await finished(desk), 'id')}.txt`;
  t.match((await desk.run(['check', file])).stdout, /OK.*verified/);
  await desk.open(['replay', file], /You hit/);
});

t.test("a game's flags reach the game", async (t) => {
  const desk = new Desk(t);
  const args = [
    'nave',
    '--name',
    'Eva',
    '--seed',
    '9',
    '--level',
    '2',
    '--speed',
    'slow',
    '--wrap',
  ];
  const save = await desk.saveAs('Nave.txt', await desk.open(args, SEEN.ship));
  t.same(
    ['player', 'seed', 'level', 'speed', 'wrap'].map((key) => valueIn(save, key)),
    ['Eva', '9', '2', 'slow', 'yes'],
  );
});

t.test('the computer answers a step in the maze', async (t) => {
  const desk = new Desk(t, {
    'duel.txt': caseText('maze-traps.txt').replace('player2: Luis', 'opponent: hard'),
  });
  const terminal = await desk.open(['load', 'duel.txt'], SEEN.maze);
  await terminal.press('down', 'down');
  const save = await until(() => desk.savesIn('auto').find((one) => valueIn(one, 'steps') > 1));
  t.not(piecesIn(save)[1], '2 6 2');
});
