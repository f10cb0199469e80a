export const LANGUAGES = ['en', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Something said in both languages. The type makes it impossible to leave one out. */
export interface Phrase extends Readonly<Record<Language, string>> {
  /** What plain mode says instead, where a voice would misread what a screen shows. */
  readonly spoken?: Phrase;
}

/** A phrase, or text that is the same in both languages: a name, a number, a path. */
export type Words = Phrase | string;

export function both(en: string, es: string): Phrase {
  return { en, es };
}

export function say(words: Words, language: Language): string {
  return typeof words === 'string' ? words : words[language];
}

/** One thing as a screen shows it and as plain mode says it. Either may be empty. */
export function aloud(shown: Words, spoken: Words): Phrase {
  const [en, es] = LANGUAGES.map((language) => say(spokenForm(spoken), language));
  return { en: say(shown, 'en'), es: say(shown, 'es'), spoken: both(en, es) };
}

export function spokenForm(words: Words): Words {
  return typeof words === 'string' ? words : (words.spoken ?? words);
}

/** Builds a phrase from its parts' texts in each language, and keeps their spoken forms. */
export function composed(
  parts: readonly Words[],
  build: (texts: string[], language: Language) => string,
): Phrase {
  const textIn = (language: Language): string =>
    build(
      parts.map((part) => say(part, language)),
      language,
    );
  const shown = both(textIn('en'), textIn('es'));
  const isSaidAsShown = parts.every((part) => spokenForm(part) === part);
  return isSaidAsShown ? shown : { ...shown, spoken: composed(parts.map(spokenForm), build) };
}

/** A template whose slots may hold phrases: phrase`${title}: ${count}`. */
export function phrase(pieces: TemplateStringsArray, ...slots: (Words | number)[]): Phrase {
  return composed(
    slots.map((slot) => (typeof slot === 'number' ? String(slot) : slot)),
    (texts) => texts.reduce((text, slot, index) => text + slot + pieces[index + 1], pieces[0]),
  );
}

export function joined(parts: readonly Words[], separator: Words): Phrase {
  return composed([separator, ...parts], ([between, ...texts]) => texts.join(between));
}

function listJoiner(type: Intl.ListFormatType): (parts: readonly Words[]) => Phrase {
  // British English puts no comma before the last item.
  const formats = {
    en: new Intl.ListFormat('en-GB', { type }),
    es: new Intl.ListFormat('es', { type }),
  };
  return (parts) => composed(parts, (texts, language) => formats[language].format(texts));
}

/** "a, b or c" */
export const oneOf = listJoiner('disjunction');

/** "a, b and c" */
export const allOf = listJoiner('conjunction');

export function capitalised(words: Words): Phrase {
  return composed([words], ([text]) => text.charAt(0).toUpperCase() + text.slice(1));
}

/** With a full stop, unless it has its own: a voice pauses there. */
export function sentence(words: Words): Phrase {
  return composed([words], ([text]) => (/[.?!:…][”»]?$|^$/.test(text) ? text : `${text}.`));
}

/** "1 flag", "2 flags" */
export function counted(count: number, one: Phrase, many: Phrase): Phrase {
  return phrase`${count} ${count === 1 ? one : many}`;
}
