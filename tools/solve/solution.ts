export interface Solution {
  /** Only the person's: the computer's moves follow from them. */
  readonly moves: readonly unknown[];
  readonly par: number;
}
