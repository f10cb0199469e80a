import { didYouMean, quoted } from '../repository/syntax/problems';
import { fold, nearest } from '../text/keywords';
import { both, phrase } from '../text/phrase';
import { UsageError, type Command, type Flag, type Invocation } from './command';
import { HELP, readValue, VERSION } from './flags';

/** The commands and flags on offer in one place. The first command is the one that needs no name. */
export interface Grammar {
  readonly commands: readonly Command[];
  readonly globalFlags: readonly Flag[];
}

interface GivenFlag {
  readonly name: string;
  readonly rawName: string;
  readonly value?: string;
}

/** A command line, split but not yet judged, so that its own `--lang` can word any complaint. */
export class CommandLine implements Invocation {
  readonly operands: readonly string[];
  private readonly word?: string;
  private readonly given: GivenFlag[];

  constructor(
    args: readonly string[],
    private readonly grammar: Grammar,
  ) {
    const { positionals, given } = split(args, grammar);
    this.given = given;
    if (/^(help|ayuda)$/.test(positionals[0] ?? '')) {
      this.given.push({ name: HELP.name, rawName: positionals.shift() ?? '' });
    }
    [this.word, ...this.operands] = positionals;
  }

  get namesCommand(): boolean {
    return this.word !== undefined;
  }

  /** The last one given counts. */
  value<Value>(flag: Flag<Value>): Value | undefined {
    const given = this.given.findLast(({ name }) => name === flag.name);
    if (!given) return undefined;
    const source = `--${flag.name}`;
    if (!flag.type) {
      if (given.value === undefined) return true as Value;
      throw new UsageError(phrase`${source} ${both('takes no value', 'no lleva valor')}`);
    }
    if (given.value !== undefined && !given.value.startsWith('--'))
      return readValue(source, flag.type, given.value);
    throw new UsageError(
      phrase`${source} ${both('needs a value:', 'necesita un valor:')} ${flag.type.expected}`,
    );
  }

  command(): Command {
    const { commands } = this.grammar;
    const { word } = this;
    const command =
      word === undefined ? commands[0] : commands.find(({ names }) => names.includes(fold(word)));
    if (command) return command;
    const suggestion = nearest(
      word ?? '',
      commands.flatMap(({ names }) => names),
    );
    const unknown = both('unknown command', 'orden desconocida');
    throw new UsageError(phrase`${unknown} ${quoted(word ?? '')}${didYouMean(suggestion)}`);
  }

  /** Throws unless `command` takes every flag and operand given. */
  check(command: Command): void {
    const flags = [...command.flags, ...this.grammar.globalFlags];
    for (const { name, rawName } of this.given) {
      const flag = flags.find((one) => one.name === name);
      if (flag) this.value(flag);
      else {
        const suggestion = nearest(
          name,
          flags.map((one) => one.name),
        );
        const unknown = both('unknown option', 'opción desconocida');
        throw new UsageError(
          phrase`${unknown} ${quoted(rawName)}${didYouMean(suggestion && `--${suggestion}`)}`,
        );
      }
    }
    const [least, most] = command.operandCount;
    if (this.operands.length < least) {
      throw new UsageError(
        phrase`${command.names[0]} ${both('needs', 'necesita')} ${command.operands ?? ''}`,
      );
    }
    if (this.operands.length > most) {
      throw new UsageError(
        phrase`${both('unexpected argument', 'sobra el argumento')} ${quoted(this.operands[most])}`,
      );
    }
  }
}

const SHORT_FLAGS = new Map([
  ['-h', HELP.name],
  ['-V', VERSION.name],
]);

/** By hand, because even Node's own `parseArgs` takes a tenth of the time that a launch may add. */
function split(
  args: readonly string[],
  { commands, globalFlags }: Grammar,
): { positionals: string[]; given: GivenFlag[] } {
  const flags = [...globalFlags, ...commands.flatMap((command) => command.flags)];
  const [positionals, given, rest] = [[] as string[], [] as GivenFlag[], [...args]];
  for (let arg = rest.shift(); arg !== undefined && arg !== '--'; arg = rest.shift()) {
    if (!arg.startsWith('-') || arg === '-') {
      positionals.push(arg);
      continue;
    }
    const [rawName] = arg.split('=', 1);
    const name = SHORT_FLAGS.get(rawName) ?? rawName.replace(/^--/, '');
    const takesValue = flags.some((flag) => flag.name === name && flag.type);
    const inline = arg === rawName ? undefined : arg.slice(rawName.length + 1);
    given.push({ name, rawName, value: inline ?? (takesValue ? rest.shift() : undefined) });
  }
  return { positionals: [...positionals, ...rest], given };
}
