import type { Seat } from '../../core/rules';
import type { Board, Controls } from '../../games/board';
import { join } from '../../session/join';
import type { Player, SessionEvent } from '../../session/participant';
import type { Session } from '../../session/session';
import { both, phrase, type Words } from '../../text/phrase';
import type { Notice } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import type { Hint } from '../../ui/hints';
import { directionIn, type Input } from '../../ui/input';
import type { Page } from '../../ui/page';
import type { Screen } from '../../ui/screen';
import type { ClientContext } from '../context';
import { confirm } from '../dialog';
import { howToPlay } from '../help';
import { ClientBoardView } from './board-view';
import { askToLeave } from './leave';
import { ResultScreen } from './result-screen';

export type PlayNeeds = Omit<ClientContext, 'entropy'>;

/** What differs between a game of one's own and a match against other connections. */
export interface PlayOptions {
  readonly seats: readonly Seat[];
  /** Whether the board may be swapped for another before play begins. */
  readonly mayRedeal: boolean;
  /** What `n` does on the result. */
  playAgain(player: Player): void;
  /** Stays in the header, in place of the game's badges, for as long as there is one. */
  caption?(player: Player): Words | undefined;
  /** Hears the session's events after the screen has. */
  onEvent?(event: SessionEvent): void;
}

/** Joins a game's own board to a session, and to the dialogs and result that all games share. */
export class PlayScreen implements Screen {
  readonly player: Player;
  readonly view: ClientBoardView;
  private readonly board: Board;
  private readonly controls: Controls;
  private result?: ResultScreen;
  /** Whether the last movement key was a letter, which could spill into a name. */
  private movesByLetters = false;
  private isActive = false;

  constructor(
    private readonly context: PlayNeeds,
    private readonly session: Session,
    private readonly options: PlayOptions,
  ) {
    const { screens, tasks } = context;
    const player = join(session, options.seats, (event) => tasks.guard(() => this.hear(event)));
    this.player = player;
    this.view = new ClientBoardView(context, player, player.seats, () => options.caption?.(player));
    this.board = this.view.createBoard();
    this.controls = {
      submit: (seat, move) => player.submit(seat, move),
      steer: (seat, direction) => player.steer(seat, direction),
      pause: () => player.pause(),
      askToLeave: () => askToLeave(context, player, () => this.view.summary()),
      confirm: (question, yes, onYes) => confirm(screens, question, yes, onYes),
      redeal: options.mayRedeal ? () => this.redeal() : undefined,
    };
  }

  get ticking(): boolean {
    return this.player.isTicking;
  }

  /** In place of whatever is over the main menu. */
  open(notes: readonly Words[]): void {
    const { screens, messages } = this.context;
    const notices = notes.map((text): Notice => ({ text, tone: 'warning' }));
    this.view.messages.add(...messages.takeAll(), ...notices);
    screens.home();
    screens.push(this);
    this.announce();
    this.showAnyResult();
  }

  update(input: Input): void {
    if (input.kind === 'key' && directionIn(input)) this.movesByLetters = input.char !== undefined;
    this.board.update(input, this.controls);
  }

  draw(frame: Frame): void {
    this.board.draw(frame);
  }

  hints(): Hint[] {
    return this.board.hints(this.controls);
  }

  help(): Page {
    return howToPlay(this.context, this.player.mode);
  }

  setActive(isActive: boolean): void {
    this.isActive = isActive;
    this.board.setActive?.(isActive);
    this.player.setActive(isActive);
    this.view.showClock(isActive);
  }

  close(): void {
    const { tasks, member, reportUnsaved } = this.context;
    this.view.close();
    tasks.await(this.player.leave().then((written) => written.ok || reportUnsaved(written.error)));
    member?.setPlaying(undefined);
  }

  private hear(event: SessionEvent): void {
    if (event.kind === 'moved') {
      this.board.observe(event.events);
      this.view.showClock(this.isActive);
      this.showAnyResult();
    } else if (event.kind === 'result') {
      this.result?.onResult();
    } else if (event.kind === 'autosave-failed') {
      const text = phrase`${both('No autosave.', 'Sin autoguardado.')} ${event.cause}`;
      this.view.notice = { text, tone: 'bad' };
    }
    this.options.onEvent?.(event);
    // While it ticks, all output goes with a tick.
    if (event.kind === 'moved' || !this.ticking) this.view.redraw();
  }

  private announce(): void {
    this.context.member?.setPlaying({ session: this.session, seats: this.player.seats });
  }

  private showAnyResult(): void {
    const { context, player, view, board, movesByLetters } = this;
    if (!player.outcome) return;
    this.announce();
    context.screens.uncover(this);
    this.result = new ResultScreen(context, player, {
      movesByLetters,
      summary: () => view.summary(),
      area: () => board.resultArea(),
      playAgain: () => this.options.playAgain(player),
    });
    context.screens.push(this.result);
  }

  private redeal(): void {
    this.context.tasks.await(this.player.quit());
    this.options.playAgain(this.player);
  }
}
