export interface Solution {
  /** The person's alone. */
  readonly moves: readonly unknown[];
  readonly par: number;
}
