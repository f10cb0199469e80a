const MOST_WORDS = 32;

/** Split at spaces, and never by a shell. `ssh host games scores` means `ssh host scores`. */
export function wordsAfterHost(command: string): string[] {
  const words = command.split(/\s+/, MOST_WORDS).filter((word) => word !== '');
  return words[0] === 'games' ? words.slice(1) : words;
}
