import { capital, isLetter, latinKeyOf, layoutWith } from '../text/layouts';
import type { Words } from '../text/phrase';
import { keyLabel } from './hints';
import type { Key } from './input';

const MOVES = ['up', 'left', 'down', 'right'] as const;

/** Stands for Esc, which a phone's keyboard lacks. */
const BACK_LETTER = 'b';

/**
 * The letters that move, beside the arrows, and an action key for each of two players. A letter of
 * another layout is named after the Latin letter on the same key, so either layout works.
 */
export class KeyMap {
  private readonly letters: readonly string[];
  private readonly names: readonly string[];
  private readonly isLatin: boolean;
  /** The layout of the last letter typed. It tells Greek's `;`, on the Q key, from any other. */
  private layout?: string;

  /** Six letters: up, left, down, right, then each player's action key. */
  constructor(letters: string) {
    this.letters = [...letters];
    this.names = this.letters.map((letter) => latinKeyOf(letter));
    this.isLatin = this.names.join('') === letters;
    this.layout = layoutWith(this.letters[0]);
  }

  /** "WASD" */
  get movementLabel(): string {
    return this.letters.slice(0, MOVES.length).map(capital).join('');
  }

  /** The letter that stands for Esc, unless the player has given it another job. */
  get backLetter(): string | undefined {
    return this.names.includes(BACK_LETTER) ? undefined : BACK_LETTER;
  }

  /** What a phone, which has no arrows or Esc, presses for a hint's key. */
  phoneLabel(key: string): Words {
    const [up, left, down, right] = this.letters;
    const letters: Record<string, string | undefined> = {
      arrows: up + left + down + right,
      vertical: up + down,
      sideways: left + right,
      escape: this.backLetter,
    };
    return letters[key] ?? keyLabel(key);
  }

  /** The name of the first or second player's key. Each game says what it does. */
  actionKey(player: number): string {
    return this.names[MOVES.length + player - 1];
  }

  /** That key as the player knows it: "Q", or "Й" if that is the letter they chose. */
  actionLabel(player: number): string {
    return capital(this.letters[MOVES.length + player - 1]);
  }

  /** The names of keys, such as "q e", in the letters that the player chose for them. */
  inOwnLetters(names: string): string {
    if (this.isLatin) return names;
    const letterFor = (name: string): string => this.letters[this.names.indexOf(name)] ?? name;
    return names.split(' ').map(letterFor).join(' ');
  }

  /** If you bind Q to movement, Q no longer does anything else. */
  translate(key: Key): Key {
    if (key.char === undefined || key.name === 'space') return key;
    if (isLetter(key.name)) this.layout = layoutWith(key.name);
    const name = latinKeyOf(key.name, this.layout);
    return { ...key, name: MOVES[this.names.indexOf(name)] ?? name };
  }

  /** Whether a key still means itself, and has not been made a movement key. */
  isFree(key: string): boolean {
    return !this.names.slice(0, MOVES.length).includes(key);
  }

  /** `letter` if it still means itself, or else the other key that does the same job. */
  choose(letter: string, fallback: string): string {
    return this.isFree(letter) ? letter : fallback;
  }
}
