import type { Seat } from '../../../core/rules';
import { both, phrase, type Phrase, type Words } from '../../../text/phrase';
import { TOW_CRASHES } from '../tow/text';
import type { Obstacle } from './rules';

export const CRASHES: Readonly<Record<Obstacle, Phrase>> = {
  ...TOW_CRASHES,
  rival: both('You hit another ship.', 'Chocaste con otra nave.'),
  'rival-tow': both("You hit another ship's tow.", 'Chocaste con el remolque de otra nave.'),
};

/** With two people at one keyboard, it says whose ship the words are about. */
export function aboutShip(words: Words, seat: Seat, seats: readonly Seat[]): Words {
  return seats.length > 1 ? phrase`${both('Ship', 'Nave')} ${seat}: ${words}` : words;
}

export function shipNamed(seat: Seat): Phrase {
  return both(`ship ${seat}`, `nave ${seat}`);
}
