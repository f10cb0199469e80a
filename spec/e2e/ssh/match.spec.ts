import { join } from 'node:path';
import t from 'tap';
import { mazeRules } from '../../../lib/games/maze/rules/classic';
import { Link } from '../../support/link';
import { fileNeeds } from '../../support/needs';
import { choose, greedyStep, savedIn } from '../../support/remote-play';
import { Served, textsIn } from '../../support/ssh';
import { until } from '../../support/terminal';

fileNeeds('ssh', 'ssh-keygen', 'node-pty');

const ANA = { login: 'Ana' };
const LUIS = { login: 'Luis', env: { LANG: 'es_ES.UTF-8' } };

/** Ana challenges Luis. Gives both terminals, in seat order, and the opening position. */
async function startMatch(served, luisAs = LUIS) {
  const [ana, luis] = await Promise.all([served.visit(ANA), served.visit(luisAs)]);
  await choose(ana, 'Lobby');
  await choose(ana, 'Luis');
  await choose(ana, 'Maze of Shadows');
  await luis.waitFor('Ana te reta');
  await luis.press('!');
  await choose(luis, 'Aceptar');
  await Promise.all([ana.waitFor('player 1'), luis.waitFor('jugador 2')]);
  const { state } = await savedIn(join(served.folder, 'matches'));
  return { players: [ana, luis], state };
}

/** Plays up to `count` steps. The keys of one side's run of steps go together. */
async function play(players, from, count) {
  let state = from;
  for (let step = 0; step < count && !mazeRules.outcome(state); step++) {
    const direction = greedyStep(state);
    const { turn } = state;
    state = mazeRules.play(state, turn, { kind: 'step', direction }).value.state;
    const rival = players[2 - turn];
    const marked = new RegExp(`► +${state.turn === 1 ? 'Ana' : 'Luis'}`);
    await players[turn - 1].press(direction);
    if (state.turn === turn || mazeRules.outcome(state)) continue;
    await Promise.all([rival.waitFor(marked), players[turn - 1].waitFor(marked)]);
  }
  return state;
}

t.test('two players finish a maze, each in their language, while a third watches', async (t) => {
  const served = await Served.open(t);
  const { players, state } = await startMatch(served);
  const [ana, luis] = players;
  const eva = await served.visit({ login: 'Eva' });
  await choose(eva, 'Lobby');
  t.match(await eva.waitFor(/Luis +playing/), /Ana +playing Maze/);
  await choose(eva, 'Ana');
  await eva.waitFor('watching Ana');

  await eva.press(greedyStep(state), 'tab', '2', 'n');
  await luis.press(greedyStep(state));
  t.match(await luis.waitFor('No es tu turno'), 'Turno de Ana');

  const end = await play(players, state, Infinity);
  const winner = mazeRules.outcome(end) === 'won' ? 'Ana' : 'Luis';
  t.match(await ana.waitFor('Seed'), new RegExp(`${winner} wins`));
  t.match(await luis.waitFor('Semilla'), new RegExp(`Gana ${winner}|${winner} gana`));
  t.match(await eva.waitFor('The end'), new RegExp(`${winner} wins`));
  const replay = await savedIn(join(served.folder, 'replays'));
  t.strictSame(replay.state, end, 'only the steps of the side to move counted');
  await until(() => textsIn(join(served.folder, 'matches')).length === 0);
});

t.test("a dropped player's seat is held, and they return to it", async (t) => {
  const served = await Served.open(t);
  const link = await Link.to(t, served);
  const { players, state } = await startMatch(served, { ...LUIS, port: link.port });
  const [ana] = players;
  const midway = await play(players, state, 3);
  link.cut();
  t.match(await ana.waitFor('Luis is not connected'), /5\s+minutes/);
  await choose(ana, 'Wait');

  const luis = await served.visit(LUIS, 'maze', 'Continuar');
  await choose(luis, 'Continuar');
  await Promise.all([ana.waitFor('Luis is back'), luis.waitFor('jugador 2')]);
  const later = await play([ana, luis], midway, 3);
  const saved = await savedIn(join(served.folder, 'matches'), (save) => save.state.steps === 6);
  t.strictSame(saved.state, later);
});

t.test('a link that dies in silence gives its game up when the player is back', async (t) => {
  const served = await Served.open(t);
  const link = await Link.to(t, served);
  const alive = await served.visit(ANA, 'ship', 'Press an arrow');
  await served.visit({ ...ANA, port: link.port }, 'maze --daily', /maze/i);
  link.stall();
  const back = await served.visit(ANA);
  t.match(back.screen, 'Continue');
  t.equal(served.log.match(/closing: silent/g).length, 1);
  await alive.press('escape');
  t.match(await alive.waitFor('Save and leave'), 'Nave.txt', 'a link that answers is left alone');
});

t.test('SIGTERM saves every game and says so, and after a restart all go on', async (t) => {
  const served = await Served.open(t);
  const { players, state } = await startMatch(served);
  const link = await Link.to(t, served);
  const eva = await served.visit({ login: 'Eva' }, 'soup --daily', /soup/i);
  await served.visit({ login: 'Stalled', port: link.port }, 'ship --daily', /Debris/);
  await served.connect();
  link.stall();
  const midway = await play(players, state, 4);

  t.equal((await served.server.kill('SIGTERM')).status, 0);
  await Promise.all([...players, eva].map((player) => player.exited()));
  t.match(eva.screen, /server is stopping[^]*game is saved/);
  t.match(players[1].screen, /servidor se está deteniendo[^]*está guardada/);
  t.equal(eva.emulator.buffer.active.type, 'normal', 'the screen is given back');
  t.equal(textsIn(join(served.folderOf('stalled'), 'auto')).length, 1);

  const again = await Served.open(t, [], { folder: served.folder });
  t.match((await again.visit({ login: 'Eva' })).screen, 'Continue');
  const ana = await again.visit(ANA);
  await choose(ana, 'Continue');
  await ana.waitFor('seat is held');
  await ana.press('enter');
  await ana.waitFor('Luis is not connected');
  const luis = await again.visit(LUIS, 'maze', 'Continuar');
  await choose(luis, 'Continuar');
  await Promise.all([ana.waitFor('Luis is back'), luis.waitFor('jugador 2')]);
  const later = await play([ana, luis], midway, 2);
  const saved = await savedIn(join(again.folder, 'matches'), (save) => save.state.steps === 6);
  t.strictSame(saved.state, later);
  t.notOk(saved.edited);
});
