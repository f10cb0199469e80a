/** 0, 1, … up to and excluding `length`. */
export function range(length: number): number[] {
  const numbers = new Array<number>(length);
  for (let index = 0; index < length; index++) numbers[index] = index;
  return numbers;
}

/** `items` in order, `size` at a time. The last batch may be shorter. */
export function batchesOf<Item>(items: readonly Item[], size: number): Item[][] {
  const count = Math.ceil(items.length / size);
  return range(count).map((index) => items.slice(index * size, (index + 1) * size));
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(highest, value));
}

/** The remainder, never negative: `cycle(-1, 5)` is 4. */
export function cycle(index: number, length: number): number {
  return ((index % length) + length) % length;
}
