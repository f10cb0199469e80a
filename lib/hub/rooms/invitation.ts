import { Alarm, type Cancel, type Clock } from '../../core/clock';
import { both, type Phrase } from '../../text/phrase';
import { isBusy, type Presence } from '../presence';
import { ROOM_LIMITS } from './limits';
import { titleOf } from './plan';
import type { Room } from './room';

/** What an invitation needs of the hub. */
export interface InvitationHost {
  readonly tasks: Clock;
  readonly members: ReadonlySet<Presence>;
  listen(listener: () => void): Cancel;
}

const TOO_SOON = both(
  'Wait a few seconds before you ask someone again.',
  'Espera unos segundos antes de volver a invitar.',
);
const YOURSELF = both('That is you, on another terminal.', 'Eres tú, desde otra terminal.');
const gone = (name: string): Phrase => both(`${name} has gone.`, `${name} se ha ido.`);

/** Why `from` cannot invite `to` just now, if there is a reason. */
export function reasonNotToInvite(
  { members, tasks }: InvitationHost,
  from: Presence,
  to: Presence,
): Phrase | undefined {
  if (!members.has(to)) return gone(to.name);
  if (to.owner === from.owner) return YOURSELF;
  if (isBusy(to) || to.invitation) return both(`${to.name} is busy.`, `${to.name} no está libre.`);
  return tasks.now() < from.restsUntil ? TOO_SOON : undefined;
}

/** Open until it is answered, either side goes elsewhere, or the time runs out. */
export class Invitation {
  private readonly deadline: Alarm;
  private readonly stopListening: Cancel;

  constructor(
    private readonly hub: InvitationHost,
    private readonly from: Presence,
    private readonly to: Presence,
    private readonly room: Room,
  ) {
    this.deadline = new Alarm(hub.tasks);
    this.deadline.after(ROOM_LIMITS.invitationSeconds * 1000, () =>
      this.fail(both(`${to.name} did not answer.`, `${to.name} no respondió.`)),
    );
    this.stopListening = hub.listen(() => {
      if (from.room !== room) this.withdraw();
      else if (to.room === room) this.end();
      else if (!hub.members.has(to)) this.fail(gone(to.name));
      else if (isBusy(to)) this.decline();
    });
    to.invitation = this;
    const isChallenge = this.isChallenge;
    const ticks = room.plan.mode.ticks !== undefined;
    to.hear({ kind: 'invited', by: from.name, title: titleOf(room.plan), isChallenge, ticks });
    room.chat.report(
      both(`${to.name} has been invited.`, `${to.name} tiene una invitación.`),
      true,
    );
  }

  /** Enters the room, or gives the reason why not. */
  accept(): Phrase | undefined {
    const { room, from, to, isChallenge } = this;
    this.end();
    const entered = room.enter(to);
    if (!entered.ok) return entered.error;
    const challenger = room.attendance.get(from.owner);
    if (isChallenge && challenger)
      for (const one of [challenger, entered.value]) room.setReady(one);
    return undefined;
  }

  decline(): void {
    const { name } = this.to;
    this.fail(both(`${name} declined.`, `${name} no aceptó la invitación.`));
  }

  /** Its room was opened for these two alone, and their game begins as soon as it is accepted. */
  private get isChallenge(): boolean {
    const { isChallenge, round, attendance } = this.room;
    return isChallenge && !round && attendance.size === 1;
  }

  private withdraw(): void {
    const { name } = this.from;
    this.rest();
    this.end(both(`${name} withdrew the invitation.`, `${name} retiró la invitación.`));
  }

  private fail(reason: Phrase): void {
    this.rest();
    this.end();
    if (this.isChallenge) this.room.close(reason);
    else this.room.chat.report(reason, true);
  }

  /** Makes the sender wait before inviting again, so that they cannot pester anyone. */
  private rest(): void {
    this.from.restsUntil = this.hub.tasks.now() + ROOM_LIMITS.restSeconds * 1000;
  }

  private end(reason?: Phrase): void {
    this.deadline.cancel();
    this.stopListening();
    this.to.invitation = undefined;
    this.to.hear({ kind: 'invitation-ended', reason });
  }
}
