import { clamp } from '../../core/lists';
import type { Board } from '../../games/board';
import type { Save } from '../../games/save';
import { openingOf } from '../../games/record';
import { Ticker } from '../../session/ticker';
import { Timeline } from '../../games/timeline';
import { both, phrase, type Phrase } from '../../text/phrase';
import type { Frame } from '../../ui/frame';
import { BACK, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import type { Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import { tell } from '../dialog';
import type { Client } from '../client';
import { announceEnd, GameView, type Source } from './view';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** More than a day's flying, which only a file written by hand can claim. */
const MOST_STEPS = 1_000_000;
const JUMP_SHARE = 0.1;

const REPLAY = both('Replay', 'Repetición');

/** Why a verified or marked save cannot be played back, if it cannot. */
export function replayFault({ game, moves }: Save): Phrase | undefined {
  if (!moves) {
    return both(
      'this game was edited, so it has no history to play back',
      'esta partida está editada, así que no tiene historial que repetir',
    );
  }
  if (new Timeline(game, undefined, moves).steps <= MOST_STEPS) return undefined;
  return both(
    `this game is too long to watch: over ${MOST_STEPS} steps`,
    `esta partida es demasiado larga para verla: más de ${MOST_STEPS} pasos`,
  );
}

export function refuseReplay(visit: Client, fault: Phrase): void {
  tell(visit, REPLAY, [
    [phrase`${both('No replay:', 'No hay repetición:')} ${fault}.`, Look.warning],
  ]);
}

export function openReplay(visit: Client, save: Save): void {
  const fault = replayFault(save);
  if (fault) refuseReplay(visit, fault);
  else visit.screens.push(new ReplayScreen(visit, save));
}

/** Plays a history back through the same rules and the same board as live play. */
class ReplayScreen implements Screen {
  readonly purpose = both(
    'A game played back from its moves. Page Up and Page Down jump a tenth of it; Home and End go to either end.',
    'Una partida repetida a partir de sus jugadas. Re Pág y Av Pág saltan una décima parte; Inicio y Fin van a los extremos.',
  );
  private readonly timeline: Timeline;
  private readonly source: Source & { state: unknown; stopwatch: { seconds: number } };
  private readonly view: GameView;
  private readonly ticker: Ticker;
  private board: Board;
  private step = 0;
  private speed = SPEEDS.indexOf(1);
  private playing = true;

  constructor(
    private readonly visit: Client,
    private readonly save: Save,
  ) {
    const { game } = save;
    const opening = openingOf(game, save);
    this.timeline = new Timeline(game, opening, save.moves ?? []);
    this.source = { game, header: save, state: opening, stopwatch: { seconds: 0 } };
    this.view = new GameView(visit, this.source, [], () => this.caption());
    this.board = game.createBoard(this.view);
    const period = (): number => game.pace(this.source.state) / SPEEDS[this.speed];
    this.ticker = new Ticker(visit.tasks, period, () => this.goTo(this.step + 1));
  }

  update(input: Input): void {
    const { steps } = this.timeline;
    const jump = Math.ceil(steps * JUMP_SHARE);
    const faster = (by: number) => (): void => {
      this.speed = clamp(this.speed + by, 0, SPEEDS.length - 1);
    };
    const leave = (): void => this.visit.screens.remove(this);
    const toggle = (): void =>
      this.step === steps ? this.seek(0, true) : this.play(!this.playing);
    const actions = new Map<string | undefined, () => void>([
      ['space', toggle],
      ['p', toggle],
      ['left', () => this.seek(this.step - 1, false)],
      ['right', () => this.seek(this.step + 1, false)],
      ['pageup', () => this.seek(this.step - jump, this.playing)],
      ['pagedown', () => this.seek(this.step + jump, this.playing)],
      ['r', () => this.seek(0, true)],
      ['home', () => this.seek(0, false)],
      ['end', () => this.seek(steps, false)],
      ['up', faster(1)],
      ['+', faster(1)],
      ['down', faster(-1)],
      ['-', faster(-1)],
      ['escape', leave],
      ['enter', leave],
      ['q', leave],
    ]);
    actions.get(nameOf(input))?.();
  }

  draw(frame: Frame): void {
    this.board.draw(frame);
  }

  hints(): Hint[] {
    return [
      ['space', this.playing ? both('pause', 'pausa') : both('play', 'ver')],
      ['sideways', both('step', 'paso')],
      ['vertical', both('speed', 'velocidad')],
      ['r', both('rewind', 'rebobinar')],
      BACK,
    ];
  }

  setActive(active: boolean): void {
    if (active) this.play(this.playing);
    else this.ticker.stop();
  }

  private caption(): Phrase {
    return phrase`${REPLAY} ${this.step}/${this.timeline.steps} ×${SPEEDS[this.speed]}`;
  }

  private play(playing: boolean): void {
    this.playing = playing && this.step < this.timeline.steps;
    if (this.playing) this.ticker.start();
    else this.ticker.stop();
  }

  private seek(step: number, playing: boolean): void {
    this.goTo(clamp(step, 0, this.timeline.steps));
    this.play(playing);
  }

  private goTo(step: number): void {
    const { game, seconds } = this.save;
    const { state, events } = this.timeline.at(step);
    this.source.state = state;
    // The history has no times, so the clock is spread evenly over it.
    this.source.stopwatch.seconds = (seconds * step) / Math.max(1, this.timeline.steps);
    if (step !== this.step + 1) {
      // A board remembers trails and events, which a jump makes untrue.
      this.view.notice = undefined;
      this.board = game.createBoard(this.view);
    }
    this.step = step;
    if (events.length > 0) this.board.observe(events);
    if (step === this.timeline.steps) {
      this.play(false);
      announceEnd(this.view, game);
    }
    this.visit.redraw();
  }
}
