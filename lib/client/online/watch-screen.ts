import type { Board } from '../../games/board';
import type { Game } from '../../games/game';
import type { Cancel } from '../../core/clock';
import type { Match } from '../../session/match';
import { both, phrase } from '../../text/phrase';
import type { Frame } from '../../ui/frame';
import { BACK, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import type { Page } from '../../ui/page';
import type { Screen } from '../../ui/screen';
import { howToPlay } from '../help';
import { announceEnd, GameView, SecondHand } from '../play/view';
import type { Client } from '../client';
import type { Member } from '../../arcade/member';

export const NO_SPECTATORS = both(
  'That game takes no spectators just now.',
  'Esa partida no admite espectadores ahora.',
);

/** A spectator is a watcher with no seat: the board gets no keys and no controls. */
export class WatchScreen implements Screen {
  private readonly view: GameView;
  private readonly board: Board;
  private readonly secondHand: SecondHand;
  private readonly subscriptions: Cancel[];
  /** Who was at the match when last looked at. */
  private present: string[];

  constructor(
    private readonly visit: Client,
    player: Member,
    private readonly match: Match<Game>,
  ) {
    const caption = both(`watching ${player.name}`, `mirando a ${player.name}`);
    this.view = new GameView(visit, match, [], () => caption);
    this.board = match.game.createBoard(this.view);
    this.secondHand = new SecondHand(visit, match);
    const { arcade } = player;
    this.present = arcade.playersOf(match).map(({ name }) => name);
    this.subscriptions = [
      match.watch((events) => visit.tasks.guard(() => this.observe(events))),
      arcade.listen(() => visit.tasks.guard(() => this.checkOn(arcade.playersOf(match)))),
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

  /** The match is followed, and not one connection, so a player who drops can be seen to return. */
  private checkOn(players: readonly Member[]): void {
    const { match, visit, present } = this;
    if (!players.every((player) => player.allowsSpectators)) {
      visit.screens.remove(this);
      visit.notice = { text: NO_SPECTATORS, tone: 'warning' };
      return;
    }
    if (players.length === present.length || match.outcome) return;
    this.present = players.map(({ name }) => name);
    const gone = present.find((name) => !this.present.includes(name)) ?? present[0];
    const text = phrase`${gone ?? ''} ${both('is away from the game.', 'no está en la partida.')}`;
    this.view.notice = players.length < present.length ? { text, tone: 'warning' } : undefined;
    this.secondHand.run(players.length > 0 && this.board.ticking === undefined);
    visit.redraw();
  }
}
