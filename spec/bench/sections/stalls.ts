import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../../lib/core/lists';
import { filesWithRuns, hardList, longGames, MANY_MINES, repeated } from '../../support/hard-files';
import { RealTerminal, BINARY, until } from '../../support/terminal';
import { failedRow, mib, ms, verdict, worstFirst } from '../report';
import { startLoad } from '../rig/load';
import { newProbe } from '../rig/probe-client';
import { familyPss, untilIdle } from '../rig/proc';
import { tidyUp, undoLater } from '../rig/scratch';
import { LISTENING, SERVE, startServer } from '../rig/servers';
import { ask } from '../rig/ssh-player';
import { quantile } from '../samples';
import { RECIPES } from '../survey/recipes';
import { isOffered, ROUTES, timeRecipe } from '../survey/visit';
import { LEVEL, newPerson, newWorld, SIZES, UPLOAD_BYTES } from '../survey/world';

const SHIPS = 20;
const MOST_MS = { usually: 20, ever: 50 };
const BURST_MS = 3000;
const [HOME, CTRL_S, CTRL_Q] = ['\x1b[H', '\x13', '\x11'];
const CONTESTS = 100;

const solvedBy = (moves) => LEVEL.replace(/\[solution\][^]*/, `[solution]\n${moves}`);
/** With the longest solution that an upload may have. */
const LARGE_LEVEL = solvedBy('R L '.repeat(5000));
const TOO_LARGE_LEVEL = solvedBy(repeated('R L ', UPLOAD_BYTES - LEVEL.length));
const ACCENTS = `game: soup\n[numbers]\n12${'\u0301'.repeat(31_000)}${'\u0316'.repeat(31_000)}\n`;

/** Opens and closes contests until one is refused, and gives how many it opened. */
async function openContests(login, count, line, level?) {
  for (const opened of range(count)) {
    const { status, out } = await ask(login, line, level);
    if (status !== 0) return opened;
    await ask(login, `contest close ${out}`);
  }
  return count;
}

/** Each is what one player does, given the world. */
function inputsFor(world) {
  const login = (name) => ({ ...world.server, ...world.people[name] });
  const burst =
    (name, keys, route = ROUTES.ssh) =>
    () =>
      timeRecipe(
        world,
        RECIPES.find((recipe) => recipe.name === name),
        route,
        async ({ terminal }) => {
          terminal.send(keys);
          await sleep(BURST_MS);
        },
      );
  const put = (texts) => async () => {
    for (const text of texts) {
      const file = /^game: ship/m.test(text)
        ? 'Nave'
        : /^game: maze/m.test(text)
          ? 'Laberinto'
          : 'Juego';
      await ask(login('Luis'), `put ${file}.txt`, text);
    }
  };
  const everyNth = (step, files) =>
    [...files].filter((_, at) => at % step === 0).map(({ text }) => text);
  const routes = Object.entries(ROUTES).filter(([, { place }]) => place === 'ssh');
  return [
    ['Burst: a form, 400 bytes', burst('Contests', HOME + '\rb'.repeat(200))],
    ['Burst: a form, 2,000 bytes', burst('Contests', HOME + '\rb'.repeat(1000))],
    ['Burst: Load', burst('Load', 'b\r'.repeat(100))],
    ['Burst: Levels', burst('Levels', 'b\r'.repeat(100))],
    ['Burst: the record', burst('Record', 'br'.repeat(100))],
    ['Burst: new mazes', burst('games maze --mode classic --seed 7', 'n'.repeat(400))],
    ['Burst: redraws', burst('The editor', '\f'.repeat(2000))],
    ['Burst: plain lines', burst('Lobby', 'New room\rback\r'.repeat(200), ROUTES['plain ssh'])],
    ['Upload: accents', put([ACCENTS])],
    ['Upload: mines', put([MANY_MINES])],
    ['Upload: hard lists', put(range(12).map(hardList))],
    ['Upload: long games', () => put(everyNth(5, longGames(UPLOAD_BYTES)))()],
    ['Upload: long runs', () => put(everyNth(37, filesWithRuns(UPLOAD_BYTES)))()],
    ['A contest that is too large', () => ask(login('Bea'), 'contest new -', TOO_LARGE_LEVEL)],
    [
      "Ctrl-S in the server's terminal",
      async () => {
        world.server.terminal.send(CTRL_S);
        const logged = ask(login('Luis'), 'link');
        await sleep(1000);
        world.server.terminal.send(CTRL_Q);
        await logged;
      },
    ],
    ...RECIPES.flatMap((recipe) =>
      routes
        .filter(([, route]) => isOffered(recipe, route))
        .map(([name, route]) => [
          `${recipe.name}; ${name}`,
          () => timeRecipe(world, recipe, route),
        ]),
    ),
    // Last, since they would push the recipes' contest off the list's first page.
    [
      'Contests of hard puzzles',
      () => openContests(login('Bea'), 5, 'contest new maze --mode puzzle --grade 7'),
    ],
    ['Large contests', () => openContests(login('Bea'), 10, 'contest new -', LARGE_LEVEL)],
  ];
}

/** In a terminal, as a host may run it. */
async function serve({ saves, flags }, env) {
  const args = [BINARY, ...SERVE, '--saves', saves, ...flags];
  const terminal = new RealTerminal(process.execPath, args, { env });
  undoLater(() => terminal.kill());
  const [, port] = await until(() => LISTENING.exec(terminal.output));
  await untilIdle(terminal.pty.pid);
  return { port: Number(port), terminal };
}

function turnsRow(measure, turns) {
  const [walls, cpus] = ['wall', 'cpu'].map((figure) => turns.map((turn) => turn[figure]));
  const [usually, longest] = [quantile(walls, 0.999), quantile(walls, 1)];
  return {
    measure,
    ours: `p99.9 ${ms(usually)}; longest ${ms(longest)} (CPU ${ms(quantile(cpus, 1))})`,
    target: `≤ ${MOST_MS.usually} ms; ≤ ${MOST_MS.ever} ms`,
    result: verdict(usually <= MOST_MS.usually && longest <= MOST_MS.ever),
    share: longest / MOST_MS.ever,
  };
}

async function turnRows(only) {
  const world = {};
  const inputs = inputsFor(world).filter(([name]) => only.test(name));
  if (inputs.length === 0) return [];
  Object.assign(world, newWorld(SIZES.limit));
  const probe = newProbe();
  world.server = await serve(world, probe.env);
  const [order, server] = [startLoad(), { port: world.server.port }];
  await order('idlers', { server, count: SIZES.usual.online });
  await order('ships', { server, count: SHIPS });
  const rows = [];
  for (const [measure, input] of inputs) {
    await probe.ask('beginTurns');
    const failed = await input().then(
      () => undefined,
      (error) => failedRow(measure, error),
    );
    const turns = await probe.ask('endTurns');
    rows.push(failed ?? turnsRow(measure, turns));
    if (!failed) console.error(`  ${measure}: ${rows.at(-1).ours}`);
  }
  return worstFirst(rows);
}

/** Gives how many ten new keys were allowed, one after another. */
async function openOnTenKeys(server, ...contests) {
  let opened = 0;
  for (const number of range(10))
    opened += await openContests({ ...server, ...newPerson(`Key${number}`) }, ...contests);
  return opened;
}

/** On ten keys, so that no one player's allowance refuses them. */
async function memoryRow(measure) {
  const server = await startServer();
  await untilIdle(server.pid);
  const before = familyPss(server.pid);
  const opened = await openOnTenKeys(server, CONTESTS / 10, 'contest new -', LARGE_LEVEL);
  if (opened < CONTESTS) return failedRow(measure, new Error(`Only ${opened} were opened`));
  const after = familyPss(server.pid);
  await server.stop('SIGTERM');
  const restarted = await startServer({}, [], server.saves);
  await untilIdle(restarted.pid);
  const figures = [before, after, familyPss(restarted.pid)].map(mib).join(' → ');
  return { measure, ours: figures };
}

async function crowdingRow(measure) {
  const host = newPerson('Host');
  const server = await startServer({}, ['--admin-keys', `${host.keyFile}.pub`]);
  const opened = await openOnTenKeys(server, CONTESTS, 'contest new soup');
  const { status } = await ask({ ...server, ...host }, 'contest new soup');
  return {
    measure,
    ours: `${opened} opened`,
    target: 'the host is not refused',
    result: verdict(status === 0),
  };
}

const ON_NEW_SERVERS = {
  [`Memory: new → ${CONTESTS} large contests → restarted`]: memoryRow,
  [`Ten keys open ${CONTESTS} contests each`]: crowdingRow,
};

export async function stalls(only) {
  const rows = await turnRows(only);
  for (const [measure, rowOf] of Object.entries(ON_NEW_SERVERS)) {
    await tidyUp();
    if (only.test(measure)) rows.push(await rowOf(measure));
  }
  return rows;
}
