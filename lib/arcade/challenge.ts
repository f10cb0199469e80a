import { Alarm, type Cancel } from '../core/clock';
import { fullTitleOf, type Mode } from '../games/mode';
import { both, type Phrase } from '../text/phrase';
import type { Arcade } from './arcade';
import { isBusy, type Presence } from './presence';

const ANSWER_WITHIN_MS = 60_000;
/** After one that came to nothing, so that challenges cannot be used to pester. */
const REST_MS = 5_000;
/** A match stays on the server's disk for a day after both have gone, outside anyone's quota. */
export const MATCHES_A_PLAYER = 5;

const gone = (name: string): Phrase => both(`${name} has gone.`, `${name} se ha ido.`);

/** Why `from` cannot challenge `to` just now, if there is a reason. */
function obstacle(arcade: Arcade, from: Presence, to: Presence): Phrase | undefined {
  if (!arcade.members.has(to)) return gone(to.name);
  if (isBusy(to) || to.challenge) return both(`${to.name} is busy.`, `${to.name} no está libre.`);
  if (arcade.clock.now() < from.restsUntil) {
    return both(
      'Wait a few seconds before another challenge.',
      'Espera unos segundos antes de otro reto.',
    );
  }
  const hasRoom = ({ owner }: Presence): boolean =>
    arcade.folder.storageOf(owner).hasRoom() && arcade.matchesOf(owner).length < MATCHES_A_PLAYER;
  if (hasRoom(from) && hasRoom(to)) return undefined;
  return both(
    'One of you has no space left for a game.',
    'Uno de los dos no tiene espacio para otra partida.',
  );
}

/** Gives the reason if the challenge cannot be sent. */
export function sendChallenge(
  arcade: Arcade,
  from: Presence,
  to: Presence,
  mode: Mode,
): Phrase | undefined {
  const reason = obstacle(arcade, from, to);
  if (reason) return reason;
  from.challenge = to.challenge = new Challenge(arcade, from, to, mode);
  from.hear({ kind: 'challenge-sent', to: to.name });
  to.hear({ kind: 'challenged', by: from.name, title: fullTitleOf(mode) });
  return undefined;
}

/** Open until one side answers, leaves or starts a game, or the time runs out. */
class Challenge {
  private readonly deadline: Alarm;
  private readonly stopListening: Cancel;

  constructor(
    private readonly arcade: Arcade,
    private readonly from: Presence,
    private readonly to: Presence,
    private readonly mode: Mode,
  ) {
    this.deadline = new Alarm(arcade.tasks);
    this.deadline.after(ANSWER_WITHIN_MS, () =>
      this.fail(from, both(`${to.name} did not answer.`, `${to.name} no respondió.`)),
    );
    this.stopListening = arcade.listen(() => {
      if (!arcade.members.has(from) || isBusy(from)) this.answer(from, false);
      else if (!arcade.members.has(to)) this.fail(from, gone(to.name));
      else if (isBusy(to)) this.answer(to, false);
    });
  }

  /** Whoever sent it can only withdraw it. */
  answer(by: Presence, isAccepted: boolean): void {
    const { from, to } = this;
    if (by === from) {
      this.fail(to, both(`${by.name} withdrew the challenge.`, `${by.name} retiró el reto.`));
    } else if (isAccepted) {
      this.end();
      this.arcade.startMatch(this.mode, [from, to]);
    } else {
      this.fail(from, both(`${by.name} declined.`, `${by.name} no aceptó el reto.`));
    }
  }

  private fail(told: Presence, reason: Phrase): void {
    this.from.restsUntil = this.arcade.clock.now() + REST_MS;
    this.end(told, reason);
  }

  private end(told?: Presence, reason?: Phrase): void {
    this.deadline.cancel();
    this.stopListening();
    for (const side of [this.from, this.to]) {
      side.challenge = undefined;
      side.hear({ kind: 'challenge-ended', reason: side === told ? reason : undefined });
    }
  }
}
