import { ok } from '../../core/result';
import { otherSeat, type Seat } from '../../core/rules';
import type { Game } from '../../games/game';
import type { Match } from '../../session/match';
import { both, phrase, type Phrase } from '../../text/phrase';
import type { Notice } from '../../ui/chrome';
import { Look } from '../../ui/style';
import { ask, tell, type Dialog } from '../dialog';
import type { Written } from '../../session/autosaver';
import { PlayScreen } from '../play/play-screen';
import type { Sitting } from '../play/sitting';
import type { Client } from '../client';
import { SEAT_HELD_MINUTES, type Duel, type News } from '../../arcade/remote-match';
import { LobbyScreen } from './lobby-screen';

const KEPT = both(
  'The game is kept under Continue, to finish on one keyboard.',
  'La partida queda en Continuar, para terminarla en un solo teclado.',
);

/** `rivalIsComing` is for the start of a match, when one of the two has to sit down first. */
export function takeSeat(visit: Client, duel: Duel, seat: Seat, rivalIsComing = false): void {
  if (!duel.isOpen || duel.isSeated(seat)) {
    const gone = both('That seat is no longer held.', 'Ese puesto ya no está reservado.');
    tell(visit, duel.match.game.title, [[gone, Look.warning]]);
    return;
  }
  visit.screens.home();
  const sitting = new DuelSitting(visit, duel, seat);
  duel.sit(seat, (news) => visit.tasks.guard(() => sitting.hear(news)));
  const { game, state } = duel.match;
  const turn =
    game.rules.toAct(state) === seat
      ? both('It is your turn.', 'Es tu turno.')
      : both('Your rival is to move.', 'Le toca a tu rival.');
  const whoAmI = both(`You are player ${seat}.`, `Eres el jugador ${seat}.`);
  new PlayScreen(visit, sitting).open(duel.match.outcome ? undefined : phrase`${whoAmI} ${turn}`);
  if (!rivalIsComing && !duel.isSeated(otherSeat(seat))) sitting.hear('rival-dropped');
}

/** One side of a match between two connections. */
class DuelSitting implements Sitting {
  readonly match: Match<Game>;
  readonly seats: readonly Seat[];
  readonly mayRedeal = false;
  onNotice?: (notice: Notice) => void;
  private absenceDialog?: Dialog;

  constructor(
    private readonly visit: Client,
    private readonly duel: Duel,
    private readonly seat: Seat,
  ) {
    this.match = duel.match;
    this.seats = [seat];
  }

  get status(): Phrase | undefined {
    const { duel, match } = this;
    if (duel.isSeated(otherSeat(this.seat)) || match.outcome) return undefined;
    return both(
      `rival away: seat held ${SEAT_HELD_MINUTES} min`,
      `rival ausente: se le espera ${SEAT_HELD_MINUTES} min`,
    );
  }

  /** One player's dialog does not stop a clock that two share. */
  setTempo(): void {}

  forget(): Promise<void> {
    return this.duel.dissolve(this.seat);
  }

  close(): Promise<Written> {
    this.duel.drop(this.seat);
    return Promise.resolve(ok(undefined));
  }

  playAgain(): void {
    const { screens, member } = this.visit;
    screens.home();
    if (member) screens.push(new LobbyScreen(this.visit, member));
  }

  hear(news: News): void {
    const { visit, match } = this;
    const rival = match.header.names[otherSeat(this.seat) - 1] ?? '';
    if (match.outcome) return;
    if (news === 'rival-dropped') return this.offerToWait(rival);
    if (news === 'rival-back') {
      if (!this.absenceDialog) return visit.redraw();
      visit.screens.remove(this.absenceDialog);
      return this.onNotice?.({
        text: both(`${rival} is back.`, `${rival} ha vuelto.`),
        tone: 'good',
      });
    }
    const why =
      news === 'rival-left'
        ? both(`${rival} has left the game.`, `${rival} ha dejado la partida.`)
        : both(`The match against ${rival} is over.`, `Se acabó la partida contra ${rival}.`);
    // So that the menu offers Continue as soon as the copy is there.
    visit.tasks.await(this.duel.written);
    visit.screens.home();
    tell(visit, match.game.title, [
      [why, Look.strong],
      [KEPT, Look.text],
    ]);
  }

  private offerToWait(rival: string): void {
    const held = both(
      `${rival} is not connected. The seat is held for ${SEAT_HELD_MINUTES} minutes.`,
      `${rival} no tiene conexión. Su puesto se reserva ${SEAT_HELD_MINUTES} minutos.`,
    );
    this.onNotice?.({ text: held, tone: 'warning' });
    this.absenceDialog = ask(this.visit, {
      title: this.match.game.title,
      text: [[held, Look.text]],
      answers: [
        { label: both('Wait', 'Esperar') },
        {
          label: both('Leave', 'Salir'),
          choose: () => this.visit.tasks.await(this.duel.dissolve()),
        },
      ],
    });
  }
}
