import type { Game } from '../games/game';
import { Alarm } from '../core/clock';
import { both, type Phrase } from '../text/phrase';
import { Look } from '../ui/style';
import { ask, CANCEL, type Dialog } from '../client/dialog';
import type { Client } from '../client/client';
import { takeSeat } from '../client/online/duel-sitting';
import type { Member } from './member';

const ANSWER_WITHIN_MS = 60_000;
/** After one that came to nothing, so that challenges cannot be used to pester. */
const REST_MS = 5_000;
/** A match stays on the server's disk for a day after both have gone, outside anyone's quota. */
export const DUELS_A_PLAYER = 5;

const gone = (name: string): Phrase => both(`${name} has gone.`, `${name} se ha ido.`);

/** Why `from` cannot challenge `to` just now, if there is a reason. */
function obstacle(from: Member, to: Member): Phrase | undefined {
  if (!to.visit) return gone(to.name);
  // A dialog must never open over a ship in flight.
  if (to.isBusy || to.inChallenge) return both(`${to.name} is busy.`, `${to.name} no está libre.`);
  if (from.arcade.clock.now() < from.restsUntil) {
    return both(
      'Wait a few seconds before another challenge.',
      'Espera unos segundos antes de otro reto.',
    );
  }
  const hasRoom = [from, to].every(
    ({ visit, arcade, owner }) =>
      visit?.storage.hasRoom() && arcade.duelsOf(owner).length < DUELS_A_PLAYER,
  );
  return hasRoom
    ? undefined
    : both(
        'One of you has no space left for a game.',
        'Uno de los dos no tiene espacio para otra partida.',
      );
}

export function challenge(visit: Client, from: Member, to: Member, game: Game): void {
  const reason = obstacle(from, to);
  if (reason) visit.notice = { text: reason, tone: 'warning' };
  else if (to.visit)
    new Challenge(game, { member: from, visit }, { member: to, visit: to.visit }).put();
}

interface Party {
  readonly member: Member;
  readonly visit: Client;
}

/** A dialog on each side, until one of them answers, leaves, or lets the time run out. */
class Challenge {
  private readonly dialogs = new Map<Party, Dialog>();
  private readonly deadline: Alarm;
  private stopListening?: () => void;

  constructor(
    private readonly game: Game,
    private readonly from: Party,
    private readonly to: Party,
  ) {
    this.deadline = new Alarm(from.member.arcade.clock);
  }

  put(): void {
    const { from, to, game } = this;
    const [asker, asked] = [from.member.name, to.member.name];
    const withdraw = (): void =>
      this.fail(to, both(`${asker} withdrew the challenge.`, `${asker} retiró el reto.`));
    const decline = (): void =>
      this.fail(from, both(`${asked} declined.`, `${asked} no aceptó el reto.`));
    this.show(
      from,
      both(`Waiting for ${asked} to answer…`, `Esperando la respuesta de ${asked}…`),
      withdraw,
      [{ label: CANCEL, choose: withdraw }],
    );
    this.show(
      to,
      both(`${asker} challenges you: ${game.title.en}.`, `${asker} te reta: ${game.title.es}.`),
      decline,
      [
        { label: both('Accept', 'Aceptar'), choose: () => this.accept() },
        { label: both('Decline', 'Rechazar'), choose: decline },
      ],
    );
    this.deadline.after(ANSWER_WITHIN_MS, () =>
      this.fail(from, both(`${asked} did not answer.`, `${asked} no respondió.`)),
    );
    this.stopListening = from.member.arcade.listen(() => {
      if (!from.member.visit || from.member.isBusy) withdraw();
      else if (!to.member.visit) this.fail(from, gone(asked));
      else if (to.member.isBusy) decline();
    });
  }

  private show(
    party: Party,
    text: Phrase,
    onEscape: () => void,
    answers: Dialog['question']['answers'],
  ): void {
    const question = {
      title: both('Challenge', 'Reto'),
      text: [[text, Look.text] as const],
      answers,
      onEscape,
    };
    party.member.inChallenge = true;
    party.visit.tasks.guard(() => this.dialogs.set(party, ask(party.visit, question)));
  }

  private accept(): void {
    const { from, to, game } = this;
    this.end();
    const duel = from.member.arcade.startDuel(game, [from.member, to.member], () =>
      to.visit.entropy(),
    );
    from.visit.tasks.guard(() => takeSeat(from.visit, duel, 1, true));
    takeSeat(to.visit, duel, 2);
  }

  private fail(told: Party, text: Phrase): void {
    const { member } = this.from;
    member.restsUntil = member.arcade.clock.now() + REST_MS;
    told.visit.notice = { text, tone: 'warning' };
    this.end();
  }

  private end(): void {
    this.deadline.cancel();
    this.stopListening?.();
    for (const [{ member, visit }, dialog] of this.dialogs) {
      member.inChallenge = false;
      visit.tasks.guard(() => visit.screens.remove(dialog));
      visit.redraw();
    }
  }
}
