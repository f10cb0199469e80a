import { fail, ok } from '../../core/result';
import type { Seat } from '../../core/rules';
import type { Board, Controls } from '../../games/board';
import type { Save } from '../../games/save';
import { judgeTurn, type JudgedTurn } from '../../session/analysis';
import { MatchView } from '../../session/match-view';
import { both, capitalised, phrase } from '../../text/phrase';
import type { Frame } from '../../ui/frame';
import type { Input } from '../../ui/input';
import type { Outline } from '../../ui/outline';
import type { Actions, Screen } from '../../ui/screen';
import { roomySize } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { ask, confirm, type Answer } from '../kit/dialog';
import { afterReading } from '../kit/waiting';
import { ClientBoardView } from '../play/board-view';
import { BETTER, pointsOf } from './text';

export const TRY_AGAIN = both('try again', 'reintentar');
const FIND_BETTER = both('Find a better move.', 'Busca una jugada mejor.');

/** A turn is accepted if it costs no more than either: an amount, or a share of the mistake's cost. */
const GOOD_ENOUGH = { cost: 0.02, share: 0.3 };

/** One turn of a finished game, to be played again. It needs no session, since nothing is kept. */
export class RetryScreen implements Screen {
  readonly purpose = both(
    'Play this turn again. Any move that is about as good as the best will do.',
    'Vuelve a jugar este turno. Vale cualquier jugada casi tan buena como la mejor.',
  );
  readonly sizeIn = roomySize;
  private readonly game: { state: unknown };
  private readonly seen: MatchView;
  private readonly view: ClientBoardView;
  private readonly controls: Controls;
  private board: Board;
  private moves: unknown[] = [];
  private isPlayed = false;

  constructor(
    private readonly context: ClientContext,
    private readonly save: Save,
    private readonly position: unknown,
    private readonly turn: JudgedTurn,
    private readonly mayPlayOn: boolean,
  ) {
    const { screens } = context;
    const game = { mode: save.mode, header: save, state: position, stopwatch: { seconds: 0 } };
    this.game = game;
    this.seen = new MatchView(game, [turn.seat]);
    this.view = new ClientBoardView(context, this.seen, [turn.seat], () => TRY_AGAIN);
    this.board = this.begin();
    this.controls = {
      submit: (seat, move) => this.submit(seat, move),
      steer: () => undefined,
      step: () => false,
      pause: () => false,
      askToLeave: () => screens.remove(this),
      confirm: (question, yes, onYes) => confirm(screens, question, yes, onYes),
    };
  }

  actions(): Actions {
    return this.board.hints(this.controls);
  }

  update(input: Input): void {
    this.board.update(input, this.controls);
  }

  draw(frame: Frame): void {
    this.board.draw(frame);
  }

  outline(): Outline {
    return this.view.outline(this.controls);
  }

  setActive(isActive: boolean): void {
    this.board.setActive?.(isActive);
  }

  close(): void {
    this.view.close();
  }

  private begin(): Board {
    this.game.state = this.position;
    this.moves = [];
    this.isPlayed = false;
    const board = this.view.createBoard();
    this.view.notice = { text: FIND_BETTER, tone: 'text' };
    return board;
  }

  private submit(seat: Seat, move: unknown): ReturnType<Controls['submit']> {
    const { context, game } = this;
    const { mode } = this.save;
    const played = this.isPlayed
      ? fail('not-your-turn' as const)
      : mode.rules.play(game.state, seat, move);
    if (!played.ok) return played;
    game.state = played.value.state;
    this.moves.push(move);
    this.isPlayed = !mode.undo?.isFree?.(move);
    this.board.observe(this.seen.filter(played.value.events));
    if (this.isPlayed)
      afterReading(context, judgeTurn, [mode, this.position, this.moves], (verdict) =>
        this.answer(verdict?.cost ?? 0),
      );
    return ok(undefined);
  }

  private answer(cost: number): void {
    const { screens } = this.context;
    const { verdict } = this.turn;
    const isGood = cost <= Math.max(GOOD_ENOUGH.cost, GOOD_ENOUGH.share * verdict.cost);
    const leave = (): void => screens.remove(this);
    const again: Answer = {
      label: capitalised(TRY_AGAIN),
      choose: () => (this.board = this.begin()),
    };
    const playOn: Answer = {
      label: both('Play on, as practice', 'Seguir, como práctica'),
      choose: () => this.playOn(),
    };
    const back: Answer = {
      label: both('Back to the coach', 'Volver al entrenador'),
      choose: leave,
    };
    const gained = phrase`${both('That is', 'Son')} ${pointsOf(verdict.cost - cost)} ${both('better than what you played.', 'más que con lo que jugaste.')}`;
    const lost = phrase`${both('That costs', 'Eso cuesta')} ${pointsOf(cost)}. ${BETTER}: ${verdict.words.better}.`;
    ask(screens, {
      title: isGood ? both('Good move!', '¡Buena jugada!') : both('Not quite', 'Todavía no'),
      text: [[isGood ? gained : lost, isGood ? Look.good : Look.text]],
      answers: isGood ? [...(this.mayPlayOn ? [playOn] : []), back] : [again, back],
      onEscape: leave,
    });
  }

  private playOn(): void {
    const { save, turn } = this;
    const moves = [...(save.moves ?? []).slice(0, turn.from), ...this.moves];
    const fresh = { id: undefined, sourceDigest: undefined, firstSeen: undefined, seconds: 0 };
    this.context.navigator.playSave(
      { ...save, ...fresh, state: this.game.state, moves, practice: true },
      [],
    );
  }
}
