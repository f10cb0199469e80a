import { Alarm, type Cancel } from '../../core/clock';
import { costOf, costOfStep, costText, parText } from '../../games/level';
import { isPractice } from '../../games/save';
import type { Session } from '../../session/session';
import { aloud, both, joined, phrase, say, type Words } from '../../text/phrase';
import { figuresAloud } from '../../text/spoken-figures';
import { shorten } from '../../text/width';
import type { Notice } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import type { Input } from '../../ui/input';
import type { Outline } from '../../ui/outline';
import type { Action, Actions } from '../../ui/screen';
import { isNarrow } from '../../ui/sizes';
import { briefOf } from '../text/medals';
import { AGAIN } from '../text/titles';
import { playsLive } from './board-view';
import type { HelpOffer } from './level-help';
import { PlayScreen, type PlayNeeds, type PlayOptions } from './play-screen';

const STARTS_AGAIN = both('The level starts again.', 'El nivel empieza de nuevo.');
/** The widest caption that fits in every board's header. */
const CAPTION_WIDTH = 44;
const FULL_LINE = 5;
const GOAL_SHOWN_MS = 4000;

type Options = Pick<
  PlayOptions,
  'over' | 'playAgain' | 'askToLeave' | 'standing' | 'suggest' | 'race' | 'onUpdate'
> & {
  /** Undefined until the player has failed often enough. */
  help(): HelpOffer | undefined;
  /** The line that points to that help, if it has not been pointed out yet. */
  takeTip(): Words | undefined;
  onClose(): void;
};

/** The play screen of one try at a level: it counts towards par, and starts again with one key. */
export class LevelScreen extends PlayScreen {
  private spent = 0;
  private hasRoomForTitle = true;
  private isCounting = false;
  /** Set only on the first try, which is the only one that plain mode introduces. */
  private goal?: Words;
  private tip?: Notice;
  private stopCounting?: Cancel;
  private readonly stopListening: Cancel;
  private readonly goalShown: Alarm;

  constructor(
    context: PlayNeeds,
    session: Session,
    private readonly level: Options,
  ) {
    super(context, session, {
      ...level,
      seats: session.seating.humanSeats,
      mayRedeal: false,
      againLabel: AGAIN,
      caption: () => this.caption(),
    });
    this.goalShown = new Alarm(context.tasks);
    this.count();
    this.stopListening = session.match.onMove((events, made) => {
      if (made) this.spent += costOfStep(session.match.mode, { ...made, events });
      else this.count();
    });
  }

  /** Shows the goal for a few seconds, and then the board's own prompt again. */
  showGoal(): void {
    const { view } = this;
    const level = this.session.match.snapshot();
    this.goal = briefOf(this.winsNoMedal ? { ...level, par: undefined } : level);
    if (this.context.isPlain || say(this.goal, 'en') === '') return;
    const goal: Notice = { text: this.goal, tone: 'text' };
    const waiting = view.messages.takeAll();
    const warnings = waiting.filter(({ tone }) => tone !== 'text');
    view.messages.add(...warnings, goal, ...waiting.filter(({ tone }) => tone === 'text'));
    this.goalShown.after(GOAL_SHOWN_MS * (warnings.length + 1), () => {
      if (view.notice === goal) view.notice = undefined;
      view.redraw();
    });
  }

  override setActive(isActive: boolean): void {
    super.setActive(isActive);
    const text = isActive && !this.player.outcome && this.level.takeTip();
    if (!text) return;
    const { messages } = this.view;
    const others = messages.takeAll().filter((notice) => notice !== this.tip);
    this.tip = { text, tone: 'text' };
    if (!this.context.isPlain) messages.add(...others, this.tip);
  }

  override update(input: Input): void {
    this.dropGoal();
    super.update(input);
  }

  override draw(frame: Frame): void {
    this.hasRoomForTitle = !isNarrow(frame);
    super.draw(frame);
  }

  override outline(): Outline {
    const outline = super.outline();
    const { lines = [], isBusy } = outline;
    return {
      ...outline,
      lines: [...(this.goal ? [...lines, this.goal] : [STARTS_AGAIN]), this.tip?.text ?? ''],
      isBusy: this.isCounting || isBusy,
    };
  }

  override actions(): Actions {
    const actions = super.actions().filter((action) => !!action);
    const again: Action = {
      keys: this.isQuickToRedo ? ['n'] : [],
      label: AGAIN,
      command: { name: AGAIN, does: both('start the level again', 'empezar de nuevo el nivel') },
      run: () => this.level.playAgain(this.player),
    };
    // When the last line is full, drop the hint for Space to make room.
    const isFull = this.isQuickToRedo && actions.length >= FULL_LINE;
    const kept = actions.filter((action) => !isFull || 'run' in action || action[0] !== 'space');
    return [...kept.toSpliced(-1, 0, again), this.level.help()?.action];
  }

  override close(): void {
    this.goalShown.cancel();
    this.stopCounting?.();
    this.stopListening();
    super.close();
    this.level.onClose();
  }

  /** Whether one key may restart. Not in a timed level, where a stray key would lose minutes. */
  private get isQuickToRedo(): boolean {
    return this.player.mode.levels?.unit !== 'seconds';
  }

  /** In plain mode a ship flies turn by turn, which is practice and wins no medal. */
  private get winsNoMedal(): boolean {
    return !playsLive(this.context, this.session.match.mode);
  }

  /** Drops the goal and queued tips once play begins, so that they never hide a move's result. */
  private dropGoal(): void {
    if (!this.goalShown.isSet) return;
    this.goalShown.cancel();
    const { messages } = this.view;
    messages.add(...messages.takeAll().filter(({ tone }) => tone !== 'text'));
  }

  /** Counts the cost of the moves so far, in a job. Moves made meanwhile are added to it. */
  private count(): void {
    this.stopCounting?.();
    this.spent = 0;
    this.isCounting = true;
    const level = this.session.match.snapshot();
    this.stopCounting = this.context.tasks.compute(costOf, [level], (cost) => {
      this.spent += cost;
      this.isCounting = false;
      if (!this.ticking) this.view.redraw();
    });
  }

  private caption(): Words {
    const level = this.session.match.snapshot();
    const { mode, title = '', par } = level;
    const { language } = this.context.settings;
    const goal = par === undefined ? [] : [parText(mode, par)];
    // The clock is on the board already.
    const isCounted = mode.levels !== undefined && mode.levels.unit !== 'seconds';
    const count = [costText(mode, this.spent), ...(par === undefined ? [] : [`par ${par}`])];
    const isOnlyPractice = isPractice(level) || this.winsNoMedal;
    const figures = isOnlyPractice ? [both('practice', 'práctica')] : isCounted ? count : goal;
    if (!this.hasRoomForTitle && figures.length > 0) return joined(figures, ' · ');
    const rest = figures.map((figure) => ` · ${say(figure, language)}`).join('');
    const shown = shorten(say(title, language), CAPTION_WIDTH - rest.length) + rest;
    return aloud(shown, phrase`${title}${figuresAloud(rest)}`);
  }
}
