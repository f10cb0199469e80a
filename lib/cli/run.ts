import { loadPreferences } from '../app/preferences';
import type { Departure } from '../host/local';
import type { Launch } from '../host/terminal';
import { both, phrase, type Phrase } from '../text/phrase';
import { inert } from '../text/width';
import { Exit, UsageError, type Context } from './command';
import { appearanceDespiteErrors, appearanceOf, HELP, VERSION, type Appearance } from './flags';
import { printHelp } from './help';
import type { CommandLine, Grammar } from './parse';
import { Printer, type Stream } from './printer';

const NO_TERMINAL = both(
  'games needs a terminal that can draw. Over SSH, ask for one with: ssh -t',
  'games necesita una terminal capaz de dibujar. Por SSH, pídela con: ssh -t',
);

/** What differs between a shell on this machine and a caller of `games serve`. */
export interface Venue extends Pick<Context, 'env' | 'storage' | 'folders' | 'upload'> {
  readonly grammar: Grammar;
  readonly out: Stream;
  readonly err: Stream;
  /** What the host chose, for whatever the line and the environment leave open. */
  readonly base?: Appearance;
  hasTerminal(): boolean;
  play(launch: Launch, printer: Printer): Promise<number>;
}

/** Runs one command line, and gives the exit status. */
export async function run(line: CommandLine, venue: Venue): Promise<number> {
  try {
    const context = contextOf(venue, appearanceOf(line, venue.env, venue.base));
    if (line.value(VERSION)) {
      context.printer.print((require('../../package.json') as { version: string }).version);
      return Exit.done;
    }
    const command = line.command();
    if (line.value(HELP)) {
      printHelp(context, venue.grammar, command);
      return Exit.done;
    }
    line.check(command);
    return await command.run(line, context);
  } catch (error) {
    return reportMisuse(error, line, venue);
  }
}

/** Gives the exit status for a UsageError. Any other error is thrown on. */
export function reportMisuse(error: unknown, line: CommandLine, venue: Venue): number {
  if (!(error instanceof UsageError)) throw error;
  const printer = printerForFailure(line, venue);
  printer.complain(phrase`games: ${error.explanation}`);
  printer.complain(both('See: games --help', 'Consulta: games --help'), 'dim');
  return Exit.usage;
}

export function printerForFailure(line: CommandLine, venue: Venue): Printer {
  return contextOf(venue, appearanceDespiteErrors(line, venue.env, venue.base)).printer;
}

function contextOf(venue: Venue, appearance: Appearance): Context {
  const { env, storage, folders, upload } = venue;
  const { language, theme } = loadPreferences({ ...appearance, storage }).preferences;
  const colour = theme !== 'mono' && env.TERM !== 'dumb';
  const printer = new Printer(venue.out, venue.err, { language, colour, ascii: appearance.ascii });
  return {
    ...{ ...appearance, env, storage, folders, upload, printer },
    async play(opening) {
      if (venue.hasTerminal()) return venue.play({ ...appearance, storage, opening }, printer);
      printer.complain(NO_TERMINAL);
      return Exit.usage;
    },
  };
}

export function internalError(error: unknown): Phrase {
  const detail = error instanceof Error ? `: ${inert(error.message)}` : '';
  return phrase`games: ${both('internal error', 'error interno')}${detail}`;
}

/** Tells the player whatever went wrong with a visit, and gives the exit status. */
export function reportDeparture(printer: Printer, { error, unsaved }: Departure): number {
  if (error !== undefined) printer.complain(internalError(error));
  for (const failure of unsaved) printer.complain(failure);
  if (error !== undefined && unsaved.length === 0) {
    const kept = both(
      'Any game in progress was saved: Continue brings it back.',
      'Si había una partida en curso, se guardó: la recuperas con Continuar.',
    );
    printer.complain(kept, 'dim');
  }
  return error === undefined && unsaved.length === 0 ? Exit.done : Exit.failed;
}
