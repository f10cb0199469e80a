import type { Board } from '../../games/board';
import type { Game } from '../../games/game';
import type { Cancel } from '../../match/clock';
import type { Match } from '../../match/match';
import { both, phrase } from '../../text/phrase';
import type { Frame } from '../../ui/frame';
import { BACK, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import type { Page } from '../../ui/page';
import type { Screen } from '../../ui/screen';
import { howToPlay } from '../help';
import { announceEnd, GameView, SecondHand } from '../play/view';
import type { Visit } from '../visit';
import type { Member } from './member';

/** A spectator is a watcher with no seat: the board gets no keys and no controls. */
export class WatchScreen implements Screen {
  private readonly view: GameView;
  private readonly board: Board;
  private readonly secondHand: SecondHand;
  private readonly subscriptions: Cancel[];

  constructor(
    private readonly visit: Visit,
    private readonly player: Member,
    private readonly match: Match<Game>,
  ) {
    const caption = both(`watching ${player.name}`, `mirando a ${player.name}`);
    this.view = new GameView(visit, match, [], () => caption);
    this.board = match.game.createBoard(this.view);
    this.secondHand = new SecondHand(visit, match);
    this.subscriptions = [
      match.watch((events) => visit.clock.guard(() => this.observe(events))),
      player.arcade.listen(() => visit.clock.guard(() => this.checkOnPlayer())),
    ];
    this.observe([]);
  }

  update(input: Input): void {
    if (nameOf(input) === 'escape' || nameOf(input) === 'q') this.visit.screens.remove(this);
  }

  draw(frame: Frame): void {
    this.board.draw(frame);
  }

  hints(): Hint[] {
    return [BACK];
  }

  help(): Page {
    return howToPlay(this.visit, this.match.game);
  }

  close(): void {
    this.secondHand.run(false);
    for (const cancel of this.subscriptions) cancel();
  }

  private observe(events: readonly unknown[]): void {
    const { match, board } = this;
    if (events.length > 0) board.observe(events);
    if (match.outcome) announceEnd(this.view, match.game);
    this.secondHand.run(!match.outcome && board.ticking === undefined);
    this.visit.redraw();
  }

  private checkOnPlayer(): void {
    const { player, match, visit } = this;
    if (player.playing === match) return;
    this.close();
    if (match.outcome) return;
    const text = phrase`${player.name} ${both('has left the game.', 'ha dejado la partida.')}`;
    this.view.notice = { text, tone: 'warning' };
    visit.redraw();
  }
}
