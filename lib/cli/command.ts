import type { Opening } from '../client/opening';
import type { Result } from '../core/result';
import type { Environment } from '../host/terminal/environment';
import type { Launch } from '../host/terminal/terminal';
import type { ValueType } from '../repository/syntax/fields';
import type { Folders } from '../repository/storage';
import { didYouMean, quoted, unreadable } from '../repository/syntax/problems';
import { nearest } from '../text/keywords';
import { both, phrase, type Phrase, type Words } from '../text/phrase';
import type { Printer } from './printer';

export const Exit = { done: 0, failed: 1, usage: 2 } as const;

/** Says why a command failed, and returns its exit status. */
export function failed({ printer }: { readonly printer: Printer }, reason: Words): number {
  printer.complain(reason);
  return Exit.failed;
}

/** The same, for a file or folder that cannot be used at all. */
export function failedOn({ printer }: CommandContext, file: string, reason: Phrase): number {
  printer.listProblems(file, unreadable(reason).problems);
  return Exit.failed;
}

/** The command line was wrong. It is reported with a pointer to `--help`, and status 2. */
export class UsageError extends Error {
  constructor(readonly explanation: Phrase) {
    super(explanation.en);
  }
}

export function unknownWord(what: Phrase, word: string, known: readonly string[]): UsageError {
  return new UsageError(phrase`${what} ${quoted(word)}${didYouMean(nearest(word, known))}`);
}

export function missingOperand(command: string, operand: Words): UsageError {
  return new UsageError(phrase`${command} ${both('needs', 'necesita')} ${operand}`);
}

export function unexpectedOperand(word: string): UsageError {
  return new UsageError(
    phrase`${both('unexpected argument', 'sobra el argumento')} ${quoted(word)}`,
  );
}

export function notAnOptionOf(what: Words, { name }: Flag): UsageError {
  return new UsageError(
    phrase`--${name} ${both('is not an option of', 'no es una opción de')} ${what}`,
  );
}

export function refuseBoth(invocation: Invocation, one: Flag, other: Flag): void {
  if (!invocation.has(one.name) || !invocation.has(other.name)) return;
  throw new UsageError(
    both(
      `give --${one.name} or --${other.name}, not both`,
      `indica --${one.name} o --${other.name}, no los dos`,
    ),
  );
}

/** What one action of a command takes. */
export interface ActionLine {
  readonly operands: readonly Phrase[];
  /** Whether its last operand may be several words. */
  readonly endsInText?: boolean;
  readonly flags?: readonly Flag[];
}

/** Throws if the line does not suit its action. `flags` are all those of the command. */
export function checkAction(
  what: string,
  invocation: Invocation,
  line: ActionLine,
  flags: readonly Flag[],
): void {
  const given = invocation.operands.slice(1);
  const stray = flags.find((flag) => !line.flags?.includes(flag) && invocation.has(flag.name));
  const missing = line.operands.at(given.length);
  const extra = line.endsInText ? undefined : given.at(line.operands.length);
  if (stray) throw notAnOptionOf(what, stray);
  if (missing) throw missingOperand(what, missing);
  if (extra !== undefined) throw unexpectedOperand(extra);
}

export interface Flag<Value = unknown> {
  readonly name: string;
  /** How help shows its value, such as `N`. */
  readonly shape?: Words;
  /** Without one, the flag takes no value and means yes. */
  readonly type?: ValueType<Value>;
  readonly help: Phrase;
}

export interface Invocation {
  readonly operands: readonly string[];
  /** Whether a flag of that name was given, whatever its value. */
  has(name: string): boolean;
  /** Read with this flag's own type. If it was given twice, the last one counts. */
  value<Value>(flag: Flag<Value>): Value | undefined;
}

/** Where a command runs: in this process's own shell, or for a caller of `games serve`. */
export interface CommandContext extends Omit<Launch, 'opening'> {
  readonly env: Environment;
  readonly printer: Printer;
  /** Absent for a remote caller, who is never shown a path. */
  readonly folders?: Folders;
  /** Absent where there is nothing to upload to. */
  readonly upload?: () => Promise<Result<Buffer, Phrase>>;
  /** Runs a client, with screens or in plain mode, and gives the exit status. */
  play(opening: Opening): Promise<number>;
}

export interface Command {
  /** The first is the one that help lists. */
  readonly names: readonly string[];
  /** How help shows its operands. */
  readonly operands?: Words;
  readonly operandCount: readonly [least: number, most: number];
  readonly summary: Phrase;
  /** For a command whose first operand says what to do: each choice, as help lists it. */
  readonly actions?: readonly (readonly [usage: Words, summary: Phrase])[];
  /** Several may share a name, such as one for each game. `run` must then read the right one. */
  readonly flags: readonly Flag[];
  readonly examples: readonly string[];
  run(invocation: Invocation, context: CommandContext): number | Promise<number>;
}
