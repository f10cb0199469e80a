import { version } from '../../package.json';
import { loadPreferences } from '../client/player-settings';
import type { Departure } from '../host/own-process';
import { isDumb } from '../host/terminal/environment';
import type { Launch } from '../host/terminal/terminal';
import { both, phrase, type Phrase } from '../text/phrase';
import { inert } from '../text/width';
import { Exit, UsageError, type CommandContext } from './command';
import {
  displayOptionsDespiteErrors,
  displayOptionsOf,
  HELP,
  VERSION,
  type DisplayOptions,
} from './flags';
import { printHelp } from './help';
import type { CommandLine } from './parse';
import { Printer, type Stream } from './printer';

const NO_TERMINAL = both(
  'games needs a terminal that can draw. Over SSH, ask for one with: ssh -t',
  'games necesita una terminal interactiva. Si entras por SSH, usa: ssh -t',
);

/** What differs between a shell on this machine and a caller of `games serve`. */
export interface CommandHost extends Pick<
  CommandContext,
  'env' | 'catalog' | 'storage' | 'folders' | 'upload'
> {
  readonly out: Stream;
  readonly err: Stream;
  /** Defaults for the options that neither the line nor the environment sets. */
  readonly base?: DisplayOptions;
  hasTerminal(): boolean;
  /** In plain mode if `launch.overrides.plain` is set. */
  play(launch: Launch, printer: Printer): Promise<number>;
}

/** Runs one command line, and gives the exit status. */
export async function run(line: CommandLine, host: CommandHost): Promise<number> {
  try {
    const context = contextOf(host, displayOptionsOf(line, host.env, host.base));
    if (line.value(VERSION)) {
      context.printer.print(version);
      return Exit.done;
    }
    const command = line.command();
    if (line.value(HELP)) {
      printHelp(context, line.grammar, command);
      return Exit.done;
    }
    line.check(command);
    return await command.run(line, context);
  } catch (error) {
    return reportMisuse(error, line, host);
  }
}

/** Gives the exit status for a UsageError. Any other error is thrown on. */
export function reportMisuse(error: unknown, line: CommandLine, host: CommandHost): number {
  if (!(error instanceof UsageError)) throw error;
  const printer = printerForFailure(line, host);
  printer.complain(phrase`games: ${error.explanation}`);
  printer.complain(both('See: games --help', 'Consulta: games --help'), 'dim');
  return Exit.usage;
}

export function printerForFailure(line: CommandLine, host: CommandHost): Printer {
  return contextOf(host, displayOptionsDespiteErrors(line, host.env, host.base)).printer;
}

function contextOf(host: CommandHost, display: DisplayOptions): CommandContext {
  const { env, catalog, storage, folders, upload } = host;
  const { preferences } = loadPreferences({ ...display, storage });
  const asked = display.overrides.plain;
  const plain = asked ?? (preferences.plain || (isDumb(env) && host.out.isTerminal));
  const colour = !plain && preferences.theme !== 'mono' && !isDumb(env);
  const { language } = preferences;
  const printer = new Printer(host.out, host.err, {
    language,
    colour,
    plain,
    ascii: display.ascii,
  });
  return {
    ...display,
    env,
    catalog,
    storage,
    folders,
    upload,
    printer,
    async play(opening) {
      // Only a flag or its variable lets a pipe play, so a forgotten `ssh -t` is still pointed out.
      const canPlay = asked || (host.hasTerminal() && (plain || !isDumb(env)));
      const overrides = { ...display.overrides, plain: plain || asked };
      if (canPlay) return host.play({ ...display, overrides, catalog, storage, opening }, printer);
      printer.complain(NO_TERMINAL);
      return Exit.usage;
    },
  };
}

export function internalError(error: unknown): Phrase {
  const detail = error instanceof Error ? `: ${inert(error.message)}` : '';
  return phrase`games: ${both('internal error', 'error interno')}${detail}`;
}

/** Tells the player whatever went wrong with their client, and gives the exit status. */
export function reportDeparture(
  printer: Printer,
  { error, unsaved, shareLines = [] }: Departure,
): number {
  for (const line of shareLines) printer.print(line);
  if (error !== undefined) printer.complain(internalError(error));
  for (const failure of unsaved) printer.complain(failure);
  if (error !== undefined && unsaved.length === 0) {
    const kept = both(
      'Any game in progress was saved: Continue brings it back.',
      'Si había una partida en curso, se guardó. Elige Continuar para retomarla.',
    );
    printer.complain(kept, 'dim');
  }
  return error === undefined && unsaved.length === 0 ? Exit.done : Exit.failed;
}
