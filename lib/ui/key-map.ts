import type { Key } from './input';

const MOVES = ['up', 'left', 'down', 'right'] as const;

/** The letters that move, beside the arrows, and an action key for each of two players. */
export class KeyMap {
  /** Six letters: up, left, down, right, then each player's action key. */
  constructor(private readonly letters: string) {}

  /** "WASD" */
  get movementLabel(): string {
    return this.letters.slice(0, MOVES.length).toUpperCase();
  }

  /** Of the first or second player at this keyboard. Each game says what it does. */
  actionKey(player: number): string {
    return this.letters[MOVES.length + player - 1];
  }

  /** A key bound to movement loses any other meaning. */
  translate(key: Key): Key {
    const move = key.char && MOVES.find((_, index) => this.letters[index] === key.name);
    return move ? { ...key, name: move } : key;
  }

  /** `letter` if it still means itself, or else the other key that does the same job. */
  choose(letter: string, fallback: string): string {
    return this.letters.slice(0, MOVES.length).includes(letter) ? fallback : letter;
  }
}
