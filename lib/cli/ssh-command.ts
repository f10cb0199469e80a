const MOST_WORDS = 100;

/**
 * A word, or a flag's value after `=`, may be in quotes. A quote anywhere else is just a letter,
 * as in O'Brien.
 */
const WORD = /(--[\w-]+=)?(?:"([^"]*)"|'([^']*)')(?!\S)|\S+/g;

/** Flags whose value is free text. */
const TEXT_FLAGS = ['--title'];

/** Split at spaces, and never by a shell. `ssh host games scores` means `ssh host scores`. */
export function wordsAfterHost(command: string): string[] {
  const words: string[] = [];
  let isInText = false;
  for (const [whole, flag = '', inDouble, inSingle] of command.matchAll(WORD)) {
    const inQuotes: string | undefined = inDouble ?? inSingle;
    if (words.length === MOST_WORDS) break;
    // The caller's own shell takes the quotes off --title "Year 5", so its words are joined again.
    if (isInText && !/^--|^-$/.test(whole)) {
      words[words.length - 1] += ` ${whole}`;
      continue;
    }
    isInText =
      inQuotes === undefined &&
      TEXT_FLAGS.some((name) => words.at(-1) === name || whole.startsWith(`${name}=`));
    words.push(inQuotes === undefined ? whole : flag + inQuotes);
  }
  return words[0] === 'games' ? words.slice(1) : words;
}
