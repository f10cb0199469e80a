import type { Size } from '../../core/grid';
import { clamp } from '../../core/lists';
import type { Board } from '../../games/board';
import { openingOf } from '../../games/game-record';
import { bestSolution } from '../../games/level';
import { humanSeatsIn } from '../../games/mode';
import { readSave, type Save } from '../../games/save';
import { playLeg, Timeline, type Moment } from '../../games/timeline';
import { coachFault } from '../../session/analysis';
import type { Best } from '../../session/level-bests';
import { MatchView, type MatchSource } from '../../session/match-view';
import { textAt } from '../../session/save-summary';
import { Ticker } from '../../session/ticker';
import { aloud, both, phrase, type Phrase, type Words } from '../../text/phrase';
import type { Frame } from '../../ui/frame';
import { nameOf, type Input } from '../../ui/input';
import type { Outline, PlainCommand, Say } from '../../ui/outline';
import type { Action, Actions, Screen } from '../../ui/screen';
import { roomySize } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { backFrom } from '../kit/actions';
import { tell } from '../kit/dialog';
import { afterReading, holdKeys } from '../kit/waiting';
import type { ScreenStack } from '../screen-stack';
import { ClientBoardView, type BoardNeeds } from './board-view';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** More than a day's flying, which only a file written by hand can claim. */
const MOST_STEPS = 1_000_000;
const JUMP_SHARE = 0.1;
/** The most steps that one `next` command reads out in plain mode. */
const MOST_STEPS_TOLD = 100;

const REPLAY = both('Replay', 'Repetición');

/** Why a verified or marked save cannot be played back, if it cannot. */
export function replayFault({ mode, moves }: Save): Phrase | undefined {
  if (!moves) {
    return both(
      'this game was edited, so it has no history to play back',
      'esta partida está editada, así que no tiene historial que repetir',
    );
  }
  if (new Timeline(mode, undefined, moves).steps <= MOST_STEPS) return undefined;
  return both(
    `this game is too long to watch: over ${MOST_STEPS} steps`,
    `esta partida es demasiado larga para verla: más de ${MOST_STEPS} pasos`,
  );
}

export function refuseReplay(screens: ScreenStack, fault: Phrase): void {
  tell(screens, REPLAY, [
    [phrase`${both('No replay:', 'No hay repetición:')} ${fault}.`, Look.warning],
  ]);
}

type Needs = BoardNeeds & Pick<ClientContext, 'navigator'>;

export function openReplay(context: Needs, save: Save): void {
  const fault = replayFault(save);
  if (fault) return refuseReplay(context.screens, fault);
  // A soup's board is dealt again, which can be slow.
  afterReading(context, openingOf, [save.mode, { ...save, moves: [] }], (opening) =>
    context.screens.push(new ReplayScreen(context, save, opening)),
  );
}

export const REPLAY_BEST = {
  name: both('replay', 'repetición'),
  does: both('hear your best try at a level', 'oír tu mejor intento en un nivel'),
};

/** Plays back the player's best try at a level. */
export function replayBest(
  context: Pick<ClientContext, 'screens' | 'navigator' | 'tasks' | 'catalog'>,
  { path }: Best,
  label: Words,
): Action {
  return {
    keys: ['r'],
    label,
    command: REPLAY_BEST,
    run: () =>
      afterReading(context, readSave, [textAt(path), context.catalog], ({ value }) => {
        if (value) context.navigator.showReplay(value);
      }),
  };
}

/** Shows how a game of a mode with a solver is won in the fewest turns. */
export function solutionAction(
  context: Pick<ClientContext, 'screens' | 'tasks' | 'navigator'>,
  key: string,
  game: Save,
): Action {
  const label = both('solution', 'solución');
  const run = (): void =>
    afterReading(context, bestSolution, [game], (best) =>
      best.ok
        ? context.navigator.showReplay(best.value)
        : refuseReplay(context.screens, best.error),
    );
  return { keys: [key], label, choice: { label }, run };
}

/** Opens the coach. Its key is A, which would otherwise stand for Left. */
export function coachAction(run: () => void): Action {
  const label = both('analyse', 'analizar');
  const does = both(
    'hear where the game was won or lost',
    'oír dónde se ganó o se perdió la partida',
  );
  return { letter: 'a', label, command: { name: label, aliases: ['analyze'], does }, run };
}

/** Plays a history back through the same rules and the same board as live play. */
export class ReplayScreen implements Screen {
  readonly purpose = both(
    'A game played back from its moves. Page Up and Page Down jump a tenth of it; Home and End go to either end. A digit jumps to that tenth, so 5 is halfway.',
    'Una partida repetida a partir de sus jugadas. Re Pág y Av Pág saltan una décima parte; Inicio y Fin van a los extremos. Cada cifra salta a esa décima parte: el 5, a la mitad.',
  );
  private readonly timeline: Timeline;
  private readonly source: MatchSource & { state: unknown; stopwatch: { seconds: number } };
  protected readonly view: ClientBoardView;
  private readonly filter: MatchView['filter'];
  private readonly ticker: Ticker;
  protected board: Board;
  protected step = 0;
  private speed = SPEEDS.indexOf(1);
  protected playing: boolean;
  private isSeeking = false;

  constructor(
    private readonly context: Needs,
    protected readonly save: Save,
    opening: unknown,
    seats = humanSeatsIn(save.mode, opening),
  ) {
    const { mode } = save;
    this.playing = !context.isPlain;
    this.timeline = new Timeline(mode, opening, save.moves ?? []);
    this.source = { mode, header: save, state: opening, stopwatch: { seconds: 0 } };
    const seen = new MatchView(this.source, seats);
    this.filter = (events) => seen.filter(events);
    this.view = new ClientBoardView(context, seen, [], () => this.caption());
    this.board = this.view.createBoard();
    const period = (): number => mode.pace(this.source.state) / SPEEDS[this.speed];
    this.ticker = new Ticker(
      context.tasks,
      period,
      () => this.step < this.timeline.steps && this.goTo(this.step + 1),
    );
  }

  sizeIn(window: Size): Size {
    return roomySize(window);
  }

  actions(): Actions {
    const { context, save, step } = this;
    const analyse = (): void => context.navigator.showCoach(save, step > 0 ? { step } : {});
    const hasCoach = !coachFault(save);
    const [pause, ...others] = this.playbackActions(hasCoach);
    const back = backFrom(context.screens, this, 'enter', 'q');
    return [pause, hasCoach && coachAction(analyse), ...others, back];
  }

  protected get state(): unknown {
    return this.source.state;
  }

  /** With `hasCoach`, rewind loses its label for lack of room, and the hints show arrows, since A is taken. */
  protected playbackActions(hasCoach = false): Actions {
    const { step, playing } = this;
    const { steps } = this.timeline;
    const jump = Math.ceil(steps * JUMP_SHARE);
    const faster = (by: number) => (): void => {
      this.speed = clamp(this.speed + by, 0, SPEEDS.length - 1);
    };
    const stopAt = (to: number) => (): void =>
      this.seek(to, false, () => this.context.say(this.caption()));
    const command = (name: Phrase, does: Phrase): Action['command'] => ({ name, does });
    return [
      {
        keys: ['space', 'p'],
        label: playing ? both('pause', 'pausa') : both('play', 'ver'),
        run: () => (this.isAtEnd ? this.seek(0, true) : this.play(!playing)),
      },
      [hasCoach ? '←→' : 'sideways', both('step', 'paso')],
      {
        keys: ['left'],
        command: command(
          both('previous', 'anterior'),
          both('go back a step', 'retroceder un paso'),
        ),
        run: stopAt(step - 1),
      },
      { keys: ['right'], run: stopAt(step + 1) },
      {
        keys: ['home'],
        command: command(both('start', 'inicio'), both('go to the start', 'ir al principio')),
        run: stopAt(0),
      },
      {
        keys: ['end'],
        command: command(both('end', 'fin'), both('go to the end', 'ir al final')),
        run: stopAt(steps),
      },
      { keys: ['pageup'], run: () => this.seek(step - jump, playing) },
      { keys: ['pagedown'], run: () => this.seek(step + jump, playing) },
      ['vertical', both('speed', 'velocidad')],
      { keys: ['up', '+'], run: faster(1) },
      { keys: ['down', '-'], run: faster(-1) },
      {
        keys: ['r'],
        label: hasCoach ? undefined : both('rewind', 'rebobinar'),
        run: () => this.seek(0, true),
      },
    ];
  }

  update(input: Input): void {
    const digit = /^\d$/.exec(nameOf(input) ?? '');
    if (!digit) this.board.browse?.(input);
    else this.seek(Math.round(this.timeline.steps * JUMP_SHARE * Number(digit[0])), this.playing);
  }

  draw(frame: Frame): void {
    this.board.draw(frame);
  }

  outline(): Outline {
    const game = this.view.outline();
    const commands: PlainCommand[] = [
      {
        name: both('next', 'siguiente'),
        argument: 'N',
        does: both(
          'hear the next step, or the next N',
          'oír el paso siguiente, o los N siguientes',
        ),
        run: (count, say) => this.tellNext(count, say),
      },
      ...game.commands,
    ];
    const lines = [both('Type next to hear each step.', 'Escribe siguiente para oír cada paso.')];
    return { ...game, lines: [...(game.lines ?? []), ...lines], commands };
  }

  setActive(active: boolean): void {
    if (active) this.play(this.playing);
    else this.ticker.stop();
  }

  /** False while more moves are to come, by `extend`. */
  protected get isComplete(): boolean {
    return true;
  }

  protected get isAtEnd(): boolean {
    return this.isComplete && this.step === this.timeline.steps;
  }

  protected extend(moves: readonly unknown[]): void {
    this.timeline.extend(moves);
    if (this.isAtEnd) this.goTo(this.step, { state: this.state, events: [] });
  }

  /** After each step or jump. */
  protected onStep(): void {
    if (this.isAtEnd) this.view.announceEnd();
  }

  protected caption(title = REPLAY): Phrase {
    const { steps } = this.timeline;
    return aloud(
      phrase`${title} ${this.step}/${steps} ×${SPEEDS[this.speed]}`,
      phrase`${title}, ${both('step', 'paso')} ${this.step} ${both('of', 'de')} ${steps}.`,
    );
  }

  private tellNext(typed: string, say: Say): void {
    const count = /^\d*$/.test(typed) ? Number(typed || 1) : 0;
    if (count < 1 || count > MOST_STEPS_TOLD) {
      const how = both('Give a number of steps from 1 to', 'Indica un número de pasos del 1 al');
      return say(phrase`${how} ${MOST_STEPS_TOLD}.`);
    }
    const last = Math.min(this.step + count, this.timeline.steps);
    while (this.step < last) this.goTo(this.step + 1);
    say(phrase`${this.step} ${both('of', 'de')} ${this.timeline.steps}.`);
  }

  private play(playing: boolean): void {
    this.playing = playing && !this.isAtEnd;
    if (this.playing && !this.isSeeking) this.ticker.start();
    else this.ticker.stop();
  }

  /** Jumps to a step. Keys wait while a worker replays the moves up to it. */
  protected seek(wanted: number, playing: boolean, then?: () => void): void {
    const { context, timeline } = this;
    if (this.isSeeking) return;
    const step = clamp(wanted, 0, timeline.steps);
    const release = holdKeys(context);
    const playOn = (): void => {
      const leg = timeline.legTo(step);
      context.tasks.compute(playLeg, [this.save.mode, leg], (moment) => {
        timeline.note(leg, moment);
        const isOpen = context.screens.has(this);
        if (isOpen && leg.end !== step) return playOn();
        this.isSeeking = false;
        release();
        if (!isOpen) return;
        this.goTo(step, moment);
        this.play(playing && context.screens.top === this);
        then?.();
      });
    };
    this.isSeeking = true;
    this.ticker.stop();
    playOn();
  }

  private goTo(step: number, { state, events }: Moment = this.timeline.at(step)): void {
    const { seconds } = this.save;
    this.source.state = state;
    // The history has no times, so the clock is spread evenly over it.
    this.source.stopwatch.seconds = (seconds * step) / Math.max(1, this.timeline.steps);
    if (step !== this.step + 1) {
      // A board keeps trails and effects, which are wrong after a jump.
      this.view.notice = undefined;
      this.board = this.view.createBoard();
    }
    this.step = step;
    if (events.length > 0) this.board.observe(this.filter(events));
    if (this.isAtEnd) this.play(false);
    this.onStep();
    this.view.redraw();
  }
}
