import type { Seat } from '../../../core/rules';
import { isWorthwhile, shortestErrand, type Errand, type Target } from './errands';
import type { Race } from './race';
import { NOWHERE } from '../geometry';
import { otherSeat } from '../seats';

/** How far ahead a race is followed. A generated maze has fewer flags and teleports than this. */
const MOST_LEGS = 14;

/**
 * Runs `errand` against a rival who plays as normal does, until the piece takes a flag, leaves or
 * is teleported. False if the rival spoils it first.
 */
export function runErrand(
  race: Race,
  seat: Seat,
  errand: Errand,
  targets: readonly Target[],
): boolean {
  for (let leg = 0; leg < MOST_LEGS; leg++) {
    const reply = shortestErrand(race, otherSeat(seat), targets);
    if (runLeg(race, seat, errand, reply) === seat) return true;
    if (race.isOver || !isWorthwhile(race, seat, errand.target)) return false;
  }
  return false;
}

/** Runs the rest of the race, with both sides playing as normal does. */
export function playOut(race: Race, targets: readonly Target[]): void {
  for (let leg = 0; leg < MOST_LEGS && !race.isOver; leg++) {
    const errand = shortestErrand(race, 1, targets);
    const reply = shortestErrand(race, 2, targets);
    if (!errand && !reply) return;
    runLeg(race, 1, errand, reply);
  }
}

/** Both sides walk until one of them gives cause to think again. Returns that side. */
function runLeg(race: Race, seat: Seat, errand?: Errand, reply?: Errand): Seat {
  for (;;) {
    const mover = race.turn;
    const walk = mover === seat ? errand : reply;
    if (!walk) {
      race.passTurn();
      continue;
    }
    const to = walk.target.routes.next[race.team(mover).runners[walk.piece].cell];
    // A go-back trap follows the piece's path, and an edited path may lead anywhere.
    if (to === NOWHERE) return mover;
    const tile = race.step(walk.piece, to);
    if (tile === 'flag' || tile === 'teleport' || tile === 'exit') return mover;
  }
}
