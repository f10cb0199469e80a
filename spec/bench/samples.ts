import { percentile } from '../../tools/tournament/figures';

export function quantile(samples, share) {
  if (samples.length === 0) throw new Error('Nothing was measured');
  return percentile(samples, share);
}

export const median = (samples) => quantile(samples, 0.5);
export const p99 = (samples) => quantile(samples, 0.99);

/**
 * Takes a sample of each contender in every round, so that the machine's moods fall on all alike.
 * Each round starts with a different one. A contender that is missing gets no samples.
 */
export async function interleave(rounds, contenders) {
  const names = Object.keys(contenders).filter((name) => contenders[name]);
  const samples = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < names.length; turn++) {
      const name = names[(round + turn) % names.length];
      samples[name].push(await contenders[name](round));
    }
  }
  return samples;
}

export function mediansOf(samples) {
  return Object.fromEntries(Object.keys(samples).map((name) => [name, median(samples[name])]));
}
