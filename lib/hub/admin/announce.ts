import type { Words } from '../../text/phrase';
import type { Hub } from '../hub';

/** What fits on one line of a player's screen. */
export const ANNOUNCEMENT_COLUMNS = 70;

/** Tells one player a turn of the event loop, since each draws a frame. Gives how many there are. */
export function announce(hub: Hub, text: Words): number {
  for (const member of hub.members)
    hub.tasks.soon(() => member.hear({ kind: 'announcement', text }));
  return hub.members.size;
}
