import type { Member } from '../../arcade/member';
import { SEAT_HELD_MINUTES } from '../../arcade/remote-match';
import type { Seat } from '../../core/rules';
import type { Player, SessionEvent } from '../../session/participant';
import type { Session } from '../../session/session';
import { both, joined, phrase, type Phrase } from '../../text/phrase';
import { Look } from '../../ui/style';
import { ask, tell, type Dialog } from '../dialog';
import { CONTINUE } from '../menus/titles';
import { PlayScreen, type PlayNeeds } from '../play/play-screen';

const KEPT = both(
  'The game is kept under Continue, to finish on one keyboard.',
  'La partida queda en Continuar, para terminarla en un solo teclado.',
);
const RIVAL_AWAY = both(
  `rival away: seat held ${SEAT_HELD_MINUTES} min`,
  `rival ausente: se le espera ${SEAT_HELD_MINUTES} min`,
);

/** `isNew` is for the start of a match, when someone has to sit down first. */
export function takeSeat(
  context: PlayNeeds,
  member: Member,
  { matchId, seat, isNew }: { matchId: string; seat: Seat; isNew: boolean },
): void {
  const session = member.sessionWithSeat(matchId, seat);
  if (session) return new RemotePlay(context, member, session, seat).open(isNew);
  const gone = both('That seat is no longer held.', 'Ese puesto ya no está reservado.');
  tell(context.screens, CONTINUE, [[gone, Look.warning]]);
}

/** One side of a match between connections: the usual play screen, and news of the others. */
class RemotePlay {
  private readonly screen: PlayScreen;
  private readonly player: Player;
  private absenceDialog?: Dialog;

  constructor(
    private readonly context: PlayNeeds,
    private readonly member: Member,
    session: Session,
    private readonly seat: Seat,
  ) {
    this.screen = new PlayScreen(context, session, {
      seats: [seat],
      mayRedeal: false,
      caption: ({ awaitedSeats, outcome }) =>
        awaitedSeats.length > 0 && !outcome ? RIVAL_AWAY : undefined,
      onEvent: (event) => this.hear(event),
      playAgain() {
        context.screens.home();
        context.navigator.showLobby();
      },
    });
    this.player = this.screen.player;
  }

  open(isNew: boolean): void {
    const { player } = this;
    this.screen.open(player.outcome ? [] : [this.introduction()]);
    if (!isNew && !player.outcome && player.awaitedSeats.length > 0)
      this.offerToWait(player.awaitedSeats);
  }

  private introduction(): Phrase {
    const { player, seat } = this;
    const whoAmI = both(`You are player ${seat}.`, `Eres el jugador ${seat}.`);
    if (player.mode.ticks) return whoAmI;
    const turn =
      player.toAct === seat
        ? both('It is your turn.', 'Es tu turno.')
        : both('Your rival is to move.', 'Le toca a tu rival.');
    return phrase`${whoAmI} ${turn}`;
  }

  private hear(event: SessionEvent): void {
    if (this.player.outcome) return;
    if (event.kind === 'seat-left') this.offerToWait([event.seat]);
    else if (event.kind === 'seat-taken') this.welcomeBack(event.seat);
    else if (event.kind === 'abandoned' && !event.by.includes(this.seat))
      this.sayItIsOver(event.by);
  }

  private offerToWait(away: readonly Seat[]): void {
    const { screens } = this.context;
    const held = phrase`${this.namesOf(away)} ${both(
      `is not connected. The seat is held for ${SEAT_HELD_MINUTES} minutes.`,
      `no tiene conexión. Su puesto se reserva ${SEAT_HELD_MINUTES} minutos.`,
    )}`;
    this.screen.view.notice = { text: held, tone: 'warning' };
    if (this.absenceDialog) screens.remove(this.absenceDialog);
    this.absenceDialog = ask(screens, {
      title: this.player.mode.game.title,
      text: [[held, Look.text]],
      answers: [
        { label: both('Wait', 'Esperar') },
        { label: both('Leave', 'Salir'), choose: () => this.member.stopWaiting() },
      ],
    });
  }

  private welcomeBack(seat: Seat): void {
    if (!this.absenceDialog) return;
    this.context.screens.remove(this.absenceDialog);
    const text = phrase`${this.namesOf([seat])} ${both('is back.', 'ha vuelto.')}`;
    this.screen.view.notice = { text, tone: 'good' };
  }

  private sayItIsOver(leavers: readonly Seat[]): void {
    const { screens } = this.context;
    const { player } = this;
    const rivals = joined(
      player.names.filter((_, index) => index + 1 !== this.seat),
      ', ',
    );
    const why =
      leavers.length > 0
        ? phrase`${this.namesOf(leavers)} ${both('has left the game.', 'ha dejado la partida.')}`
        : both(
            `The match against ${rivals.en} is over.`,
            `Se acabó la partida contra ${rivals.es}.`,
          );
    screens.home();
    tell(screens, player.mode.game.title, [
      [why, Look.strong],
      [KEPT, Look.text],
    ]);
  }

  private namesOf(seats: readonly Seat[]): Phrase {
    return joined(
      seats.map((seat) => this.player.names[seat - 1]),
      ', ',
    );
  }
}
