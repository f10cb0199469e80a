import type { Work } from './work';

const ITEMS_A_SLICE = 500;

/** A stable sort of a list that may be too long to sort between two ticks. */
export function* sorting<Item>(
  items: readonly Item[],
  compare: (one: Item, other: Item) => number,
): Work<Item[]> {
  if (items.length <= ITEMS_A_SLICE) return items.toSorted(compare);
  const middle = items.length >> 1;
  const left = yield* sorting(items.slice(0, middle), compare);
  const right = yield* sorting(items.slice(middle), compare);
  const merged: Item[] = [];
  for (let [l, r] = [0, 0]; merged.length < items.length;) {
    if (merged.length % ITEMS_A_SLICE === 0) yield;
    const leftWins = r === right.length || (l < left.length && compare(left[l], right[r]) <= 0);
    merged.push(leftWins ? left[l++] : right[r++]);
  }
  return merged;
}
