import type { Seat } from '../../../lib/core/rules';
import type { BoardView } from '../../../lib/games/board';
import { both, phrase, type Phrase } from '../../../lib/text/phrase';

export const RULE = both(
  'The highest card takes the prize.',
  'La carta más alta se lleva el premio.',
);

export function describeSale({ names }: BoardView, { to }: { to?: Seat }): Phrase {
  return phrase`${both('Sold to', 'Vendido a')} ${to ? names[to - 1] : both('nobody', 'nadie')}.`;
}
