import type { Cancel } from '../core/clock';
import { ok, type Result } from '../core/result';
import type { Seat } from '../core/rules';
import type { Mode } from '../games/mode';
import type { Save } from '../games/save';
import type { Owner } from '../repository/server/server-folder';
import type { Listener, Spectator } from '../session/participant';
import type { Session } from '../session/session';
import type { Phrase } from '../text/phrase';
import { Account } from './account';
import type { Arcade } from './arcade';
import { sendChallenge } from './challenge';
import type { Identity } from './identity';
import type { ArcadeEvent, Playing, Presence } from './presence';
import { startWatching, type Spectating } from './watching';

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
  readonly account: Account;
  playing?: Presence['playing'];
  challenge?: Presence['challenge'];
  restsUntil = 0;
  private client?: MemberClient;
  private spectator?: Spectator;

  constructor(
    readonly arcade: Arcade,
    identity: Identity,
  ) {
    this.owner = identity.owner;
    this.account = new Account(arcade, identity);
  }

  get name(): string {
    return this.account.name;
  }

  /** Someone who is watching a game presses no keys, and is not idle for that. */
  get isWatching(): boolean {
    return this.spectator !== undefined;
  }

  get allowsSpectators(): boolean {
    return this.client?.allowsSpectators() ?? false;
  }

  get others(): Presence[] {
    return [...this.arcade.members].filter((other) => other !== this);
  }

  /** Gives what the player should be told. */
  arrive(client: MemberClient, seesMenu: boolean): Phrase[] {
    const notes = this.account.arrive(client.chosenName, seesMenu);
    this.client = client;
    this.arcade.members.add(this);
    this.arcade.announce();
    return notes;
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

  watch(
    playing: Playing,
    listener: Listener,
    onRefused: (reason: Phrase) => void,
  ): Result<Spectating, Phrase> {
    const started = startWatching(this.arcade, this, playing, { listener, onRefused });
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
