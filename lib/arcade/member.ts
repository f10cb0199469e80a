import type { Cancel } from '../core/clock';
import type { Seat } from '../core/rules';
import type { Mode } from '../games/mode';
import type { Save } from '../games/save';
import type { Owner } from '../repository/server/server-folder';
import { watch } from '../session/join';
import type { Listener, Spectator } from '../session/participant';
import type { Session } from '../session/session';
import { both, phrase, type Phrase } from '../text/phrase';
import type { Arcade } from './arcade';
import { sendChallenge } from './challenge';
import { guestCodeNote } from './guest-code';
import type { Identity } from './identity';
import { nameOnArrival, takeName, type Objection } from './names';
import type { ArcadeEvent, Presence } from './presence';

const UNKNOWN_CODE = both(
  'That code is unknown or has expired: you are a new guest.',
  'Ese código no existe o ha caducado: entras con uno nuevo.',
);

/** What the arcade needs of a player's client. */
export interface MemberClient {
  readonly chosenName: string | undefined;
  allowsSpectators(): boolean;
  hear(event: ArcadeEvent): void;
}

/** A seat in a match against other connections, which its player can go back to. */
export interface HeldSeat {
  readonly matchId: string;
  readonly seat: Seat;
  readonly save: Save;
  readonly lastPlayed: number;
}

/** One connected player's way into the arcade. */
export class Member implements Presence {
  readonly owner: Owner;
  name = '';
  playing?: Presence['playing'];
  challenge?: Presence['challenge'];
  restsUntil = 0;
  private client?: MemberClient;

  constructor(
    private readonly arcade: Arcade,
    private readonly identity: Identity,
  ) {
    this.owner = identity.owner;
  }

  /** Always on the front menus, so that a guest can copy the code at any time. */
  get greeting(): Phrase {
    const { guestCode } = this.identity;
    if (guestCode) return phrase`${this.name} · ${guestCodeNote(guestCode)}`;
    return both(`Welcome, ${this.name}.`, `Hola, ${this.name}.`);
  }

  get allowsSpectators(): boolean {
    return this.client?.allowsSpectators() ?? false;
  }

  get others(): Presence[] {
    return [...this.arcade.members].filter((other) => other !== this);
  }

  /** Gives what the player should be told. */
  arrive(client: MemberClient, seesMenu: boolean): Phrase[] {
    const { arcade, identity } = this;
    const { name, note } = nameOnArrival(arcade.folder.names, identity, client.chosenName);
    this.name = name;
    this.client = client;
    arcade.members.add(this);
    arcade.announce();
    const code = identity.guestCode && !seesMenu ? guestCodeNote(identity.guestCode) : undefined;
    return [code, identity.codeWasUnknown ? UNKNOWN_CODE : note].flatMap((one) => one ?? []);
  }

  leave(): void {
    this.client = this.playing = undefined;
    this.arcade.members.delete(this);
    this.arcade.announce();
  }

  hear(event: ArcadeEvent): void {
    this.client?.hear(event);
  }

  onLobbyChange(listener: () => void): Cancel {
    return this.arcade.listen(listener);
  }

  /** Also called when the game ends, since that can make its player free. */
  setPlaying(playing: Presence['playing']): void {
    this.playing = playing;
    this.arcade.announce();
  }

  rename(name: string): Objection | undefined {
    const objection = takeName(this.arcade.folder.names, this.identity, name);
    if (objection) return objection;
    this.name = name;
    this.arcade.announce();
    return undefined;
  }

  /** Gives the reason if the challenge cannot be sent. */
  sendChallenge(to: Presence, mode: Mode): Phrase | undefined {
    return sendChallenge(this.arcade, this, to, mode);
  }

  answerChallenge(isAccepted: boolean): void {
    this.challenge?.answer(this, isAccepted);
  }

  heldSeats(): HeldSeat[] {
    return this.arcade.matchesOf(this.owner).flatMap((match) =>
      match.seatsHeldFor(this.owner).map((seat) => ({
        matchId: match.id,
        seat,
        save: match.session.match.snapshot(),
        lastPlayed: match.lastPlayed,
      })),
    );
  }

  /** Undefined unless that seat is still held for this player. */
  sessionWithSeat(matchId: string, seat: Seat): Session | undefined {
    const match = this.arcade.matches.get(matchId);
    return match?.seatsHeldFor(this.owner).includes(seat) ? match.session : undefined;
  }

  /** Stops waiting for the others in a match. Each of its players keeps a copy. */
  stopWaiting(): void {
    if (this.playing) this.arcade.tasks.await(this.playing.session.abandon([]));
  }

  /**
   * Undefined unless every player of that game is here and allows it. The game is followed, and not
   * one connection, until someone in it turns spectators off and `onRefused` is called.
   */
  watch({ playing }: Presence, listener: Listener, onRefused: () => void): Spectating | undefined {
    const { arcade } = this;
    if (!playing || playing.session.seating.emptySeats.length > 0) return undefined;
    const { session, seats } = playing;
    if (!arcade.allowsSpectators(session)) return undefined;
    const spectator = watch(session, seats, listener);
    const stopListening = arcade.listen(() => arcade.allowsSpectators(session) || onRefused());
    const stop = (): void => {
      stopListening();
      spectator.leave();
    };
    return { spectator, stop };
  }
}

export interface Spectating {
  readonly spectator: Spectator;
  readonly stop: Cancel;
}
