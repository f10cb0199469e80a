import type { Words } from '../../text/phrase';
import type { Arcade } from '../arcade';

/** What fits on one line of a player's screen. */
export const ANNOUNCEMENT_COLUMNS = 70;

/** Tells one player a turn of the event loop, since each draws a frame. Gives how many there are. */
export function announce(arcade: Arcade, text: Words): number {
  for (const member of arcade.members)
    arcade.tasks.soon(() => member.hear({ kind: 'announcement', text }));
  return arcade.members.size;
}
