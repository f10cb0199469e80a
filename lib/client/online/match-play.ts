import type { Seat } from '../../core/rules';
import type { RemoteMatch } from '../../hub/remote-match';
import { ROOM_LIMITS } from '../../hub/rooms/limits';
import type { Player, SessionUpdate } from '../../session/participant';
import { aloud, both, joined, phrase, type Phrase, type Words } from '../../text/phrase';
import { spokenTime } from '../../text/spoken-figures';
import type { Span } from '../../ui/frame';
import { Look } from '../../ui/style';
import { ask, confirm, tell, type Dialog } from '../kit/dialog';
import { PlayScreen } from '../play/play-screen';
import type { RoomContext, RoomPlayOptions } from './room-context';

const MINUTES = ROOM_LIMITS.heldMinutes;
const KEPT = both(
  'The game is kept under Continue, to finish on one keyboard.',
  'La partida queda en Continuar, para terminarla en un solo teclado.',
);
const NOT_KEPT = both(
  'The server could not write your copy of the game.',
  'El servidor no pudo escribir tu copia de la partida.',
);
const SOMEONE_AWAY = both(
  `player away: seat held ${MINUTES} min`,
  `falta alguien: se le espera ${MINUTES} min`,
);
const SEAT_HELD = both(
  `The seat is held for ${MINUTES} minutes.`,
  `Su puesto se reserva durante ${MINUTES} minutos.`,
);
const TO_MOVE = both('to move', 'para mover');
const STAND_IN = both('The computer is playing for them.', 'La computadora juega en su lugar.');
const REPLACED = both(
  'The others will play on, and the computer will take your seat.',
  'Los demás seguirán jugando, y la computadora ocupará tu puesto.',
);

/** One side of a match between connections: the usual play screen, and news of the others. */
export class MatchPlay {
  private readonly screen: PlayScreen;
  private readonly player: Player;
  /** Seats that were announced as away, so that their return is announced too. */
  private readonly missed = new Set<Seat>();
  private absenceDialog?: Dialog;
  private wasMyTurn = false;

  constructor(
    private readonly context: RoomContext,
    private readonly match: RemoteMatch,
    private readonly options: RoomPlayOptions,
  ) {
    this.screen = new PlayScreen(context, match.session, {
      ...options,
      againLabel: both('rematch', 'revancha'),
      askToLeave: () => this.askToLeave(),
      caption: captionOf,
      standing: () => this.standing(),
      onUpdate: (update) => this.hear(update),
    });
    this.player = this.screen.player;
  }

  /** `isNew` is for the start of a match, when someone has to sit down first. */
  open(isNew: boolean): void {
    const { player } = this;
    this.screen.open(player.outcome ? [] : [this.introduction()]);
    this.ringOnMyTurn();
    if (!isNew && !player.outcome && player.awaitedSeats.length > 0) this.offerToWait();
  }

  private introduction(): Words {
    const { mode, seats, toAct, names } = this.player;
    const whoAmI = both(`You are player ${seats[0]}.`, `Eres el jugador ${seats[0]}.`);
    if (mode.ticks) return whoAmI;
    const { en, es } = phrase`${names[toAct - 1]}`;
    const turn = seats.includes(toAct)
      ? both('It is your turn.', 'Es tu turno.')
      : both(`${en} is to move.`, `Le toca a ${es}.`);
    // Plain mode's narrator already says "you" and asks for the move.
    return aloud(phrase`${whoAmI} ${turn}`, seats.includes(toAct) ? '' : turn);
  }

  private standing(): Span[] {
    const { self, room } = this.context;
    const tally = both(
      `You have won ${self.wins} of ${room.gamesPlayed}`,
      `Has ganado ${self.wins} de ${room.gamesPlayed}`,
    );
    return [[tally, Look.accent]];
  }

  private askToLeave(): void {
    const { screens, self } = this.context;
    if (!this.match.canSpare(this.player.seats)) return this.screen.offerToSave();
    confirm(screens, REPLACED, both('Leave the game', 'Salir de la partida'), () => {
      this.match.dismiss(self.owner, true);
      screens.remove(this.screen);
    });
  }

  private hear(update: SessionUpdate): void {
    const { player } = this;
    if (player.outcome) return;
    this.ringOnMyTurn();
    if (update.kind === 'seat-left') this.noteAbsence(update.seat);
    else if (update.kind === 'seat-taken') this.welcomeBack(update.seat);
    else if (update.kind === 'abandoned' && !update.by.includes(player.seats[0]))
      this.sayItIsOver(update.by, update.isHandedOver);
    if (this.absenceDialog && player.awaitedSeats.length === 0)
      this.context.screens.remove(this.absenceDialog);
  }

  private ringOnMyTurn(): void {
    const { screens, settings } = this.context;
    const { mode, seats, toAct, outcome } = this.player;
    const isMyTurn = !mode.ticks && !outcome && seats.includes(toAct);
    if (isMyTurn && !this.wasMyTurn && settings.values.bell) screens.isBellDue = true;
    this.wasMyTurn = isMyTurn;
  }

  private noteAbsence(seat: Seat): void {
    if (this.match.isOver) return;
    if (this.player.awaitedSeats.includes(seat)) return this.offerToWait();
    this.missed.add(seat);
    const gone = both('is away.', 'no está.');
    this.context.news.flash(phrase`${this.namesOf([seat])} ${gone} ${STAND_IN}`);
  }

  private offerToWait(): void {
    const { screens } = this.context;
    const away = this.player.awaitedSeats;
    const verb =
      away.length > 1
        ? both('are not connected.', 'no tienen conexión.')
        : both('is not connected.', 'no tiene conexión.');
    const held = phrase`${this.namesOf(away)} ${verb} ${SEAT_HELD}`;
    const giveUp = this.match.canSpare(away)
      ? both('Let the computer play for them', 'Que la computadora juegue en su lugar')
      : both('Leave', 'Salir');
    for (const seat of away) this.missed.add(seat);
    // The notice outlasts the dialog. Plain mode has said it already.
    this.screen.view.notice = { text: aloud(held, ''), tone: 'warning' };
    if (this.absenceDialog) screens.remove(this.absenceDialog);
    this.absenceDialog = ask(screens, {
      title: this.player.mode.game.title,
      text: [[held, Look.text]],
      answers: [
        { label: both('Wait', 'Esperar') },
        { label: giveUp, choose: () => this.match.stopWaiting() },
      ],
    });
  }

  private welcomeBack(seat: Seat): void {
    const { screens, news } = this.context;
    if (!this.missed.delete(seat)) return;
    const text = phrase`${this.namesOf([seat])} ${both('is back.', 'ha vuelto.')}`;
    if (this.player.mode.ticks) news.flash(text);
    else this.screen.view.notice = { text, tone: 'good' };
    const isAsking = this.absenceDialog && screens.has(this.absenceDialog);
    if (isAsking && this.player.awaitedSeats.length > 0) this.offerToWait();
  }

  private sayItIsOver(leavers: readonly Seat[], isKept: boolean): void {
    const { screens } = this.context;
    const { player } = this;
    const rivals = joined(
      player.names.filter((_, index) => !player.seats.includes(index + 1)),
      ', ',
    );
    const why =
      leavers.length > 0
        ? phrase`${this.namesOf(leavers)} ${both('has left the game.', 'ha dejado la partida.')}`
        : both(
            `The match against ${rivals.en} is over.`,
            `Se acabó la partida contra ${rivals.es}.`,
          );
    screens.uncover(this.options.over);
    tell(screens, player.mode.game.title, [
      [why, Look.strong],
      isKept ? [KEPT, Look.text] : [NOT_KEPT, Look.bad],
    ]);
  }

  private namesOf(seats: readonly Seat[]): Phrase {
    return joined(
      seats.map((seat) => this.player.names[seat - 1]),
      ', ',
    );
  }
}

function captionOf({ outcome, awaitedSeats, turnSecondsLeft: left }: Player): Words | undefined {
  if (outcome) return undefined;
  // Silent in plain mode, which has a dialog for an absence.
  if (awaitedSeats.length > 0) return aloud(SOMEONE_AWAY, '');
  return left === undefined
    ? undefined
    : phrase`${aloud(`${left} s`, spokenTime(left))} ${TO_MOVE}`;
}
