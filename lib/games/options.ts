import type { ValueType } from '../repository/syntax/fields';
import { both, type Phrase, type Words } from '../text/phrase';

/** Some mode's options by name, as shared code passes them along. */
export type Options = Readonly<Record<string, unknown>>;

/** One choice about a new game: a row of its set-up, and a flag of its command. */
export interface Option<Value = unknown, All = Options> {
  readonly label: Phrase;
  readonly help: Phrase;
  /** With no `type`, the flag takes no value and means yes. */
  readonly flag: {
    readonly name: string;
    readonly shape?: string;
    readonly type?: ValueType<Value>;
    /** Whether it may also be given with no value, to mean yes. */
    readonly mayBeBare?: boolean;
  };
  readonly choices: readonly (readonly [value: Value, label: Words])[];
  /** More values for a room to try, such as more people than one keyboard has space for. */
  readonly inRooms?: readonly Value[];
  /** The default, unless the set-up or a daily game has its own. */
  readonly usual: Value;
  readonly inSetUp?: Value;
  readonly inDaily?: Value;
  /** Set on a rarely used option. A mode with only such options starts without showing its set-up. */
  readonly skipsSetUp?: boolean;
  /** Whether its flag chooses its mode, on a line with no `--mode`. */
  readonly impliesMode?: boolean;
  /** Whether the set-up shows it, given the other choices. */
  applies?(options: All): boolean;
}

export const NO_OR_YES: Option<boolean>['choices'] = [
  [false, 'no'],
  [true, both('yes', 'sí')],
];

export function numberChoices(numbers: readonly number[]): Option<number>['choices'] {
  return numbers.map((number) => [number, String(number)]);
}

/** An `Option` for each member of `All`, in the order of the set-up's rows. */
export type OptionTable<All = Options> = { readonly [Name in keyof All]: Option<All[Name], All> };

/** `chosen`, with the rest filled in from the defaults of the set-up, a daily game or the command. */
export function withDefaults(
  table: OptionTable,
  chosen: Options,
  place?: 'inSetUp' | 'inDaily',
): Options {
  const defaults = Object.entries(table).map(([name, option]): [string, unknown] => [
    name,
    (place && option[place]) ?? option.usual,
  ]);
  return { ...Object.fromEntries(defaults), ...chosen };
}
