import { Command as Commander, CommanderError, Option } from 'commander';
import { didYouMean, mismatch, quoted } from '../repository/syntax/problems';
import { fold, nearest } from '../text/keywords';
import { both, oneOf, phrase, type Phrase } from '../text/phrase';
import { UsageError, type Command, type Flag, type Invocation } from './command';
import { HELP, VERSION } from './flags';

/** The commands and flags on offer in one place. The first command is the one that needs no name. */
export interface Grammar {
  readonly commands: readonly Command[];
  readonly globalFlags: readonly Flag[];
}

interface GivenFlag {
  readonly name: string;
  /** As it was typed, without its value. */
  readonly spelling: string;
  readonly value?: string;
}

/** Kept from commander, which would take a mistyped `-host` for `-h` and print the help. */
const SHORT_FLAGS = new Map([
  ['-h', HELP.name],
  ['-V', VERSION.name],
]);

/** What commander calls the command with no name. No typed word folds to it. */
const UNNAMED = 'UNNAMED';

/** A command line, read but not yet judged, so that its own `--lang` can word any complaint. */
export class CommandLine implements Invocation {
  readonly operands: readonly string[];
  private readonly word?: string;
  private readonly given: GivenFlag[];
  private found?: Command;
  /** The code of commander's error, if it raised one. */
  private fault?: string;

  constructor(
    args: readonly string[],
    readonly grammar: Grammar,
  ) {
    const { words, given } = separateFlags(args, grammar);
    if (/^(help|ayuda)$/.test(words[0] ?? '')) {
      words.shift();
      given.push({ name: HELP.name, spelling: `--${HELP.name}` });
    }
    this.given = given;
    [this.word, ...this.operands] = words;
    this.dispatch();
  }

  get namesCommand(): boolean {
    return this.word !== undefined;
  }

  has(name: string): boolean {
    return this.given.some((flag) => flag.name === name);
  }

  value<Value>(flag: Flag<Value>): Value | undefined {
    return this.read(flag.name, [flag]);
  }

  command(): Command {
    if (this.found) return this.found;
    const word = this.word ?? '';
    const names = this.grammar.commands.flatMap((command) => command.names);
    const unknown = both('unknown command', 'orden desconocida');
    throw new UsageError(phrase`${unknown} ${quoted(word)}${didYouMean(nearest(word, names))}`);
  }

  /** Throws unless `command` takes every flag and operand given. */
  check(command: Command): void {
    const flags = [...command.flags, ...this.grammar.globalFlags];
    for (const { name, spelling } of this.given) {
      const namesakes = flags.filter((flag) => flag.name === name);
      if (namesakes.length === 0) throw new UsageError(unknownOption(name, spelling, flags));
      this.read(name, namesakes);
    }
    if (this.fault === 'commander.missingArgument') {
      const needs = both('needs', 'necesita');
      throw new UsageError(phrase`${command.names[0]} ${needs} ${command.operands ?? ''}`);
    }
    if (this.fault === 'commander.excessArguments') {
      const extra = quoted(this.operands[command.operandCount[1]]);
      throw new UsageError(phrase`${both('unexpected argument', 'sobra el argumento')} ${extra}`);
    }
  }

  /** Has commander find the command, and count its operands. */
  private dispatch(): void {
    const program = quietProgram();
    for (const command of this.grammar.commands) {
      const [name = UNNAMED, ...aliases] = new Set(command.names.map(fold));
      const subcommand = program.command(name).aliases(aliases);
      for (const argument of argumentsOf(command)) subcommand.argument(argument);
      program.hook('preSubcommand', (_, chosen) => {
        if (chosen === subcommand) this.found = command;
      });
    }
    try {
      const name = this.word === undefined ? UNNAMED : fold(this.word);
      program.parse(['--', name, ...this.operands], { from: 'user' });
    } catch (error) {
      if (!(error instanceof CommanderError)) throw error;
      this.fault = error.code;
    }
  }

  /** The last flag of that name, as the first of `flags` that can take it reads it. */
  private read<Value>(name: string, flags: readonly Flag<Value>[]): Value | undefined {
    const given = this.given.findLast((flag) => flag.name === name);
    if (!given) return undefined;
    const { value: text } = given;
    const types = flags.flatMap(({ type }) => type ?? []);
    if (text === undefined && types.length < flags.length) return true as Value;
    if (types.length === 0) {
      throw new UsageError(phrase`--${name} ${both('takes no value', 'no admite un valor')}`);
    }
    const expected = oneOf([
      ...new Map(types.map((one) => [one.expected.en, one.expected])).values(),
    ]);
    if (text === undefined || text.startsWith('--')) {
      const needs = both('needs a value:', 'necesita un valor:');
      throw new UsageError(phrase`--${name} ${needs} ${expected}`);
    }
    const value = types.map((type) => type.read(text)).find((one) => one !== undefined);
    if (value !== undefined) return value;
    throw new UsageError(phrase`--${name}: ${mismatch(quoted(text), expected)}`);
  }
}

/** It throws its errors, and never prints or exits: a server reads every caller's line with one. */
function quietProgram(): Commander {
  return new Commander('games')
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .showSuggestionAfterError(false)
    .helpOption(false)
    .helpCommand(false);
}

function argumentsOf({ operandCount: [least, most] }: Command): string[] {
  const required = Array<string>(least).fill('<operand>');
  if (most === Infinity) return [...required, '[more...]'];
  return [...required, ...Array<string>(most - least).fill('[operand]')];
}

function unknownOption(name: string, spelling: string, flags: readonly Flag[]): Phrase {
  const suggestion = nearest(
    name,
    flags.map((flag) => flag.name),
  );
  const unknown = both('unknown option', 'opción desconocida');
  return phrase`${unknown} ${quoted(spelling)}${didYouMean(suggestion && `--${suggestion}`)}`;
}

/** An option for each name in `args`, of whichever command: a flag may come before its command's name. */
function optionsOf({ commands, globalFlags }: Grammar, args: readonly string[]): Option[] {
  const flags = [...globalFlags, ...commands.flatMap((command) => command.flags)];
  const commandNames = commands.flatMap(({ names }) => names.map(fold));
  const typed = args.map((arg) => arg.split('=', 1)[0]);
  const names = flags.map(({ name }) => name).filter((name) => typed.includes(`--${name}`));
  return [...new Set(names)].map((name) => {
    const takesValue = flags.filter((flag) => flag.name === name).map(({ type }) => !!type);
    if (!takesValue.includes(true)) return new Option(`--${name}`);
    if (!takesValue.includes(false)) return new Option(`--${name} <value>`);
    // It takes a value in some games only. In `games new --wrap ship`, "ship" is not one.
    const precedesName = args.some(
      (arg, index) => args[index - 1] === `--${name}` && commandNames.includes(fold(arg)),
    );
    return new Option(precedesName ? `--${name}` : `--${name} [value]`);
  });
}

function separateFlags(
  args: readonly string[],
  grammar: Grammar,
): { words: string[]; given: GivenFlag[] } {
  if (!args.some(isFlag)) return { words: [...args], given: [] };
  const program = quietProgram();
  // Without a subcommand, commander would take `-1` for an operand.
  program.command(UNNAMED);
  const given: GivenFlag[] = [];
  for (const option of optionsOf(grammar, args)) {
    const name = option.name();
    program.addOption(option).on(`option:${name}`, (value?: string | null) => {
      given.push({ name, spelling: `--${name}`, value: value ?? undefined });
    });
  }
  try {
    const { operands, unknown } = program.parseOptions([...args]);
    // From the first option that it does not know, commander sets the words aside as well.
    const end = unknown.includes('--') ? unknown.indexOf('--') : unknown.length;
    const strays = unknown.slice(0, end).filter(isFlag);
    const words = unknown.filter((arg, index) => index > end || !isFlag(arg));
    return { words: [...operands, ...words], given: [...strays.map(strayFlag), ...given] };
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // The last flag lacks its value. The rest of the line still says which command this is.
    const rest = separateFlags(args.slice(0, -1), grammar);
    return { ...rest, given: [...rest.given, ...args.slice(-1).map(strayFlag)] };
  }
}

function isFlag(arg: string): boolean {
  return arg.startsWith('-') && arg !== '-';
}

function strayFlag(arg: string): GivenFlag {
  const [spelling] = arg.split('=', 1);
  const name = SHORT_FLAGS.get(spelling) ?? spelling.replace(/^--/, '');
  return { name, spelling, value: arg === spelling ? undefined : arg.slice(spelling.length + 1) };
}
