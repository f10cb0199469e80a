/** 0, 1, … up to and excluding `length`. */
export function range(length: number): number[] {
  const numbers = new Array<number>(length);
  for (let index = 0; index < length; index++) numbers[index] = index;
  return numbers;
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
