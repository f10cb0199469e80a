import { parseArgs } from 'node:util';
import { fold } from '../text/keywords';
import { both, phrase } from '../text/phrase';
import {
  missingOperand,
  unexpectedOperand,
  unknownWord,
  UsageError,
  type Command,
  type Flag,
  type Invocation,
} from './command';
import { HELP, readValue, VERSION } from './flags';

/** The commands and flags on offer in one place. The first command is the one that needs no name. */
export interface Grammar {
  readonly commands: readonly Command[];
  readonly globalFlags: readonly Flag[];
}

interface GivenFlag {
  readonly name: string;
  /** As it was typed, for an error message. */
  readonly spelling: string;
  readonly value?: string;
}

const SHORT_FLAGS = new Map([
  ['-h', HELP.name],
  ['-V', VERSION.name],
]);
const HELP_WORDS = ['help', 'ayuda'];

/** Making one never throws, so that a mistake can be reported in the language of its `--lang`. */
export class CommandLine implements Invocation {
  readonly operands: readonly string[];
  private readonly commandName?: string;
  private readonly given: GivenFlag[];

  constructor(
    args: readonly string[],
    readonly grammar: Grammar,
  ) {
    const { words, given } = separateFlags(args, grammar);
    if (HELP_WORDS.includes(words[0])) {
      words.shift();
      given.push({ name: HELP.name, spelling: `--${HELP.name}` });
    }
    this.given = given;
    [this.commandName, ...this.operands] = words;
  }

  get namesCommand(): boolean {
    return this.commandName !== undefined;
  }

  has(name: string): boolean {
    return this.given.some((flag) => flag.name === name);
  }

  value<Value>({ name, type }: Flag<Value>): Value | undefined {
    const given = this.given.findLast((flag) => flag.name === name);
    if (!given) return undefined;
    const { value: text } = given;
    if (!type) {
      if (text === undefined) return true as Value;
      throw new UsageError(phrase`--${name} ${both('takes no value', 'no admite un valor')}`);
    }
    if (text === undefined || text.startsWith('--')) {
      const needs = both('needs a value:', 'necesita un valor:');
      throw new UsageError(phrase`--${name} ${needs} ${type.expected}`);
    }
    return readValue(`--${name}`, type, text);
  }

  command(): Command {
    const { commandName, grammar } = this;
    if (commandName === undefined) return grammar.commands[0];
    const command = commandNamed(commandName, grammar);
    if (command) return command;
    const known = grammar.commands.flatMap(({ names }) => names);
    throw unknownWord(both('unknown command', 'orden desconocida'), commandName, known);
  }

  /** Throws unless `command` takes every flag and operand given. */
  check(command: Command): void {
    const flags = [...command.flags, ...this.grammar.globalFlags];
    for (const { name, spelling } of this.given) {
      const namesakes = flags.filter((flag) => flag.name === name);
      if (namesakes.length === 0) {
        const known = flags.map((flag) => `--${flag.name}`);
        throw unknownWord(both('unknown option', 'opción desconocida'), spelling, known);
      }
      // Where games read one flag differently, the command checks it once it knows the game.
      const readings = new Set(namesakes.map(({ type }) => type?.expected.en));
      if (readings.size === 1) this.value(namesakes[0]);
    }
    const [least, most] = command.operandCount;
    if (this.operands.length < least)
      throw missingOperand(command.names[0], command.operands ?? '');
    if (this.operands.length > most) throw unexpectedOperand(this.operands[most]);
  }
}

function commandNamed(word: string, { commands }: Grammar): Command | undefined {
  const folded = fold(word);
  return commands.find(({ names }) => names.some((name) => fold(name) === folded));
}

/** The flags that take the next word as their value. All commands count, since a flag may come first. */
function flagsWithValues(args: readonly string[], grammar: Grammar): Flag[] {
  const flags = [...grammar.globalFlags, ...grammar.commands.flatMap((command) => command.flags)];
  const switches = flags.filter(({ type }) => !type).map(({ name }) => name);
  const precedesValue = (name: string): boolean => {
    const next = args.at(args.indexOf(`--${name}`) + 1);
    return next !== undefined && !next.startsWith('-') && !commandNamed(next, grammar);
  };
  // A flag may take a value in some games only. In `games new --wrap ship`, "ship" is the game.
  return flags.filter(
    ({ name, type }) => type && (!switches.includes(name) || precedesValue(name)),
  );
}

function separateFlags(
  args: readonly string[],
  grammar: Grammar,
): { words: string[]; given: GivenFlag[] } {
  const { tokens } = parseArgs({
    // Short flags are never grouped here: a mistyped -host must not be split into -h -o -s -t.
    args: args.map((arg) => (/^-[^-]/.test(arg) ? '-x' : arg)),
    options: Object.fromEntries(
      flagsWithValues(args, grammar).map(({ name }) => [name, { type: 'string' } as const]),
    ),
    strict: false,
    tokens: true,
  });
  const words = tokens.filter(({ kind }) => kind === 'positional').map(({ index }) => args[index]);
  const given = tokens
    .filter((token) => token.kind === 'option')
    .map(({ name, rawName, value, inlineValue, index }): GivenFlag => {
      const typed = args[index];
      if (!rawName.startsWith('--'))
        return { name: SHORT_FLAGS.get(typed) ?? typed, spelling: typed };
      return { name, spelling: rawName, value: inlineValue === false ? args[index + 1] : value };
    });
  return { words, given };
}
