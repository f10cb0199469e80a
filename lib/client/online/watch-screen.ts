import type { Member, Spectating } from '../../arcade/member';
import type { Presence } from '../../arcade/presence';
import type { Board } from '../../games/board';
import type { SessionEvent } from '../../session/participant';
import { both, phrase } from '../../text/phrase';
import type { Frame } from '../../ui/frame';
import { BACK, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import type { Page } from '../../ui/page';
import type { Screen } from '../../ui/screen';
import type { ClientContext } from '../context';
import { howToPlay } from '../help';
import { ClientBoardView, type BoardNeeds } from '../play/board-view';

export type WatchNeeds = BoardNeeds & Pick<ClientContext, 'messages'>;

const NO_SPECTATORS = both(
  'That game takes no spectators just now.',
  'Esa partida no admite espectadores ahora.',
);

export function watchPlayer(context: WatchNeeds, member: Member, player: Presence): void {
  const { screens, tasks, messages } = context;
  const refuse = (): void => {
    if (screen) screens.remove(screen);
    messages.notice = { text: NO_SPECTATORS, tone: 'warning' };
  };
  const spectating = member.watch(
    player,
    (event) => tasks.guard(() => screen?.hear(event)),
    () => tasks.guard(refuse),
  );
  const screen: WatchScreen | undefined =
    spectating && new WatchScreen(context, spectating, player.name);
  if (screen) screens.push(screen);
  else refuse();
}

/** A spectator has no seat: the board gets no keys and no controls. */
class WatchScreen implements Screen {
  private readonly view: ClientBoardView;
  private readonly board: Board;

  constructor(
    private readonly context: WatchNeeds,
    private readonly spectating: Spectating,
    private readonly name: string,
  ) {
    const caption = both(`watching ${name}`, `mirando a ${name}`);
    this.view = new ClientBoardView(context, spectating.spectator, [], () => caption);
    this.board = this.view.createBoard();
    this.refresh();
  }

  update(input: Input): void {
    if (nameOf(input) === 'escape' || nameOf(input) === 'q') this.context.screens.remove(this);
  }

  draw(frame: Frame): void {
    this.board.draw(frame);
  }

  hints(): Hint[] {
    return [BACK];
  }

  help(): Page {
    return howToPlay(this.context, this.spectating.spectator.mode);
  }

  close(): void {
    this.view.close();
    this.spectating.stop();
  }

  hear(event: SessionEvent): void {
    if (event.kind === 'moved') this.board.observe(event.events);
    if (event.kind === 'seat-taken') this.view.notice = undefined;
    if (event.kind === 'seat-left') {
      const isWatched = this.spectating.spectator.seats.includes(event.seat);
      const name = isWatched ? this.name : this.view.names[event.seat - 1];
      const text = phrase`${name} ${both('is away from the game.', 'no está en la partida.')}`;
      this.view.notice = { text, tone: 'warning' };
    }
    this.refresh();
  }

  private refresh(): void {
    const { outcome, emptySeats } = this.spectating.spectator;
    if (outcome) this.view.announceEnd();
    this.view.showClock(emptySeats.length === 0);
    this.view.redraw();
  }
}
