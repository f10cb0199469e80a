export const LANGUAGES = ['en', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Something said in both languages. The type makes it impossible to leave one out. */
export type Phrase = Readonly<Record<Language, string>>;

/** A phrase, or text that is the same in both languages: a name, a number, a path. */
export type Words = Phrase | string;

export function both(en: string, es: string): Phrase {
  return { en, es };
}

export function say(words: Words, language: Language): string {
  return typeof words === 'string' ? words : words[language];
}

/** A template whose slots may hold phrases: phrase`${title}: ${count}`. */
export function phrase(pieces: TemplateStringsArray, ...slots: (Words | number)[]): Phrase {
  const build = (language: Language): string =>
    slots.reduce<string>(
      (text, slot, index) =>
        text + (typeof slot === 'number' ? slot : say(slot, language)) + pieces[index + 1],
      pieces[0],
    );
  return both(build('en'), build('es'));
}

export function joined(parts: readonly Words[], separator: Words): Phrase {
  const build = (language: Language): string =>
    parts.map((part) => say(part, language)).join(say(separator, language));
  return both(build('en'), build('es'));
}

/** "a, b or c" */
export function oneOf(parts: readonly Words[]): Phrase {
  if (parts.length < 2) return joined(parts, '');
  return joined([joined(parts.slice(0, -1), ', '), parts[parts.length - 1]], both(' or ', ' o '));
}

/** "a, b and c" */
export function allOf(parts: readonly Words[]): Phrase {
  if (parts.length < 2) return joined(parts, '');
  const last = parts[parts.length - 1];
  const and = both(' and ', /^i/i.test(say(last, 'es')) ? ' e ' : ' y ');
  return joined([joined(parts.slice(0, -1), ', '), last], and);
}

export function capitalised(words: Words): Phrase {
  const raise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
  return both(raise(say(words, 'en')), raise(say(words, 'es')));
}

/** With a full stop, unless it has its own: a voice pauses there. */
export function sentence(words: Words): Phrase {
  const close = (text: string): string => (/[.?!:…]$|^$/.test(text) ? text : `${text}.`);
  return both(close(say(words, 'en')), close(say(words, 'es')));
}

/** "1 flag", "2 flags" */
export function counted(count: number, one: Phrase, many: Phrase): Phrase {
  return phrase`${count} ${count === 1 ? one : many}`;
}
