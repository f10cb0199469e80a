import type { Seat } from '../../../core/rules';
import { NOWHERE } from '../geometry';
import { otherSeat } from '../seats';
import { isWorthwhile, shortestErrand, type Errand, type Target } from './errands';
import type { Simulation } from './simulation';

/** A leg ends at a flag, a teleport or an exit. A generated maze has fewer of those than this. */
const MOST_LEGS = 14;

/**
 * Runs `errand` against a rival who plays as normal does, until the piece takes a flag, leaves or
 * is teleported. False if the rival spoils it first.
 */
export function runErrand(
  game: Simulation,
  seat: Seat,
  errand: Errand,
  targets: readonly Target[],
): boolean {
  for (let leg = 0; leg < MOST_LEGS; leg++) {
    const reply = shortestErrand(game, otherSeat(seat), targets);
    if (runLeg(game, seat, errand, reply) === seat) return true;
    if (game.isOver || !isWorthwhile(game, seat, errand.target)) return false;
  }
  return false;
}

/** Plays the rest of the game, with both sides playing as normal does. */
export function playOut(game: Simulation, targets: readonly Target[]): void {
  for (let leg = 0; leg < MOST_LEGS && !game.isOver; leg++) {
    const errand = shortestErrand(game, 1, targets);
    const reply = shortestErrand(game, 2, targets);
    if (!errand && !reply) return;
    runLeg(game, 1, errand, reply);
  }
}

/** Both sides walk until one reaches a flag, a teleport or an exit. Returns that side. */
function runLeg(game: Simulation, seat: Seat, errand?: Errand, reply?: Errand): Seat {
  for (;;) {
    const mover = game.turn;
    const walk = mover === seat ? errand : reply;
    if (!walk) {
      game.passTurn();
      continue;
    }
    const to = walk.target.routes.next[game.side(mover).pieces[walk.piece].cell];
    // A go-back trap follows the piece's path, and an edited path may lead anywhere.
    if (to === NOWHERE) return mover;
    const tile = game.step(walk.piece, to);
    if (tile === 'flag' || tile === 'teleport' || tile === 'exit') return mover;
  }
}
