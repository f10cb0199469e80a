import { fold, isNamed, nearest } from '../../text/keywords';
import { normalized } from '../../text/normal-form';
import { both, joined, oneOf, phrase, say, spokenForm, type Phrase } from '../../text/phrase';
import type { Choice, Outline, PlainCommand, Say } from '../../ui/outline';
import type { Teller } from './teller';
import { ABOUT_THE_GAME } from './usual-commands';

type Offered = Outline & { readonly commands: readonly PlainCommand[] };

/** A command's name has at most this many words. */
const LONGEST_NAME = 3;

function namesOf({ name, aliases = [] }: PlainCommand): string[] {
  return [name.en, name.es, ...aliases];
}

/** Dictation ends a line with a full stop, and a quick typist leaves out the space in "row 4". */
function wordsOf(line: string): string[] {
  const tidy = normalized(line, 'NFKC')
    .trim()
    .replace(/(?<=[\p{L}\d])\.$/u, '');
  return tidy.replace(/^(\p{L}+)(\d+)$/u, '$1 $2').split(/\s+/);
}

/** Finds the command that the words start with, and returns it with the remaining words. */
function findCommand(
  words: readonly string[],
  commands: readonly PlainCommand[],
  takesAny = false,
): [PlainCommand, string] | undefined {
  for (let count = Math.min(LONGEST_NAME, words.length); count > 0; count--) {
    const typed = fold(words.slice(0, count).join(''));
    const rest = words.slice(count).join(' ');
    const found = commands.find(
      (one) =>
        (takesAny || rest === '' || one.argument !== undefined) &&
        namesOf(one).some((name) => typed !== '' && fold(name) === typed),
    );
    if (found) return [found, rest];
  }
  return undefined;
}

function choiceNumbered(text: string, { choices, firstNumber }: Teller): Choice | undefined {
  return /^\d+$/.test(text) ? choices[Number(text) - firstNumber] : undefined;
}

function choiceNamed(text: string, { choices }: Teller): Choice | undefined {
  // Nobody types the ellipsis of "Open a contest…".
  const named = choices.filter(({ label }) =>
    [text, `${text}…`].some((name) => isNamed(spokenForm(label), name)),
  );
  return named.length === 1 ? named[0] : undefined;
}

/** The commands that act on a choice, such as `delete 2`, one for each name. */
function actionsIn({ choices }: Teller): PlainCommand[] {
  const actions = choices.flatMap(({ actions = [] }) => actions);
  return [...new Map(actions.map((action) => [action.name.en, action])).values()];
}

/** Carries out one typed line, or says what would have been understood. */
export function runLine(line: string, offered: Offered, teller: Teller, tell: Say): void {
  const words = wordsOf(line);
  const text = words.join(' ');
  const command = findCommand(words, offered.commands);
  if (command) return command[0].run(command[1], tell);
  const choice = choiceNumbered(text, teller) ?? choiceNamed(text, teller);
  if (choice) return teller.choose(choice);
  const action = findCommand(words, actionsIn(teller), true);
  if (action) return actOn(action, teller, tell);
  const idle = findCommand(words, ABOUT_THE_GAME);
  if (idle) return idle[0].run('', tell);
  if (offered.answer?.(line.trim(), tell)) return;
  if (text !== '') tell(notUnderstood(words[0], offered, teller));
  teller.askAgain();
}

function actOn([{ name }, number]: [PlainCommand, string], teller: Teller, tell: Say): void {
  const own = (choice: Choice | undefined): PlainCommand | undefined =>
    choice?.actions?.find((action) => action.name.en === name.en);
  const action = own(choiceNumbered(number, teller));
  if (action) return action.run('', tell);
  if (teller.choices.every(own))
    return tell(phrase`${both('That needs', 'Hace falta')} ${numbersIn(teller)[0]}.`);
  const example = teller.choices.findIndex(own) + teller.firstNumber;
  const how = both(
    'That needs the number of an item that allows it, as in',
    'Hace falta el número de una opción que lo admita, como en',
  );
  tell(phrase`${how} ${name} ${example}.`);
}

function numbersIn({ choices, firstNumber }: Teller): Phrase[] {
  const last = firstNumber + choices.length - 1;
  if (choices.length <= 1) return choices.map(() => phrase`${last}`);
  return [
    both(`a number from ${firstNumber} to ${last}`, `un número del ${firstNumber} al ${last}`),
  ];
}

function notUnderstood(word: string, { commands }: Offered, teller: Teller): Phrase {
  const all = [...actionsIn(teller), ...commands];
  const known = all.flatMap(({ name }) => [name.en, name.es]);
  const meant = /^\p{L}{4,}$/u.test(word) ? nearest(word, known) : undefined;
  const advice = meant
    ? both(`Did you mean ${meant}?`, `¿Querías decir ${meant}?`)
    : phrase`${both('You can type', 'Puedes escribir')} ${oneOf([...numbersIn(teller), ...all.map(({ name }) => name)])}.`;
  return phrase`${both('Not understood.', 'No se entiende.')} ${advice}`;
}

/** What `help` says. */
export function describeCommands(commands: readonly PlainCommand[], teller: Teller): Phrase[] {
  const numbers = numbersIn(teller).map(
    (range) => phrase`${both('To choose, type', 'Para elegir, escribe')} ${range}.`,
  );
  const actions = actionsIn(teller).map((action): PlainCommand => ({ ...action, argument: 'N' }));
  const all = [...actions, ...commands];
  // Commands that do the same, as the four directions do, share a line.
  const lines = all.flatMap(({ argument, does }, index) => {
    const alike = all.filter((other) => say(other.does, 'en') === say(does, 'en'));
    if (alike[0] !== all[index]) return [];
    const names = oneOf(alike.map(({ name }) => name));
    return phrase`${joined(argument ? [names, argument] : [names], ' ')}: ${does}.`;
  });
  return [...numbers, ...lines];
}
