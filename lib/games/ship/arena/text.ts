import type { Seat } from '../../../core/rules';
import { both, type Phrase } from '../../../text/phrase';
import { TOW_CRASHES } from '../tow/text';
import type { Obstacle } from './rules';

export const CRASHES: Readonly<Record<Obstacle, Phrase>> = {
  ...TOW_CRASHES,
  rival: both('You hit another ship.', 'Chocaste con otra nave.'),
  'rival-tow': both("You hit another ship's tow.", 'Chocaste con el remolque de otra nave.'),
};

export function shipNamed(seat: Seat): Phrase {
  return both(`ship ${seat}`, `nave ${seat}`);
}
