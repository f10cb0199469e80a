// The soup has no rival to beat. This measures how much work its sums are, and how far a rush goes.
import { measureRush } from './soup/rush';
import { measureSums } from './soup/sums';

export function run(games: number): void {
  measureSums(games);
  measureRush(games);
}
