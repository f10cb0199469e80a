import { Alarm } from '../../core/clock';
import { fail, ok, type Result } from '../../core/result';
import type { Options } from '../../games/options';
import type { Save } from '../../games/save';
import type { Owner } from '../../repository/server/server-folder';
import { newId } from '../../session/game-id';
import { dealSave } from '../../session/new-save';
import { allOf, both, type Phrase } from '../../text/phrase';
import { Broadcast } from '../broadcast';
import type { Presence } from '../presence';
import { RemoteMatch, type MatchHost } from '../remote-match';
import { Attendance, type Attendee } from './attendance';
import { Chat } from './chat';
import { ROOM_LIMITS } from './limits';
import { capacityOf, deal, optionsFor, withNames, type RoomPlan } from './plan';
import { Race } from './race';
import type { Round } from './round';

export const COUNTDOWN_SECONDS = 3;
const WINNERS_NAMED = 2;

const FULL = both('That room is full.', 'Esa sala está llena.');
export const ROOM_CLOSED = both('That room has closed.', 'Esa sala ya se cerró.');
const REMOVED = both(
  'The owner of the room has removed you from it.',
  'Quien dirige la sala te ha sacado de ella.',
);
const ELSEWHERE = both(
  'You have entered the room from another terminal.',
  'Has entrado en la sala desde otra terminal.',
);
const onlyListens = (name: string): Phrase =>
  both(
    `${name} is in plain mode, and cannot play this game.`,
    `${name} usa el modo de texto y no puede jugar a esto.`,
  );

/** What a room needs of the hub. */
export interface RoomHost extends MatchHost {
  readonly entropy: () => number;
  readonly noNewGames?: Phrase;
  matchesOf(owner: Owner): readonly RemoteMatch[];
  /** Tells the lobby that something in it has changed. */
  notifyLobby(): void;
}

/** People who play one game after another together. It closes when the last of them has gone. */
export class Room {
  readonly changes: Broadcast;
  readonly chat: Chat;
  readonly attendance: Attendance;
  /** The game being played, or else the last one. */
  round?: Round;
  gamesPlayed = 0;
  /** Seconds until the next game begins, or 0 if none is about to. */
  countdown = 0;
  /** Opened by a challenge. The lobby does not list it, but its game may be watched. */
  isChallenge = false;
  private readonly nextSecond: Alarm;
  private readonly removed = new Set<Owner>();
  private latestHost?: Attendee;
  private isClosed = false;

  constructor(
    private readonly hub: RoomHost,
    readonly code: string,
    public plan: RoomPlan,
    readonly opener: Owner,
    private readonly onClose: () => void,
  ) {
    const { tasks } = hub;
    this.changes = new Broadcast(tasks);
    this.chat = new Chat(tasks, () => this.changes.send());
    this.nextSecond = new Alarm(tasks);
    this.attendance = new Attendance(tasks, (absent) => {
      // A match keeps its own time, since it outlives the room.
      if (this.round instanceof Race) this.round.dismiss(absent.owner);
      this.forget(absent);
    });
  }

  get isPlaying(): boolean {
    return this.round !== undefined && !this.round.isOver;
  }

  get lineUp(): Attendee[] {
    return this.attendance.lineUp(capacityOf(this.plan), (one) => this.canPlay(one));
  }

  /** Why the next game cannot begin, if it cannot. */
  get obstacle(): Phrase | undefined {
    const options = optionsFor(this.plan, this.lineUp.length);
    return options.ok ? undefined : options.error;
  }

  canPlay({ isPlain }: Attendee): boolean {
    return !(isPlain && this.plan.mode.ticks);
  }

  refusalOf(owner: Owner): Phrase | undefined {
    if (this.isClosed) return ROOM_CLOSED;
    if (this.removed.has(owner)) return REMOVED;
    const hasPlace = this.attendance.get(owner) ?? this.round?.seatsOf(owner);
    return hasPlace || this.attendance.size < ROOM_LIMITS.people ? undefined : FULL;
  }

  /** Why they would be turned away, in words for whoever would invite them. */
  reasonNotToInvite({ owner, name }: Presence): Phrase | undefined {
    if (!this.removed.has(owner)) return this.refusalOf(owner);
    return both(`${name} was removed from this room.`, `A ${name} le expulsaron de esta sala.`);
  }

  /** A player is here once. Their newer connection takes over, since the older may be dead. */
  enter(presence: Presence): Result<Attendee, Phrase> {
    const refusal = this.refusalOf(presence.owner);
    if (refusal) return fail(refusal);
    const earlier = this.attendance.get(presence.owner);
    if (earlier) this.endStay(earlier, ELSEWHERE);
    const attendee = this.attendance.add(presence);
    presence.room = this;
    this.peopleChanged();
    return ok(attendee);
  }

  /** Their connection has gone. Their place is held for a while. */
  drop(attendee: Attendee): void {
    this.endStay(attendee);
    this.attendance.holdPlace(attendee);
    this.peopleChanged();
  }

  leave(attendee: Attendee): void {
    this.endStay(attendee);
    this.round?.dismiss(attendee.owner, true);
    this.forget(attendee);
  }

  /** They cannot come back. */
  remove(attendee: Attendee): void {
    this.removed.add(attendee.owner);
    this.endStay(attendee, REMOVED);
    this.round?.dismiss(attendee.owner, false);
    this.forget(attendee);
  }

  changePlan(plan: RoomPlan): void {
    this.plan = plan;
    this.peopleChanged();
  }

  setOnlyWatches(attendee: Attendee, onlyWatches: boolean): void {
    attendee.onlyWatches = onlyWatches;
    attendee.isReady = false;
    this.changes.send();
  }

  /** Someone who switches to plain mode leaves a race that they can no longer play. */
  setPlain(attendee: Attendee, isPlain: boolean): void {
    attendee.isPlain = isPlain;
    if (this.canPlay(attendee)) return;
    attendee.isReady = false;
    if (this.round instanceof Race) this.round.dismiss(attendee.owner);
    if (this.countdown > 0 && this.obstacle) {
      this.nextSecond.cancel();
      this.countdown = 0;
    }
    this.chat.report(onlyListens(attendee.name), true);
  }

  /** The game begins once everyone who can play is ready, including the owner. */
  setReady(attendee: Attendee): void {
    const { name, isReady } = attendee;
    if (isReady || this.isPlaying) return;
    attendee.isReady = true;
    attendee.onlyWatches = false;
    this.changes.send();
    if (this.attendance.present.every((one) => one.isReady || !this.canPlay(one))) {
      const obstacle = this.start();
      if (obstacle) this.chat.report(obstacle);
    } else if (this.gamesPlayed > 0 && !this.plan.isRace) {
      this.chat.report(both(`${name} wants to play again.`, `${name} quiere jugar otra vez.`));
    }
  }

  /** Begins the countdown, or gives the reason why not. */
  start(): Phrase | undefined {
    if (this.isPlaying || this.countdown > 0) return undefined;
    const options = this.optionsOfNextGame();
    if (!options.ok) return options.error;
    this.countDown(COUNTDOWN_SECONDS);
    return undefined;
  }

  follow(round: Round): void {
    this.round = round;
    round.onChange = () => {
      if (round.isOver) this.settle(round);
      this.changes.send();
    };
    this.changes.send();
  }

  /** A match is left as it is, for its players to continue. */
  close(reason: Phrase = ROOM_CLOSED): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.nextSecond.cancel();
    for (const attendee of this.attendance.all) {
      this.endStay(attendee, reason);
      this.attendance.delete(attendee);
    }
    if (this.round instanceof Race) this.round.stop();
    this.onClose();
  }

  private optionsOfNextGame(): Result<Options, Phrase> {
    const { hub, plan, lineUp } = this;
    if (hub.noNewGames) return fail(hub.noNewGames);
    const isFull = ({ owner }: Attendee): boolean =>
      !hub.folder.storageOf(owner).hasRoom() ||
      hub.matchesOf(owner).length >= ROOM_LIMITS.matchesAPlayer;
    const name = plan.isRace ? undefined : lineUp.find(isFull)?.name;
    if (name === undefined) return optionsFor(plan, lineUp.length);
    return fail(
      both(
        `${name} has no space left for another game.`,
        `A ${name} no le queda espacio para otra partida.`,
      ),
    );
  }

  private countDown(seconds: number): void {
    if (seconds === 0) return this.dealAndBegin();
    this.countdown = seconds;
    this.nextSecond.after(1000, () => this.countDown(seconds - 1));
    this.changes.send();
  }

  /** The countdown's last second lasts until a slow board has been dealt. */
  private dealAndBegin(): void {
    const { hub, plan } = this;
    const { mode, options, level } = plan;
    if (level || !mode.dealRound) return this.begin();
    const dealing = dealSave(hub.tasks, mode, { options }, hub.tasks.date(), hub.entropy());
    hub.tasks.await(dealing, (save) => {
      if (this.isClosed) return;
      if (this.plan === plan) this.begin(save);
      else this.dealAndBegin();
    });
  }

  /** People may have come and gone during the countdown. */
  private begin(dealt?: Save): void {
    const { hub, plan, lineUp } = this;
    this.countdown = 0;
    const options = this.optionsOfNextGame();
    if (!options.ok) return this.chat.report(options.error);
    const id = newId(hub.entropy);
    const opening = dealt ?? deal(plan, options.value, hub.tasks.date(), hub.entropy());
    this.attendance.noteGame(lineUp);
    if (plan.isRace) {
      hub.log(`race started in room ${this.code}: ${lineUp.length} players`);
      return this.follow(new Race(hub.tasks, hub.folder.scores, { ...opening, id }, lineUp));
    }
    const named = withNames(
      opening,
      lineUp.map(({ name }) => name),
    );
    // The computer may move for a person here, so a win against it must not rank.
    const save = { ...named, id, practice: named.practice || lineUp.length === 1 };
    this.follow(RemoteMatch.start(hub, save, lineUp, plan.turnSeconds));
  }

  private settle(round: Round): void {
    round.onChange = undefined;
    if (!round.winners) return;
    const winners = round.winners.flatMap((owner) => this.attendance.get(owner) ?? []);
    this.gamesPlayed++;
    for (const winner of winners) winner.wins++;
    if (winners.length === 0 || winners.length > WINNERS_NAMED) return;
    const { en, es } = allOf(winners.map(({ name }) => name));
    this.chat.report(both(`${en} won.`, `${winners.length > 1 ? 'Ganaron' : 'Ganó'} ${es}.`), true);
  }

  private endStay(attendee: Attendee, reason?: Phrase): void {
    const { presence, onEjected } = attendee;
    if (!presence) return;
    presence.room = attendee.presence = attendee.onEjected = undefined;
    if (reason) onEjected?.(reason);
  }

  private forget(attendee: Attendee): void {
    this.attendance.delete(attendee);
    if (this.attendance.size === 0) this.close();
    else this.peopleChanged();
  }

  private peopleChanged(): void {
    const { host } = this.attendance;
    if (host && this.latestHost && host !== this.latestHost) {
      this.chat.report(
        both(`${host.name} now owns the room.`, `Ahora ${host.name} dirige la sala.`),
        true,
      );
    }
    this.latestHost = host ?? this.latestHost;
    this.changes.send();
    this.hub.notifyLobby();
  }
}
