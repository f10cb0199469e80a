import { both, say, type Phrase, type Words } from './phrase';

/** A game's progress for a voice: "3/7" becomes "3 of 7", and "2–1" becomes "2 to 1". */
export function spokenFigures(words: Words): Phrase {
  const spoken = (text: string, of: string, to: string): string =>
    text.replace(/(?<=\d)\/(?=\d)/g, ` ${of} `).replace(/(?<=\d)–(?=\d)/g, ` ${to} `);
  return both(spoken(say(words, 'en'), 'of', 'to'), spoken(say(words, 'es'), 'de', 'a'));
}
