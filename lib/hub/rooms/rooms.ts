import { fail, ok, type Result } from '../../core/result';
import type { Owner } from '../../repository/server/server-folder';
import { both, type Phrase } from '../../text/phrase';
import type { Codes } from '../codes';
import type { RemoteMatch } from '../remote-match';
import { ROOM_LIMITS } from './limits';
import { usualPlan, type RoomPlan } from './plan';
import { Room, type RoomHost } from './room';

const SERVER_IS_FULL = both(
  'The server has as many rooms as it can hold. Try again later.',
  'En el servidor ya no caben más salas. Inténtalo más tarde.',
);
const TOO_MANY = both(
  `You already have ${ROOM_LIMITS.roomsAPlayer} rooms open.`,
  `Ya tienes ${ROOM_LIMITS.roomsAPlayer} salas abiertas.`,
);

/** The rooms of one server. */
export class Rooms {
  private readonly byCode = new Map<string, Room>();

  constructor(
    private readonly hub: RoomHost,
    private readonly codes: Codes,
  ) {
    codes.register('room', (code) => this.byCode.has(code));
  }

  get all(): Room[] {
    return [...this.byCode.values()];
  }

  /** Those that the lobby shows. */
  get listed(): Room[] {
    return this.all.filter(({ plan, attendance }) => !plan.isPrivate && attendance.host);
  }

  get(code: string): Room | undefined {
    return this.byCode.get(code);
  }

  /** Why this player cannot open another, if they cannot. */
  obstacleFor(opener: Owner): Phrase | undefined {
    if (this.hub.noNewGames) return this.hub.noNewGames;
    if (this.byCode.size >= ROOM_LIMITS.rooms) return SERVER_IS_FULL;
    const inUse = this.roomsOf(opener).filter(({ attendance }) => attendance.host);
    return inUse.length >= ROOM_LIMITS.roomsAPlayer ? TOO_MANY : undefined;
  }

  /** The opener must enter it at once, since a room closes only when its last person leaves. */
  open(plan: RoomPlan, opener: Owner): Result<Room, Phrase> {
    const obstacle = this.obstacleFor(opener);
    if (obstacle) return fail(obstacle);
    const own = this.roomsOf(opener);
    if (own.length >= ROOM_LIMITS.roomsAPlayer) own.find((room) => !room.attendance.host)?.close();
    return ok(this.add(plan, opener));
  }

  /** The room of a match. One that has outlived its room, or the server, gets a new one. */
  around(match: RemoteMatch, opener: Owner): Room {
    const known = this.all.find(({ round }) => round === match);
    if (known) return known;
    const { mode, state } = match.session.match;
    const options = mode.rules.optionsOf(state);
    const seats = mode.seatCount(options);
    const fillTo = seats > match.owners.length ? seats : undefined;
    const room = this.add({ ...usualPlan(mode), options, fillTo, isPrivate: true }, opener);
    room.follow(match);
    return room;
  }

  /** Those that a player has opened and not left, though they may have dropped. */
  private roomsOf(opener: Owner): Room[] {
    return this.all.filter((room) => room.opener === opener && room.attendance.get(opener));
  }

  private add(plan: RoomPlan, opener: Owner): Room {
    const { hub, byCode } = this;
    const code = this.codes.create();
    const room = new Room(hub, code, plan, opener, () => {
      byCode.delete(code);
      hub.notifyLobby();
    });
    byCode.set(code, room);
    return room;
  }
}
