import { loadPreferences } from '../app/preferences';
import type { Environment } from '../host/environment';
import type { Departure } from '../host/local';
import type { Launch } from '../host/terminal';
import { both, phrase, type Phrase } from '../text/phrase';
import { inert } from '../text/width';
import { Exit, UsageError, type Context } from './command';
import { appearanceOf, HELP, LANG, VERSION, type Appearance } from './flags';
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
    if (!(error instanceof UsageError)) throw error;
    const { printer } = contextOf(venue, appearanceDespiteErrors(line, venue));
    printer.complain(phrase`games: ${error.explanation}`);
    printer.complain(both('See: games --help', 'Consulta: games --help'), 'dim');
    return Exit.usage;
  }
}

/** So that a complaint about one flag is still in the language that another asked for. */
function appearanceDespiteErrors(line: CommandLine, { env, base }: Venue): Appearance {
  const attempts: (() => Appearance)[] = [
    () => appearanceOf(line, env, base),
    () =>
      appearanceOf(
        { value: (flag) => (flag.name === LANG.name ? line.value(flag) : undefined) },
        localeOf(env),
        base,
      ),
  ];
  for (const attempt of attempts) {
    try {
      return attempt();
    } catch {
      // The next one asks for less.
    }
  }
  return appearanceOf({ value: () => undefined }, localeOf(env), base);
}

function localeOf(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith('GAMES_')));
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
