import type { Board, Controls } from '../../games/board';
import type { Cancel } from '../../core/clock';
import type { Words } from '../../text/phrase';
import type { Frame } from '../../ui/frame';
import type { Hint } from '../../ui/hints';
import { directionIn, type Input } from '../../ui/input';
import type { Page } from '../../ui/page';
import type { Screen } from '../../ui/screen';
import { confirm } from '../dialog';
import { howToPlay } from '../help';
import type { Client } from '../client';
import { askToLeave } from './leave';
import { ResultScreen } from './result-screen';
import type { Sitting } from './sitting';
import { GameView, SecondHand } from './view';

/** Joins a game's own board to a match, and to the dialogs and result that all games share. */
export class PlayScreen implements Screen {
  readonly view: GameView;
  readonly board: Board;
  /** Whether the last movement key was a letter, which could spill into a name. */
  movesByLetters = false;
  private readonly controls: Controls;
  private readonly secondHand: SecondHand;
  private readonly unwatch: Cancel;
  private active = false;

  constructor(
    private readonly visit: Client,
    readonly sitting: Sitting,
  ) {
    const { match } = sitting;
    this.view = new GameView(visit, match, sitting.seats, () => sitting.status);
    this.board = match.game.createBoard(this.view);
    this.secondHand = new SecondHand(visit, match);
    this.controls = {
      submit: (seat, move) => match.submit(seat, move),
      askToLeave: () => askToLeave(visit, this),
      confirm: (question, yes, onYes) => confirm(visit, question, yes, onYes),
      redeal: sitting.mayRedeal ? () => this.redeal() : undefined,
    };
    this.unwatch = match.watch((events) => visit.tasks.guard(() => this.observe(events)));
    sitting.onNotice = (notice) => {
      this.view.notice = notice;
      if (!this.ticking) visit.redraw();
    };
  }

  get ticking(): boolean {
    return this.board.ticking ?? false;
  }

  open(notice?: Words): void {
    this.view.notice = notice === undefined ? undefined : { text: notice, tone: 'warning' };
    this.visit.screens.push(this);
    this.visit.member?.setPlaying(this.sitting.match);
    this.showAnyResult();
  }

  update(input: Input): void {
    if (input.kind === 'key' && directionIn(input)) this.movesByLetters = input.char !== undefined;
    this.board.update(input, this.controls);
    this.keepTime();
  }

  draw(frame: Frame): void {
    this.board.draw(frame);
  }

  hints(): Hint[] {
    return this.board.hints(this.controls);
  }

  help(): Page {
    return howToPlay(this.visit, this.sitting.match.game);
  }

  setActive(active: boolean): void {
    this.active = active;
    this.board.setActive?.(active);
    this.keepTime();
  }

  close(): void {
    this.unwatch();
    this.visit.awaitLastWrite(this.sitting.close());
    this.visit.member?.setPlaying(undefined);
  }

  private observe(events: readonly unknown[]): void {
    this.board.observe(events);
    this.keepTime();
    this.showAnyResult();
    this.visit.redraw();
  }

  private showAnyResult(): void {
    if (!this.sitting.match.outcome) return;
    this.visit.member?.arcade.announce();
    this.visit.screens.uncover(this);
    this.visit.screens.push(new ResultScreen(this.visit, this));
  }

  private keepTime(): void {
    const { ticking } = this.board;
    const isRunning = this.active && ticking !== false && !this.sitting.match.outcome;
    this.sitting.setTempo(!isRunning ? 'paused' : ticking ? 'ticks' : 'turns');
    this.secondHand.run(isRunning && !ticking);
  }

  private redeal(): void {
    this.visit.tasks.await(this.sitting.forget());
    this.sitting.playAgain();
  }
}
