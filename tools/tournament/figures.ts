import { sum } from '../../lib/core/lists';

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** A share from 0 to 1, as "12.5%". */
export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** The value that lies `share` of the way from the least to the greatest, rounding its place down. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.floor(share * (values.length - 1))];
}
