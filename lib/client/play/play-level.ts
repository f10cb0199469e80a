import { startOf } from '../../games/game-record';
import type { Course } from '../../games/ghost';
import { labelsOf, medalFor } from '../../games/level';
import { outcomeFor, rankedSeatIn } from '../../games/mode';
import { isLevel, type Save } from '../../games/save';
import type { AutosaveSlot } from '../../repository/saves/autosaves';
import type { Problem } from '../../repository/syntax/problems';
import { newId } from '../../session/game-id';
import { prepareLevel } from '../../session/ghosts';
import { BestRecorder } from '../../session/level-bests';
import { checkLevel, errorsAmong } from '../../session/level-check';
import { LevelHelp, type Help } from '../../session/level-help';
import { openGame } from '../../session/open-game';
import type { Player } from '../../session/participant';
import { both, joined, say, type Words } from '../../text/phrase';
import type { Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { ask, CANCEL, LEAVE_UNSAVED } from '../kit/dialog';
import { fixedName } from '../kit/name-prompt';
import { afterReading } from '../kit/waiting';
import { describeClearance } from '../text/medals';
import { GhostRace } from './ghost-race';
import { mayOpen } from './launch';
import { KEEP_IT } from './leave';
import { offerHelp, type HelpOffer } from './level-help';
import { LevelScreen } from './level-screen';
import { suggest, type Suggestion } from './suggest';

const UNTITLED = both('Trial', 'Prueba');
const YOUR_BEST = both('your best', 'tu récord');
const PAR_RUN = both('the par run', 'el vuelo del par');

export interface LevelOptions {
  /** The screen to come back to, if not the main menu. */
  readonly over?: Screen;
  readonly notes?: readonly Words[];
  /** The autosave that the try came from, if it did. */
  readonly slot?: AutosaveSlot;
  /** The level after it in its pack. */
  readonly next?: { readonly title: Words; readonly play: () => void };
  /** Makes it the editor's trial, which saves nothing. Gets the lowest cost of any winning try. */
  readonly onTrialEnd?: (cost: number | undefined) => void;
}

/** Plays on from a verified level or try. */
export function playLevel(context: ClientContext, level: Save, options: LevelOptions = {}): void {
  const { slot, notes = [], onTrialEnd } = options;
  const { mode } = level;
  const { bests, helpLog } = context.storage;
  if (!slot && !mayOpen(context, mode, !onTrialEnd)) return;
  if (onTrialEnd) return new LevelPlay(context, level, options).begin(level, notes);
  afterReading(context, prepareLevel, [level, bests.home], ({ name, own, best, par }) => {
    const race =
      mode.ghosts &&
      new GhostRace(
        mode.ghosts,
        best && { name: YOUR_BEST, course: best },
        par && { name: PAR_RUN, course: par },
      );
    const play = new LevelPlay(context, level, options, new LevelHelp(helpLog, name), race);
    play.begin(level, notes, slot, own);
  });
}

/** Plays a level's text as a trial, and returns to `from`. `onBack` gets the best win's cost. */
export function tryLevel(
  context: ClientContext,
  text: string,
  from: Screen,
  onBack: (cost: number | undefined) => void,
  onErrors: (errors: readonly Problem[]) => void,
): void {
  const title = say(UNTITLED, context.settings.language);
  afterReading(context, checkLevel, [text, context.catalog, title], ({ value, problems }) => {
    if (value) playLevel(context, value, { over: from, onTrialEnd: onBack });
    else onErrors(errorsAmong(problems));
  });
}

/** One try after another at the same level, until the player leaves it. */
class LevelPlay {
  private current?: LevelScreen;
  private leastCost?: number;
  /** Whether the try that has just ended is the player's new best. */
  private isNewBest = false;
  /** The help that was last pointed out. */
  private tipped?: Help;

  constructor(
    private readonly context: ClientContext,
    private readonly level: Save,
    private readonly options: LevelOptions,
    /** A trial has neither. */
    private readonly help?: LevelHelp,
    private readonly race?: GhostRace,
  ) {}

  begin(save: Save, notes: readonly Words[], slot?: AutosaveSlot, flown?: Course): void {
    const { context, level, help, race } = this;
    const { tasks, storage, settings } = context;
    const isTrial = this.options.onTrialEnd !== undefined;
    const id = save.id ?? newId(context.entropy);
    const bests = new BestRecorder(storage.workers, isTrial ? undefined : storage.bests, help);
    const session = openGame({ ...save, id, names: this.namesIn(save) }, 'level', 'chosen', {
      tasks,
      slot: isTrial ? undefined : (slot ?? storage.autosaves.create(id)),
      isBegun: slot !== undefined,
      scores: storage.scores,
      scorekeeper: bests,
      language: () => settings.language,
    });
    if (this.isNewBest) race?.keepAs(YOUR_BEST);
    this.isNewBest = false;
    const screen: LevelScreen = new LevelScreen(context, session, {
      race,
      help: () => this.helpOffer,
      takeTip: () => this.takeTip(),
      onUpdate: ({ kind }) => {
        if (kind === 'moved' && this.isFailed(session.match.state)) help?.noteFailure();
        if (kind !== 'result' || !bests.result?.ok) return;
        const { cost, before = Infinity } = bests.result.value;
        this.isNewBest = cost < before;
      },
      over: this.options.over,
      playAgain: (player) => this.retry(player),
      askToLeave: (player) => this.askToLeave(screen, player, session.match.snapshot()),
      standing: () => (bests.result ? describeClearance(level, bests.result, isTrial) : []),
      suggest: isTrial ? undefined : (player, then) => this.suggest(player, bests, then),
      onClose: () => {
        if (bests.result?.ok && isLevel(level))
          this.leastCost = Math.min(bests.result.value.cost, this.leastCost ?? Infinity);
        if (this.current === screen) this.options.onTrialEnd?.(this.leastCost);
      },
    });
    if (flown) race?.continueFrom(flown);
    const isFirst = this.current === undefined;
    this.current = screen;
    screen.open(notes);
    if (isFirst) screen.showGoal();
  }

  private takeTip(): Words | undefined {
    const isTold = this.tipped === this.help?.due;
    this.tipped = this.help?.due;
    return isTold ? undefined : this.unseenHelp?.tip;
  }

  private get helpOffer(): HelpOffer | undefined {
    return this.help && offerHelp(this.context, this.level, this.help);
  }

  private get unseenHelp(): HelpOffer | undefined {
    return this.help?.wasShown('solution') ? undefined : this.helpOffer;
  }

  private isFailed(state: unknown): boolean {
    const { mode } = this.level;
    return (outcomeFor(mode, state, rankedSeatIn(mode, state)) ?? 'won') !== 'won';
  }

  private suggest(
    player: Player,
    { result }: BestRecorder,
    then: (offer: Suggestion) => void,
  ): void {
    const { context, level, options } = this;
    const game = player.finishedGame;
    const help = game && this.isFailed(game.state) && this.unseenHelp;
    // Once the first move has been seen, the same result offers the solution.
    const now = (): Suggestion | undefined => this.helpOffer;
    if (help)
      return then({
        get label() {
          return (now() ?? help).label;
        },
        take: () => (now() ?? help).take(),
      });
    const isFirstClear = result?.ok === true && result.value.before === undefined;
    const firstMedal = isFirstClear ? medalFor(result.value.cost, level.par) : undefined;
    const retry = (): void => this.retry(player);
    suggest(context, player, { firstMedal, next: options.next, retry }, then);
  }

  /** A level's file may name whoever drew it, but the try is this player's. */
  private namesIn({ mode, state, names }: Save): Save['names'] {
    const seat = rankedSeatIn(mode, state) - 1;
    return names.with(
      seat,
      fixedName(this.context) ?? this.context.settings.values.player ?? names[seat],
    );
  }

  private retry(player: Player): void {
    if (!mayOpen(this.context, this.level.mode, false)) return;
    this.giveUp(player);
    this.begin(startOf(this.level), []);
  }

  /** A finished try keeps its autosave until its best result has been written. */
  private giveUp(player: Player): void {
    if (player.outcome) return;
    if (player.isBegun) this.help?.noteFailure();
    this.context.tasks.await(player.quit());
  }

  private askToLeave(screen: Screen, player: Player, save: Save): void {
    const { screens } = this.context;
    const abandon = (): void => {
      this.giveUp(player);
      screens.remove(screen);
    };
    if (this.options.onTrialEnd || !player.isBegun || save.moves?.length === 0) return abandon();
    ask(screens, {
      title: both('Leave the level?', '¿Salir del nivel?'),
      text: [[joined(labelsOf(save.mode, save), ', '), Look.quiet]],
      answers: [
        { label: KEEP_IT, choose: () => screens.remove(screen) },
        { label: LEAVE_UNSAVED, choose: abandon },
        { label: both('Start again', 'Empezar de nuevo'), choose: () => this.retry(player) },
        { label: CANCEL },
      ],
    });
  }
}
