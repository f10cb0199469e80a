import type { Cancel } from '../../core/clock';
import type { Board } from '../../games/board';
import { fullTitleOf } from '../../games/mode';
import type { Member } from '../../hub/member';
import type { Playing, Presence } from '../../hub/presence';
import type { Spectating } from '../../hub/watching';
import type { SessionUpdate } from '../../session/participant';
import { aloud, both, phrase, type Phrase, type Words } from '../../text/phrase';
import { below, centredIn, drawHeader, drawMessage, drawPanel } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import type { Input } from '../../ui/input';
import type { Outline } from '../../ui/outline';
import type { Page } from '../../ui/page';
import type { Actions, Screen } from '../../ui/screen';
import { isNarrow, roomySize } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { backFrom } from '../kit/actions';
import { ClientBoardView, type BoardNeeds } from '../play/board-view';
import { howToPlay } from '../play/how-to-play';

type WatchNeeds = BoardNeeds & Pick<ClientContext, 'messages'>;

const COVERED = both(
  'The board is hidden until its player is back.',
  'El tablero queda oculto hasta que vuelva su jugador.',
);
const TOO_FAST = both(
  'This game moves too fast to tell each move. Type status to hear how it stands.',
  'Este juego va demasiado rápido para contar cada jugada. Escribe estado para oír cómo va.',
);

/** Watches a player, from one game into the next, also if they drop and come back. */
export function watchPlayer(context: WatchNeeds, member: Member, player: Presence): void {
  const { screens, tasks } = context;
  const screen = player.playing && watchGame(context, member, player.playing, player.name);
  if (!screen) return;
  const follow = (): void => {
    const theirs = [player, ...member.others].filter(({ owner }) => owner === player.owner);
    if (theirs.some(({ playing }) => playing?.session === screen.spectating.session)) return;
    const next = theirs.find(({ playing }) => playing);
    if (!next) return;
    screens.remove(screen);
    watchPlayer(context, member, next);
  };
  screen.onClose = member.onLobbyChange(() => tasks.guard(follow));
}

/** Undefined if it is not allowed. The message line then says why. */
export function watchGame(
  context: WatchNeeds,
  member: Member,
  playing: Playing,
  name?: string,
): WatchScreen | undefined {
  const { screens, tasks, messages } = context;
  const refuse = (text: Phrase): void => {
    if (screen) screens.remove(screen);
    messages.warn(text);
  };
  const spectating = member.watch(
    playing,
    (update) => tasks.guard(() => screen?.hear(update)),
    (reason) => tasks.guard(() => refuse(reason)),
  );
  const screen: WatchScreen | undefined = spectating.ok
    ? new WatchScreen(context, spectating.value, name)
    : undefined;
  if (screen) screens.push(screen);
  if (!spectating.ok) refuse(spectating.error);
  return screen;
}

/** A spectator has no seat: the board gets no controls, and only the keys that scroll it. */
class WatchScreen implements Screen {
  readonly sizeIn = roomySize;
  onClose?: Cancel;
  private readonly caption: Words;
  private readonly view: ClientBoardView;
  private board: Board;
  private hasEnded = false;

  constructor(
    private readonly context: WatchNeeds,
    readonly spectating: Spectating,
    private readonly name?: string,
  ) {
    const watching = aloud(both('watching', 'mirando'), both('You are watching', 'Estás mirando'));
    this.caption = name ? phrase`${watching} ${both(name, `a ${name}`)}` : watching;
    this.view = new ClientBoardView(context, spectating.spectator, [], () => this.caption);
    this.board = this.view.createBoard();
    this.refresh();
  }

  actions(): Actions {
    return [backFrom(this.context.screens, this, 'q')];
  }

  update(input: Input): void {
    this.board.browse?.(input);
  }

  draw(frame: Frame): void {
    const { mode, isCovered } = this.spectating.spectator;
    if (!isCovered) return this.board.draw(frame);
    drawHeader(frame, [fullTitleOf(mode), this.context.catalog.uiOf(mode).ink], [this.caption]);
    const area = drawPanel(frame, centredIn(frame, 60, isNarrow(frame) ? 6 : 5));
    frame.paragraphs(below(area, area.y + 1), [[COVERED, Look.quiet]], 'centre');
    frame.focus = { x: area.x, y: area.y + 1 };
    drawMessage(frame, this.view.notice);
  }

  outline(): Outline {
    const { mode, isCovered } = this.spectating.spectator;
    // A covered board must not be read out either.
    if (isCovered) return { title: fullTitleOf(mode), question: COVERED };
    const game = this.view.outline();
    return { ...game, lines: [...(game.lines ?? []), mode.ticks ? TOO_FAST : ''] };
  }

  help(): Page {
    return howToPlay(this.context, this.spectating.spectator.mode);
  }

  close(): void {
    this.view.close();
    this.spectating.stop();
    this.onClose?.();
  }

  hear(update: SessionUpdate): void {
    const isTooFast = this.context.isPlain && this.spectating.spectator.isTicking;
    if (update.kind === 'moved' && !isTooFast) this.board.observe(update.events);
    if (update.kind === 'restored') {
      this.board = this.view.createBoard();
      const text = both(
        'The player has undone or redone a turn.',
        'Se ha deshecho o rehecho un turno.',
      );
      this.view.notice = { text, tone: 'warning' };
    }
    if (update.kind === 'seat-taken') this.view.notice = undefined;
    if (update.kind === 'seat-left' && !this.hasEnded) {
      const isWatched = this.spectating.spectator.seats.includes(update.seat);
      const name = (isWatched && this.name) || this.view.names[update.seat - 1];
      const text = phrase`${name} ${both('is away from the game.', 'no está en la partida.')}`;
      this.view.notice = { text, tone: 'warning' };
    }
    this.refresh();
  }

  private refresh(): void {
    const { outcome, awaitedSeats, isCovered } = this.spectating.spectator;
    // A screen keeps the ending on show. Plain mode says it only once.
    if (outcome && !(this.hasEnded && this.context.isPlain)) this.view.announceEnd();
    this.hasEnded = outcome !== undefined;
    this.view.showClock(awaitedSeats.length === 0 && !isCovered);
    this.view.redraw();
  }
}
