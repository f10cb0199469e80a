import type { Member } from '../../hub/member';
import type { Attendee } from '../../hub/rooms/attendance';
import type { Room } from '../../hub/rooms/room';
import type { PlayNeeds, PlayOptions } from '../play/play-screen';

/** One client in one room: what each of the room's screens is given. */
export interface RoomContext extends PlayNeeds {
  readonly member: Member;
  readonly room: Room;
  readonly self: Attendee;
}

/** How every game in a room leads back to it. */
export type RoomPlayOptions = Required<Pick<PlayOptions, 'over' | 'overLabel' | 'playAgain'>> &
  Pick<PlayOptions, 'talk' | 'commands' | 'wayBack' | 'mayRedeal' | 'seats'>;

export function isHost({ room, self }: Pick<RoomContext, 'room' | 'self'>): boolean {
  return room.attendance.host === self;
}
