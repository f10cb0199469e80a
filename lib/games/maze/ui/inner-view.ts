import { both, say, type Words } from '../../../text/phrase';
import type { BoardView } from '../../board';

const YOUR_TEAM = both('Your team', 'Tu equipo');

/** A view of a game within a game, such as an expedition's match, for its own board or narrator. */
export function innerView<Inner>(
  outer: BoardView,
  stateOf: () => Inner,
  rival: Words = both('The rival', 'El rival'),
): BoardView<Inner> {
  const [own] = outer.names;
  return Object.create(outer, {
    state: { get: stateOf },
    names: { value: [say(own, 'en') === '' ? YOUR_TEAM : own, rival] },
    // Without the setter, a notice would be kept here and never reach the message line.
    notice: {
      get: () => outer.notice,
      set: (notice: BoardView['notice']) => (outer.notice = notice),
    },
  }) as BoardView<Inner>;
}
