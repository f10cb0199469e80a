import type { Size } from '../../core/grid';
import type { Seat } from '../../core/rules';
import type { Board, Controls } from '../../games/board';
import type { Summary } from '../../games/mode-ui';
import { Analysis, coachFault } from '../../session/analysis';
import { join } from '../../session/join';
import type { Player, SessionUpdate } from '../../session/participant';
import { RecordWriter } from '../../session/record/record-writer';
import type { Session } from '../../session/session';
import type { Stop } from '../../session/tries';
import { both, phrase, type Phrase, type Words } from '../../text/phrase';
import type { Notice } from '../../ui/chrome';
import type { Frame, Span } from '../../ui/frame';
import type { Input } from '../../ui/input';
import type { Outline, PlainCommand } from '../../ui/outline';
import type { Page } from '../../ui/page';
import type { Action, Actions, Screen } from '../../ui/screen';
import { boardSize, roomySize } from '../../ui/sizes';
import type { ClientContext } from '../context';
import { confirm } from '../kit/dialog';
import { TALK_KEY } from '../news-line';
import { ClientBoardView } from './board-view';
import { FinalBoard } from './final-board';
import type { GhostRace } from './ghost-race';
import { howToPlay } from './how-to-play';
import { askToLeave, saveCommand } from './leave';
import { coachAction } from './replay-screen';
import { isMovement, ResultScreen, type FinishedBoard } from './result-screen';
import { undoCommands, UndoKeys } from './undo-keys';

export type PlayNeeds = Omit<ClientContext, 'entropy'>;

const NO_HELP = both(
  'There are no hints in a race or a contest.',
  'En las carreras y los concursos no hay pistas.',
);

const noAutosave = (cause: Phrase): Phrase =>
  phrase`${both('No autosave.', 'Sin autoguardado.')} ${cause}`;
const UNDER_CONTINUE = both(
  'Continue will bring this game back.',
  'Podrás retomar la partida con Continuar.',
);

const STOP_WARNINGS: Readonly<Record<Stop, { last: Phrase; over: Phrase }>> = {
  pause: {
    last: both(
      'Paused. One more pause makes this a practice game.',
      'En pausa. Con una pausa más, la partida será de práctica.',
    ),
    over: both(
      'Too many pauses: this is now a practice game.',
      'Demasiadas pausas: la partida pasa a ser de práctica.',
    ),
  },
  drop: {
    last: both(
      'If the link drops or stalls once more, this becomes a practice game.',
      'Si la conexión se corta o se atasca otra vez, la partida será de práctica.',
    ),
    over: both(
      'The link has dropped or stalled too often: this is now a practice game.',
      'Demasiados cortes de conexión: la partida pasa a ser de práctica.',
    ),
  },
};

/** Warns about `stop`, if one was just counted, or else about the kind with the fewest left. */
function stopWarning({ stopsLeft: left }: Player, stop?: Stop): Phrase | undefined {
  if (!left) return undefined;
  const kind = stop ?? (left.drop < left.pause ? 'drop' : 'pause');
  return left[kind] > 0 ? undefined : STOP_WARNINGS[kind][left[kind] === 0 ? 'last' : 'over'];
}

/** What differs between a game of one's own and a match against other connections. */
export interface PlayOptions {
  readonly seats: readonly Seat[];
  /** Whether the board may be swapped for another before play begins. */
  readonly mayRedeal: boolean;
  /** The screen that it opens over and goes back to, if not the main menu. */
  readonly over?: Screen;
  /** What the result's last line calls that screen. */
  readonly overLabel?: Words;
  /** What `n` does on the result. */
  playAgain(player: Player): void;
  /** Opens the phrases that can be said to the other players. */
  readonly talk?: () => void;
  readonly aside?: Frame['aside'];
  readonly race?: GhostRace;
  /** Extra commands for plain mode, in play and on the result. */
  commands?(): readonly PlainCommand[];
  /** For plain mode: how to come back to the game, if not by Continue. */
  readonly wayBack?: Words;
  /** For plain mode, whose next line then waits. */
  awaitsBot?(): boolean;
  /** In place of the usual offer to save. */
  askToLeave?(player: Player): void;
  /** What the result says in place of the game's rank in the tables. */
  standing?(): readonly Span[] | undefined;
  /** Finds the one next thing that the result offers. Without it, there is none. */
  readonly suggest?: FinishedBoard['suggest'];
  /** What the last line calls `playAgain`, if not a new game. */
  readonly againLabel?: Words;
  /** Stays in the header, in place of the game's badges, for as long as there is one. */
  caption?(player: Player): Words | undefined;
  /** Hears the session's updates after the screen has. */
  onUpdate?(update: SessionUpdate): void;
}

/** Joins a game's own board to a session, and to the dialogs and result that all games share. */
export class PlayScreen implements Screen {
  readonly player: Player;
  readonly view: ClientBoardView;
  private board: Board;
  private readonly controls: Controls;
  private readonly recordWriter: RecordWriter;
  private readonly undoKeys: UndoKeys;
  private result?: ResultScreen;
  /** Whether the last movement key was a letter or a digit, which could spill into a name. */
  private movesByLetters = false;
  private isActive = false;
  /** Plain mode says them after the introduction. */
  private notes: readonly Words[] = [];
  /** Held until the board has shown its own pause notice, which this then replaces. */
  private pauseWarning?: Phrase;

  constructor(
    protected readonly context: PlayNeeds,
    protected readonly session: Session,
    private readonly options: PlayOptions,
  ) {
    const { screens, tasks } = context;
    const player = join(session, options.seats, (update) => tasks.guard(() => this.hear(update)));
    this.player = player;
    this.recordWriter = new RecordWriter(context.record, session, player.seats);
    this.undoKeys = new UndoKeys(player);
    this.view = new ClientBoardView(context, player, player.seats, () => options.caption?.(player));
    this.view.race = options.race;
    options.race?.begin(player);
    this.board = this.view.createBoard();
    if (!player.outcome) this.pauseWarning = stopWarning(player);
    this.controls = {
      submit: (seat, move) => this.submit(seat, move),
      steer: (seat, direction) => player.steer(seat, direction),
      step: (seat, direction) => player.step(seat, direction),
      pause: () => player.pause(),
      askToLeave: () => (options.askToLeave ? options.askToLeave(player) : this.offerToSave()),
      confirm: (question, yes, onYes) => confirm(screens, question, yes, onYes),
      redeal: options.mayRedeal ? () => this.redeal() : undefined,
      noHints: !player.terms.hints,
      noPause: player.terms.stops === 'none',
    };
  }

  get ticking(): boolean {
    return this.player.isTicking;
  }

  sizeIn(window: Size): Size {
    return (this.options.aside ? boardSize : roomySize)(window);
  }

  /** In place of whatever is over the screen that it goes back to. */
  open(notes: readonly Words[]): void {
    const { screens, messages, isPlain } = this.context;
    const notices = notes.map((text): Notice => ({ text, tone: 'warning' }));
    if (isPlain && !this.player.outcome) this.notes = notes;
    else this.view.messages.add(...messages.takeAll(), ...notices);
    this.goBack();
    screens.push(this);
    this.announce();
    this.showAnyResult();
  }

  offerToSave(): void {
    const summary = (): Summary => this.view.summary();
    askToLeave(this.context, this.player, { summary, goBack: () => this.goBack() });
  }

  update(input: Input): void {
    if (input.kind === 'key' && isMovement(this.player.mode, input))
      this.movesByLetters = input.char !== undefined;
    const ofUndo = this.undoKeys.update(input, this.view.keys);
    if (ofUndo) this.view.notice = ofUndo;
    else this.board.update(input, this.controls);
    this.showPauseWarning();
  }

  draw(frame: Frame): void {
    this.board.draw(frame);
    frame.aside = this.options.aside;
  }

  outline(): Outline {
    const { context, player, controls, options } = this;
    const game = this.view.outline(controls);
    const fault = player.autosaveFault && noAutosave(player.autosaveFault);
    const wayBack = fault ?? options.wayBack ?? UNDER_CONTINUE;
    const commands = [
      ...game.commands,
      ...(options.commands?.() ?? []),
      saveCommand(context, player, options.askToLeave && wayBack),
      ...(controls.noPause ? [] : undoCommands(player, controls)),
    ];
    const lines = [...(game.lines ?? []), ...this.notes];
    const isBusy = player.awaitsComputer || options.awaitsBot?.() || game.isBusy;
    return { ...game, lines, commands, wayBack: player.isBegun ? wayBack : undefined, isBusy };
  }

  actions(): Actions {
    const { talk, race } = this.options;
    const hints: Actions = this.board.hints(this.controls);
    const ghost = race?.action(this.context.say);
    return [
      ...hints.toSpliced(-1, 0, ghost, this.coachAction),
      talk && { keys: [TALK_KEY], run: talk },
    ];
  }

  help(): Page {
    const allowed = this.player.checkUndo('undo');
    return howToPlay(this.context, this.player.mode, allowed.ok || allowed.error !== 'forbidden');
  }

  setActive(isActive: boolean): void {
    this.isActive = isActive;
    // Networked ticks never pause, so the board must not say that it has.
    if (!this.controls.noPause || !this.player.mode.ticks) this.board.setActive?.(isActive);
    // A screen that is no longer on the stack is closing, as when the link drops.
    const { screens } = this.context;
    this.player.setActive(isActive, screens.has(this) && !screens.isStalled);
    this.showPauseWarning();
    this.view.showClock(isActive);
  }

  close(): void {
    const { tasks, member, reportUnsaved } = this.context;
    this.view.close();
    this.recordWriter.left();
    tasks.await(this.player.leave().then((written) => written.ok || reportUnsaved(written.error)));
    member?.setPlaying(undefined);
  }

  private hear(update: SessionUpdate): void {
    if (update.kind === 'moved') {
      this.recordWriter.moved();
      this.options.race?.observe(this.player, update.events);
      this.board.observe(update.events);
      this.view.showClock(this.isActive);
      this.showAnyResult(true);
    } else if (update.kind === 'restored') {
      // The old board must give up any walk that it had under way.
      this.board.setActive?.(false);
      this.board = this.view.createBoard();
    } else if (update.kind === 'stopped') {
      this.pauseWarning = stopWarning(this.player, update.stop);
    } else if (update.kind === 'result') {
      this.result?.onResult();
    } else if (update.kind === 'autosave-failed') {
      this.view.notice = { text: noAutosave(update.cause), tone: 'bad' };
    }
    this.options.onUpdate?.(update);
    // A ticking screen redraws on its next tick anyway.
    if (update.kind === 'moved' || !this.ticking) this.view.redraw();
  }

  private submit(seat: Seat, move: unknown): ReturnType<Player['submit']> {
    const played = this.player.submit(seat, move);
    if (!played.ok && played.error === 'forbidden')
      this.view.notice = { text: NO_HELP, tone: 'warning' };
    return played;
  }

  private showPauseWarning(): void {
    if (this.pauseWarning) this.view.notice = { text: this.pauseWarning, tone: 'warning' };
    this.pauseWarning = undefined;
  }

  private goBack(): void {
    const { screens } = this.context;
    if (this.options.over) screens.uncover(this.options.over);
    else screens.backForGame();
  }

  private announce(): void {
    this.context.member?.setPlaying({ session: this.session, seats: this.player.seats });
  }

  private showAnyResult(isFresh = false): void {
    const { context, player, view, board, movesByLetters } = this;
    if (!player.outcome) return;
    this.announce();
    context.screens.uncover(this);
    this.result = new ResultScreen(context, player, {
      movesByLetters,
      analysis: this.analyse(isFresh),
      ranOutOfTime: isFresh && player.mode.timeLimit !== undefined,
      againLabel: this.options.againLabel,
      overLabel: this.options.overLabel,
      talk: this.options.talk,
      suggest: this.options.suggest,
      standing: () => this.options.standing?.(),
      commands: () => [
        view.statusCommand(),
        ...(this.options.commands?.() ?? []),
        saveCommand(context, player),
      ],
      summary: () => view.summary(),
      area: (frame) => board.resultArea(frame),
      show: () => context.screens.push(new FinalBoard(context.screens, board)),
      playAgain: () => this.options.playAgain(player),
      leave: () => context.screens.remove(this),
    });
    context.screens.push(this.result);
  }

  /** It goes on if the player leaves the result, since the record wants its accuracy. */
  private analyse(isFresh: boolean): Analysis | undefined {
    const { context, player } = this;
    const game = player.finishedGame;
    if (!game || coachFault(game)) return undefined;
    const analysis = new Analysis(context.tasks, game, player.seats);
    analysis.watch(() => {
      const { accuracy } = analysis;
      if (accuracy === undefined) return;
      if (isFresh && !player.isPractice) this.recordWriter.noteAccuracy(accuracy);
      this.view.redraw();
    });
    return analysis;
  }

  /** For a match that has just ended in a game that goes on. */
  private get coachAction(): Action | undefined {
    const { mode, state } = this.session.match;
    const request = { seats: this.player.seats, isInPlay: true };
    const show = (): void =>
      this.context.navigator.showCoach(this.session.match.snapshot(), request);
    return mode.coach?.isAfterMatch?.(state) && !this.player.isEdited
      ? coachAction(show)
      : undefined;
  }

  private redeal(): void {
    this.context.tasks.await(this.player.quit());
    this.options.playAgain(this.player);
  }
}
