import type { Cancel } from '../core/clock';
import { ok, type Result } from '../core/result';
import type { Mode } from '../games/mode';
import type { Save } from '../games/save';
import { orIfUnreadable } from '../repository/disk/files';
import type { Owner } from '../repository/server/server-folder';
import type { Listener, Spectator } from '../session/participant';
import type { ServerHooks } from '../session/session';
import { both, type Phrase } from '../text/phrase';
import { Account } from './account';
import type { Destination } from './codes';
import type { Hub } from './hub';
import type { Identity } from './identity';
import type { HubMessage, Playing, Presence } from './presence';
import { Invitation, reasonNotToInvite } from './rooms/invitation';
import { usualPlan, type RoomPlan } from './rooms/plan';
import { Race } from './rooms/race';
import { ROOM_CLOSED, type Room } from './rooms/room';
import type { Round } from './rooms/round';
import { startWatching, type Spectating } from './watching';

const NOT_HELD = both('That seat is no longer held.', 'Ese puesto ya no está reservado.');

/** What the hub needs of a player's client. */
export interface MemberClient {
  readonly chosenName: string | undefined;
  allowsSpectators(): boolean;
  hear(message: HubMessage): void;
}

/** A seat in a match or a race, which its player can go back to. */
export interface HeldSeat {
  /** The match's id, or the code of the race's room. */
  readonly id: string;
  readonly save: Save;
  readonly lastPlayed: number;
}

/** One connected player's way into the hub. */
export class Member implements Presence {
  readonly owner: Owner;
  readonly account: Account;
  playing?: Presence['playing'];
  room?: Room;
  invitation?: Presence['invitation'];
  mutesPhrases = false;
  isProjecting = false;
  restsUntil = 0;
  private client?: MemberClient;
  private spectator?: Spectator;

  constructor(
    readonly hub: Hub,
    private readonly identity: Identity,
    /** They have no terminal, so nobody is there to answer a question. */
    readonly isScript = false,
    readonly dismiss?: (reason: Phrase) => void,
  ) {
    this.owner = identity.owner;
    this.account = new Account(hub, identity);
  }

  get name(): string {
    return this.account.name;
  }

  get isAdmin(): boolean {
    return this.identity.isAdmin ?? false;
  }

  get isSpectator(): boolean {
    return this.spectator !== undefined;
  }

  /** Someone who is watching a game or a race presses no keys, and is not idle for that. */
  get isWatching(): boolean {
    const watchesRace = this.room?.isPlaying === true && !this.playing;
    return this.isSpectator || this.isProjecting || watchesRace;
  }

  get allowsSpectators(): boolean {
    return this.client?.allowsSpectators() ?? false;
  }

  get others(): Presence[] {
    return [...this.hub.members].filter((other) => other !== this);
  }

  /** Gives what the player should be told. */
  arrive(client: MemberClient, seesMenu: boolean): Phrase[] {
    const notes = this.account.arrive(client.chosenName, seesMenu);
    this.client = client;
    this.hub.members.add(this);
    this.hub.notifyLobby();
    return notes;
  }

  leave(): void {
    this.client = this.playing = undefined;
    const attendee = this.room?.attendance.get(this.owner);
    if (attendee) this.room?.drop(attendee);
    this.hub.members.delete(this);
    this.hub.notifyLobby();
  }

  hear(message: HubMessage): void {
    this.client?.hear(message);
  }

  onLobbyChange(listener: () => void): Cancel {
    return this.hub.listen(listener);
  }

  /** Also called when the game ends, since that can make its player free. */
  setPlaying(playing: Presence['playing']): void {
    this.playing = playing;
    this.account.notePlaying(playing?.session);
    this.hub.notifyLobby();
  }

  /** This and the next four methods put the player in a room, or give the reason why not. */
  openRoom(plan: RoomPlan): Phrase | undefined {
    const room = this.hub.rooms.open(plan, this.owner);
    return room.ok ? this.enterRoom(room.value) : room.error;
  }

  enterRoom(room: Room): Phrase | undefined {
    const entered = room.enter(this);
    return entered.ok ? undefined : entered.error;
  }

  enterRoomWith(code: string): Phrase | undefined {
    const room = this.hub.rooms.get(code);
    return room ? this.enterRoom(room) : ROOM_CLOSED;
  }

  /** Opens a room for two, and invites the other. */
  challenge(to: Presence, mode: Mode): Phrase | undefined {
    const plan = { ...usualPlan(mode), isPrivate: true };
    const obstacle = reasonNotToInvite(this.hub, this, to) ?? this.openRoom(plan);
    if (obstacle || !this.room) return obstacle;
    this.room.isChallenge = true;
    return this.invite(to);
  }

  /** `id` is that of a `HeldSeat`. */
  returnToSeat(id: string): Phrase | undefined {
    const { matches, rooms } = this.hub;
    const match = matches.get(id);
    const room = match?.seatsOf(this.owner) ? rooms.around(match, this.owner) : rooms.get(id);
    return room ? this.enterRoom(room) : NOT_HELD;
  }

  /** To the room that this player is in. Gives the reason if it cannot be sent. */
  invite(to: Presence): Phrase | undefined {
    const obstacle = reasonNotToInvite(this.hub, this, to) ?? this.room?.reasonNotToInvite(to);
    if (!obstacle && this.room) new Invitation(this.hub, this, to, this.room);
    return obstacle;
  }

  heldSeats(): HeldSeat[] {
    const { hub, owner } = this;
    const held = (id: string, round: Round | undefined, lastPlayed: number): HeldSeat[] => {
      const own = round?.seatsOf(owner);
      if (!own || own.session.seating.isTaken(own.seats[0])) return [];
      return [{ id, save: own.session.match.snapshot(), lastPlayed }];
    };
    const races = hub.rooms.all.filter(({ round }) => round instanceof Race);
    return [
      ...races.flatMap(({ code, round }) => held(code, round, hub.clock.date().getTime())),
      ...hub.matchesOf(owner).flatMap((match) => held(match.id, match, match.lastPlayed)),
    ];
  }

  /** Wrong guesses are rate-limited. */
  findCode(text: string): Result<Destination, Phrase> {
    return this.hub.codes.find(text, this.identity);
  }

  watch(
    playing: Playing,
    listener: Listener,
    onRefused: (reason: Phrase) => void,
  ): Result<Spectating, Phrase> {
    const started = startWatching(this.hub, this, playing, { listener, onRefused });
    if (!started.ok) return started;
    const { spectator, stop } = started.value;
    this.spectator = spectator;
    return ok({
      ...started.value,
      stop: () => {
        stop();
        if (this.spectator === spectator) this.spectator = undefined;
      },
    });
  }
}

/** What a server adds to the games of one of its players. */
export function serverHooks({ hub, owner }: Member): ServerHooks {
  return {
    uptime: hub.uptime,
    ownNames: () => orIfUnreadable([], () => hub.folder.names.ownedBy(owner)),
    onRanked({ score, places }) {
      const where = places.map(({ table, place }) => `rank ${place} in ${table.fileName}`);
      hub.log(`score: ${owner} ${score}, ${where.join(', ')}`);
    },
  };
}
