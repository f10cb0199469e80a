import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export const MAX_SEED = 0xffffffff;

/** Every released seed's board depends on the exact numbers drawn here: specs pin them. */
export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plusFromState>;

  /** Each `stream` of a seed is a separate sequence, such as one for each level of the ship. */
  constructor(seed: number, stream = 0) {
    const first = scramble(seed);
    const second = scramble(first ^ scramble(stream));
    const third = scramble(second);
    this.generator = xoroshiro128plusFromState([first, second, third, scramble(third) | 1]);
  }

  /** A whole number from `lowest` to `highest`, both included. */
  between(lowest: number, highest: number): number {
    return uniformInt(this.generator, lowest, highest);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)];
  }

  /** `count` different items, in random order. */
  sample<Item>(items: readonly Item[], count: number = items.length): Item[] {
    const pool = items.slice();
    const size = Math.min(count, pool.length);
    for (let index = 0; index < size; index++) {
      const chosen = this.between(index, pool.length - 1);
      const item = pool[chosen];
      pool[chosen] = pool[index];
      pool[index] = item;
    }
    return pool.slice(0, size);
  }
}

/** Spreads every input bit over the output, so that consecutive daily seeds share nothing. */
function scramble(value: number): number {
  let bits = (value + 0x9e3779b9) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
