import { CATALOG } from '../games/catalog';
import type { Catalog } from '../games/mode-ui';
import { playInLines } from '../host/lines/local';
import type { Departure } from '../host/own-process';
import { suggestedSettings, windowsEnvironment } from '../host/terminal/environment';
import { hasTerminal, playLocally } from '../host/terminal/local';
import { causeOf, codeOf } from '../repository/disk/files';
import { isWindows } from '../repository/platform';
import { locateFolders } from '../repository/storage';
import { both, phrase, say } from '../text/phrase';
import { Exit, failed } from './command';
import {
  displayOptionsOf,
  HELP,
  ifValid,
  SAVES,
  SCORES,
  TIMEZONE,
  type DisplayOptions,
} from './flags';
import { forcedGrammar, localGrammar } from './grammars';
import { CommandLine } from './parse';
import type { Stream } from './printer';
import { openProfile, PROFILE } from './profile';
import {
  internalError,
  printerForFailure,
  reportDeparture,
  reportMisuse,
  run,
  type CommandHost,
} from './run';
import { wordsAfterHost } from './ssh-command';

/** The variables by which tmux, screen and Zellij mark their shells. */
const MULTIPLEXERS = ['TMUX', 'STY', 'ZELLIJ'];

const CANNOT_PRINT = both('cannot write the output', 'no se puede escribir la salida');

/** The whole program. It sets the exit status, and never shows a stack trace. */
export function main(args: readonly string[], catalog: Catalog = CATALOG): void {
  const onError = (error: unknown): number => {
    const language = suggestedSettings(process.env).language ?? 'en';
    process.stderr.write(`${say(internalError(error), language)}\n`);
    return Exit.failed;
  };
  void runLocally(args, catalog)
    .catch(onError)
    .then((status) => (process.exitCode = status));
}

async function runLocally(args: readonly string[], catalog: Catalog): Promise<number> {
  const { env } = process;
  if (isWindows()) Object.assign(env, { ...windowsEnvironment(), ...env });
  const line = new CommandLine(args, localGrammar(catalog));
  const account = locateFolders(
    { saves: ifValid(() => line.value(SAVES)), scores: ifValid(() => line.value(SCORES)) },
    env,
  );
  // While playing, the client handles a failed write, since it has to autosave first.
  let isPlaying = false;
  const host: CommandHost = {
    env,
    catalog,
    hasTerminal,
    ...openProfile(
      account,
      ifValid(() => line.value(PROFILE)),
      catalog.tableFiles,
    ),
    out: streamOf(process.stdout, (error) => isPlaying || process.exit(reportOutputError(error))),
    err: streamOf(process.stderr, () => undefined),
    async play(launch, printer) {
      isPlaying = true;
      let status: number = Exit.done;
      const report = (departure: Departure): void =>
        void (status = reportDeparture(printer, departure));
      if (launch.overrides.plain) {
        const error = await playInLines(launch, report);
        if (error) status = Math.max(status, reportOutputError(error));
      } else await playLocally(launch, report);
      // A library's pending timer must not delay the exit.
      return process.exit(status);
    },
  };
  const reportOutputError = (error: Error): number => {
    // A reader that has gone, as in `games scores | head -1`, is no error.
    if (codeOf(error) === 'EPIPE') return Exit.done;
    printerForFailure(line, host).complain(phrase`games: ${CANNOT_PRINT}: ${causeOf(error)}`);
    return Exit.failed;
  };
  const zone = zoneAsked(line);
  const kept = zone && (await host.storage.scores.days.keepZone(zone, new Date()));
  if (kept && !kept.ok)
    return failed({ printer: printerForFailure(line, host) }, phrase`games: ${kept.error}`);
  if (line.namesCommand || !env.SSH_ORIGINAL_COMMAND) return run(line, host);
  return runForced(line, env.SSH_ORIGINAL_COMMAND, host);
}

/** The time zone to store. None for a line with a mistake, or for `serve`, which stores its own. */
function zoneAsked(line: CommandLine): string | undefined {
  if (!line.has(TIMEZONE.name) || line.has(HELP.name)) return undefined;
  return ifValid(() => {
    const command = line.command();
    line.check(command);
    return command.names.includes('serve') ? undefined : line.value(TIMEZONE);
  });
}

/** Under sshd's ForceCommand, the words after the host choose among the few harmless commands. */
async function runForced(hostLine: CommandLine, asked: string, host: CommandHost): Promise<number> {
  const grammar = forcedGrammar(host.catalog, { takesName: !hostLine.has(PROFILE.name) });
  const line = new CommandLine(wordsAfterHost(asked), grammar);
  // Every shell in a tmux inherits the words that started it, such as "tmux attach". Ignoring them
  // is safe: it only opens the menu, as a login with no command does.
  const isInherited = MULTIPLEXERS.some((name) => host.env[name]) && !ifValid(() => line.command());
  if (isInherited) return run(hostLine, host);
  let base: DisplayOptions;
  try {
    // A mistyped --scores must not quietly give each player a table of their own.
    hostLine.check(hostLine.command());
    base = displayOptionsOf(hostLine, host.env);
  } catch (error) {
    return reportMisuse(error, hostLine, host);
  }
  return run(line, { ...host, base, folders: undefined });
}

function streamOf(stream: NodeJS.WriteStream, onError: (error: Error) => void): Stream {
  stream.on('error', onError);
  return { isTerminal: stream.isTTY, write: (text) => void stream.write(text) };
}
