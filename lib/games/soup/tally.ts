import { both } from '../../text/phrase';
import type { Tally } from '../mode';
import { foundCount, type SoupState } from './rules';

/** The columns of every mode's standings. */
export function triesOf({ hits, misses }: { hits: number; misses: number }): Tally['figures'] {
  return [
    [both('hits', 'aciertos'), hits],
    [both('misses', 'fallos'), misses],
  ];
}

export function tallyOfPoints(state: SoupState): Tally {
  return { score: state.score, progress: foundCount(state), figures: triesOf(state) };
}
