import { suggestedSettings } from '../host/environment';
import { hasTerminal, playLocally } from '../host/local';
import { locateFolders, openStorage } from '../repository/storage';
import { say } from '../text/phrase';
import { Exit, type Flag } from './command';
import { appearanceOf, SAVES, SCORES } from './flags';
import { forcedGrammar, localGrammar, wordsAfterHost } from './grammars';
import { CommandLine } from './parse';
import type { Stream } from './printer';
import { internalError, reportDeparture, run, type Venue } from './run';

/** The whole program. It sets the exit status, and never shows a stack trace. */
export function main(args: readonly string[]): void {
  const onError = (error: unknown): number => {
    const language = suggestedSettings(process.env).language ?? 'en';
    process.stderr.write(`${say(internalError(error), language)}\n`);
    return Exit.failed;
  };
  void runLocally(args)
    .catch(onError)
    .then((status) => (process.exitCode = status));
}

async function runLocally(args: readonly string[]): Promise<number> {
  const { env } = process;
  const grammar = localGrammar();
  const line = new CommandLine(args, grammar);
  const folders = locateFolders(
    { saves: ifValid(line, SAVES), scores: ifValid(line, SCORES) },
    env,
  );
  const venue: Venue = {
    ...{ grammar, env, folders, storage: openStorage(folders), hasTerminal },
    out: streamOf('stdout'),
    err: streamOf('stderr'),
    async play(launch, printer) {
      let status: number = Exit.done;
      await playLocally(launch, (departure) => (status = reportDeparture(printer, departure)));
      // Timers of libraries that are still loaded must not keep the player waiting.
      return process.exit(status);
    },
  };
  // Under sshd's ForceCommand, the words after the host choose among the few harmless commands.
  if (line.namesCommand || !env.SSH_ORIGINAL_COMMAND) return run(line, venue);
  const base = appearanceOf(line, env);
  const forced = forcedGrammar();
  return run(new CommandLine(wordsAfterHost(env.SSH_ORIGINAL_COMMAND), forced), {
    ...venue,
    base,
    grammar: forced,
    folders: undefined,
  });
}

/** A bad value is reported later, once there is a language to report it in. */
function ifValid(line: CommandLine, flag: Flag<string>): string | undefined {
  try {
    return line.value(flag);
  } catch {
    return undefined;
  }
}

/** Opened on first use. A reader that has gone, as in `games scores | head -1`, is no error. */
function streamOf(name: 'stdout' | 'stderr'): Stream {
  let isWatched = false;
  const onError = (error: NodeJS.ErrnoException): void => {
    if (name === 'stderr') return;
    if (error.code !== 'EPIPE') process.stderr.write(`games: ${error.message}\n`);
    process.exit(error.code === 'EPIPE' ? Exit.done : Exit.failed);
  };
  return {
    get isTerminal() {
      return process[name].isTTY;
    },
    write(text) {
      if (!isWatched) process[name].on('error', onError);
      isWatched = true;
      process[name].write(text);
    },
  };
}
