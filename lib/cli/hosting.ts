import { hostname } from 'node:os';
import { resolve } from 'node:path';
import { MINUTE_MS, type Cancel } from '../core/clock';
import { fail, ok, type Result } from '../core/result';
import type { ModeList } from '../games/mode-list';
import { openAdminSocket } from '../host/server/admin-socket';
import type { Door } from '../host/server/door';
import { KeyList } from '../host/ssh/key-list';
import { generateHostKey, parseKey } from '../host/ssh/keys';
import { SshDoor } from '../host/ssh/ssh-door';
import type { Limits } from '../host/server/limits';
import { describeBug, openLog, type LogStream } from '../host/server/log-stream';
import { METRICS_HOST, serveMetrics } from '../host/server/metrics';
import { GameServer } from '../host/server/server';
import { SystemClock } from '../host/system';
import { SharedScreen } from '../host/terminal/shared-screen';
import { RationedWorkers } from '../host/workers/rationed-workers';
import { ThreadPool } from '../host/workers/thread-pool';
import { causeOf, codeOf } from '../repository/disk/files';
import { attempt, type Written } from '../repository/disk/write';
import { isWindows } from '../repository/platform';
import { ServerFolder } from '../repository/server/server-folder';
import { locateFolders } from '../repository/storage';
import { describeProblem } from '../repository/syntax/problems';
import { prepareDailyGames, publishReplays } from '../session/daily-games';
import { both, phrase, type Phrase } from '../text/phrase';
import { inert } from '../text/width';
import { Exit, failed, type CommandContext } from './command';
import type { Grammar } from './parse';
import type { Printer } from './printer';
import { inviteTeacher, openWebDoor, pageAddress, type WebHosting } from './web-hosting';
import { answerAdmin, commandRunnerFor } from './served';

const SSH_PORT = 22;

const UNKNOWN_HOST = both(
  'this machine has no such address',
  'esta máquina no tiene esa dirección',
);
const LISTEN_FAILURES: Readonly<Record<string, Phrase>> = {
  EADDRINUSE: both('the port is in use', 'el puerto está ocupado'),
  EAFNOSUPPORT: both('this machine has no IPv6', 'esta máquina no tiene IPv6'),
  EADDRNOTAVAIL: UNKNOWN_HOST,
  ENOTFOUND: UNKNOWN_HOST,
  EAI_AGAIN: UNKNOWN_HOST,
};
const NO_KEYS = both('it lists no public key', 'no contiene ninguna clave pública');
const NOT_PRIVATE = both('is not a private key', 'no es una clave privada');
const ALREADY_SERVED = both(
  'another server is already running on this folder; stop it, or give this one its own with --saves',
  'ya hay otro servidor en marcha en esta carpeta; detenlo, o dale a este otra con --saves',
);

export interface Hosting {
  readonly hosts: readonly string[];
  readonly port: number;
  readonly keysFile?: string;
  readonly adminKeysFile?: string;
  readonly isClassesOnly?: boolean;
  readonly metricsPort?: number;
  readonly web?: WebHosting;
  readonly zone?: string;
  readonly limits: Limits;
}

interface Doors {
  readonly ssh: Door;
  readonly web?: Door;
}

/** Runs `games serve` until a signal or a drain stops it. */
export async function runServer(
  context: CommandContext,
  grammar: Grammar,
  hosting: Hosting,
): Promise<number> {
  const { printer } = context;
  const failure = (reason: Phrase): number => failed(context, phrase`games: ${reason}`);
  let stop = (): void => undefined;
  const stopped = new Promise<void>((resolve) => (stop = resolve));
  const log = openLog();
  const made = await makeServer(context, grammar, hosting, { log, onDrained: stop });
  if (!made.ok) return failure(made.error);
  const { server, doors } = made.value;
  const closeSocket = await claimFolder(context, server);
  if (!closeSocket) return failure(phrase`${inert(server.hub.folder.path)}: ${ALREADY_SERVED}`);
  stopOnSignals(server, stop);
  const ready = await openDailyGames(server.hub.folder, context.catalog, hosting.zone);
  const port = ready.ok ? await listen(server, doors, hosting) : ready;
  if (!port.ok) {
    closeSocket();
    return failure(port.error);
  }
  const [host] = hosting.hosts;
  const address = ['0.0.0.0', '::'].includes(host) ? hostname() : host;
  server.hub.address = { host: address, port: port.value === SSH_PORT ? undefined : port.value };
  server.start();
  printer.print(both('The server is open. Players type:', 'El servidor está abierto. Para jugar:'));
  printer.print(`  ${printer.paint(`ssh -p ${port.value} ${address}`, 'bold')}`);
  await inviteTeacher(printer, server);

  // Each client catches its own errors. This is for ssh2's, so that no caller can end the rest.
  process.on('uncaughtException', (error) => server.log(describeBug(error)));
  await stopped;
  const isAllSaved = await server.stop();
  closeSocket();
  await log.close();
  return process.exit(isAllSaved ? Exit.done : Exit.failed);
}

async function makeServer(
  context: CommandContext,
  grammar: Grammar,
  { keysFile, adminKeysFile, limits, isClassesOnly, web }: Hosting,
  { log, onDrained }: { log: LogStream; onDrained: () => void },
): Promise<Result<{ server: GameServer; doors: Doors }, Phrase>> {
  const { printer, catalog } = context;
  const [keys, adminKeys] = [keysFile, adminKeysFile].map((path) =>
    path === undefined ? undefined : { shown: inert(path), list: new KeyList(resolve(path)) },
  );
  const keyFiles = [keys, adminKeys].filter((file) => file !== undefined);
  for (const { shown, list } of keyFiles) {
    const fault = checkKeys(printer, shown, list);
    if (fault) return fail(phrase`${shown}: ${fault}`);
  }
  const folders = context.folders ?? locateFolders({}, context.env);
  const workers = new RationedWorkers(new ThreadPool(catalog), new SystemClock());
  const folder = new ServerFolder(folders, catalog.tableFiles, workers);
  const opened = await attempt(inert(folders.saves), () => folder.open(generateHostKey));
  if (!opened.ok) return opened;
  const { key: hostKey, path } = opened.value;
  if (!parseKey(hostKey)?.isPrivateKey()) return fail(phrase`${inert(path)} ${NOT_PRIVATE}`);

  const server = new GameServer({
    folder,
    limits,
    isClassesOnly,
    onDrained,
    modes: catalog,
    sharedScreen: new SharedScreen(context.engine),
    runCommand: commandRunnerFor(context, grammar),
    listedKeys: () => keys?.list.read().keys,
    adminKeys: () => adminKeys?.list.read().keys,
    writeLog: (line) => log.write(line),
  });
  for (const { shown, list } of keyFiles) {
    list.onProblems = (problems) =>
      problems.forEach((problem) => server.log(describeProblem(shown, problem).en));
  }
  const webDoor = web ? openWebDoor(server, web, context.overrides.language) : ok(undefined);
  if (!webDoor.ok) return webDoor;
  return ok({ server, doors: { ssh: new SshDoor(server, hostKey), web: webDoor.value } });
}

/** Prints the file's warnings, and gives the reason if it is of no use at all. */
function checkKeys(printer: Printer, shown: string, list: KeyList): Phrase | undefined {
  const { keys, problems } = list.read();
  const error = problems.find(({ severity }) => severity === 'error');
  if (!error) printer.listProblems(shown, problems);
  return error?.message ?? (keys.size > 0 ? undefined : NO_KEYS);
}

/** Opens the socket of `games admin`. Undefined if another server has it, and so the folder. */
async function claimFolder(
  context: CommandContext,
  server: GameServer,
): Promise<Cancel | undefined> {
  try {
    const { path } = server.hub.folder;
    return await openAdminSocket(path, (...asked) => answerAdmin(context, server, ...asked));
  } catch (error) {
    // Some disks cannot hold a socket, and the games do not need one.
    server.log(`warning: games admin will not reach this server: ${causeOf(error).en}`);
    return () => undefined;
  }
}

async function openDailyGames(
  { scores, players }: ServerFolder,
  modes: ModeList,
  zone?: string,
): Promise<Written> {
  const start = { zone, wasInUse: players.count > 0, now: new Date() };
  const ready = await prepareDailyGames(scores, modes, start);
  if (!ready.ok || !scores.isApart) return ready;
  const publish = (): Promise<Written> => publishReplays(scores, modes, new Date());
  await publish();
  setInterval(() => void publish(), MINUTE_MS).unref();
  return ready;
}

async function listen(
  server: GameServer,
  doors: Doors,
  { hosts, port, metricsPort, web }: Hosting,
): Promise<Result<number, Phrase>> {
  let closeMetrics: Cancel | undefined;
  let where = '';
  try {
    if (metricsPort !== undefined) {
      where = `${METRICS_HOST}:${metricsPort}`;
      const metrics = await serveMetrics(server, metricsPort);
      closeMetrics = metrics.close;
      server.log(`metrics on http://${METRICS_HOST}:${metrics.port}/metrics`);
    }
    const open = (door: Door, wanted: number): Promise<number> => {
      where = `${inert(hosts.join(','))}:${wanted}`;
      server.doors.push(door);
      return door.listen(hosts, wanted);
    };
    const bound = await open(doors.ssh, port);
    if (web && doors.web)
      server.hub.url = pageAddress(web, hosts[0], await open(doors.web, web.port));
    return ok(bound);
  } catch (error) {
    closeMetrics?.();
    for (const door of server.doors) door.close();
    const cause = LISTEN_FAILURES[codeOf(error) ?? ''] ?? causeOf(error);
    return fail(phrase`${both('cannot listen on', 'no se puede escuchar en')} ${where}: ${cause}`);
  }
}

function stopOnSignals(server: GameServer, stop: () => void): void {
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGQUIT', 'SIGBREAK']) process.on(signal, stop);
  // Node forgets that nohup asked it to ignore SIGHUP, but nohup also takes the terminal away.
  // On Windows it means that the console is closing, and the process is about to be killed.
  const isOnTerminal = process.stdout.isTTY || process.stderr.isTTY || isWindows();
  process.on('SIGHUP', isOnTerminal ? stop : () => server.log('SIGHUP ignored'));
}
