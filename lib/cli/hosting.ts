import { hostname } from 'node:os';
import type { CommandRunner } from '../host/ssh/caller';
import { generateHostKey, listedKeys, parseKey } from '../host/ssh/keys';
import type { Limits } from '../host/ssh/limits';
import { ArcadeServer } from '../host/ssh/server';
import { warmUp } from '../host/ssh/warm-up';
import { causeOf, codeOf, readText } from '../repository/disk/files';
import { attempt } from '../repository/disk/write';
import { ServerFolder } from '../repository/server/server-folder';
import { locateFolders } from '../repository/storage';
import { both, phrase, type Phrase, type Words } from '../text/phrase';
import { inert } from '../text/width';
import { Exit, type Context } from './command';
import type { DisplayOptions } from './flags';
import { CommandLine, type Grammar } from './parse';
import { reportVisit, run } from './run';
import { wordsAfterHost } from './ssh-command';

const UNKNOWN_HOST = both(
  'this machine has no such address',
  'esta máquina no tiene esa dirección',
);
const LISTEN_FAILURES: Readonly<Record<string, Phrase>> = {
  EADDRINUSE: both('the port is in use', 'el puerto está ocupado'),
  EADDRNOTAVAIL: UNKNOWN_HOST,
  ENOTFOUND: UNKNOWN_HOST,
  EAI_AGAIN: UNKNOWN_HOST,
};

export interface Hosting {
  readonly host: string;
  readonly port: number;
  readonly keysFile?: string;
  readonly limits: Limits;
}

/** Runs `games serve` until a signal stops it. */
export async function hostArcade(
  context: Context,
  grammar: Grammar,
  { host, port, keysFile, limits }: Hosting,
): Promise<number> {
  const { printer, catalog } = context;
  const failure = (message: Words): number => {
    printer.complain(phrase`games: ${message}`);
    return Exit.failed;
  };
  const keysFault = keysFile === undefined ? undefined : checkKeysFile(keysFile);
  if (keysFault) return failure(keysFault);
  const folders = context.folders ?? locateFolders({}, context.env);
  const folder = new ServerFolder(folders, catalog.tableFiles);
  const opened = await attempt(inert(folders.saves), () => folder.open(generateHostKey));
  if (!opened.ok) return failure(opened.error);
  if (!parseKey(opened.value.key)?.isPrivateKey()) {
    return failure(
      phrase`${inert(opened.value.path)} ${both('is not a private key', 'no es una clave privada')}`,
    );
  }

  await warmUp(catalog);
  process.stderr.on('error', () => undefined);
  const server = new ArcadeServer({
    ...{
      folder,
      limits,
      modes: catalog,
      hostKey: opened.value.key,
      runCommand: commandRunnerFor(context, grammar),
    },
    listedKeys: () => (keysFile === undefined ? undefined : keysIn(keysFile)),
    writeLog: (line) => process.stderr.write(line),
  });
  const stopped = new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGQUIT']) process.on(signal, resolve);
  });
  try {
    const bound = await server.listen(host, port);
    const address = ['0.0.0.0', '::'].includes(host) ? hostname() : host;
    printer.print(
      both('The arcade is open. Players type:', 'El servidor está abierto. Para jugar:'),
    );
    printer.print(`  ${printer.paint(`ssh -p ${bound} ${address}`, 'bold')}`);
  } catch (error) {
    const cause = LISTEN_FAILURES[codeOf(error) ?? ''] ?? causeOf(error);
    return failure(
      phrase`${both('cannot listen on', 'no se puede escuchar en')} ${inert(host)}:${port}: ${cause}`,
    );
  }
  // Each visit catches its own errors. This is for ssh2's, so that no client can end the rest.
  process.on('uncaughtException', (error) => server.log(`internal error: ${error.stack}`));
  await stopped;
  await server.stop();
  return process.exit(Exit.done);
}

/** A file that cannot be read admits nobody. */
function keysIn(path: string): Set<string> {
  const text = readText(path);
  return listedKeys(text.ok ? text.value : '');
}

function checkKeysFile(path: string): Phrase | undefined {
  const text = readText(path);
  if (text.ok && listedKeys(text.value).size > 0) return undefined;
  return phrase`${inert(path)}: ${text.ok ? both('it lists no public key', 'no contiene ninguna clave pública') : text.error}`;
}

/** The server's own `--lang` and `--theme` are only defaults for its players, and its locale is not even that. */
function commandRunnerFor(
  { engine, overrides, catalog }: Context,
  grammar: Grammar,
): CommandRunner {
  const base: DisplayOptions = { engine, ascii: false, defaults: overrides, overrides: {} };
  return (command, caller) =>
    run(new CommandLine(wordsAfterHost(command), grammar), {
      ...{ grammar, base, catalog, env: caller.env, storage: caller.storage },
      out: { isTerminal: caller.hasTerminal, write: (text) => caller.out(text) },
      err: { isTerminal: caller.hasTerminal, write: (text) => caller.err(text) },
      upload: caller.isKnown ? () => caller.upload() : undefined,
      hasTerminal: () => caller.hasTerminal,
      async play(launch, printer) {
        const { error, unsaved, refusal, farewell } = await caller.play(launch);
        // An error's own words may hold a path of the server's. They go to the log alone.
        const status = reportVisit(printer, {
          unsaved,
          error: error === undefined ? undefined : null,
        });
        if (refusal) printer.complain(refusal, 'yellow');
        for (const line of farewell) printer.print(line);
        return refusal ? Exit.failed : status;
      },
    });
}
